import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { completeEngines, puzzleOf, solutionsBy } from '../support/engines.mjs';
import { range } from '../support/grid-rules.mjs';
import { obeys } from '../support/random-constraints.mjs';
import { positionOf, randomSudoku, toRows } from '../support/random-rules.mjs';

/** From row and column as two digits. */
const at = (...places) => places.map((place) => ({ row: Math.floor(place / 10), column: place % 10 }));
const rowOf = (row, side) => range(side).map((column) => positionOf(row * side + column, side));
const refusal = (grid, options) => {
  try {
    return solveGrid(grid, options);
  } catch ({ code, message }) {
    return { code, message };
  }
};

test.each([
  [{ type: 'thermo', cells: at(11, 12) }, '21..', at(11, 12), /thermometer at r1c1 cannot be met with 2 in r1c1/],
  [{ type: 'even', cells: at(11, 12) }, '21..', at(12), /1 in r1c2/],
  [{ type: 'arrow', circle: at(11), cells: at(12, 13) }, '23..', at(11, 12), /arrow at r1c1/],
  [{ type: 'quadruple', cells: at(11, 12, 21, 22), values: [3, 3, 3] }, '12..', at(11, 12), /quadruple/],
  [{ type: 'skyscraper', cells: rowOf(0, 4), value: 1 }, '12..', at(11, 12), /skyscraper/],
  [{ type: 'sum', cells: at(41, 42, 43), value: 13 }, '12..', at(41, 42, 43), /sum at r4c1 cannot be met\./],
])('givens that break %j are located', (constraint, firstRow, cells, message) => {
  const { count, status, conflicts } = solveGrid(firstRow.padEnd(16, '.'), { constraints: [constraint] });
  expect({ count, status, conflicts }).toEqual({
    count: 0,
    status: 'complete',
    conflicts: [{ cells, message: expect.stringMatching(message) }],
  });
});

test.each([
  [{ type: 'thermo', cells: at(11, 13) }, /touches the next/],
  [{ type: 'thermo', cells: at(11, 12, 11) }, /different cells/],
  [{ type: 'different', cells: [...rowOf(0, 9), ...rowOf(1, 9), ...at(11)] }, /different cells/],
  [{ type: 'thermo', cells: at(11, 12), value: 3 }, /no value/],
  [{ type: 'antiKing', cells: at(11) }, /no cells/],
  [{ type: 'arrow', cells: at(11, 12) }, /circle/],
  [{ type: 'sum', cells: at(11, 12) }, /with a value/],
  [{ type: 'sandwich', cells: at(11, 12, 13), value: 3 }, /whole row or column/],
  [{ type: 'littleKiller', cells: at(13, 22, 33), value: 9 }, /whole diagonal/],
  [{ type: 'clone', cells: at(11, 12), copy: at(55) }, /as many cells/],
  [{ type: 'odd', cells: [{ row: 10, column: 1 }] }, /off the grid/],
  [{ type: 'thermometre', cells: at(11, 12) }, /must be one of/],
])('%j is refused by its place', (constraint, message) => {
  const refused = refusal(undefined, { constraints: [{ type: 'antiKnight' }, constraint] });
  expect(refused).toEqual({ code: 'invalid_request', message: expect.stringMatching(message) });
  expect(refused.message).toContain('constraints[1]');
});

test('size gives the side of a grid that is left out, and must agree with one that is not', () => {
  const constraints = [{ type: 'greater', cells: at(11, 12) }];
  expect(solveGrid(undefined, { constraints }).size).toBe(9);
  expect(solveGrid(undefined, { constraints, size: 4, countOnly: true }).count).toBe(288 / 2);
  expect(refusal('.'.repeat(16), { constraints, size: 6 }).message).toMatch(/size is 6/);
});

test('a sum may repeat a value, in each engine', () => {
  const puzzle = puzzleOf(undefined, { size: 4, constraints: [{ type: 'sum', cells: at(11, 23, 32), value: 3 }] });
  const counts = completeEngines(puzzle).map((engine) => solutionsBy(engine, puzzle.model).found.length);
  // The three cells hold 1, which fixes the fourth 1: one of 16 layouts, each of which 288 / 16 grids have.
  expect(counts).toEqual([18, 18]);
});

test.each([12, 16, 25, 36])('every primitive holds at side %i', (side) => {
  const random = new Random(side);
  const solution = randomSudoku(side, random);
  const first = solution.slice(0, side);
  const cells = (...list) => list.map((cell) => positionOf(cell, side));
  const diagonal = range(side).map((step) => step * (side + 1));
  const total = (values) => values.reduce((sum, value) => sum + value, 0);
  const rules = {
    constraints: [
      { type: 'xSum', cells: rowOf(0, side), value: total(first.slice(0, first[0])) },
      { type: 'littleKiller', cells: cells(...diagonal), value: total(diagonal.map((cell) => solution[cell])) },
      { type: 'quadruple', cells: cells(0, 1, side, side + 1), values: [solution[1], solution[side]] },
      { type: solution[2] % 2 ? 'odd' : 'even', cells: cells(2) },
      { type: 'difference', cells: cells(3, 4), value: Math.abs(solution[3] - solution[4]) },
    ],
  };
  // Rows of one band can trade places, so only the constraints tell the first two apart.
  const givens = solution.map((value, cell) => (cell < 2 * side || random.below(5) === 0 ? null : value));
  const puzzle = puzzleOf(toRows(givens, side), rules);
  for (const engine of completeEngines(puzzle)) {
    const { found } = solutionsBy(engine, puzzle.model);
    expect(found, engine.name).toContain(solution.join());
    if (side <= 16) expect(obeys(found[0].split(',').map(Number), rules)).toBe(true);
  }
  expect(completeEngines(puzzle)).toHaveLength(side <= 16 ? 2 : 1);
});

test('rules that the general search has no room for are left to clause learning', () => {
  const constraints = range(900).map(() => ({ type: 'quadruple', cells: at(11, 12, 21, 22), values: [1] }));
  expect(solveGrid(undefined, { size: 4, constraints, countOnly: true }).count).toBe(288);
});

test('a model too large to encode is refused', () => {
  const constraints = range(270).map((first) => ({
    type: 'sum',
    cells: range(36).map((step) => positionOf((first + 37 * step) % 1296, 36)),
    value: 660,
  }));
  expect(refusal(undefined, { size: 36, constraints, timeoutMs: Infinity }).code).toBe('too_large');
});
