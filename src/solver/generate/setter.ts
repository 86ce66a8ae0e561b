import type { Budget } from '../core/budget.ts';
import { runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import { searchWithin } from '../core/search.ts';
import { gradeUpTo } from '../explain/rating.ts';
import { Runner } from '../explain/runner.ts';
import { countSolutions } from '../model/count.ts';
import type { PuzzleTests, UniquenessTest } from '../model/kind.ts';
import { type Givens, type Model, withGivens } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import { addsClues, type Order } from './order.ts';
import type { Seed } from './seeds.ts';

/** What every step of setting one puzzle works with. */
export interface Setter {
  order: Order;
  seed: Seed;
  random: Random;
  budget: Budget;
  /** The work after which thinning makes do with the givens that are left. */
  thinningWork: number;
  /** Told how many cells are settled, as given for good or as blank. */
  onProgress?: (done: number, total: number) => void;
  /** Gives a puzzle that already meets the order, to be the answer if time runs out before a better one is ready. */
  fallback?: () => Proposal;
  /** Of the tries that missed the order. */
  nearest?: Proposal;
}

/** A solution and all its rules, from which givens are still to be chosen. */
export interface SolvedGrid {
  /** The rules, with no givens. */
  empty: Model;
  solution: Givens;
  /** The rules alone leave just this solution. */
  needsNoGivens?: boolean;
}

/** A choice of givens for a solved grid. */
export interface Proposal extends SolvedGrid {
  puzzle: Givens;
  /** How far it is from the order. Unless this is 0, it need not even have one solution. */
  miss: number;
  /** These two are left out until they are known. */
  grade?: Grade;
  isMinimal?: boolean;
}

/** Setting up a try, which on a small grid is most of its work. */
export const WORK_PER_TRY = 5000;

/** The tries at an order, without end. One that came to nothing is undefined. */
export type Tries = Generator<Proposal | undefined, never>;

export function testsFor({ order: { kind }, budget }: Setter, grid: SolvedGrid): PuzzleTests {
  const { empty, solution, needsNoGivens } = grid;
  if (needsNoGivens) return { isUnique: () => true };
  const search: UniquenessTest = (puzzle) =>
    searchWithin(budget, 2, (each) => runPortfolio(kind.engines, withGivens(empty, puzzle), each)) === 1;
  return kind.quickTests?.(empty, solution, search, budget) ?? { isUnique: search };
}

/** Whether these givens leave several solutions without the variant's clues. True if there are to be no such clues. */
export const needsClues = ({ order, budget }: Setter, puzzle: Givens): boolean =>
  !addsClues(order) || countSolutions(order.kind, withGivens(order.empty, puzzle), 2, budget) === 2;

/** Plain steps are those of a medium puzzle. Harder ones are slow to seek, and seldom found while much is blank. */
export const HARDEST_PLAIN_STEP = 2.4;

/**
 * The grade of a puzzle that has one solution and is rated up to `most`. Where a search could not tell whether it
 * `isUnique`, plain steps that fill the grid prove that.
 */
export function gradeIfUnique({ order, budget }: Setter, model: Model, isUnique: boolean | undefined, most: number) {
  if (isUnique === false) return undefined;
  const runner = new Runner(order.kind.ladder, model, isUnique === true, budget);
  return gradeUpTo(runner, isUnique ? most : Math.min(most, HARDEST_PLAIN_STEP));
}

/** A puzzle with these cells given too. */
export function reveal(puzzle: Givens, cells: readonly number[], solution: Givens): Givens {
  const fuller = puzzle.slice();
  for (const cell of cells) fuller[cell] = solution[cell];
  return fuller;
}

/** The cells of a path's first and last numbers. */
export const endsOf = ({ empty, solution }: SolvedGrid): number[] => [
  solution.indexOf(1),
  solution.indexOf(empty.values.length),
];
