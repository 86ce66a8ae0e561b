// A pivot cell has the candidates x and y, and sees two cells that have only x and z, and only y and z. Whichever of x
// and y the pivot takes, one of those cells is z, so a cell that sees both is not (an XY-wing). If the pivot has z as
// well, then one of the three is z, and a cell must see them all (an XYZ-wing).
import type { SudokuTechnique } from './board.ts';
import { removing } from './deductions.ts';
import { both, either, isSingle, least, sizeOf, without } from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

const wing = (name: string, rating: number, pivotSize: number): SudokuTechnique => ({
  name,
  leastRating: rating,
  find(board, budget) {
    const { marks } = board;
    for (let pivot = 0; pivot < marks.length; pivot++) {
      if (sizeOf(marks[pivot]) !== pivotSize) continue;
      const pincers = board.layout.peers[pivot]
        .filter((cell) => sizeOf(marks[cell]) === 2 && sizeOf(either(marks[cell], marks[pivot])) === 3)
        .sort((a, b) => a - b);
      budget.spend(3 * board.side + pincers.length ** 2);
      for (const a of pincers) {
        for (const b of pincers) {
          const z = both(marks[a], marks[b]);
          if (b <= a || !isSingle(z) || either(marks[a], marks[b]) !== either(marks[pivot], z)) continue;
          const holders = pivotSize === 2 ? [a, b] : [a, b, pivot];
          const removed = board.seenByAll(holders, least(z));
          if (removed.length === 0) continue;
          return removing(name, rating, removed, () => {
            const say = wordsFor(board);
            const cases = [a, b].map(
              (cell) => `if ${say.values(without(marks[cell], z))} then ${say.cell(cell)} is ${say.values(z)}`,
            );
            return {
              text:
                `${say.cell(pivot)} is ${say.values(marks[pivot], 'or')}: ${cases.join(', and ')}. ` +
                `So ${say.cells(holders, 'or')} is ${say.values(z)}, and a cell that sees ${pivotSize === 2 ? 'both' : 'all three'} is not: ${say.removal(removed)}.`,
              because: marksIn(board, [pivot, a, b]),
            };
          });
        }
      }
    }
    return undefined;
  },
});

export const xyWing = wing('xy_wing', 4.2, 2);
export const xyzWing = wing('xyz_wing', 4.4, 3);
