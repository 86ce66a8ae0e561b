import type { Budget } from '../../core/budget.ts';
import { type Bits, either, only, sizeOf } from './sets.ts';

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
