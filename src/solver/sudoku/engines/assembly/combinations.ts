// Cells that differ hold one of the sets that have their size and their sum. A value that is in no set that fits is
// removed, and one that is in all of them is required.

import { Shorts, Table } from '../../../core/assembly/table';
import { area, CELLS, lost, masks, narrow, peerLanes, peersOf, placeHidden, program, removeLost } from './state';

/** More than any sum of different indexes. */
const SUMS = 137;

/** Every set of indexes, in order of its key, which is its size times SUMS plus its sum, and where each key starts. */
const sets = changetype<Shorts>(memory.data(2 << 16, 16));
const setStarts = changetype<Table<i32>>(memory.data(4 * (17 * 137 + 1), 16));
/** A cache for `combine`: 4,096 questions, each with its answer. */
const known = changetype<Table<i32>>(memory.data(8 * 4096, 16));

function keyOf(set: i32): i32 {
  let key = 0;
  for (let left = set; left !== 0; left &= left - 1) key += SUMS + ctz(left) + 1;
  return key;
}

export function prepareCombinations(side: i32): void {
  for (let key = 0; key <= 17 * SUMS; key++) setStarts[key] = 0;
  for (let set = 1; set < 1 << side; set++) setStarts[keyOf(set)] += 1;
  for (let key = 1; key <= 17 * SUMS; key++) setStarts[key] += setStarts[key - 1];
  for (let set = 1; set < 1 << side; set++) {
    setStarts[keyOf(set)] -= 1;
    sets[setStarts[keyOf(set)]] = set;
  }
}

/** For the open cells of a rule, which are the bits of `places`. False if no set fits them. */
export function enforceCombinations(rule: i32, places: i32, needed: i32): bool {
  if (u32(needed) >= u32(SUMS)) return false;
  let union = 0;
  let twice = 0;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = masks[program[rule + CELLS + ctz(left)]];
    twice |= union & mask;
    union |= mask;
  }
  const both = combine(SUMS * popcnt(places) + needed, union);
  const possible = both & 0xffff;
  const required = both >>> 16;
  if (possible === 0) return false;
  for (let left = possible === union ? 0 : places; left !== 0; left &= left - 1) {
    const cell = program[rule + CELLS + ctz(left)];
    if ((masks[cell] & ~possible) !== 0 && !narrow(cell, masks[cell] & possible)) return false;
  }
  if ((required & ~twice) !== 0 && !placeHidden(rule, required & ~twice)) return false;
  return (required & twice) === 0 || lock(rule, places, required & twice);
}

/** Of the sets with a key that lie within `union`: the values in any, and from bit 16 up, those in all. */
function combine(key: i32, union: i32): i32 {
  const question = (key << 16) | union;
  const slot = 2 * ((question * 0x2c1b3c6d) >>> 20);
  if (known[slot] === question) return known[slot + 1];
  let possible = 0;
  let required = -1;
  for (let at = setStarts[key], end = setStarts[key + 1]; at < end; at++) {
    const fits = -i32((sets[at] & ~union) === 0);
    possible |= sets[at] & fits;
    required &= sets[at] | ~fits;
  }
  known[slot] = question;
  known[slot + 1] = (required << 16) | possible;
  return known[slot + 1];
}

/** Locked candidates: a required value is lost to each cell that is a peer of all its places. */
function lock(rule: i32, places: i32, required: i32): bool {
  const end = area();
  for (let first = 0; first < end; first += 8) lost.setVector(first, i16x8.splat(i16(required)));
  for (let left = places; left !== 0; left &= left - 1) {
    const cell = program[rule + CELLS + ctz(left)];
    const peers = peersOf(cell);
    const absent = i16x8.splat(i16(~masks[cell]));
    for (let first = 0; first < end; first += 8) {
      lost.setVector(first, v128.and(lost.vector(first), v128.or(absent, peerLanes(peers, first))));
    }
  }
  return removeLost();
}
