import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import { type Bits, both, either, isSingle, rest, sizeOf, without } from '../sets.ts';
import type { Clue } from './clue.ts';

/** What a clue leaves of the options of its cells, or undefined if it cannot be met. */
export type Narrowing = (clue: Clue, options: Bits[], budget: Budget) => Bits[] | undefined;

/** Arc consistency: each part is filtered in turn, and a settled value leaves the cells that see it, until nothing changes. */
export const narrow: Narrowing = ({ parts, rivals }, options, budget) => {
  const left = options.slice();
  // Options only shrink, so the same sum means the same options.
  const sums = filled(parts.length, -1);
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    budget.spend(8 * parts.length + 2 * left.length);
    for (let place = 0; place < left.length; place++) {
      if (isSingle(left[place])) for (const rival of rivals[place]) left[rival] = without(left[rival], left[place]);
    }
    if (left.includes(0)) return undefined;
    for (let at = 0; at < parts.length; at++) {
      const { filter, places } = parts[at];
      let sum = 0;
      for (const place of places) sum += left[place];
      if (sum === sums[at]) continue;
      const kept = filter(
        places.map((place) => left[place]),
        budget,
      );
      sums[at] = 0;
      for (let own = 0; own < places.length; own++) {
        if (kept[own] === 0) return undefined;
        left[places[own]] = kept[own];
        sums[at] += kept[own];
      }
      isChanged ||= sums[at] !== sum;
    }
  }
  return left;
};

/** A person tries out the ways to fill so few cells at a glance. */
const FEW_CELLS = 4;
const MAX_GUESSES = 60;

/** One filter sees nearly all that trying its cells would. */
const gainsBySearch = ({ parts, cells }: Clue) => parts.length > 1 || (cells.length > 2 && cells.length <= FEW_CELLS);

/** One way to fill a clue, or undefined if there is none. If that is too hard to tell, some cells keep several options. */
export const fill: Narrowing = (clue, options, budget) => {
  let guesses = gainsBySearch(clue) ? 0 : MAX_GUESSES;
  function extend(given: Bits[]): Bits[] | undefined {
    const left = narrow(clue, given, budget);
    if (!left || guesses >= MAX_GUESSES) return left;
    const sizes = left.map((set) => (isSingle(set) ? Infinity : sizeOf(set)));
    const place = sizes.indexOf(Math.min(...sizes));
    if (sizes[place] === Infinity) return left;
    for (let untried = left[place]; untried !== 0; untried = rest(untried)) {
      guesses++;
      const found = extend(left.with(place, untried - rest(untried)));
      if (found) return found;
    }
    return undefined;
  }
  return extend(options);
};

/** Keeps only the values that some way to fill the whole clue uses. */
export const narrowFully: Narrowing = (clue, options, budget) => {
  const left = narrow(clue, options, budget);
  if (!left || !gainsBySearch(clue)) return left;
  let used = left.map(() => 0);
  for (let place = 0; place < left.length; place++) {
    for (let untried = left[place]; untried !== 0; untried = rest(untried)) {
      const value = untried - rest(untried);
      if (both(used[place], value) !== 0) continue;
      const way = fill(clue, left.with(place, value), budget);
      if (way) used = used.map((set, at) => either(set, way[at]));
    }
  }
  return used.includes(0) ? undefined : used;
};

/** What a person sees without trying cases along a line. */
export const glance: Narrowing = (clue, options, budget) =>
  (clue.cells.length <= FEW_CELLS ? narrowFully : narrow)(clue, options, budget);
