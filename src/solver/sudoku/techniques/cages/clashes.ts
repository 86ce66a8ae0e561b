import type { Budget } from '../../../core/budget.ts';
import type { Mark } from '../../../model/deduction.ts';
import type { Group } from '../../../model/model.ts';
import type { SudokuBoard } from '../board.ts';
import type { House } from '../geometry.ts';
import { type Bits, both, either, has, least, only, rest } from '../sets.ts';
import { marksAt, marksIn, wordsFor } from '../words.ts';
import { type Remainder, remainderOf, sumsOf, type Way } from './ways.ts';

export const holdersOf = ({ cells }: Remainder, { options }: Way, index: number): number[] =>
  cells.filter((_, place) => has(options[place], index));

/** The candidates of every cell after a way, and the cells that lose some: its own, and those that see every place where it may put a value. */
function marksAfter(board: SudokuBoard, remainder: Remainder, way: Way): { marks: Bits[]; losers: number[] } {
  const marks = board.marks.slice();
  const losers: number[] = [];
  for (let left = way.values; left !== 0; left = rest(left)) {
    const index = least(left);
    const holders = holdersOf(remainder, way, index);
    for (let at = 0; at < (remainder.isSet ? 1 : holders.length); at++) {
      const peers = board.geometry.peers[holders[at]];
      for (let next = 0; next < peers.length; next++) {
        const cell = peers[next];
        if (!has(marks[cell], index) || (remainder.isSet && !board.seesAll(cell, holders))) continue;
        if (marks[cell] === board.marks[cell]) losers.push(cell);
        marks[cell] -= only(index);
      }
    }
  }
  for (let place = 0; place < remainder.cells.length; place++) {
    const cell = remainder.cells[place];
    if (marks[cell] === board.marks[cell] && way.options[place] !== marks[cell]) losers.push(cell);
    marks[cell] = way.options[place];
  }
  return { marks, losers };
}

function hasPlace(board: SudokuBoard, marks: Bits[], house: House, index: number): boolean {
  for (let left = board.placesIn(house, index); left !== 0; left = rest(left)) {
    if (has(marks[house.cells[least(left)]], index)) return true;
  }
  return false;
}

function fits(marks: Bits[], cells: number[], { values, options }: Way): boolean {
  let offered = 0;
  for (let place = 0; place < cells.length; place++) {
    const left = both(options[place], marks[cells[place]]);
    if (left === 0) return false;
    offered = either(offered, left);
  }
  return offered === values;
}

const survives = (marks: Bits[], { cells, ways }: Remainder) => ways.some((way) => fits(marks, cells, way));

/** Something that a way would make impossible. `tell` goes on from "would leave". */
export interface Clash {
  tell(): string;
  because(): Mark[];
}

const noValue = (board: SudokuBoard, cell: number): Clash => ({
  tell: () => `nothing for ${wordsFor(board).cell(cell)}`,
  because: () => marksIn(board, [cell]),
});

const noPlace = (board: SudokuBoard, house: House, index: number): Clash => ({
  tell: () => `no place for ${wordsFor(board).value(index)} in ${house.name}`,
  because: () => marksAt(board.cellsFor(house, index), index),
});

const noWay = (board: SudokuBoard, { cells, total }: Remainder, cage: Group): Clash => ({
  tell: () => `no way to make ${total} in ${wordsFor(board).cells(cells)}, of ${cage.name}`,
  because: () => marksIn(board, cells),
});

// Its loops make no closures, for which V8 would allocate on every turn.
export function clashOf(board: SudokuBoard, own: Remainder, way: Way, budget: Budget): Clash | undefined {
  const { marks, losers } = marksAfter(board, own, way);
  budget.spend(5 * board.side * own.cells.length + 10 * losers.length);
  for (const cell of losers) if (marks[cell] === 0) return noValue(board, cell);
  for (const cell of losers) {
    for (let lost = board.marks[cell] - marks[cell]; lost !== 0; lost = rest(lost)) {
      const index = least(lost);
      for (const { house } of board.geometry.memberships[cell]) {
        if (!hasPlace(board, marks, house, index)) return noPlace(board, house, index);
      }
    }
  }
  const hasLost = (cell: number) => marks[cell] !== board.marks[cell];
  for (const sum of sumsOf(board.model).cages) {
    if (sum === own.sum || !sum.plus.some(hasLost)) continue;
    const other = remainderOf(board, sum, budget);
    if (other.ways.length > 0 && !survives(marks, other)) return noWay(board, other, sum.cage);
  }
  return undefined;
}
