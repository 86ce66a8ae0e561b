// The obvious solvers. They share nothing with the product, and list solutions as comma-joined values.
import { isSolution, magicLines, magicSum, range, sudokuUnits, touches } from './grid-rules.mjs';

function fillCells(givens, most, limit, isAllowed) {
  const values = givens.map((given) => given ?? 0);
  const found = [];
  const fill = (cell) => {
    if (cell === values.length) return found.push(values.slice());
    if (givens[cell]) return fill(cell + 1);
    for (let value = 1; value <= most && found.length < limit; value++) {
      if (!isAllowed(values, cell, value)) continue;
      values[cell] = value;
      fill(cell + 1);
      values[cell] = 0;
    }
  };
  fill(0);
  return found;
}

function sudoku(givens, size, limit, boxRows) {
  const units = sudokuUnits(size, boxRows);
  const peers = givens.map((_, cell) => units.filter((unit) => unit.includes(cell)).flat());
  return fillCells(givens, size, limit, (values, cell, value) => peers[cell].every((peer) => values[peer] !== value));
}

function magic(givens, size, limit) {
  const linesOf = givens.map((_, cell) => magicLines(size).filter((line) => line.includes(cell)));
  const canAddUp = (values, value) => (line) => {
    const sum = line.reduce((total, cell) => total + values[cell], value);
    const isLast = line.filter((cell) => values[cell] === 0).length === 1;
    return isLast ? sum === magicSum(size) : sum < magicSum(size);
  };
  const isAllowed = (values, cell, value) => !values.includes(value) && linesOf[cell].every(canAddUp(values, value));
  return fillCells(givens, size * size, limit, isAllowed);
}

function path(kind, givens, size, limit) {
  const cells = range(size * size);
  const neighbours = cells.map((cell) => cells.filter((other) => touches(kind, size, cell, other)));
  const values = cells.map(() => 0);
  const found = [];
  const extend = (choices, value) => {
    if (value > cells.length) return found.push(values.slice());
    for (const cell of choices) {
      if (values[cell] || found.length >= limit) continue;
      if (givens[cell] ? givens[cell] !== value : givens.includes(value)) continue;
      values[cell] = value;
      extend(neighbours[cell], value + 1);
      values[cell] = 0;
    }
  };
  extend(cells, 1);
  return found;
}

export function naiveSolutions(kind, givens, { limit = Infinity, boxRows } = {}) {
  const size = Math.sqrt(givens.length);
  const solvers = { sudoku: () => sudoku(givens, size, limit, boxRows), magic: () => magic(givens, size, limit) };
  const found = solvers[kind]?.() ?? path(kind, givens, size, limit);
  return found
    .filter((values) => isSolution(kind, givens, values, boxRows))
    .map(String)
    .sort();
}
