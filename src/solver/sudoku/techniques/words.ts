import { groupBy, listed } from '../../core/words.ts';
import { cellName } from '../../model/cells.ts';
import type { Mark } from '../../model/deduction.ts';
import { valueAt } from '../../model/model.ts';
import type { SudokuBoard } from './board.ts';
import { type Bits, both, least, membersOf, rest } from './sets.ts';

const rising = (numbers: readonly number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** Phrases about one board, in the puzzle's own values. */
export function wordsFor({ model }: SudokuBoard) {
  const cell = (one: number) => cellName(one, model.shape);
  const value = (index: number) => valueAt(model, index);
  const cells = (some: readonly number[], last?: string) => listed(rising(some).map(cell), last);
  const values = (set: Bits, last?: string) => listed(membersOf(set).map(value), last);
  /** "remove 1 and 2 from r1c1, and 3 from r1c2 and r1c3" */
  function removal(removed: readonly Mark[]): string {
    const losers = (index: number) => cells(removed.filter((mark) => mark.index === index).map((mark) => mark.cell));
    const byCells = groupBy(rising(removed.map((mark) => mark.index)), losers);
    const parts = [...byCells].map(([from, gone]) => `${listed(gone.map(value))} from ${from}`);
    return `remove ${parts.join(parts.length > 2 ? '; ' : ', and ')}`;
  }
  /** "r1c1 or r2c2 is 5, and a cell that sees both is not" */
  const oneHolds = (some: readonly number[], index: number) =>
    `${cells(some, 'or')} is ${value(index)}, and a cell that sees ${new Set(some).size > 2 ? 'them all' : 'both'} is not`;
  return { cell, value, cells, values, removal, oneHolds };
}

export function marksAt(cells: readonly number[], index: number): Mark[] {
  const marks: Mark[] = [];
  for (const cell of cells) marks.push({ cell, index });
  return marks;
}

/** The candidates of some cells: all of them, or those among a set. */
export function marksIn(board: SudokuBoard, cells: readonly number[], among?: Bits): Mark[] {
  const marks: Mark[] = [];
  for (const cell of cells) {
    const set = both(board.marks[cell], among ?? board.marks[cell]);
    for (let left = set; left !== 0; left = rest(left)) marks.push({ cell, index: least(left) });
  }
  return marks;
}
