import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid, solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { runPortfolio } from '../../src/solver/core/portfolio.ts';
import { Random } from '../../src/solver/core/random.ts';
import { Search } from '../../src/solver/core/search.ts';
import { toRows } from '../../src/solver/grid/grid.ts';
import { rulesFor } from '../../src/solver/grid/kinds.ts';
import { MagicBacktrack } from '../../src/solver/magic/engines/backtrack.ts';
import { searchBeams } from '../../src/solver/magic/engines/beam.ts';
import { SwapSearch } from '../../src/solver/magic/engines/swaps.ts';
import { Square } from '../../src/solver/magic/square.ts';
import { learnPath } from '../../src/solver/path/engines/encoding.ts';
import { searchGaps } from '../../src/solver/path/engines/gap-search.ts';
import { Lattice } from '../../src/solver/path/lattice.ts';
import { findPlaces } from '../../src/solver/path/places.ts';
import { Boxes } from '../../src/solver/sudoku/boxes.ts';
import { backtrackSudoku } from '../../src/solver/sudoku/engines/backtrack.ts';
import { learnSudoku } from '../../src/solver/sudoku/engines/encoding.ts';
import { Kernel } from '../../src/solver/sudoku/engines/kernel.ts';
import { isSolution, range } from '../support/grid-rules.mjs';
import { naiveSolutions } from '../support/naive-grids.mjs';

const forever = () => new Budget({ timeoutMs: Infinity });

/** Runs an engine in very short turns, so that pausing is tested too. */
function finish(engine, budget) {
  while (!engine.advance(budget.work + 50));
}

const pathEngines = (touch) => ({
  gaps: ({ givens, size }, report, budget) =>
    finish(searchGaps(givens, Lattice.of(size, touch), report, budget), budget),
  learning({ givens, size }, report, budget) {
    const lattice = Lattice.of(size, touch);
    finish(learnPath(findPlaces(givens, lattice, Infinity, budget), lattice, report, budget), budget);
  },
});

const COMPLETE_ENGINES = {
  sudoku: {
    backtracking: ({ givens, size, boxRows }, report, budget) =>
      backtrackSudoku(givens, Boxes.of(size, boxRows), new Search(budget, Infinity, report)),
    learning: ({ givens, size, boxRows }, report, budget) =>
      finish(learnSudoku(givens, Boxes.of(size, boxRows), report, budget), budget),
    kernel: ({ givens }, report, budget) =>
      Kernel.borrow((kernel) => finish(kernel.start(givens, report, budget), budget)),
  },
  numbrix: pathEngines('edges'),
  hidato: pathEngines('corners'),
  magic: {
    backtracking: ({ givens, size }, report, budget) =>
      finish(new MagicBacktrack(new Square(givens, size), report, budget), budget),
  },
};

function solutionsBy(engine, puzzle) {
  const found = [];
  engine(puzzle, (values) => found.push(Array.from(values).join()), forever());
  return found.sort();
}

/** Some cells of a random solution. In a third of the puzzles one is moved, which mostly leaves no solution. */
const puzzles = (kind, size, fewest, most, boxRows) =>
  fc.tuple(fc.noBias(fc.nat()), fc.integer({ min: fewest, max: most })).map(([seed, clues]) => {
    const random = new Random(seed);
    const solution = generateGrid({ kind, size, boxRows, seed, givens: size * size }).solution.flat();
    const cells = random.shuffle(range(size * size));
    const givens = solution.map((value, cell) => (cells.indexOf(cell) < clues ? value : 0));
    if (seed % 3 === 0) [givens[cells[0]], givens[cells.at(-1)]] = [givens[cells.at(-1)], givens[cells[0]]];
    return { kind, size, boxRows, givens };
  });

function expectAgreement(puzzle, expected) {
  const { kind, size, boxRows, givens } = puzzle;
  const cells = toRows(size, (cell) => givens[cell] || null);
  const result = solveGrid(cells, { kind, boxRows, limit: expected.length + 1, timeoutMs: Infinity });
  expect(result.status).toBe('complete');
  expect(result.solutions.map(String).sort()).toEqual(expected);
  if (result.conflicts) return;
  for (const [name, engine] of Object.entries(COMPLETE_ENGINES[kind])) {
    if (name !== 'kernel' || (size === 9 && !boxRows)) expect(solutionsBy(engine, puzzle), name).toEqual(expected);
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
    fc.assert(fc.property(puzzles(kind, size, fewest, most, boxRows), agrees), { numRuns: 60 });
  },
);

test.each([
  ['sudoku', 9, 27, 32],
  ['sudoku', 12, 66, 80],
  ['numbrix', 8, 7, 12],
  ['numbrix', 11, 25, 35],
  ['hidato', 7, 16, 22],
])('%s of side %i: the engines agree with each other', (kind, size, fewest, most) => {
  const agrees = (puzzle) => {
    const labels = range(size).map((index) => index + 1);
    fc.pre(rulesFor(kind, size, {}).findConflicts(puzzle.givens, labels).length === 0);
    const expected = solutionsBy(COMPLETE_ENGINES[kind].learning, puzzle);
    fc.pre(expected.length < 50_000);
    for (const each of expected.slice(0, 5))
      expect(isSolution(kind, puzzle.givens, JSON.parse(`[${each}]`))).toBe(true);
    expectAgreement(puzzle, expected);
  };
  fc.assert(fc.property(puzzles(kind, size, fewest, most), agrees), { numRuns: 25 });
});

test.each([
  ['swaps', (square, report, budget) => new SwapSearch(square, new Random(1), report, budget)],
  ['the beam', (square, report, budget) => searchBeams(square, new Random(1), report, budget)],
])('%s finds only true magic squares, and never claims a proof', (_, start) => {
  let finds = 0;
  const isSound = (puzzle) => {
    fc.pre(rulesFor('magic', 4, {}).findConflicts(puzzle.givens).length === 0);
    const engine = ({ givens }, report, budget) =>
      expect(start(new Square(givens, 4), report, budget).advance(300_000)).toBe(false);
    const found = new Set(solutionsBy(engine, puzzle));
    expect(solutionsBy(COMPLETE_ENGINES.magic.backtracking, puzzle)).toEqual(expect.arrayContaining([...found]));
    finds += +(found.size > 0);
  };
  fc.assert(fc.property(puzzles('magic', 4, 1, 8), isSound), { numRuns: 40 });
  expect(finds).toBeGreaterThan(20);
});

test('a portfolio reports each solution once, also after its memory is full', () => {
  const total = 300_000;
  const twoCells = (number) => [number % 1000, Math.floor(number / 1000)];
  const lister = (solutionAt, isComplete) => ({
    turn: 1000,
    incomplete: !isComplete,
    start(report, budget) {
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
  const entrants = [lister((i) => i, true), lister((i) => total - 1 - i, true), lister((i) => (7 * i) % total, false)];
  runPortfolio(entrants, new Search(forever(), Infinity, (cells) => found.push(String(cells))));
  expect([found.length, new Set(found).size]).toEqual([total, total]);
});
