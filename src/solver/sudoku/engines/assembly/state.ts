// The state of the backtracking search, and the steps that all its rules share. ../program.ts describes the program.

import { Shorts, Table } from '../../../core/assembly/table';

export const PROGRAM_LENGTH: i32 = 1 << 14;
export const program = changetype<Table<i32>>(memory.data(4 << 14, 16));

/** The fields of the program's header, and of a rule. */
export const SIDE = 0;
export const EQUATIONS = 1;
export const RULES = 2;
const RULE_STARTS = 3;
const PEERS = 4;
export const FIRST_MASKS = 5;
export const IS_DISTINCT = 0;
export const TOTAL = 1;
export const ADDED = 2;
export const LENGTH = 3;
export const CELLS = 4;

/** The candidates of each cell, as bits from index 1 up. Past the last cell they are zero. */
export const masks = changetype<Shorts>(memory.data(2 * 256, 16));
/** By equation: a bit for each of its cells that is open, and from bit 16 up, what those must add up to. */
export const remainders = changetype<Table<i32>>(memory.data(4 * 256, 16));
/** A bit for each rule that has yet to see a change. */
export const pending = changetype<Table<i32>>(memory.data(32, 16));
/** For each cell, such bits: the rules to wake when it loses a candidate, and when it is solved. */
export const watchers: usize = memory.data(256 * 64, 16);
/** Cells left with one candidate, which their peers and equations have yet to hear of. Entry 0 says how many. */
export const solved = changetype<Table<i32>>(memory.data(4 * 260, 16));
/** By cell: the values that `removeLost` takes from it. */
export const lost = changetype<Shorts>(memory.data(2 * 256, 16));
/** By byte: a vector with a lane of ones for each of its bits. */
const lanes = changetype<Shorts>(memory.data(256 * 16, 16));

export function prepareLanes(): void {
  for (let lane = 0; lane < 256 * 8; lane++) lanes[lane] = -((lane >> (3 + (lane & 7))) & 1);
}

export function ruleAt(number: i32): i32 {
  return program[program[RULE_STARTS] + number];
}

export function area(): i32 {
  return program[SIDE] * program[SIDE];
}

/** The address of a cell's peers, which are a bit each. */
export function peersOf(cell: i32): usize {
  return changetype<usize>(program) + 4 * program[PEERS] + 32 * cell;
}

/** Of the eight cells from `first` on, a lane of ones for each that is among some peers. */
export function peerLanes(peers: usize, first: i32): v128 {
  return lanes.vector(8 * i32(load<u8>(peers + (first >> 3))));
}

/** Gives a cell fewer candidates than it had. False if that is none. */
export function narrow(cell: i32, mask: i32): bool {
  const isSolved = i32((mask & (mask - 1)) === 0);
  const count = solved[0];
  masks[cell] = mask;
  solved[count + 1] = cell;
  solved[0] = count + isSolved;
  const woken = watchers + 64 * cell + 32 * isSolved;
  const bits = changetype<usize>(pending);
  v128.store(bits, v128.or(v128.load(bits), v128.load(woken)));
  v128.store(bits, v128.or(v128.load(bits, 16), v128.load(woken, 16)), 16);
  return mask !== 0;
}

/** False if that leaves a cell with nothing. */
export function removeLost(): bool {
  const end = area();
  for (let base = 0; base < end; base += 64) {
    let hit: u64 = 0;
    for (let first = base, last = min(end, base + 64); first < last; first += 16) {
      const spared = i8x16.narrow_i16x8_s(isSpared(first), isSpared(first + 8));
      hit |= u64(i8x16.bitmask(spared) ^ 0xffff) << first;
    }
    for (; hit !== 0; hit &= hit - 1) {
      const cell = base + i32(ctz(hit));
      if (!inline.always(narrow(cell, masks[cell] & ~lost[cell]))) return false;
    }
  }
  return true;
}

function isSpared(first: i32): v128 {
  return i16x8.eq(v128.and(masks.vector(first), lost.vector(first)), i16x8.splat(0));
}

/** Gives each of some values to the one cell of a rule that may hold it. False if a cell would get two. */
export function placeHidden(rule: i32, hidden: i32): bool {
  for (let at = rule + CELLS, end = at + program[rule + LENGTH]; at < end; at++) {
    const own = masks[program[at]] & hidden;
    if (own === 0 || own === masks[program[at]]) continue;
    if (popcnt(own) > 1) return false;
    narrow(program[at], own);
  }
  return true;
}
