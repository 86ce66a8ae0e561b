// The board of the 9x9 kernel.
//
// A board is nine vectors, one for each place in a box, row by row. A vector has a lane for each band of three boxes,
// and the fourth lane is zero. A lane has a field of ten bits for each box: one for each digit that the cell may hold,
// and above them a guard, which catches a carry or a borrow. So one operation acts on a cell of every box, for every
// digit, and what a box's cells have in common is found by combining vectors.

export const VECTOR: usize = 16;
export const BOARD: usize = 9 * VECTOR;
export const FIELD = 10;
export const EVERY_DIGIT = 0x1ff;

/** Read from memory, because V8 would rebuild a vector constant at every use. */
const ONES = memory.data<i32>([0x100401, 0x100401, 0x100401, 0], 16);
const DIGITS = memory.data<i32>([0x1ff7fdff, 0x1ff7fdff, 0x1ff7fdff, 0], 16);
const GUARDS = memory.data<i32>([0x20080200, 0x20080200, 0x20080200, 0], 16);

/** In every field: its lowest bit, all its digits, and its guard. */
export function ones(): v128 {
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
