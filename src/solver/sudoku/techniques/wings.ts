// A pivot cell has the candidates x and y, and sees two cells that have only x and z, and only y and z. Whichever of x
// and y the pivot takes, one of those cells is z, so a cell that sees both is not (an XY-wing). If the pivot has z as
// well, then one of the three is z, and a cell must see them all (an XYZ-wing).
import { type Mark, removing } from '../../model/deduction.ts';
import { Easiest, type SudokuBoard, type SudokuTechnique } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import { type Bits, both, either, findSubset, isSingle, least, membersOf, rest, sizeOf, without } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

function conclude(board: SudokuBoard, rating: number, pivot: number, pincers: number[], z: Bits) {
  const { marks } = board;
  const holders = both(marks[pivot], z) === 0 ? pincers : [...pincers, pivot];
  const removed = board.seenByAll(holders, least(z));
  return removing(rating, removed, () => {
    const say = wordsFor(board);
    const cases = pincers.map(
      (cell) => `if it is ${say.values(without(marks[cell], z))} then ${say.cell(cell)} is ${say.values(z)}`,
    );
    return {
      text:
        `${say.cell(pivot)} is ${say.values(marks[pivot], 'or')}: ${cases.join(', and ')}. ` +
        `So ${say.oneHolds(holders, least(z))}: ${say.removal(removed)}.`,
      because: marksIn(board, [pivot, ...pincers]),
    };
  });
}

const wing = (name: string, rating: number, pivotSize: number): SudokuTechnique => ({
  name,
  leastRating: rating,
  find(board, budget) {
    const { marks } = board;
    const bivalues = board.cellsWith(2, 2);
    const pincers: number[] = [];
    for (const pivot of board.cellsWith(pivotSize, pivotSize)) {
      let count = 0;
      for (const cell of bivalues) {
        if (board.sees(pivot, cell) && sizeOf(either(marks[cell], marks[pivot])) === 3) pincers[count++] = cell;
      }
      budget.spend(bivalues.length + count * count);
      for (let first = 0; first < count; first++) {
        for (let second = first + 1; second < count; second++) {
          const a = pincers[first];
          const b = pincers[second];
          const z = both(marks[a], marks[b]);
          if (!isSingle(z) || either(marks[a], marks[b]) !== either(marks[pivot], z)) continue;
          const deduction = conclude(board, rating, pivot, [a, b], z);
          if (deduction) return deduction;
        }
      }
    }
    return undefined;
  },
});

export const xyWing = wing('xy_wing', 4.2, 2);
export const xyzWing = wing('xyz_wing', 4.4, 3);

// The larger wings are an almost locked set and a cell.
// Some n cells of a house have n + 1 candidates between them, so they lack just one of those values. Another cell has
// only two of them, x and z, and sees every x in the n cells. Either it is z, or it is x, and then the n cells lack x and
// hold z. So a cell that sees every z in the pattern is not z. If the other cell sees every z too, the n + 1 cells hold
// n + 1 different values, so each value leaves the cells that see all its places.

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
          if (both(marks[tip], values) !== marks[tip]) continue;
          // With the house's only other blank cell as its tip, a wing says no more than the house does.
          if (board.blanks[house.id] === size + 1 && board.isIn(tip, house)) continue;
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
