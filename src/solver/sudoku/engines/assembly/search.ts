// Backtracking for any Sudoku up to side 16. Each guess keeps the lower half of one cell's candidates.

import { Array32 } from './arrays';
import { chooseCell, noteConflict, resetWeights } from './branching';
import { NO_CONFLICT, propagate, visits } from './propagation';
import {
  CELLS,
  EQUATIONS,
  FIRST_MASKS,
  IS_DISTINCT,
  LENGTH,
  masks,
  narrow,
  pending,
  program,
  RULE_STARTS,
  RULES,
  SIDE,
  SLOTS,
  solved,
  watchers,
} from './state';
import { prepareSums } from './sums';

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;

export const solution: usize = memory.data(256, 16);
/** By depth: the masks before a guess, its cell, and the candidates that it left out. A cell is halved at most 4 times. */
const saved: usize = memory.data(1024 * 2048, 16);
const guessed = changetype<Array32<i32>>(memory.data(4 * 1024, 16));
const leftOut = changetype<Array32<i32>>(memory.data(4 * 1024, 16));

/** Negative once the search is over. */
let depth = 0;
let lastGuessed = 0;
/** Roughly, the rules looked at by the last call of `advanceSearch`. */
export let effort = 0;

export function startSearch(): void {
  const side = program[SIDE];
  prepareSums(side);
  resetWeights();
  forgetChanges();
  memory.fill(watchers, 0, 64 * side * side);
  for (let number = 0; number < program[RULES]; number++) {
    const rule = program[program[RULE_STARTS] + number];
    for (let at = rule + CELLS; at < rule + CELLS + program[rule + LENGTH]; at++) {
      const bits = changetype<Array32<i32>>(watchers + 64 * program[at]);
      // Where values may repeat, little follows until a cell is solved.
      bits[number >> 5] |= program[rule + IS_DISTINCT] << number;
      bits[8 + (number >> 5)] |= 1 << number;
    }
    pending[number >> 5] |= 1 << number;
  }
  for (let slot = 0; slot < program[SLOTS]; slot++) masks[slot] = -1;
  depth = 0;
  lastGuessed = 0;
  for (let cell = 0; cell < side * side; cell++) if (!narrow(cell, program[FIRST_MASKS + cell])) depth = -1;
}

/** Searches until the next solution, which it leaves in `solution`, or until it has made about so much effort. */
export function advanceSearch(mostEffort: i32): i32 {
  for (effort = 0; depth >= 0; ) {
    if (effort >= mostEffort) return PAUSED;
    const before = visits;
    const conflict = propagate();
    effort += 2 + (program[EQUATIONS] >> 3) + visits - before;
    const cell = conflict === NO_CONFLICT ? chooseCell() : -1;
    if (cell >= 0) {
      guess(cell);
    } else if (conflict !== NO_CONFLICT) {
      noteConflict(conflict, lastGuessed);
      backtrack();
    } else {
      for (let each = 0; each < program[SIDE] * program[SIDE]; each++) store<u8>(solution + each, ctz(masks[each]) + 1);
      backtrack();
      return FOUND;
    }
  }
  return EXHAUSTED;
}

function guess(cell: i32): void {
  let upper = masks[cell];
  for (let count = popcnt(upper) >> 1; count > 0; count--) upper &= upper - 1;
  copyMasks(changetype<usize>(masks), saved + 2048 * depth);
  guessed[depth] = cell;
  leftOut[depth++] = upper;
  lastGuessed = cell;
  narrow(cell, masks[cell] ^ upper);
}

function backtrack(): void {
  if (--depth < 0) return;
  forgetChanges();
  copyMasks(saved + 2048 * depth, changetype<usize>(masks));
  lastGuessed = guessed[depth];
  narrow(lastGuessed, leftOut[depth]);
}

function copyMasks(from: usize, to: usize): void {
  for (let offset = 0; offset < 2 * program[SLOTS]; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

function forgetChanges(): void {
  solved[0] = 0;
  for (let word = 0; word < 8; word++) pending[word] = 0;
}
