// A template is a way to put one value in every row, column and box at once. An argument about that value alone holds in
// each of its templates, so it can remove only a candidate that is in none. Most values have no such candidate, and
// finding that out is much quicker than looking for the argument.
import type { Budget } from '../../core/budget.ts';
import { lowestBit } from '../../core/numbers.ts';
import type { SudokuBoard } from './board.ts';

/** Past this side, showing that a candidate has no template may take long. */
const MAX_SIDE = 9;

/** By row, the columns in which a value's candidate may be removable. Undefined if any may be. */
export function outsideTemplates(board: SudokuBoard, index: number, budget: Budget): number[] | undefined {
  const { geometry, side } = board;
  if (!geometry.isPlain || side > MAX_SIDE) return undefined;
  return board.kept(outsideTemplates, index, board.valueChanged[index], () => findUnused(board, index, budget));
}

/** Whether an argument about a value alone may have something to remove that it had not `since` some change. */
export const mayLoseAlone = (board: SudokuBoard, index: number, budget: Budget, since: number): boolean =>
  board.valueChanged[index] > since && outsideTemplates(board, index, budget)?.some(Boolean) !== false;

function findUnused(board: SudokuBoard, index: number, budget: Budget): number[] {
  const { geometry, side } = board;
  const places = board.placesByHouse(geometry.rows, index);
  const unused = places.slice();
  let tries = 0;
  /** Fills the rows from one on, and takes a template that it finds out of `unused`. */
  const fill = (row: number, columns: number, boxes: number): boolean => {
    if (row === side) return true;
    if (places[row] === 0) return fill(row + 1, columns, boxes);
    for (let left = places[row] & ~columns; left !== 0; left &= left - 1, tries++) {
      const column = left & -left;
      const box = 1 << geometry.memberships[row * side + lowestBit(left)][0].house.id;
      if (boxes & box || !fill(row + 1, columns | column, boxes | box)) continue;
      unused[row] &= ~column;
      return true;
    }
    return false;
  };
  for (let row = 0; row < side; row++) {
    const all = places[row];
    for (let left = all; left !== 0; left &= left - 1) {
      places[row] = left & -left;
      if (unused[row] & places[row]) fill(0, 0, 0);
    }
    places[row] = all;
  }
  budget.spend(50 + tries);
  return unused;
}
