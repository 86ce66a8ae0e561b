import type { Budget } from '../core/budget.ts';
import { holdsExactly } from './engines/general/exact.ts';
import { equationsOf } from './equations.ts';
import type { Working } from './layout.ts';

/** The first placement of the rows that a solution fits, and how many come before it. */
export function firstFit(
  placements: Iterable<Working>,
  digits: readonly number[],
  base: number,
  budget: Budget,
): { placement: Working; index: number } | undefined {
  let index = 0;
  for (const placement of placements) {
    if (equationsOf(placement).every((equation) => holdsExactly(equation, digits, base, budget)))
      return { placement, index };
    index++;
  }
  return undefined;
}
