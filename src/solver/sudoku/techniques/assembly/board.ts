// The pencil marks, and the step that is being sought. Digits run from 0, and ratings are in tenths.
import { Shorts } from '../../../core/assembly/table';
import { cellAt, HOUSES, houseOf, least, none, only, positionOf, rest, Sets, seeing, sizeOf } from './cells';

export const EVERY_DIGIT = 0x1ff;
const NO_STEP = 1000;

/** By cell: its candidates. A filled cell has none. */
export const marks = changetype<Shorts>(memory.data(81 * 2, 16));
/** At 9 × house + digit: its positions there. This and the next two are as `survey` left them. */
export const places = changetype<Shorts>(memory.data(HOUSES * 9 * 2, 16));
/** By digit: the cells that allow it. */
export const holders = changetype<Sets>(memory.data(9 * 16, 16));
/** By a count of candidates: the cells that have so many. */
export const cellsWith = changetype<Sets>(memory.data(10 * 16, 16));

/** By digit: the cells that lose it in the deduction at hand, and in the best so far. */
const struck = changetype<Sets>(memory.data(9 * 16, 16));
const best = changetype<Sets>(memory.data(9 * 16, 16));
let hasStruck = false;
let bestRating = NO_STEP;
let bestRank = 0;

export function isSingle(bits: i32): bool {
  return popcnt(bits) === 1;
}

export function place(cell: i32, bit: i32): void {
  marks[cell] = 0;
  for (let at = 3 * cell; at < 3 * cell + 3; at++) {
    const cells = cellAt.from(9 * houseOf[at]);
    for (let position = 0; position < 9; position++) marks[cells[position]] &= ~bit;
  }
}

/** Places singles until there are none. False if that fills the grid. */
export function placeSingles(): bool {
  let open = 0;
  for (let house = 0, quiet = 0; quiet < HOUSES; house = (house + 1) % HOUSES, quiet++) {
    const cells = cellAt.from(9 * house);
    let once = 0;
    let twice = 0;
    for (let position = 0; position < 9; position++) {
      twice |= once & marks[cells[position]];
      once |= marks[cells[position]];
    }
    open |= once;
    for (let position = 0; position < 9; position++) {
      const own = marks[cells[position]];
      const single = isSingle(own) ? own : own & ~twice;
      if (single === 0) continue;
      place(cells[position], single);
      quiet = -1;
      open = 0;
    }
  }
  return open !== 0;
}

export function survey(): void {
  memory.fill(changetype<usize>(places), 0, HOUSES * 9 * 2);
  memory.fill(changetype<usize>(holders), 0, 9 * 16);
  memory.fill(changetype<usize>(cellsWith), 0, 10 * 16);
  for (let cell = 0; cell < 81; cell++) {
    cellsWith.add(popcnt(marks[cell]), only[cell]);
    for (let left = marks[cell]; left !== 0; left &= left - 1) {
      holders.add(ctz(left), only[cell]);
      for (let at = 3 * cell; at < 3 * cell + 3; at++) places[9 * houseOf[at] + ctz(left)] |= 1 << positionOf[at];
    }
  }
}

/** Notes that some cells lose some digits, as far as they have them. */
export function strike(cells: v128, digits: i32): void {
  for (let left = digits; left !== 0; left &= left - 1) {
    const losers = v128.and(cells, holders[ctz(left)]);
    struck.add(ctz(left), losers);
    if (v128.any_true(losers)) hasStruck = true;
  }
}

/** One of some cells holds a digit, so those that see them all lose it. */
export function strikeSeeing(cells: v128, digit: i32): void {
  strike(seeing(v128.and(cells, holders[digit])), 1 << digit);
}

/** Ends a deduction. The lowest rating wins, then the lowest rank, then the first. False if it struck nothing. */
export function offer(rating: i32, rank: i32): bool {
  if (!hasStruck) return false;
  const wins = rating < bestRating || (rating === bestRating && rank < bestRank);
  for (let digit = 0; digit < 9; digit++) {
    if (wins) best[digit] = struck[digit];
    struck[digit] = none();
  }
  if (wins) {
    bestRating = rating;
    bestRank = rank;
  }
  hasStruck = false;
  return true;
}

/** The same, where the one that removes most wins a tie. */
export function offerBySize(rating: i32): void {
  let count = 0;
  for (let digit = 0; hasStruck && digit < 9; digit++) count += sizeOf(struck[digit]);
  offer(rating, -count);
}

export function hasStep(): bool {
  return bestRating !== NO_STEP;
}

/** Applies the best deduction, and returns its rating. */
export function takeStep(): i32 {
  for (let digit = 0; digit < 9; digit++)
    for (let left = best[digit]; v128.any_true(left); left = rest(left)) marks[least(left)] &= ~(1 << digit);
  const rating = bestRating;
  bestRating = NO_STEP;
  return rating;
}
