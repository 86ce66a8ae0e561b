// What the techniques that assume uniqueness share. Each finds a pattern that would give a second solution, and the extra
// candidates of which one must therefore be true. These are the conclusions that follow from that alone.
import type { Budget } from '../../core/budget.ts';
import type { Mark } from '../../model/deduction.ts';
import type { SudokuBoard } from './board.ts';
import { cellsAt, type House } from './layout.ts';
import { type Bits, either, least, sizeOf } from './sets.ts';
import { findSubset } from './subsets.ts';
import { marksIn, wordsFor } from './words.ts';

/** What follows once a pattern is avoided. */
export interface Escape {
  removed: Mark[];
  /** Goes on from "So ", without the removals. */
  argue(): string;
  /** Cells outside the pattern that the argument uses. */
  helpers: number[];
}

/** One of some cells holds a value, so their common peers do not. */
export const sameExtra = (board: SudokuBoard, cells: number[], extra: Bits): Escape => ({
  removed: board.seenByAll(cells, least(extra)),
  helpers: [],
  argue: () => wordsFor(board).oneHolds(cells, least(extra)),
});

/** One of some cells of a house holds one of `extras`, so they count as one cell in a naked set of `size`. */
export function nakedWithExtras(
  board: SudokuBoard,
  house: House,
  cells: number[],
  extras: Bits,
  size: number,
  budget: Budget,
): Escape | undefined {
  if (sizeOf(extras) > size) return undefined;
  const sets = house.cells.map((cell) =>
    cells.includes(cell) || board.marks[cell] === 0 ? 0 : either(board.marks[cell], extras),
  );
  return findSubset(sets, size - 1, size, budget, (positions, values) => {
    const helpers = cellsAt(house, positions);
    const others = house.cells.filter((cell) => !cells.includes(cell) && !helpers.includes(cell));
    const removed = marksIn(board, others, values);
    const argue = () => {
      const say = wordsFor(board);
      return `${say.cells(cells, 'or')} is ${say.values(extras, 'or')}, and with ${say.cells(helpers)} it uses up ${say.values(values)} in ${house.name}`;
    };
    return removed.length > 0 ? { removed, helpers, argue } : undefined;
  });
}
