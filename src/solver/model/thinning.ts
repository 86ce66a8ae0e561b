import type { Budget } from '../core/budget.ts';
import { countGivens, type Givens } from './model.ts';

/** Work allowed for one test in the first pass, about 20 ms. Each later pass allows more. */
const FIRST_ALLOWANCE = 2_000_000;
const ALLOWANCE_GROWTH = 8;

type Cells = readonly number[];

/**
 * Removes givens in turn, for as long as the puzzle passes a test, such as having one solution. A given that is needed
 * stays needed as others go, so each is settled once. Those whose test is slow wait for a later pass, so that a time-out
 * still leaves a sparse puzzle.
 */
export class Thinning {
  /** Always passes the test. */
  puzzle: Givens;
  private givens: number;
  /** How many givens failed the test on their own. */
  private needed = 0;
  private readonly passes: (puzzle: Givens, removed: Cells) => boolean;
  private readonly budget: Budget;

  constructor(puzzle: Givens, passes: (puzzle: Givens, removed: Cells) => boolean, budget: Budget) {
    this.puzzle = puzzle;
    this.givens = countGivens(puzzle);
    this.passes = passes;
    this.budget = budget;
  }

  /** It is proved that no single given can go. */
  get isMinimal(): boolean {
    return this.needed === this.givens;
  }

  /** A turn is a cell, or cells that go together. It is passed over if it would leave under `fewest` givens. */
  run(turns: (number | Cells)[], fewest: number, onProgress?: (done: number, total: number) => void): void {
    let pending = turns.map((turn) => (typeof turn === 'number' ? [turn] : turn));
    for (let allowance = FIRST_ALLOWANCE, done = 0; pending.length > 0; allowance *= ALLOWANCE_GROWTH) {
      const postponed: Cells[] = [];
      for (const cells of pending) {
        if (this.givens - cells.length < fewest) continue;
        if (this.settle(cells, allowance)) done++;
        else postponed.push(cells);
        onProgress?.(done, turns.length);
      }
      pending = postponed;
    }
  }

  private settle(cells: Cells, allowance: number): boolean {
    const thinner = this.puzzle.slice();
    for (const cell of cells) thinner[cell] = 0;
    const canGo = this.budget.attempt(allowance, () => this.passes(thinner, cells));
    if (canGo) {
      this.puzzle = thinner;
      this.givens -= cells.length;
    } else if (canGo === false && cells.length === 1) {
      this.needed++;
    }
    return canGo !== undefined;
  }
}
