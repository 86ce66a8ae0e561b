// The state of the backtracking search, and the steps that all its rules share. ../program.ts describes the program.

import { Array16, Array32 } from './arrays';

export const PROGRAM_LENGTH: i32 = 1 << 16;
export const program = changetype<Array32<i32>>(memory.data(4 << 16, 16));

/** The fields of the program's header, and of a rule. */
export const SIDE = 0;
export const SLOTS = 1;
export const EQUATIONS = 2;
export const RULES = 3;
export const RULE_STARTS = 4;
export const PEER_STARTS = 5;
export const DIFFERS = 6;
export const FIRST_MASKS = 7;
export const IS_DISTINCT = 0;
export const TOTAL = 1;
export const ADDED = 2;
export const LENGTH = 3;
export const CELLS = 4;

/** The candidates of each cell, as bits from index 1 up. After the cells comes a slot for each overlap. */
export const masks = changetype<Array16>(memory.data(2 * 1024, 16));
/** A bit for each rule that has yet to see a change. */
export const pending = changetype<Array32<i32>>(memory.data(32, 16));
/** For each cell, such bits: the rules to wake when it loses a candidate, and when it is solved. */
export const watchers: usize = memory.data(256 * 64, 16);
/** Cells left with one candidate, which their peers have yet to lose. Entry 0 says how many. */
export const solved = changetype<Array32<i32>>(memory.data(4 * 260, 16));

/** Gives a cell fewer candidates than it had. False if that is none. */
export function narrow(cell: i32, mask: i32): bool {
  const isSolved = i32((mask & (mask - 1)) === 0);
  masks[cell] = mask;
  solved[solved[0] + 1] = cell;
  solved[0] += isSolved;
  const woken = watchers + 64 * cell + 32 * isSolved;
  const bits = changetype<usize>(pending);
  v128.store(bits, v128.or(v128.load(bits), v128.load(woken)));
  v128.store(bits, v128.or(v128.load(bits, 16), v128.load(woken, 16)), 16);
  return mask !== 0;
}

/** Takes some values from the cells that the program lists between two places. */
export function removeFrom(from: i32, to: i32, values: i32): bool {
  for (let at = from; at < to; at++) {
    const mask = masks[program[at]];
    if ((mask & values) !== 0 && !inline.always(narrow(program[at], mask & ~values))) return false;
  }
  return true;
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

/** Locked candidates: a required value that fits only where a rule overlaps a group is lost to the rest of the group. */
export function lockCandidates(rule: i32, required: i32): bool {
  let at = rule + CELLS + program[rule + LENGTH];
  for (let slot = program[at]; slot !== 0; slot = program[at]) {
    const others = at + 3 + program[at + 1];
    const end = others + program[at + 2];
    // The slot holds the values that have not been removed this way yet.
    let locked = required & masks[slot];
    for (at += 3; at < others; at++) locked &= ~masks[program[at]];
    at = end;
    if (locked === 0) continue;
    masks[slot] ^= locked;
    if (!removeFrom(others, end, locked)) return false;
  }
  return true;
}
