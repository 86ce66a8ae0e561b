// Random puzzles with more rules, each built round a solution.
import { generateGrid } from '../../src/index.ts';
import { range } from './grid-rules.mjs';

export const toRows = (cells, columns) =>
  range(cells.length / columns).map((row) => cells.slice(row * columns, (row + 1) * columns));

export const positionOf = (cell, columns) => ({ row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 });

export const randomSudoku = (side, random) =>
  generateGrid({ size: side, seed: random.below(1e9), givens: side * side }).solution.flat();

/** Connected cages of up to `most` cells that cover the grid. */
export function randomCages(solution, most, random) {
  const side = Math.sqrt(solution.length);
  const free = new Set(random.shuffle(range(solution.length)));
  const cages = [];
  for (const first of free) {
    const cells = [first];
    free.delete(first);
    for (let tries = 3 * most; tries > 0 && cells.length < most; tries--) {
      const from = cells[random.below(cells.length)];
      const to = [from - side, from + side, from % side ? from - 1 : -1, (from + 1) % side ? from + 1 : -1][
        random.below(4)
      ];
      if (free.has(to) && cells.every((cell) => solution[cell] !== solution[to]))
        free.delete(cells[cells.push(to) - 1]);
    }
    const sum = cells.reduce((total, cell) => total + solution[cell], 0);
    cages.push({ sum, cells: cells.map((cell) => positionOf(cell, side)) });
  }
  return cages;
}

/** Rows, in which some cells trade places with cells of the same value. */
export function randomRegions(solution, random) {
  const side = Math.sqrt(solution.length);
  const labels = solution.map((_, cell) => Math.floor(cell / side));
  for (const cell of range(solution.length)) {
    const other = solution.indexOf(solution[cell], side * random.below(side));
    [labels[cell], labels[other]] = [labels[other], labels[cell]];
  }
  return toRows(labels, side);
}
