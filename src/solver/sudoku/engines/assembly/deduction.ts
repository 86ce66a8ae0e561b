// The board of the 9x9 search, and what it deduces between guesses.
//
// A board is nine vectors, one for each place in a box, row by row. A vector has a lane for each band of three boxes,
// and the fourth lane is zero. A lane has a field of ten bits for each box: one for each digit that the cell may hold,
// and above them a guard, which catches a carry or a borrow. So one operation acts on a cell of every box, for every
// digit, and what a box's cells have in common is found by combining vectors.
import { Shorts } from '../../../core/assembly/table';

export const VECTOR: usize = 16;
export const BOARD: usize = 9 * VECTOR;
export const FIELD = 10;
export const EVERY_DIGIT = 0x1ff;

/** Read from memory, because V8 would rebuild a vector constant at every use. */
const ONES = memory.data<i32>([0x100401, 0x100401, 0x100401, 0], 16);
const DIGITS = memory.data<i32>([0x1ff7fdff, 0x1ff7fdff, 0x1ff7fdff, 0], 16);
const GUARDS = memory.data<i32>([0x20080200, 0x20080200, 0x20080200, 0], 16);

/** In every field: its lowest bit, all its digits, and its guard. */
function ones(): v128 {
  return v128.load(ONES);
}
export function digits(): v128 {
  return v128.load(DIGITS);
}
export function guards(): v128 {
  return v128.load(GUARDS);
}

/** Where in a board a cell's lane is. Cells are numbered row by row. */
export function laneOf(cell: i32): usize {
  return VECTOR * (3 * ((cell / 9) % 3) + (cell % 3)) + 4 * (cell / 27);
}

/** Where in that lane its field is. */
export function shiftOf(cell: i32): i32 {
  return FIELD * ((cell % 9) / 3);
}

// test/support/kernel-twin.mjs makes the same deductions, a cell at a time.
//
// They come in rounds, which treat every cell and digit alike, without a branch. A round sums up each box: which digits
// each of its three rows may hold, and each of its three columns. A cell with one digit left keeps that digit from the
// other rows and columns of its box. Then, within a band, a digit takes a different row in each box, so a box's row
// keeps it only if the other two boxes can take the other two rows. The same holds for the columns of a stack. That
// covers locked candidates, and leaves each hidden single with one place in its box. The next round starts by narrowing
// the cells to what their rows and columns kept, and by placing those singles.

const DEAD = 0;
export const OPEN = 1;
export const SOLVED = 2;

/** Deduces until nothing changes. Each vector here is a set of digits for every box. */
export function deduce(board: usize): i32 {
  let row0 = digits();
  let row1 = row0;
  let row2 = row0;
  let column0 = row0;
  let column1 = row0;
  let column2 = row0;
  let singles = i32x4.splat(0);
  while (true) {
    // A cell is named by its row and column in the box.
    const cell00 = narrow(board, 0, v128.and(row0, column0), singles);
    const cell01 = narrow(board, 1, v128.and(row0, column1), singles);
    const cell02 = narrow(board, 2, v128.and(row0, column2), singles);
    const cell10 = narrow(board, 3, v128.and(row1, column0), singles);
    const cell11 = narrow(board, 4, v128.and(row1, column1), singles);
    const cell12 = narrow(board, 5, v128.and(row1, column2), singles);
    const cell20 = narrow(board, 6, v128.and(row2, column0), singles);
    const cell21 = narrow(board, 7, v128.and(row2, column1), singles);
    const cell22 = narrow(board, 8, v128.and(row2, column2), singles);
    const inRow0 = union(cell00, cell01, cell02);
    const inRow1 = union(cell10, cell11, cell12);
    const inRow2 = union(cell20, cell21, cell22);
    const inColumn0 = union(cell00, cell10, cell20);
    const inColumn1 = union(cell01, cell11, cell21);
    const inColumn2 = union(cell02, cell12, cell22);

    const lone00 = lone(cell00);
    const lone01 = lone(cell01);
    const lone02 = lone(cell02);
    const lone10 = lone(cell10);
    const lone11 = lone(cell11);
    const lone12 = lone(cell12);
    const lone20 = lone(cell20);
    const lone21 = lone(cell21);
    const lone22 = lone(cell22);
    const placedInRow0 = union(lone00, lone01, lone02);
    const placedInRow1 = union(lone10, lone11, lone12);
    const placedInRow2 = union(lone20, lone21, lone22);
    const placedInColumn0 = union(lone00, lone10, lone20);
    const placedInColumn1 = union(lone01, lone11, lone21);
    const placedInColumn2 = union(lone02, lone12, lone22);
    const placed = union(placedInRow0, placedInRow1, placedInRow2);

    const openRow0 = v128.andnot(inRow0, v128.or(placedInRow1, placedInRow2));
    const openRow1 = v128.andnot(inRow1, v128.or(placedInRow0, placedInRow2));
    const openRow2 = v128.andnot(inRow2, v128.or(placedInRow0, placedInRow1));
    const openColumn0 = v128.andnot(inColumn0, v128.or(placedInColumn1, placedInColumn2));
    const openColumn1 = v128.andnot(inColumn1, v128.or(placedInColumn0, placedInColumn2));
    const openColumn2 = v128.andnot(inColumn2, v128.or(placedInColumn0, placedInColumn1));
    row0 = v128.and(openRow0, fitInBand(openRow1, openRow2));
    row1 = v128.and(openRow1, fitInBand(openRow0, openRow2));
    row2 = v128.and(openRow2, fitInBand(openRow0, openRow1));
    column0 = v128.and(openColumn0, fitInStack(openColumn1, openColumn2));
    column1 = v128.and(openColumn1, fitInStack(openColumn0, openColumn2));
    column2 = v128.and(openColumn2, fitInStack(openColumn0, openColumn1));

    // A single that was not placed shares its cell with another.
    const possible = v128.and(union(row0, row1, row2), union(column0, column1, column2));
    if (v128.any_true(v128.or(v128.xor(possible, digits()), v128.andnot(singles, placed)))) return DEAD;
    singles = v128.andnot(possible, v128.or(inTwo(row0, row1, row2), inTwo(column0, column1, column2)));
    const news = union(
      union(v128.xor(row0, inRow0), v128.xor(row1, inRow1), v128.xor(row2, inRow2)),
      union(v128.xor(column0, inColumn0), v128.xor(column1, inColumn1), v128.xor(column2, inColumn2)),
      v128.xor(singles, placed),
    );
    if (!v128.any_true(news)) return v128.any_true(v128.xor(placed, digits())) ? OPEN : SOLVED;
  }
}

/** Narrows the cells at one place to the digits kept for them, and to a single where they have one. */
function narrow(board: usize, place: usize, kept: v128, singles: v128): v128 {
  const before = v128.and(v128.load(board + VECTOR * place), kept);
  const after = v128.andnot(before, v128.andnot(fillIfAny(v128.and(before, singles)), singles));
  v128.store(board + VECTOR * place, after);
  return after;
}

/** The cells that have one digit. An empty cell borrows from the next and may hide it, but that board is dead anyway. */
function lone(cells: v128): v128 {
  return v128.andnot(cells, fillIfAny(v128.and(cells, i32x4.sub(cells, ones()))));
}

/** Every digit, in each field that has any. */
function fillIfAny(fields: v128): v128 {
  const carries = v128.and(i32x4.add(fields, digits()), guards());
  return i32x4.sub(carries, i32x4.shr_u(carries, FIELD - 1));
}

function union(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

function inTwo(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** For each box, the digits that the other two boxes of its band can put in these two rows, one each. */
function fitInBand(a: v128, b: v128): v128 {
  return v128.or(v128.and(across(a, 1), across(b, 2)), v128.and(across(a, 2), across(b, 1)));
}

/** Rotates each band by so many boxes. What spills into the top two bits of a lane is masked off later. */
function across(fields: v128, boxes: i32): v128 {
  return v128.or(i32x4.shr_u(fields, FIELD * boxes), i32x4.shl(fields, FIELD * (3 - boxes)));
}

function fitInStack(a: v128, b: v128): v128 {
  return v128.or(
    v128.and(i32x4.shuffle(a, a, 1, 2, 0, 3), i32x4.shuffle(b, b, 2, 0, 1, 3)),
    v128.and(i32x4.shuffle(a, a, 2, 0, 1, 3), i32x4.shuffle(b, b, 1, 2, 0, 3)),
  );
}

// The two long diagonals. Their cells do not line up in its vectors, so they are taken one by one.

/** For the nine cells of one diagonal and then the other: where each is in a board. */
const lanes = changetype<Shorts>(memory.data(18 * 2, 16));
const shifts = changetype<Shorts>(memory.data(18 * 2, 16));

export function prepareDiagonals(): void {
  for (let place = 0; place < 18; place++) {
    const cell = place < 9 ? 10 * place : 8 * (place - 8);
    lanes[place] = i32(laneOf(cell));
    shifts[place] = shiftOf(cell);
  }
}

/** As `deduce`, with each digit once on each diagonal too. */
export function deduceWithDiagonals(board: usize): i32 {
  while (true) {
    const state = deduce(board);
    if (state === DEAD) return state;
    const changes = narrowDiagonal(board, 0) | narrowDiagonal(board, 9);
    if (changes <= 0) return changes < 0 ? DEAD : state;
  }
}

function digitsIn(board: usize, place: i32): i32 {
  return (load<i32>(board + lanes[place]) >> shifts[place]) & EVERY_DIGIT;
}

/** Applies naked and hidden singles. Returns the digits that some cell lost, or -1 if a digit has no place. */
function narrowDiagonal(board: usize, first: i32): i32 {
  let once = 0;
  let twice = 0;
  let solved = 0;
  for (let place = first; place < first + 9; place++) {
    const own = digitsIn(board, place);
    twice |= once & own;
    once |= own;
    solved |= select(own, 0, (own & (own - 1)) === 0);
  }
  if (once !== EVERY_DIGIT) return -1;
  if (((solved & twice) | (once & ~twice & ~solved)) === 0) return 0;
  let changes = 0;
  for (let place = first; place < first + 9; place++) {
    const own = digitsIn(board, place);
    if ((own & (own - 1)) === 0) continue;
    const hidden = own & ~twice;
    // A cell that is the only place for two digits keeps one, and the other is then found to have none.
    const lost = select(own ^ (hidden & -hidden), own & solved, hidden !== 0);
    store<i32>(board + lanes[place], load<i32>(board + lanes[place]) ^ (lost << shifts[place]));
    changes |= lost;
  }
  // With nothing to remove, the digit that is solved and has two places is solved twice.
  return changes === 0 ? -1 : changes;
}
