import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid, solveGrid } from '../../src/index.ts';
import { runPortfolio } from '../../src/solver/core/portfolio.ts';
import { Random } from '../../src/solver/core/random.ts';
import { Search } from '../../src/solver/core/search.ts';
import { toRows } from '../../src/solver/model/cells.ts';
import { findConflicts } from '../../src/solver/model/conflicts.ts';
import { completeEngines, forever, puzzleOf, solutionsBy } from '../support/engines.mjs';
import { isSolution, range } from '../support/grid-rules.mjs';
import { naiveSolutions } from '../support/naive-grids.mjs';
import { positionOf } from '../support/random-rules.mjs';

/** Some cells of a random solution. In a third of the puzzles one is moved, which mostly leaves no solution. */
const puzzles = (kind, size, fewest, most, boxRows) =>
  fc.tuple(fc.noBias(fc.nat()), fc.integer({ min: fewest, max: most })).map(([seed, clues]) => {
    const random = new Random(seed);
    const solution = generateGrid({ kind, size, boxRows, seed, givens: size * size }).solution.flat();
    const cells = random.shuffle(range(size * size));
    const givens = solution.map((value, cell) => (cells.indexOf(cell) < clues ? value : 0));
    if (seed % 3 === 0) [givens[cells[0]], givens[cells.at(-1)]] = [givens[cells.at(-1)], givens[cells[0]]];
    const rows = toRows({ rows: size, columns: size }, (cell) => givens[cell] || null);
    return { kind, boxRows, givens, rows, read: puzzleOf(rows, { kind, boxRows }) };
  });

const hasConflicts = ({ kind, model }) => !findConflicts(kind, model).isEmpty;

function expectAgreement({ kind, boxRows, rows, read }, expected) {
  const result = solveGrid(rows, { kind, boxRows, limit: expected.length + 1, timeoutMs: Infinity });
  expect(result.status).toBe('complete');
  expect(result.solutions.map(String).sort()).toEqual(expected);
  if (result.conflicts) return;
  for (const engine of completeEngines(read)) {
    expect(solutionsBy(engine, read.model).found, engine.name).toEqual(expected);
  }
}

test.each([
  ['sudoku', 4, 0, 16],
  ['sudoku', 6, 10, 20],
  ['sudoku', 6, 10, 20, 3],
  ['sudoku', 4, 2, 8, 1],
  ['sudoku', 8, 28, 40],
  ['sudoku', 9, 33, 50],
  ['numbrix', 2, 0, 4],
  ['numbrix', 4, 0, 6],
  ['numbrix', 5, 1, 8],
  ['numbrix', 6, 5, 12],
  ['hidato', 3, 0, 9],
  ['hidato', 4, 3, 8],
  ['hidato', 5, 8, 14],
  ['magic', 3, 0, 9],
  ['magic', 4, 3, 10],
  ['magic', 5, 11, 18],
])(
  '%s of side %i with %i to %i givens: every engine agrees with the naive solver',
  (kind, size, fewest, most, boxRows) => {
    const agrees = (puzzle) => expectAgreement(puzzle, naiveSolutions(kind, puzzle.givens, { boxRows }));
    fc.assert(fc.property(puzzles(kind, size, fewest, most, boxRows), agrees), { numRuns: 40 });
  },
);

test.each([
  ['sudoku', 9, 27, 32],
  ['sudoku', 12, 66, 80],
  ['numbrix', 8, 10, 14],
  ['numbrix', 11, 25, 35],
  ['hidato', 7, 20, 25],
])('%s of side %i: the engines agree with each other', (kind, size, fewest, most) => {
  const agrees = (puzzle) => {
    fc.pre(!hasConflicts(puzzle.read));
    const expected = solutionsBy(completeEngines(puzzle.read).at(-1), puzzle.read.model).found;
    fc.pre(expected.length < 50_000);
    for (const each of expected.slice(0, 5))
      expect(isSolution(kind, puzzle.givens, JSON.parse(`[${each}]`))).toBe(true);
    expectAgreement(puzzle, expected);
  };
  fc.assert(fc.property(puzzles(kind, size, fewest, most), agrees), { numRuns: 15 });
});

test('restarts of the backtracker neither lose nor repeat a solution', () => {
  // Its first solution comes after hundreds of conflicts. With each digit d turned to 10 - d, the search is another.
  const labels = 'mmkkkknnfmmrjkffffmmjjjhhfleejeqqhllbeeeqhhaabbpppddaabogpiidaabgggiddccbggiiiccc';
  const solution = [...'468325197915476238237198546386954721721683954594217683653742819879531462142869375'];
  const cages = [...new Set(labels)].map((label) => {
    const cells = range(81).filter((cell) => labels[cell] === label);
    const sum = cells.reduce((total, cell) => total + Number(solution[cell]), 0);
    return { sum, cells: cells.map((cell) => positionOf(cell, 9)) };
  });
  const turned = cages.map(({ sum, cells }) => ({ sum: 10 * cells.length - sum, cells }));
  const [found, foundTurned, foundLoose] = [cages, turned, cages.slice(0, -5)].map((each) => {
    const puzzle = puzzleOf(undefined, { cages: each });
    return solutionsBy(completeEngines(puzzle)[0], puzzle.model, 2_000_000).found;
  });
  expect(found).toContain(String(solution));
  expect([found.length, new Set(found).size]).toEqual([10, 10]);
  expect(foundTurned.map((each) => each.replace(/\d/g, (digit) => 10 - digit)).sort()).toEqual(found);
  expect(foundLoose.length).toBeGreaterThan(100);
  expect(new Set(foundLoose).size).toBe(foundLoose.length);
});

test.each(['tabu search', 'beam search'])('%s finds only true magic squares, and never claims a proof', (name) => {
  let finds = 0;
  const isSound = ({ read }) => {
    fc.pre(!hasConflicts(read));
    const engine = read.kind.engines.find((each) => each.name === name);
    const { found, isComplete } = solutionsBy(engine, read.model, 100_000);
    expect(isComplete).toBe(false);
    const all = new Set(solutionsBy(completeEngines(read)[0], read.model).found);
    expect(found.filter((square) => !all.has(square))).toEqual([]);
    finds += +(found.length > 0);
  };
  fc.assert(fc.property(puzzles('magic', 4, 2, 8), isSound), { numRuns: 40 });
  expect(finds).toBeGreaterThan(20);
});

test.each([
  [20, 4],
  [20, 5],
  [21, 3],
])(
  'min-conflicts finds only true solutions of side %i with boxes of %i rows, and never claims a proof',
  (side, boxRows) => {
    const width = side / boxRows;
    const shifted = (row, column) => 1 + ((width * row + Math.floor(row / boxRows) + column) % side);
    const cells = range(side).map((row) =>
      range(side).map((column) => ((3 * row + column) % 7 ? null : shifted(row, column))),
    );
    const { kind, model } = puzzleOf(cells, { boxRows });
    const engine = kind.engines.find(({ name }) => name === 'min-conflicts');
    const { found, isComplete } = solutionsBy(engine, model, 50_000_000);
    expect([engine.accepts(model), isComplete, new Set(found).size]).toEqual([true, false, 2]);
    for (const values of found.map((each) => each.split(',').map(Number))) {
      expect(model.givens.every((given, cell) => given === 0 || given === values[cell])).toBe(true);
      expect(model.constraints.filter(({ cells }) => new Set(cells.map((cell) => values[cell])).size < side)).toEqual(
        [],
      );
    }
  },
);

test('a portfolio reports each solution once, also after its memory is full', () => {
  const total = 300_000;
  const twoCells = (number) => [number % 1000, Math.floor(number / 1000)];
  const lister = (solutionAt, isComplete) => ({
    accepts: () => true,
    turn: () => 1000,
    incomplete: !isComplete,
    start(_puzzle, report, budget) {
      let next = 0;
      return {
        advance(until) {
          for (; budget.work < until && next < total; budget.spend(1)) report(twoCells(solutionAt(next++)));
          return isComplete && next === total;
        },
      };
    },
  });
  const found = [];
  const engines = [lister((i) => i, true), lister((i) => total - 1 - i, true), lister((i) => (7 * i) % total, false)];
  runPortfolio(engines, {}, new Search(forever(), Infinity, (cells) => found.push(String(cells))));
  expect([found.length, new Set(found).size]).toEqual([total, total]);
});
