import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainGrid, generateGrid, solveGrid } from '../../src/index.ts';
import { range } from '../support/grid-rules.mjs';
import { naiveSolutions } from '../support/naive-grids.mjs';
import { naiveSolutionsWith } from '../support/naive-rules.mjs';

const at = (row, column) => ({ row, column });
const HOLES = [at(1, 1), at(3, 4)];
const IMAGES = {
  'half-turn': (rows, r, c) => rows.at(-1 - r).at(-1 - c),
  'quarter-turn': (rows, r, c) => rows[c].at(-1 - r),
  mirror: (rows, r, c) => rows[r].at(-1 - c),
  diagonal: (rows, r, c) => rows[c][r],
};

function solutionsOf({ kind, cells, ...rules }) {
  const side = cells.length;
  const isUsual = side === cells[0].length && Object.keys(rules).every((rule) => rule === 'boxRows');
  if (isUsual) return naiveSolutions(kind, cells.flat(), { ...rules, limit: 2 });
  return naiveSolutionsWith(kind, cells, rules);
}

const lessOneGiven = (cells) =>
  cells.flatMap((row, r) => row.flatMap((cell, c) => (cell === null ? [] : [cells.with(r, row.with(c, null))])));

function isConnected(positions) {
  const reached = new Set(positions.slice(0, 1));
  for (const a of reached) {
    for (const b of positions) if (Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1) reached.add(b);
  }
  return reached.size === positions.length;
}

function expectShapes({ variant }, { puzzle: { cages, regions }, size }) {
  const positions = range(size * size).map((cell) => at(Math.floor(cell / size) + 1, (cell % size) + 1));
  if (variant === 'killer') {
    expect(cages.flatMap(({ cells }) => cells)).toHaveLength(size * size);
    expect(cages.filter(({ cells }) => !isConnected(cells) || cells.length < 2 || cells.length > 6)).toEqual([]);
  }
  for (const label of variant === 'jigsaw' ? range(size) : []) {
    const cells = positions.filter(({ row, column }) => regions[row - 1][column - 1] === label + 1);
    expect([cells.length, isConnected(cells)]).toEqual([size, true]);
  }
}

function expectAsOrdered(order, made) {
  const { difficulty, minRating = 0, maxRating = 9.5, symmetry, pattern, keepEnds, givens } = order;
  const { cells, solution, puzzle } = made;
  const given = cells.flat().filter((cell) => cell !== null);
  expect(made.givens).toBe(given.length);
  expect(puzzle.cells).toEqual(cells);
  if (givens !== undefined) expect(made.givens).toBe(givens);
  const places = cells.map((row) => row.map((cell) => cell !== null));
  if (symmetry) expect(places.map((row, r) => row.map((_, c) => IMAGES[symmetry](places, r, c)))).toEqual(places);
  if (pattern) expect(places.map((row) => row.map((is) => (is ? 'x' : '.')).join('')).join('/')).toBe(pattern);
  if (keepEnds) expect(given).toEqual(expect.arrayContaining([1, Math.max(...solution.flat())]));
  for (const rule of ['diagonals', 'holes', 'values', 'boxRows']) {
    if (order[rule]) expect(puzzle[rule]).toEqual(order[rule]);
  }
  expectShapes(order, made);

  const told = explainGrid(cells, { ...puzzle, timeoutMs: Infinity });
  expect(told).toMatchObject({ status: 'complete', count: 1, solution, rating: made.rating });
  expect([made.difficulty, told.difficulty]).toEqual(range(2).fill(difficulty ?? told.difficulty));
  expect(told.rating >= minRating && told.rating <= maxRating).toBe(true);
}

const forSeeds = (numRuns, order, check) => {
  const make = (seed) => generateGrid({ ...order, seed, rate: true, timeoutMs: Infinity });
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(make(seed))),
    { numRuns },
  );
};

test.each([
  { size: 6, difficulty: 'easy' },
  { size: 6, difficulty: 'medium', boxRows: 3 },
  { size: 6, symmetry: 'mirror', givens: 14 },
  { size: 6, symmetry: 'quarter-turn' },
  { size: 6, diagonals: true, symmetry: 'diagonal' },
  { pattern: 'x..x../.x...x/..x.x./.x.x../x...x./..x..x' },
  { size: 4, variant: 'killer' },
  { size: 4, variant: 'killer', difficulty: 'easy', diagonals: true },
  { size: 4, variant: 'killer', givens: 2, symmetry: 'half-turn' },
  { variant: 'killer', regions: 'aaabcabbccdbcddd' },
  { size: 5, variant: 'jigsaw' },
  { size: 5, variant: 'jigsaw', diagonals: true },
  { kind: 'numbrix', size: 4, difficulty: 'medium', keepEnds: true },
  { kind: 'numbrix', rows: 3, columns: 4, holes: HOLES, symmetry: 'half-turn' },
  { kind: 'hidato', rows: 3, columns: 4, holes: HOLES, symmetry: 'mirror', keepEnds: true },
  { kind: 'hidato', pattern: 'x..x/.x../..x./x..x', keepEnds: true },
  { kind: 'magic', size: 3, difficulty: 'medium' },
  { kind: 'magic', values: [5, 17, 29, 47, 59, 71, 89, 101, 113] },
])('%j is as ordered, and by the naive solver unique, and minimal just if it says so', (order) => {
  forSeeds(3, order, (made) => {
    const { cells, puzzle } = made;
    expectAsOrdered(order, made);
    expect(solutionsOf(puzzle)).toEqual([String(made.solution)]);
    expect(made.minimal).toBe(
      lessOneGiven(cells).every((thinner) => solutionsOf({ ...puzzle, cells: thinner }).length > 1),
    );
  });
});

test.each([
  { difficulty: 'easy', givens: 30 },
  { difficulty: 'medium', symmetry: 'quarter-turn' },
  { difficulty: 'hard', givens: 33, symmetry: 'half-turn' },
  { difficulty: 'diabolical' },
  { minRating: 4.2, maxRating: 4.4 },
  { maxRating: 1 },
  { symmetry: 'half-turn', givens: 22 },
  { variant: 'killer' },
  { variant: 'killer', size: 6, difficulty: 'medium', givens: 0 },
  { variant: 'killer', size: 10 },
  { variant: 'jigsaw', difficulty: 'hard' },
  { variant: 'jigsaw', size: 11, difficulty: 'easy' },
  { diagonals: true, size: 12, givens: 90 },
  { kind: 'hidato', size: 6, difficulty: 'hard' },
  { kind: 'magic', size: 4, values: 'any', sum: 7 },
])('%j is as ordered', (order) => {
  forSeeds(2, order, (made) => expectAsOrdered(order, made));
});

test('a ring is every second cell of the border', () => {
  const order = { kind: 'numbrix', size: 5, pattern: 'ring' };
  forSeeds(3, order, (made) => expectAsOrdered({ pattern: 'x.x.x/...../x...x/...../x.x.x' }, made));
});

test('a killer has no givens unless its difficulty needs each of them', () => {
  forSeeds(2, { variant: 'killer', difficulty: 'hard' }, ({ givens }) => expect(givens).toBe(0));
  forSeeds(2, { variant: 'killer', size: 6, difficulty: 'easy' }, ({ cells, puzzle }) => {
    const without = lessOneGiven(cells);
    expect(without.length).toBeGreaterThan(0);
    expect(without.map((thinner) => explainGrid(thinner, puzzle).difficulty)).not.toContain('easy');
  });
});

test.each([{ diagonals: true }, { variant: 'jigsaw' }])(
  'a 9x9 %j is unique and minimal by the general engines',
  (order) => {
    forSeeds(5, order, ({ cells, puzzle, minimal }) => {
      const thinner = lessOneGiven(cells);
      expect([minimal, solveGrid(cells, puzzle).count]).toEqual([true, 1]);
      expect(thinner.map((each) => solveGrid(each, puzzle).count)).not.toContain(1);
    });
  },
);
