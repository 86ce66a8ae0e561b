import type { KnownDifficulty } from '../render/book/slot.ts';
import { Budget, type BudgetOptions, DEFAULT_TIMEOUT_MS, finishes } from '../solver/core/budget.ts';
import type { BookEntry } from './book-entry.ts';

/** Rating may take about a third of a book's time. It is counted in work, so that the book's bytes repeat. */
const WORK_PER_MS = 33_000;
/** On a machine too slow for that, it ends by the clock, and leaves the rest of the time for drawing. */
const SHARE_OF_CLOCK = 0.6;
/** Enough for most puzzles, which then do not wait behind a slow one. */
const FIRST_WORK = 2_000_000;

/** To be made when the book is begun. */
export function ratingBudget(options: BudgetOptions): Budget {
  return new Budget({ ...options, timeoutMs: SHARE_OF_CLOCK * (options.timeoutMs ?? DEFAULT_TIMEOUT_MS) });
}

/**
 * Shares the work evenly, and then again among the puzzles that needed more. So no puzzle's rating can sink a book or
 * starve the others: one that is cut short has a lower bound.
 */
export function rateAll(
  entries: BookEntry[],
  budget: Budget,
  timeoutMs: number | undefined,
  onRated: (count: number) => void,
): KnownDifficulty[] {
  const work = WORK_PER_MS * (timeoutMs ?? DEFAULT_TIMEOUT_MS);
  const levels = entries.map((): KnownDifficulty => ({ difficulty: 'easy', isLowerBound: true }));
  let open = [...entries.keys()];
  let rated = 0;
  finishes(() => {
    for (let lastShare = 0; open.length > 0; ) {
      const share = Math.min((work - budget.work) / open.length, lastShare === 0 ? FIRST_WORK : Infinity);
      if (share <= 1.5 * lastShare) return;
      for (const index of open) {
        levels[index] = entries[index].rate(share, budget);
        if (!levels[index].isLowerBound) onRated(++rated);
      }
      open = open.filter((index) => levels[index].isLowerBound);
      lastShare = share;
    }
  });
  return levels;
}
