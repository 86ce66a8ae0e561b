// Drives sigh's Interactive Sudoku Solver, which runs in Node from a checkout.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const cellId = (row, column) => `R${row.toString(17)}C${column.toString(17)}`;

/** A puzzle in that solver's dotted notation. */
export function toNotation({ cells, rules }) {
  const { diagonals, regions, cages = [], candidates } = rules;
  const marks = cells.flatMap((row, r) =>
    row.flatMap((given, c) => {
      const values = given ? [given] : candidates?.[r][c];
      return values ? [`~${[cellId(r + 1, c + 1), ...values].join('_')}`] : [];
    }),
  );
  return [
    `.Shape~${cells.length}x${cells.length}`,
    diagonals && '.Diagonal~1.Diagonal~-1',
    regions && `.NoBoxes.Jigsaw~${regions.flatMap((row) => row.map((label) => label.toString(36))).join('')}`,
    ...cages.map((cage) => `.Cage~${[cage.sum ?? 0, ...cage.cells.map((at) => cellId(at.row, at.column))].join('~')}`),
    marks.length > 0 && `.${marks.join('')}`,
  ]
    .filter(Boolean)
    .join('');
}

/** Gives a function that counts the solutions of a puzzle in that notation, up to a limit. */
export async function loadIss(folder) {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const { SimpleSolver } = await import(pathToFileURL(join(folder, 'js/sandbox/simple_solver.js')));
  const solver = new SimpleSolver();
  return (notation, limit) => [...solver.solutions(notation, limit)].length;
}
