// The obvious solver for any mixture of rules, as the API takes them. It shares nothing with the product.
import { magicLines, range, sudokuUnits } from './grid-rules.mjs';

const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);

/** Each gives the values that a cell may take, and whether a partly filled grid has broken a rule at a cell. */
const RULES = {
  sudoku(rows, { boxRows, diagonals, regions, cages = [], candidates }) {
    const side = rows.length;
    const labels = regions?.flat();
    const areas = labels
      ? [...new Set(labels)].map((label) => range(side * side).filter((cell) => labels[cell] === label))
      : sudokuUnits(side, boxRows).slice(2 * side);
    const groups = [...magicLines(side).slice(0, 2 * side + (diagonals ? 2 : 0)), ...areas].map((cells) => ({ cells }));
    for (const { sum, cells } of cages)
      groups.push({ sum, cells: cells.map((at) => (at.row - 1) * side + at.column - 1) });
    const groupsOf = range(side * side).map((cell) => groups.filter(({ cells }) => cells.includes(cell)));
    return {
      choices: (cell) => candidates?.flat()[cell] ?? range(side).map((index) => index + 1),
      holds: (grid, cell) =>
        groupsOf[cell].every(({ sum, cells }) => {
          const values = cells.map((each) => grid[each]);
          const addsUp = sum === undefined || (values.includes(null) ? sumOf(values) < sum : sumOf(values) === sum);
          return addsUp && values.indexOf(grid[cell]) === values.lastIndexOf(grid[cell]);
        }),
    };
  },
  magic(rows, { values, sum = sumOf(values) / rows.length }) {
    const lines = magicLines(rows.length);
    const copies = (list, value) => list.filter((each) => each === value).length;
    return {
      choices: () => [...new Set(values)],
      holds: (grid, cell) =>
        copies(grid, grid[cell]) <= copies(values, grid[cell]) &&
        lines.every(
          (line) => line.some((each) => grid[each] === null) || sumOf(line.map((each) => grid[each])) === sum,
        ),
    };
  },
  numbrix: (rows, rules) => path(rows, rules, (down, across) => down + across === 1),
  hidato: (rows, rules) => path(rows, rules, (down, across) => Math.max(down, across) === 1),
};

function path(rows, { holes = [] }, touches) {
  const { length } = rows[0];
  const isHole = (cell) => holes.some((at) => (at.row - 1) * length + at.column - 1 === cell);
  const touch = (a, b) =>
    touches(Math.abs(Math.floor(a / length) - Math.floor(b / length)), Math.abs((a % length) - (b % length)));
  return {
    choices: (cell) => (isHole(cell) ? [0] : range(rows.length * length - holes.length).map((index) => index + 1)),
    holds: (grid, cell) =>
      grid[cell] === 0 ||
      grid.every((value, other) => {
        if (!value || other === cell) return true;
        return value !== grid[cell] && (Math.abs(value - grid[cell]) > 1 || touch(cell, other));
      }),
  };
}

/** Every solution, as comma-joined values, sorted. */
export function naiveSolutionsWith(kind, rows, rules) {
  const { choices, holds } = RULES[kind](rows, rules);
  const grid = rows.flat();
  if (!grid.every((given, cell) => given === null || (choices(cell).includes(given) && holds(grid, cell)))) return [];
  const found = [];
  const fill = (cell) => {
    if (cell < 0) return found.push(grid.join());
    for (const value of choices(cell)) {
      grid[cell] = value;
      if (holds(grid, cell)) fill(grid.indexOf(null));
    }
    grid[cell] = null;
  };
  fill(grid.indexOf(null));
  return found.sort();
}
