// If the places for a value in n columns lie in only n rows, each of those columns puts the value in a different one of
// those rows. That serves all n rows, so they have it in no other column. Rows and columns may change parts.
import { listed } from '../../core/words.ts';
import { removing } from '../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import { type Bits, findSubset, membersOf, without } from './sets.ts';
import { marksAt, wordsFor } from './words.ts';

const linesNamed = (lines: House[], chosen: Bits) =>
  `${lines[0].role}s ${listed(membersOf(chosen).map((line) => line + 1))}`;

const fish = (name: string, rating: number, size: number): SudokuTechnique => ({
  name,
  leastRating: rating,
  find(board: SudokuBoard, budget, since) {
    const { columns, rows } = board.geometry;
    for (const [bases, covers] of [
      [columns, rows],
      [rows, columns],
    ]) {
      for (let index = 1; index <= board.side; index++) {
        if (board.valueChanged[index] <= since) continue;
        const places = bases.map((line) => board.placesIn(line, index));
        const deduction = findSubset(places, size, size, budget, (chosen, crossed) => {
          const others = (line: number) => without(board.placesIn(covers[line], index), chosen);
          if (!membersOf(crossed).some(others)) return undefined;
          const removed = membersOf(crossed).flatMap((line) => marksAt(cellsAt(covers[line], others(line)), index));
          return removing(rating, removed, () => {
            const say = wordsFor(board);
            return {
              text:
                `In ${linesNamed(bases, chosen)}, the value ${say.value(index)} fits only in ${linesNamed(covers, crossed)}. ` +
                `So each of those ${covers[0].role}s has it in one of those ${bases[0].role}s: ${say.removal(removed)}.`,
              because: membersOf(chosen).flatMap((line) => marksAt(board.cellsFor(bases[line], index), index)),
            };
          });
        });
        if (deduction) return deduction;
      }
    }
    return undefined;
  },
});

export const xWing = fish('x_wing', 3.2, 2);
export const swordfish = fish('swordfish', 3.8, 3);
export const jellyfish = fish('jellyfish', 5.2, 4);
