import { countBits, lowestBit } from '../../core/numbers.ts';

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
