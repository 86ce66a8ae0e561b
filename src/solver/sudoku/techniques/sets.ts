import type { Budget } from '../../core/budget.ts';
import { countBits, highestBit, lowestBit } from '../../core/numbers.ts';

/**
 * A set of small numbers, such as a cell's candidates or a value's places in a house, as the bits of one number.
 * JavaScript's bit operators stop at 32 bits and a side may be 36, so larger sets are handled in two halves.
 */
export type Bits = number;

const HALF_BITS = 30;
const HALF = 2 ** HALF_BITS;
const high = (set: Bits) => Math.floor(set / HALF);

export const only = (member: number): Bits => (member < HALF_BITS ? 1 << member : HALF * (1 << (member - HALF_BITS)));

export const both = (a: Bits, b: Bits): Bits =>
  a < HALF || b < HALF ? a & b : (high(a) & high(b)) * HALF + (a & b & (HALF - 1));

export const without = (a: Bits, b: Bits): Bits => a - both(a, b);

export const either = (a: Bits, b: Bits): Bits => a + b - both(a, b);

export const has = (set: Bits, member: number): boolean =>
  member < HALF_BITS ? (set & (1 << member)) !== 0 : (high(set) & (1 << (member - HALF_BITS))) !== 0;

/** Of a set that is not empty. */
export function least(set: Bits): number {
  const low = set & (HALF - 1);
  return low !== 0 ? lowestBit(low) : HALF_BITS + lowestBit(high(set));
}

/** Of a set that is not empty. */
export const greatest = (set: Bits): number => (set < HALF ? highestBit(set) : HALF_BITS + greatest(high(set)));

/** All but the least member. */
export const rest = (set: Bits): Bits => (set < HALF ? set & (set - 1) : set - only(least(set)));

export const isSingle = (set: Bits): boolean => set !== 0 && rest(set) === 0;

export const sizeOf = (set: Bits): number =>
  set < HALF ? countBits(set) : countBits(set % HALF) + countBits(high(set));

/** Rising. */
export function membersOf(set: Bits): number[] {
  const members: number[] = [];
  for (let left = set; left !== 0; left = rest(left)) members.push(least(left));
  return members;
}

export const setOf = (members: readonly number[]): Bits =>
  members.reduce((set, member) => either(set, only(member)), 0);

/**
 * Looks at each choice of `count` sets, none of them empty or single, that have just `reach` members between them.
 * `visit` gets the places of those sets in the list, and their union. Its first result ends the search.
 */
export function findSubset<Result>(
  sets: readonly Bits[],
  count: number,
  reach: number,
  budget: Budget,
  visit: (chosen: Bits, union: Bits) => Result | undefined,
): Result | undefined {
  const usable: number[] = [];
  for (let place = 0; place < sets.length; place++) {
    const size = sizeOf(sets[place]);
    if (size >= 2 && size <= reach) usable.push(place);
  }
  budget.spend(sets.length);
  if (usable.length < count) return undefined;
  const extend = (missing: number, end: number, chosen: Bits, union: Bits): Result | undefined => {
    budget.spend(end);
    for (let next = missing - 1; next < end; next++) {
      const grown = either(union, sets[usable[next]]);
      const size = sizeOf(grown);
      if (size > reach || (missing === 1 && size < reach)) continue;
      const more = chosen + only(usable[next]);
      const result = missing === 1 ? visit(more, grown) : extend(missing - 1, next, more, grown);
      if (result !== undefined) return result;
    }
    return undefined;
  };
  return extend(count, usable.length, 0, 0);
}
