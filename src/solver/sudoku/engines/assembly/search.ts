// Backtracking for any Sudoku up to side 16. Each guess keeps the lower half of one cell's candidates.

import { Table } from '../../../core/assembly/table';
import { chooseCell, noteConflict, resetWeights } from './branching';
import { NO_CONFLICT, propagate, visits } from './propagation';
import { resetRestarts, shouldRestart, stopRestarts } from './restarts';
import {
  area,
  CELLS,
  EQUATIONS,
  FIRST_MASKS,
  IS_DISTINCT,
  LENGTH,
  masks,
  narrow,
  pending,
  program,
  RULES,
  remainders,
  ruleAt,
  SIDE,
  solved,
  watchers,
} from './state';
import { startSums } from './sums';

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const MASK_BYTES = 2 * 256;
const FRAME = MASK_BYTES + 4 * 256;

export const solution: usize = memory.data(256, 16);
/** By depth, for the guess made there: the masks and remainders before it. A cell is halved at most 4 times. */
const saved: usize = memory.data(1024 * FRAME, 16);
/** Its cell, the candidates that it left out, and `splits` after it. */
const guessed = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const leftOut = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const splitsAt = changetype<Table<i32>>(memory.data(4 * 1024, 16));

/** Negative once the search is over. */
let depth = 0;
/** The guesses on the way here, with those whose second half this is. */
let splits = 0;
let lastGuessed = 0;
/** Roughly, the rules looked at by the last call of `advanceSearch`. */
export let effort = 0;

export function startSearch(): void {
  const side = program[SIDE];
  startSums();
  resetWeights();
  resetRestarts();
  forgetChanges();
  memory.fill(watchers, 0, 64 * side * side);
  for (let number = 0; number < program[RULES]; number++) {
    const rule = ruleAt(number);
    for (let at = rule + CELLS; at < rule + CELLS + program[rule + LENGTH]; at++) {
      const bits = changetype<Table<i32>>(watchers + 64 * program[at]);
      // Where values may repeat, little follows until a cell is solved.
      bits[number >> 5] |= program[rule + IS_DISTINCT] << number;
      bits[8 + (number >> 5)] |= 1 << number;
    }
    pending[number >> 5] |= 1 << number;
  }
  memory.fill(changetype<usize>(masks), 0, MASK_BYTES);
  depth = 0;
  splits = 0;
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
      if (shouldRestart(splits) && depth > 0) restart();
      else backtrack();
    } else {
      for (let each = 0; each < area(); each++) store<u8>(solution + each, ctz(masks[each]) + 1);
      backtrack();
      stopRestarts();
      return FOUND;
    }
  }
  return EXHAUSTED;
}

function guess(cell: i32): void {
  let upper = masks[cell];
  for (let count = (popcnt(upper) + 1) >> 1; count > 0; count--) upper &= upper - 1;
  copy(changetype<usize>(masks), saved + FRAME * depth, 2 * area());
  copy(changetype<usize>(remainders), saved + FRAME * depth + MASK_BYTES, 4 * program[EQUATIONS]);
  splitsAt[depth] = ++splits;
  guessed[depth] = cell;
  leftOut[depth++] = upper;
  lastGuessed = cell;
  narrow(cell, masks[cell] ^ upper);
}

function backtrack(): void {
  if (--depth < 0) return;
  restore();
  splits = splitsAt[depth];
  lastGuessed = guessed[depth];
  narrow(lastGuessed, leftOut[depth]);
}

/** What was refuted at the top stays refuted. */
function restart(): void {
  depth = 0;
  splits = 0;
  restore();
}

function restore(): void {
  forgetChanges();
  copy(saved + FRAME * depth, changetype<usize>(masks), 2 * area());
  copy(saved + FRAME * depth + MASK_BYTES, changetype<usize>(remainders), 4 * program[EQUATIONS]);
}

function copy(from: usize, to: usize, bytes: i32): void {
  for (let offset = 0; offset < bytes; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

function forgetChanges(): void {
  solved[0] = 0;
  for (let word = 0; word < 8; word++) pending[word] = 0;
}
