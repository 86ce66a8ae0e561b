// A pivot cell has the candidates x and y, and sees two cells that have only x and z, and only y and z. Whichever of x
// and y the pivot takes, one of those cells is z, so a cell that sees both is not (an XY-wing). If the pivot has z as
// well, then one of the three is z, and a cell must see them all (an XYZ-wing).
import { type Mark, removing } from '../../model/deduction.ts';
import { tellSets } from './almost-locked.ts';
import { easiestOf, type SudokuBoard, type SudokuTechnique, unlessVisited } from './board.ts';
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
      links: pincers.flatMap((cell) => {
        const [from, to] = [pivot, cell].map((one) => marksIn(board, [one], without(marks[cell], z)));
        return [
          { from, to, strong: false },
          { from: to, to: marksIn(board, [cell], z), strong: true },
        ];
      }),
    };
  });
}

const wing = (name: string, rating: number, pivotSize: number): SudokuTechnique => ({
  name,
  leastRating: rating,
  find(board, budget, _, visit) {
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
          const deduction = unlessVisited(conclude(board, rating, pivot, [a, b], z), visit);
          if (deduction) return deduction;
        }
      }
    }
    return undefined;
  },
});

export const xyWing = wing('xy_wing', 4.2, 2);
export const xyzWing = wing('xyz_wing', 4.4, 3);

// The larger wings are the ALS-XZ of almost-locked.ts in which one set is a single cell, found and rated as Sudoku Explainer does.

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
const largeWing = (name: string, size: number, ratings: number[]) =>
  easiestOf({ name, leastRating: Math.min(...ratings), patterns: ['als_xz'] }, (board, budget, offer, since) => {
    const { marks } = board;
    const allTips = board.cellsWith(2, 2);
    const newTips = allTips.filter((tip) => board.cellChanged[tip] > since);
    const weigh = (wing: Wing) => {
      const removed = removalsOf(board, wing);
      if (removed.length === 0) return;
      const rating = ratings[Math.max(...wing.cells.map((cell) => sizeOf(marks[cell]))) - 2];
      const tip = { house: wing.house, cells: [wing.tip], values: marks[wing.tip] };
      offer(removing(rating, removed, () => tellSets(board, [tip, wing], wing.linked, removed)));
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
          if (wing) weigh(wing);
        }
      });
    }
  });

export const wxyzWing = largeWing('wxyz_wing', 3, [5.5, 5.6, 5.5]);
export const vwxyzWing = largeWing('vwxyz_wing', 4, [6.3, 6.4, 6.3, 6.2]);
