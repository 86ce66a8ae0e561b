// The search of the 9x9 kernel, which ../kernel.ts drives. It keeps a stack of boards. It deduces what it can on the
// top one, and if that leaves it open, splits it in two: one where a cell has its lowest digit, and one where it has not.

import { Shorts } from '../../../core/assembly/table';
import {
  BOARD,
  deduce,
  deduceWithDiagonals,
  digits,
  EVERY_DIGIT,
  FIELD,
  guards,
  laneOf,
  OPEN,
  SOLVED,
  shiftOf,
  VECTOR,
} from './deduction';

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const BLANKS = '.0-_*';
const ZERO_CODE = 48;

/** 81 characters, and room to run past them: the puzzle on the way in, and a solution on the way out. */
export const line: usize = memory.data(96, 16);
/** That solution as numbers. */
export const cells: usize = memory.data(96, 16);
/** Each guess copies the board and solves a cell, so there are at most 82. */
const boards: usize = memory.data(82 * 144, 16);
/** By byte: the digits that it allows. One that is neither a digit nor a blank allows none. */
const allowed = changetype<Shorts>(memory.data(256 * 2, 16));
/** A set of cells is one vector, whose fields have a bit for each place. By such a bit: the peers of its cell. */
const peers: usize = memory.data(96 * 16, 16);
/** By such a bit: its cell times 128, plus the bit. Of two equal choices, the one of higher rank is taken. */
const ranks = changetype<Shorts>(memory.data(96 * 2, 16));

/** The top of the stack. Below `boards` once the search is over. */
let top: usize = 0;
let hasDiagonals = false;

function bitOf(cell: i32): i32 {
  return 32 * (cell / 27) + shiftOf(cell) + i32(laneOf(cell) / VECTOR);
}

export function preparePlain(): void {
  for (let digit = 1; digit <= 9; digit++) allowed[ZERO_CODE + digit] = 1 << (digit - 1);
  for (let index = 0; index < BLANKS.length; index++) allowed[BLANKS.charCodeAt(index)] = EVERY_DIGIT;
  for (let cell = 0; cell < 81; cell++) {
    ranks[bitOf(cell)] = (cell << 7) | bitOf(cell);
    for (let other = 0; other < 81; other++) {
      const sameBox = other / 27 === cell / 27 && shiftOf(other) === shiftOf(cell);
      if (other === cell || !(sameBox || other / 9 === cell / 9 || other % 9 === cell % 9)) continue;
      const lane = peers + VECTOR * bitOf(cell) + 4 * (other / 27);
      store<i32>(lane, load<i32>(lane) | (1 << (bitOf(other) % 32)));
    }
  }
}

/** Starts a search from the puzzle in `line`. Givens that conflict, or a stray character, leave it with no solution. */
export function start(): void {
  for (let band: usize = 0; band < 3; band++) {
    for (let row: usize = 0; row < 3; row++) {
      const first: usize = 27 * band + 9 * row;
      const lane: usize = 3 * VECTOR * row + 4 * band;
      store<i32>(lane, readLane(first, 0), boards);
      store<i32>(lane, readLane(first, 1), boards + VECTOR);
      store<i32>(lane, readLane(first, 2), boards + 2 * VECTOR);
    }
  }
  top = boards;
  hasDiagonals = false;
}

/** Whether `line` has a 0 and no 9, so that its values may run from 0 to 8. */
export function mayCountFromZero(): bool {
  return has(ZERO_CODE) && !has(ZERO_CODE + 9);
}

function has(code: i32): bool {
  const wanted = i8x16.splat(i8(code));
  let found = i8x16.eq(v128.load(line, 81 - 16), wanted);
  for (let cell: usize = 0; cell < 80; cell += VECTOR) found = v128.or(found, i8x16.eq(v128.load(cell, line), wanted));
  return v128.any_true(found);
}

/** After `start`: asks for each digit once on both long diagonals too. */
export function addDiagonals(): void {
  hasDiagonals = true;
}

function readLane(first: usize, column: usize): i32 {
  const cell = first + column;
  return allowedAt(cell) | (allowedAt(cell + 3) << FIELD) | (allowedAt(cell + 6) << (2 * FIELD));
}

function allowedAt(cell: usize): i32 {
  return allowed[load<u8>(cell, line)];
}

/** After `start`: takes a digit, from 1, out of a cell. */
export function exclude(cell: i32, digit: i32): void {
  const lane = boards + laneOf(cell);
  store<i32>(lane, load<i32>(lane) & ~(1 << (shiftOf(cell) + digit - 1)));
}

/**
 * Searches until the next solution, which it leaves in `line` and `cells`, or for at most so many boards. Returns four
 * times the boards examined, plus the outcome.
 */
export function advance(maxSteps: i32): i32 {
  let steps = 0;
  while (top >= boards) {
    if (steps >= maxSteps) return 4 * steps + PAUSED;
    steps++;
    const board = top;
    const state = hasDiagonals ? deduceWithDiagonals(board) : deduce(board);
    if (state === OPEN) split(board, chooseCell(board));
    top = state === OPEN ? board + BOARD : board - BOARD;
    if (state === SOLVED) {
      writeSolution(board);
      return 4 * steps + FOUND;
    }
  }
  return 4 * steps + EXHAUSTED;
}

/** The bit of a cell with two digits, or else three, or else more: of those, the one with the most open peers. */
function chooseCell(board: usize): i32 {
  const open = cellsWithMore(board, 1);
  const pastTwo = cellsWithMore(board, 2);
  let choices = v128.xor(open, pastTwo);
  if (!v128.any_true(choices)) choices = v128.xor(open, cellsWithMore(board, 3));
  if (!v128.any_true(choices)) choices = open;

  const openLow = i64x2.extract_lane(open, 0);
  const openHigh = i64x2.extract_lane(open, 1);
  let best = 0;
  for (let half = 0; half < 2; half++) {
    let bits = half === 0 ? i64x2.extract_lane(choices, 0) : i64x2.extract_lane(choices, 1);
    for (; bits !== 0; bits &= bits - 1) {
      const bit = 64 * half + i32(ctz(bits));
      const own = VECTOR * bit;
      const score = popcnt(load<i64>(own, peers) & openLow) + popcnt(load<i64>(own, peers + 8) & openHigh);
      best = max(best, (i32(score) << 14) | ranks[bit]);
    }
  }
  return best & 127;
}

/** The set of the cells that have more than so many digits, up to three. */
function cellsWithMore(board: usize, count: i32): v128 {
  let set = i32x4.splat(0);
  for (let place: usize = 0; place < BOARD; place += VECTOR) {
    let rest = withoutLowest(v128.load(board + place));
    if (count > 1) rest = withoutLowest(rest);
    if (count > 2) rest = withoutLowest(rest);
    set = i32x4.shr_u(v128.or(set, v128.and(i32x4.add(rest, digits()), guards())), 1);
  }
  return set;
}

/** Adding every digit is taking one away, with a carry into the guard in place of a borrow from the next field. */
function withoutLowest(fields: v128): v128 {
  return v128.and(fields, i32x4.add(fields, digits()));
}

function split(board: usize, bit: i32): void {
  const place = (bit & 31) % FIELD;
  const lane = board + VECTOR * place + 4 * (bit >> 5);
  for (let offset: usize = 0; offset < BOARD; offset += VECTOR) {
    v128.store(board + offset, v128.load(board + offset), BOARD);
  }
  const fields = load<i32>(lane);
  const cell = fields & (EVERY_DIGIT << ((bit & 31) - place));
  store<i32>(lane, fields ^ (cell & -cell));
  store<i32>(lane, fields ^ (cell & (cell - 1)), BOARD);
}

function writeSolution(board: usize): void {
  for (let band: usize = 0; band < 3; band++) {
    for (let row: usize = 0; row < 3; row++) {
      const first: usize = 27 * band + 9 * row;
      const lane = board + 3 * VECTOR * row + 4 * band;
      writeLane(first, load<i32>(lane));
      writeLane(first + 1, load<i32>(lane, VECTOR));
      writeLane(first + 2, load<i32>(lane, 2 * VECTOR));
    }
  }
  for (let cell: usize = 0; cell < 81; cell += VECTOR) {
    v128.store(cell, i8x16.add(v128.load(cell, cells), i8x16.splat(i8(ZERO_CODE))), line);
  }
}

function writeLane(cell: usize, fields: i32): void {
  store<u8>(cell, ctz(fields) + 1, cells);
  store<u8>(cell, ctz(fields >> FIELD) + 1, cells + 3);
  store<u8>(cell, ctz(fields >> (2 * FIELD)) + 1, cells + 6);
}
