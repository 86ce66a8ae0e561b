// A pivot cell has the candidates x and y, and sees two cells that have only x and z, and only y and z. Whichever of x
// and y the pivot takes, one of those cells is z, so a cell that sees both is not (an XY-wing). If the pivot has z as
// well, then one of the three is z, and a cell must see them all (an XYZ-wing).

import { removing } from '../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { type Bits, both, either, isSingle, least, sizeOf, without } from './sets.ts';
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
