import type { Budget } from '../core/budget.ts';
import type { Givens } from './model.ts';

/** Work allowed for one test in the first pass, about 20 ms. Each later pass allows more. */
const FIRST_ALLOWANCE = 2_000_000;
const ALLOWANCE_GROWTH = 8;

/**
 * Removes givens one at a time, for as long as the puzzle passes a test, such as having one solution. A given that is
 * needed stays needed as others go, so each is settled once. Those whose test is slow wait for a later pass, so that a
 * time-out still leaves a sparse puzzle.
 */
export class Thinning {
  /** Always passes the test. */
  puzzle: Givens;
  givens: number;
  needed = 0;
  private readonly passes: (puzzle: Givens, removed: number) => boolean;
  private readonly budget: Budget;

  constructor(puzzle: Givens, passes: (puzzle: Givens, removed: number) => boolean, budget: Budget) {
    this.puzzle = puzzle;
    this.givens = puzzle.filter((given) => given !== 0).length;
    this.passes = passes;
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
    const thinner = this.puzzle.slice();
    thinner[cell] = 0;
    const canGo = this.budget.attempt(allowance, () => this.passes(thinner, cell));
    if (canGo) {
      this.puzzle = thinner;
      this.givens--;
    } else if (canGo === false) {
      this.needed++;
    }
    return canGo !== undefined;
  }
}
