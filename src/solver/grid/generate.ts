import { Budget, type BudgetOptions, OUT_OF_TIME } from '../core/budget.ts';
import { PuzzleError, requireInteger } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { Random } from '../core/random.ts';
import { searchWithin } from '../core/search.ts';
import { type Cell, toRows } from './grid.ts';
import { type GridKind, rulesFor } from './kinds.ts';
import type { Rules } from './rules.ts';

export const DEFAULT_SIZE = 9;
/** Chosen seeds are short enough to read out. */
const CHOSEN_SEEDS = 2 ** 31;
/** Work allowed for one proof in the first pass, about 20 ms. Each later pass allows more. */
const FIRST_ALLOWANCE = 2_000_000;
const ALLOWANCE_GROWTH = 8;

export interface GenerateGridOptions extends BudgetOptions {
  /** Default `sudoku`. */
  kind?: GridKind;
  /** Default 9. */
  size?: number;
  /** The same seed gives the same puzzle, unless time runs out. */
  seed?: number;
  /** Stop removing givens when this many remain. */
  givens?: number;
  /** Sudoku: the height of a box. */
  boxRows?: number;
  /** Told how many cells are settled, as given for good or as blank. */
  onProgress?: (done: number, total: number) => void;
}

export interface GeneratedGrid {
  kind: GridKind;
  size: number;
  /** Sudoku: the height of a box. */
  boxRows?: number;
  seed: number;
  givens: number;
  /** True if it was proved that no given can be removed. */
  minimal: boolean;
  cells: Cell[][];
  solution: number[][];
}

/** Makes a puzzle that is proved to have exactly one solution. */
export function generateGrid(options: GenerateGridOptions = {}): GeneratedGrid {
  const { kind = 'sudoku', size = DEFAULT_SIZE, seed = Math.floor(Math.random() * CHOSEN_SEEDS), onProgress } = options;
  requireInteger('size', size, 1, Number.MAX_SAFE_INTEGER);
  requireInteger('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  const rules = rulesFor(kind, size, { boxRows: options.boxRows });
  const fewest = options.givens ?? 0;
  requireInteger('givens', fewest, 0, size * size);
  const budget = new Budget(options);
  const random = new Random(seed);

  let thinning: Thinning | undefined;
  try {
    budget.spend(1);
    thinning = new Thinning(rules.randomSolution(random, budget), rules, budget);
    thinning.run(random.shuffle(range(size * size)), fewest, onProgress);
  } catch (signal) {
    if (signal !== OUT_OF_TIME) throw signal;
  }
  if (!thinning) {
    throw new PuzzleError(
      'generation_timeout',
      'Time ran out before there was a puzzle. Raise timeoutMs or lower size.',
    );
  }
  const { puzzle, solution, givens, needed } = thinning;
  return {
    kind,
    size,
    ...(rules.boxRows && { boxRows: rules.boxRows }),
    seed,
    givens,
    minimal: needed === givens,
    cells: toRows(size, (cell) => puzzle[cell] || null),
    solution: toRows(size, (cell) => solution[cell]),
  };
}

/**
 * Removes givens one at a time. A given that is needed stays needed as others go, so each is settled once. Those whose
 * proof is slow wait for a later pass, so that a time-out still leaves a sparse puzzle.
 */
class Thinning {
  readonly solution: number[];
  /** Always has exactly one solution. */
  puzzle: number[];
  givens: number;
  needed = 0;
  private readonly rules: Rules;
  private readonly budget: Budget;

  constructor(solution: number[], rules: Rules, budget: Budget) {
    this.solution = solution;
    this.puzzle = solution;
    this.givens = solution.length;
    this.rules = rules;
    this.budget = budget;
  }

  run(order: number[], fewest: number, onProgress?: (done: number, total: number) => void): void {
    const total = order.length;
    for (let cells = order, allowance = FIRST_ALLOWANCE; cells.length > 0; allowance *= ALLOWANCE_GROWTH) {
      const postponed: number[] = [];
      for (const cell of cells) {
        if (this.givens <= fewest) return;
        if (!this.settle(cell, allowance)) postponed.push(cell);
        onProgress?.(total - this.givens + this.needed, total);
      }
      cells = postponed;
    }
  }

  private settle(cell: number, allowance: number): boolean {
    const thinner = this.puzzle.with(cell, 0);
    const count = this.budget.attempt(allowance, () =>
      searchWithin(this.budget, 2, (search) => this.rules.search(thinner, search)),
    );
    if (count === 1) {
      this.puzzle = thinner;
      this.givens--;
    } else if (count === 2) {
      this.needed++;
    }
    return count !== undefined;
  }
}
