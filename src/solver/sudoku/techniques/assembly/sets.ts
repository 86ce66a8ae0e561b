// Locked sets, fish, wings and aligned pairs.
import { Shorts } from '../../../core/assembly/table';
import {
  cellsWith,
  EVERY_DIGIT,
  hasStep,
  holders,
  isSingle,
  marks,
  offer,
  offerBySize,
  places,
  strike,
  strikeSeeing,
} from './board';
import { COLUMNS, cellAt, cellsAt, cellsOf, HOUSES, isWithin, least, meets, only, peers, rest, sizeOf } from './cells';

/** Nine sets of bits to choose among. */
export const sets = changetype<Shorts>(memory.data(9 * 2, 16));

/** The choice at hand, and the members of its sets. */
export let chosen = 0;
export let union = 0;
let usable = 0;

/** Moves on to the next choice of `count` of the `sets` that have just `reach` members between them. False ends them. */
export function nextSubset(count: i32, reach: i32): bool {
  if (chosen === 0) {
    usable = 0;
    for (let at = 0; at < 9; at++) usable |= i32(sets[at] !== 0 && popcnt(sets[at]) <= reach) << at;
    if (popcnt(usable) < count) return false;
  }
  for (let next = (chosen - usable) & usable; next !== 0; next = (next - usable) & usable) {
    if (popcnt(next) !== count) continue;
    union = 0;
    for (let left = next; left !== 0; left &= left - 1) union |= sets[ctz(left)];
    chosen = next;
    if (popcnt(union) === reach) return true;
  }
  return false;
}

export function startSubsets(): void {
  chosen = 0;
}

export function blanksIn(house: i32): i32 {
  return sizeOf(v128.andnot(cellsOf[house], cellsWith[0]));
}

function loadMarks(house: i32): void {
  for (let position = 0; position < 9; position++) sets[position] = marks[cellAt[9 * house + position]];
}

/** Pointing and claiming, all at once. */
export function intersections(rating: i32): bool {
  for (let at = 0; at < 9 * HOUSES; at++) if (places[at] !== 0) strikeSeeing(cellsOf[at / 9], at % 9);
  return offer(rating, 0);
}

export function nakedSet(size: i32, rating: i32): bool {
  for (let house = 0; house < HOUSES; house++) {
    if (blanksIn(house) < 2 * size) continue;
    loadMarks(house);
    for (startSubsets(); nextSubset(size, size); ) {
      strike(v128.andnot(cellsOf[house], cellsAt(house, chosen)), union);
      if (offer(rating, 0)) return true;
    }
  }
  return false;
}

export function hiddenSet(size: i32, rating: i32): bool {
  for (let house = 0; house < HOUSES; house++) {
    if (blanksIn(house) <= 2 * size) continue;
    for (let digit = 0; digit < 9; digit++) sets[digit] = places[9 * house + digit];
    for (startSubsets(); nextSubset(size, size); ) {
      strike(cellsAt(house, union), chosen ^ EVERY_DIGIT);
      if (offer(rating, 0)) return true;
    }
  }
  return false;
}

export function fish(size: i32, rating: i32): bool {
  for (let first = COLUMNS; first < HOUSES; first += 9) {
    for (let digit = 0; digit < 9; digit++) {
      for (let line = 0; line < 9; line++) sets[line] = places[9 * (first + line) + digit];
      for (startSubsets(); nextSubset(size, size); ) {
        for (let others = chosen ^ EVERY_DIGIT; others !== 0; others &= others - 1)
          strike(cellsAt(first + ctz(others), union & sets[ctz(others)]), 1 << digit);
        if (offer(rating, 0)) return true;
      }
    }
  }
  return false;
}

export function wing(pivotSize: i32, rating: i32): bool {
  for (let pivots = cellsWith[pivotSize]; v128.any_true(pivots); pivots = rest(pivots)) {
    const pivot = least(pivots);
    for (let ones = v128.and(cellsWith[2], peers[pivot]); v128.any_true(ones); ones = rest(ones)) {
      for (let others = rest(ones); v128.any_true(others); others = rest(others)) {
        const a = marks[least(ones)];
        const b = marks[least(others)];
        if (!isSingle(a & b) || (a | b) !== (marks[pivot] | (a & b))) continue;
        strikeSeeing(v128.or(only[pivot], v128.or(only[least(ones)], only[least(others)])), ctz(a & b));
        if (offer(rating, 0)) return true;
      }
    }
  }
  return false;
}

/** For a set of three cells and then of four, by the candidates in its fullest cell, from 2. */
const LARGE_WING_RATINGS = memory.data<u8>([55, 56, 55, 0, 63, 64, 63, 62]);

export function largeWing(size: i32): bool {
  for (let house = 0; house < HOUSES; house++) {
    if (blanksIn(house) <= size) continue;
    const allTips = blanksIn(house) === size + 1 ? v128.andnot(cellsWith[2], cellsOf[house]) : cellsWith[2];
    loadMarks(house);
    for (startSubsets(); nextSubset(size, size + 1); ) {
      const cells = cellsAt(house, chosen);
      let fullest = size + 1;
      while (!meets(cells, cellsWith[fullest])) fullest--;
      let tips = v128.andnot(allTips, cells);
      for (let others = union ^ EVERY_DIGIT; others !== 0; others &= others - 1)
        tips = v128.andnot(tips, holders[ctz(others)]);
      for (; v128.any_true(tips); tips = rest(tips)) {
        const tip = least(tips);
        let unlinked = marks[tip];
        for (let left = unlinked; left !== 0; left &= left - 1)
          if (isWithin(v128.and(cells, holders[ctz(left)]), peers[tip])) unlinked ^= left & -left;
        if (unlinked === marks[tip]) continue;
        for (let left = unlinked || union; left !== 0; left &= left - 1)
          strikeSeeing(v128.or(cells, only[tip]), ctz(left));
        offerBySize(load<u8>(4 * (size - 3) + fullest - 2, LARGE_WING_RATINGS));
      }
    }
  }
  return hasStep();
}

export function alignedPair(rating: i32): bool {
  for (let b = 0; b < 81; b++) {
    for (let a = 0; a < b && marks[b] !== 0; a++) {
      const common = v128.and(cellsWith[2], v128.and(peers[a], peers[b]));
      if (marks[a] === 0 || sizeOf(common) < 2) continue;
      let usedInB = 0;
      for (let left = marks[a]; left !== 0; left &= left - 1) {
        const bit = left & -left;
        let allowed = meets(peers[a], only[b]) ? marks[b] & ~bit : marks[b];
        for (let emptied = v128.and(common, holders[ctz(bit)]); v128.any_true(emptied); emptied = rest(emptied))
          allowed &= ~(marks[least(emptied)] ^ bit);
        if (allowed === 0) strike(only[a], bit);
        usedInB |= allowed;
      }
      strike(only[b], marks[b] ^ usedInB);
      if (offer(rating, 0)) return true;
    }
  }
  return false;
}
