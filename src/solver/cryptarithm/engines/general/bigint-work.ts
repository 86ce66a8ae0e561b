import type { Budget } from '../../../core/budget.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Operator } from '../../puzzle.ts';
import { bitsOf, isFraction, type Value } from './exact-value.ts';

/** Well under the work between two polls of the budget. */
const INSTALMENT = 5000;

/**
 * Pays for a step that cannot be interrupted, before it starts. It pays by instalments, so that the budget is polled as
 * often as the step is worth, and a caller who allows only a few polls can stop it in time.
 */
export function payAhead(budget: Budget, work: number): void {
  for (let owed = Math.ceil(work); owed > 0; owed -= INSTALMENT) budget.spend(Math.min(owed, INSTALMENT));
}

const bitsIn = (value: Value) => (typeof value === 'object' && isFraction(value) ? bitsOf(value) : 0);

/** The work of an operation on big integers: about one unit for each bit that it reads or writes. */
export function workOf(operator: Operator, left: Value, right: Value): number {
  const leftBits = bitsIn(left);
  let bits = leftBits + bitsIn(right);
  if (operator === 'power' && typeof right === 'object' && isFraction(right)) {
    const resultBits = leftBits * Math.abs(Number(right.numerator) / Number(right.denominator));
    // A longer power is never computed. An exponent that overflows a double gives NaN, and is taken for the worst.
    if (Number.isNaN(resultBits)) bits += leftBits && LIMITS.valueBits;
    else if (resultBits <= 1.01 * LIMITS.valueBits) bits += resultBits;
  }
  return 30 + bits;
}
