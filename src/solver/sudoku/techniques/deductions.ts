import type { Deduction, Mark } from '../../model/deduction.ts';

type Explain = Deduction['explain'];

/** Ratings are sums of tenths, which binary fractions miss. */
export const inTenths = (rating: number): number => Math.round(rating * 10) / 10;

export const placing = (technique: string, rating: number, mark: Mark, explain: Explain): Deduction => ({
  technique,
  rating: inTenths(rating),
  placed: [mark],
  removed: [],
  explain,
});

/** A pattern that removes nothing is no deduction. */
export const removing = (technique: string, rating: number, removed: Mark[], explain: Explain) =>
  removed.length === 0
    ? undefined
    : ({ technique, rating: inTenths(rating), placed: [], removed, explain } as Deduction);

/** Keeps the lowest rated of the deductions offered, then the one that removes most, then the first. */
export class Easiest {
  deduction: Deduction | undefined;

  offer(other: Deduction | undefined): void {
    const best = this.deduction;
    if (!other) return;
    if (!best || (other.rating - best.rating || best.removed.length - other.removed.length) < 0) this.deduction = other;
  }
}
