// If the places for a value in n columns lie in only n rows, each of those columns puts the value in a different one of
// those rows. That serves all n rows, so they have it in no other column. Rows and columns may change parts.
//
// A finned fish has some places outside those rows, its fins. Either a fin holds the value or the fish does its work, so
// what the fish would remove still goes if it sees every fin. It is called sashimi if it would be no fish without them.
import { listed } from '../../core/words.ts';
import { type Mark, removing, type Words } from '../../model/deduction.ts';
import type { Pattern } from '../../model/patterns.ts';
import { easiestOf, type SudokuBoard, type SudokuTechnique, unlessVisited } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import { type Bits, either, findSubset, has, membersOf, only, without } from './sets.ts';
import { mayLoseAlone, outsideTemplates } from './templates.ts';
import { marksAt, wordsFor } from './words.ts';

const linesAt = (lines: House[], chosen: Bits) => membersOf(chosen).map((line) => lines[line]);

/** The bases and the covers, each way round. */
const waysRound = ({ geometry: { columns, rows } }: SudokuBoard) => [
  [columns, rows],
  [rows, columns],
];

const finsOf = (board: SudokuBoard, bases: House[], covers: House[], index: number) =>
  bases.flatMap((line) => board.cellsFor(line, index)).filter((cell) => !covers.some((line) => board.isIn(cell, line)));

export function tellFish(board: SudokuBoard, bases: House[], covers: House[], removed: Mark[]): Words {
  const say = wordsFor(board);
  const { index } = removed[0];
  const named = (lines: House[]) =>
    `${lines[0].role}s ${listed(lines.toSorted((a, b) => a.id - b.id).map(({ name }) => name.split(' ')[1]))}`;
  const premise = `In ${named(bases)}, the value ${say.value(index)} fits only in ${named(covers)}`;
  const result = `each of those ${covers[0].role}s has it in one of those ${bases[0].role}s`;
  const fins = finsOf(board, bases, covers, index);
  const [these, one, all] = fins.length > 1 ? ['fins', 'a fin', 'every fin'] : ['fin', 'the fin', 'the fin'];
  const text =
    fins.length === 0
      ? `${premise}. So ${result}`
      : `${premise}, or in the ${these} ${say.cells(fins)}. Either ${one} has it, or ${result}, so any other cell of those ${covers[0].role}s that sees ${all} lacks it`;
  return {
    text: `${text}: ${say.removal(removed)}.`,
    because: bases.flatMap((line) => marksAt(board.cellsFor(line, index), index)),
  };
}

const fish = (name: string, rating: number, size: number): SudokuTechnique => ({
  name,
  leastRating: rating,
  leastSide: 2 * size,
  find(board, budget, since, visit) {
    for (const [bases, covers] of waysRound(board)) {
      for (let index = 1; index <= board.side; index++) {
        if (board.valueChanged[index] <= since) continue;
        const places = board.placesByHouse(bases, index);
        const deduction = findSubset(places, size, size, budget, (chosen, crossed) => {
          const others = (line: number) => without(board.placesIn(covers[line], index), chosen);
          if (!membersOf(crossed).some(others)) return undefined;
          const removed = membersOf(crossed).flatMap((line) => marksAt(cellsAt(covers[line], others(line)), index));
          const explain = () => tellFish(board, linesAt(bases, chosen), linesAt(covers, crossed), removed);
          return unlessVisited(removing(rating, removed, explain), visit);
        });
        if (deduction) return deduction;
      }
    }
    return undefined;
  },
});

/** For each candidate that might go, it takes the places that see it as fins, and seeks a fish among the rest. */
const finned = (pattern: Pattern, name: string, rating: number, size: number) =>
  easiestOf({ name, leastRating: rating, leastSide: 2 * size, patterns: [pattern] }, (board, budget, offer, since) => {
    for (let index = 1; index <= board.side; index++) {
      if (!mayLoseAlone(board, index, budget, since)) continue;
      const suspects = outsideTemplates(board, index, budget);
      const targets = board.geometry.rows.flatMap((row, at) =>
        cellsAt(row, suspects?.[at] ?? board.placesIn(row, index)),
      );
      for (const [bases, covers] of waysRound(board)) {
        const [rowOf, columnOf] = [
          (cell: number) => Math.floor(cell / board.side),
          (cell: number) => cell % board.side,
        ];
        const [baseOf, coverOf] = bases[0].role === 'row' ? [rowOf, columnOf] : [columnOf, rowOf];
        for (const target of targets) {
          const own = coverOf(target);
          budget.spend(10 * board.side);
          const bodies = bases.map((line) => either(board.placesIn(line, index), only(own)));
          for (const peer of board.geometry.peers[target])
            if (coverOf(peer) !== own && board.allows(peer, index)) bodies[baseOf(peer)] -= only(coverOf(peer));
          bodies[baseOf(target)] = 0;
          findSubset(bodies, size, size, budget, (chosen, crossed) => {
            const [inBases, inCovers] = [linesAt(bases, chosen), linesAt(covers, crossed)];
            const fins = finsOf(board, inBases, inCovers, index);
            if (fins.length === 0 || !inBases.some((line) => has(board.placesIn(line, index), own))) return;
            const isIn = (lines: House[], cell: number) => lines.some((line) => board.isIn(cell, line));
            const removed = board
              .seenByAll(fins, index)
              .filter(({ cell }) => isIn(inCovers, cell) && !isIn(inBases, cell));
            offer(removing(rating, removed, () => tellFish(board, inBases, inCovers, removed)));
          });
        }
      }
    }
  });

export const finnedFish = [
  finned('finned_x_wing', 'two_strong_links', 4.3, 2),
  finned('finned_swordfish', 'finned_swordfish', 6.5, 3),
  finned('finned_jellyfish', 'finned_jellyfish', 6.6, 4),
];

export const xWing = fish('x_wing', 3.2, 2);
export const swordfish = fish('swordfish', 3.8, 3);
export const jellyfish = fish('jellyfish', 5.2, 4);
