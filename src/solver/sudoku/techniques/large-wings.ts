// Some n cells of a house have n + 1 candidates between them, so they lack just one of those values. Another cell has
// only two of them, x and z, and sees every x in the n cells. Either it is z, or it is x, and then the n cells lack x and
// hold z. So a cell that sees every z in the pattern is not z. If the other cell sees every z too, the n + 1 cells hold
// n + 1 different values, so each value leaves the cells that see all its places.
import type { Mark } from '../../model/deduction.ts';
import { removing } from '../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { Easiest } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import { type Bits, both, findSubset, least, membersOf, rest, sizeOf } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

interface Wing {
  house: House;
  cells: number[];
  values: Bits;
  /** The cell with two candidates. */
  tip: number;
  /** Those of the tip's candidates whose every place in `cells` it sees. */
  linked: number[];
  other: number;
}

function seesEvery(board: SudokuBoard, tip: number, cells: number[], index: number): boolean {
  for (const cell of cells) if (board.allows(cell, index) && !board.sees(tip, cell)) return false;
  return true;
}

function removalsOf(board: SudokuBoard, { cells, values, tip, linked, other }: Wing): Mark[] {
  const all = [tip, ...cells];
  const holders = (index: number) => all.filter((cell) => board.allows(cell, index));
  return linked.length === 1
    ? board.seenByAll(holders(other), other)
    : membersOf(values).flatMap((index) => board.seenByAll(holders(index), index));
}

function explain(board: SudokuBoard, { house, cells, values, tip, linked, other }: Wing, removed: Mark[]) {
  const say = wordsFor(board);
  const [x, z] = [say.value(linked[0]), say.value(other)];
  const premise = `In ${house.name}, ${say.cells(cells)} hold all but one of ${say.values(values)}, and ${say.cell(tip)} is ${say.values(board.marks[tip], 'or')}`;
  const holders = [tip, ...cells].filter((cell) => board.allows(cell, other));
  const argument =
    linked.length === 1
      ? `; if it is ${x}, they lack ${x} and so hold ${z}. So ${say.oneHolds(holders, other)}`
      : `, and they lack whichever it is. So these ${cells.length + 1} cells hold each of those values, and a cell that sees all its places among them does not`;
  return { text: `${premise}${argument}: ${say.removal(removed)}.`, because: marksIn(board, [...cells, tip]) };
}

/** The wing that a cell with two of the values makes with some cells, if it sees every place of one. */
function wingOf(board: SudokuBoard, house: House, cells: number[], values: Bits, tip: number): Wing | undefined {
  const a = least(board.marks[tip]);
  const b = least(rest(board.marks[tip]));
  const seesA = seesEvery(board, tip, cells, a);
  const seesB = seesEvery(board, tip, cells, b);
  if ((!seesA && !seesB) || cells.includes(tip)) return undefined;
  return { house, cells, values, tip, linked: seesA && seesB ? [a, b] : [seesA ? a : b], other: seesA ? b : a };
}

/** `ratings` goes by the number of candidates in the fullest cell, from 2. */
const largeWing = (name: string, size: number, ratings: number[]): SudokuTechnique => ({
  name,
  leastRating: Math.min(...ratings),
  find(board, budget, since) {
    const { marks } = board;
    const allTips = board.cellsWith(2, 2);
    const newTips = allTips.filter((tip) => board.cellChanged[tip] > since);
    const easiest = new Easiest();
    const offer = (wing: Wing) => {
      const removed = removalsOf(board, wing);
      if (removed.length === 0) return;
      const rating = ratings[Math.max(...wing.cells.map((cell) => sizeOf(marks[cell]))) - 2];
      easiest.offer(removing(rating, removed, () => explain(board, wing, removed)));
    };
    for (const house of board.geometry.houses) {
      const tips = board.houseChanged[house.id] > since ? allTips : newTips;
      if (board.blanks[house.id] <= size || tips.length === 0) continue;
      findSubset(board.marksByPosition(house), size, size + 1, budget, (positions, values) => {
        budget.spend(10 + tips.length);
        const cells = cellsAt(house, positions);
        for (const tip of tips) {
          // With the house's only other blank cell as its tip, a wing says no more than the house does.
          if (
            both(marks[tip], values) !== marks[tip] ||
            (board.blanks[house.id] === size + 1 && board.isIn(tip, house))
          )
            continue;
          const wing = wingOf(board, house, cells, values, tip);
          if (wing) offer(wing);
        }
      });
    }
    return easiest.deduction;
  },
});

export const wxyzWing = largeWing('wxyz_wing', 3, [5.5, 5.6, 5.5]);
export const vwxyzWing = largeWing('vwxyz_wing', 4, [6.3, 6.4, 6.3, 6.2]);
