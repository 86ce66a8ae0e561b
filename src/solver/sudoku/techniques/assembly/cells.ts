// The geometry of a plain 9x9. A set of cells is a vector, with a bit for each. Houses are numbered as in ../geometry.ts:
// boxes, columns, rows.
import { Shorts } from '../../../core/assembly/table';

/** An array of sets at a fixed address. */
@unmanaged
export class Sets {
  @inline @operator('[]') get(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 4));
  }
  @inline @operator('[]=') set(index: i32, members: v128): void {
    v128.store(changetype<usize>(this) + (index << 4), members);
  }
  add(index: i32, members: v128): void {
    this[index] = v128.or(this[index], members);
  }
}

export const COLUMNS = 9;
export const ROWS = 18;
export const HOUSES = 27;

/** By member: the set of it alone. */
export const only = changetype<Sets>(memory.data(128 * 16, 16));
export const peers = changetype<Sets>(memory.data(81 * 16, 16));
export const cellsOf = changetype<Sets>(memory.data(HOUSES * 16, 16));
/** At 9 × house + position: the cell. */
export const cellAt = changetype<Shorts>(memory.data(HOUSES * 9 * 2, 16));
/** At 3 × cell, and after: its box, row and column, and its position in each. */
export const houseOf = changetype<Shorts>(memory.data(81 * 3 * 2, 16));
export const positionOf = changetype<Shorts>(memory.data(81 * 3 * 2, 16));

export function prepare(): void {
  for (let member = 0; member < 128; member++)
    store<u8>(changetype<usize>(only) + 16 * member + (member >> 3), i32(1) << (member & 7));
  for (let cell = 0; cell < 81; cell++) {
    const row = cell / 9;
    const column = cell % 9;
    join(cell, 0, row - (row % 3) + column / 3, 3 * (row % 3) + (column % 3));
    join(cell, 1, ROWS + row, column);
    join(cell, 2, COLUMNS + column, row);
  }
  for (let at = 0; at < 81 * 3; at++) peers.add(at / 3, v128.andnot(cellsOf[houseOf[at]], only[at / 3]));
}

function join(cell: i32, turn: i32, house: i32, position: i32): void {
  houseOf[3 * cell + turn] = house;
  positionOf[3 * cell + turn] = position;
  cellAt[9 * house + position] = cell;
  cellsOf.add(house, only[cell]);
}

export function none(): v128 {
  return i32x4.splat(0);
}

export function isBox(house: i32): bool {
  return house < COLUMNS;
}

export function meets(some: v128, others: v128): bool {
  return v128.any_true(v128.and(some, others));
}

export function isWithin(some: v128, all: v128): bool {
  return !v128.any_true(v128.andnot(some, all));
}

export function sizeOf(set: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(set, 0)) + popcnt(i64x2.extract_lane(set, 1)));
}

/** Of a set that is not empty. */
export function least(set: v128): i32 {
  const low = i64x2.extract_lane(set, 0);
  return i32(low !== 0 ? ctz(low) : 64 + ctz(i64x2.extract_lane(set, 1)));
}

/** All but the least member. */
export function rest(set: v128): v128 {
  return v128.andnot(set, only[least(set)]);
}

export function cellsAt(house: i32, positions: i32): v128 {
  let cells = none();
  for (let left = positions; left !== 0; left &= left - 1) cells = v128.or(cells, only[cellAt[9 * house + ctz(left)]]);
  return cells;
}

/** The cells that see every one of some cells. */
export function seeing(cells: v128): v128 {
  let common = v128.not(none());
  for (let left = cells; v128.any_true(left); left = rest(left)) common = v128.and(common, peers[least(left)]);
  return common;
}

/** The box, row or column, by its `turn`, that holds all of some cells, or -1. */
export function houseHolding(cells: v128, turn: i32): i32 {
  const house = houseOf[3 * least(cells) + turn];
  return isWithin(cells, cellsOf[house]) ? house : -1;
}
