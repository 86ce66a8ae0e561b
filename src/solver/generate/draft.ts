import type { Budget } from '../core/budget.ts';
import { runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import { searchWithin } from '../core/search.ts';
import type { PuzzleTests, UniquenessTest } from '../model/kind.ts';
import { type Givens, type Model, withGivens } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import type { Order } from './order.ts';

/** What every step of setting one puzzle works with. */
export interface Job {
  order: Order;
  random: Random;
  budget: Budget;
  /** Told how many cells are settled, as given for good or as blank. */
  onProgress?: (done: number, total: number) => void;
}

/** A solution and all its rules, from which givens are still to be chosen. */
export interface Draft {
  empty: Model;
  solution: Givens;
  /** The rules alone leave just this solution. */
  needsNoGivens?: boolean;
}

/** A puzzle that has just one solution. */
export interface Made extends Draft {
  puzzle: Givens;
  grade?: Grade;
  /** Left out if it is not known yet. */
  isMinimal?: boolean;
}

/** The best that a search found. */
export interface Attempt extends Made {
  /** How far it is from the order. Unless this is 0, it need not even be unique. */
  miss: number;
}

export function testsFor({ order: { kind }, budget }: Job, draft: Draft): PuzzleTests {
  const { empty, solution, needsNoGivens } = draft;
  if (needsNoGivens) return { isUnique: () => true };
  const search: UniquenessTest = (puzzle) =>
    searchWithin(budget, 2, (each) => runPortfolio(kind.engines, withGivens(empty, puzzle), each)) === 1;
  return kind.quickTests?.(empty, solution, search, budget) ?? { isUnique: search };
}

/** A puzzle with these cells given too. */
export function reveal(puzzle: Givens, cells: readonly number[], solution: Givens): Givens {
  const fuller = puzzle.slice();
  for (const cell of cells) fuller[cell] = solution[cell];
  return fuller;
}

/** The cells of a path's first and last numbers. */
export const endsOf = ({ empty, solution }: Draft): number[] => [
  solution.indexOf(1),
  solution.indexOf(empty.values.length),
];
