import type { Budget } from '../../../core/budget.ts';
import { filled } from '../../../core/numbers.ts';
import { type Bits, both, either, isSingle, rest, sizeOf, without } from '../sets.ts';
import type { Clue } from './clue.ts';

/** What a clue leaves of the options of its cells, or undefined if it cannot be met. */
export type Narrowing = (clue: Clue, options: Bits[], budget: Budget) => Bits[] | undefined;

const MEMO_BITS = 15;

/** Arc consistency. Neither the options nor the result may be changed afterwards, since both are remembered. */
export const narrow: Narrowing = (clue, options, budget) => {
  const { cells, memo } = clue;
  if (cells.length <= 2) return propagate(clue, options, budget);
  budget.spend(10 + 2 * cells.length);
  let hash = cells[0] + 97 * cells[1] + 9409 * cells[cells.length - 1];
  for (const set of options) hash = Math.imul(hash ^ set ^ (hash >>> 15), 0x9e3779b1);
  hash >>>= 32 - MEMO_BITS;
  const known = memo.get(hash);
  if (known?.clue === clue && known.options.every((set, place) => set === options[place])) return known.left;
  const left = propagate(clue, options, budget);
  memo.set(hash, { clue, options, left });
  return left;
};

/** Each part is filtered in turn, and a settled value leaves the cells that see it, until nothing changes. */
const propagate: Narrowing = ({ parts, rivals }, options, budget) => {
  const left = options.slice();
  // Options only shrink, so the same sum means the same options.
  const sums = filled(parts.length, -1);
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    budget.spend(8 * parts.length + 2 * left.length);
    for (let place = 0; place < left.length; place++) {
      if (isSingle(left[place])) for (const rival of rivals[place]) left[rival] = without(left[rival], left[place]);
    }
    for (let at = 0; at < parts.length; at++) {
      const { filter, places } = parts[at];
      const before = sumAt(left, places);
      if (before === sums[at]) continue;
      if (before !== 0) filter(left, places, budget);
      sums[at] = sumAt(left, places);
      if (sums[at] === 0) return undefined;
      isChanged ||= sums[at] !== before;
    }
  }
  return left;
};

/** 0 if any is empty. */
function sumAt(options: Bits[], places: number[]): number {
  let sum = 0;
  for (let at = 0; at < places.length; at++) {
    if (options[places[at]] === 0) return 0;
    sum += options[places[at]];
  }
  return sum;
}

/** A person tries out the ways to fill so few cells at a glance. */
const FEW_CELLS = 4;
const MAX_GUESSES = 200;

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
