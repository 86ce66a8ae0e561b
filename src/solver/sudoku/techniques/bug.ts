// A bivalue universal grave is a grid in which each blank cell has two candidates, and each missing value has two places
// in each house. From any solution of it, taking the other candidate in every cell gives a second. So if a puzzle with one
// solution would be such a grave but for some extra candidates, one of those is true. The swap could break a cage, so
// puzzles with cages are passed over.

import type { Budget } from '../../core/budget.ts';
import { listed } from '../../core/words.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { removing } from './deductions.ts';
import { type Escape, nakedWithExtras, sameExtra } from './escapes.ts';
import { type Bits, both, either, has, isSingle, membersOf, only, setOf, sizeOf, without } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

/** The extras of each of `cells`, which are those with more than two candidates, if the rest is a grave. */
function findExtras(board: SudokuBoard, cells: number[]): Bits[] | undefined {
  const { marks, layout } = board;
  const shownByHouse = cells.map((cell) => {
    const alone = layout.seats[cell].find(
      ({ house }) => !cells.some((other) => other !== cell && board.isIn(other, house)),
    );
    return alone
      ? setOf(board.candidatesIn(cell).filter((index) => sizeOf(board.placesIn(alone.house, index)) > 2))
      : 0;
  });
  const shared = membersOf(cells.reduce((all, cell) => both(all, marks[cell]), marks[cells[0]]));
  const leavesGrave = (extras: Bits[]) =>
    cells.every((cell, place) => sizeOf(without(marks[cell], extras[place])) === 2) &&
    layout.houses.every((house) =>
      board.placesByIndex(house).every((places, index) => {
        const taken = cells.filter((cell, place) => has(extras[place], index) && board.isIn(cell, house));
        return places === 0 || sizeOf(places) - taken.length === 2;
      }),
    );
  return [shownByHouse, ...shared.map((index) => cells.map(() => only(index)))].find(leavesGrave);
}

/** The conclusions of types 1, 2, 4 and 3, each with its rating. */
function* escapesOf(
  board: SudokuBoard,
  cells: number[],
  extras: Bits[],
  budget: Budget,
): Generator<[number, Escape | undefined]> {
  const say = wordsFor(board);
  const all = extras.reduce(either);
  const usual = cells.map((cell, place) => without(board.marks[cell], extras[place]));
  if (cells.length === 1) {
    const argue = () => `${say.cell(cells[0])} is ${say.values(all, 'or')}`;
    yield [5.6, { removed: marksIn(board, cells, usual[0]), helpers: [], argue }];
  }
  if (isSingle(all)) yield [5.7, sameExtra(board, cells, all)];
  const houses = board.housesOf(cells);
  const common = without(usual.reduce(both), all);
  if (cells.length === 2 && houses.length > 0 && isSingle(common)) {
    const removed = cells.flatMap((cell, place) => marksIn(board, [cell], usual[place] - common));
    const argue = () =>
      `one of ${say.cells(cells)} takes its extra value, and the other is ${say.values(common)}, which has no other place in ${houses[0].name}`;
    yield [5.7, { removed, helpers: [], argue }];
  }
  for (let size = 2; size <= 6 && !isSingle(all); size++) {
    for (const house of houses) yield [5.6 + size / 10, nakedWithExtras(board, house, cells, all, size, budget)];
  }
}

export const bug: SudokuTechnique = {
  name: 'bivalue_universal_grave',
  leastRating: 5.6,
  assumesUniqueness: true,
  find(board, budget) {
    if (board.layout.hasCages) return undefined;
    const cells = board.cellsWith(3, board.side);
    budget.spend(board.marks.length);
    // A conclusion needs them all in one house, or all seen by one cell.
    if (cells.length === 0 || cells.length > 2 * board.side) return undefined;
    budget.spend(cells.length * board.marks.length);
    const extras = findExtras(board, cells);
    if (!extras) return undefined;
    for (const [rating, found] of escapesOf(board, cells, extras, budget)) {
      if (!found?.removed.length) continue;
      return removing('bivalue_universal_grave', rating, found.removed, () => {
        const say = wordsFor(board);
        const spare = listed(cells.map((cell, place) => `${say.values(extras[place])} in ${say.cell(cell)}`));
        return {
          text:
            `Without the extra ${spare}, each blank cell would have two candidates and each missing value two places in every house, ` +
            `which never gives just one solution. So ${found.argue()}: ${say.removal(found.removed)}.`,
          because: marksIn(board, [...cells, ...found.helpers]),
        };
      });
    }
    return undefined;
  },
};
