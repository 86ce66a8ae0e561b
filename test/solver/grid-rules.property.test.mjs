import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid, solveGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { encodeWeightedSum } from '../../src/solver/core/sat/adder.ts';
import { Formula } from '../../src/solver/core/sat/formula.ts';
import { Solver } from '../../src/solver/core/sat/solver.ts';
import { completeEngines, forever, puzzleOf, solutionsBy } from '../support/engines.mjs';
import { magicLines, range } from '../support/grid-rules.mjs';
import { naiveSolutionsWith } from '../support/naive-rules.mjs';
import { positionOf, randomCages, randomRegions, randomSudoku, toRows } from '../support/random-rules.mjs';

/** Checks the service's answer and each engine's against `solve`, and that the puzzles were not all of one sort. */
function expectAgreement(numRuns, makePuzzle, engineNames, solve = naiveSolutionsWith) {
  const counts = new Set();
  const used = new Set();
  const agrees = (seed) => {
    const { kind, rows, rules } = makePuzzle(new Random(seed));
    const expected = solve(kind, rows, rules);
    const options = { kind, ...rules };
    const result = solveGrid(rows, { ...options, limit: expected.length + 1, timeoutMs: Infinity });
    expect([result.status, result.solutions.map(String).sort()]).toEqual(['complete', expected]);
    counts.add(Math.min(2, expected.length));
    const puzzle = puzzleOf(rows, options);
    for (const engine of result.conflicts ? [] : completeEngines(puzzle)) {
      expect(solutionsBy(engine, puzzle.model).found, engine.name).toEqual(expected);
      used.add(engine.name);
    }
  };
  fc.assert(fc.property(fc.noBias(fc.nat()), agrees), { numRuns });
  expect([...counts].sort()).toEqual([0, 1, 2]);
  expect([...used].sort()).toEqual(engineNames);
}

const keep = (solution, share, random) => solution.map((value) => (random.fraction() < share ? value : null));

const mixedSudoku = (side, share) => (random) => {
  const solution = randomSudoku(side, random);
  const rules = { diagonals: random.below(8) === 0 };
  if (random.below(3) === 0) rules.regions = randomRegions(solution, random);
  if (random.below(3) > 0) {
    const cages = randomCages(solution, 2 + random.below(4), random).filter(() => random.below(6) > 0);
    rules.cages = cages.map(({ sum, cells }) => ({
      cells,
      sum: random.below(8) ? sum + +(random.below(60) === 0) : undefined,
    }));
  }
  if (random.below(3) === 0) {
    const marks = (value) =>
      range(side).flatMap((index) => (index + 1 === value || random.below(3) ? [index + 1] : []));
    rules.candidates = toRows(solution.map(marks), side);
  }
  return { kind: 'sudoku', rows: toRows(keep(solution, share, random), side), rules };
};

test.each([
  [4, 0.15, 100, ['backtracking', 'clause learning']],
  [6, 0.42, 60, ['backtracking', 'clause learning']],
  [9, 0.5, 80, ['backtracking', 'clause learning', 'kernel']],
])('any mixture of rules on a Sudoku of side %i', (side, share, numRuns, engines) => {
  expectAgreement(numRuns, mixedSudoku(side, share), engines);
});

test('the two engines agree on killers with few givens', () => {
  const killer = (random) => {
    const side = [8, 9, 9, 12][random.below(4)];
    const solution = randomSudoku(side, random);
    const cages = randomCages(solution, 3, random);
    if (random.below(4) === 0) {
      cages[0].sum++;
      cages[1].sum--;
    }
    return { kind: 'sudoku', rows: toRows(keep(solution, (side - 8) / 12, random), side), rules: { cages } };
  };
  const byLearning = (kind, rows, rules) => {
    const puzzle = puzzleOf(rows, { kind, ...rules });
    return solveGrid(rows, { ...rules, limit: 1 }).conflicts
      ? []
      : solutionsBy(completeEngines(puzzle).at(-1), puzzle.model).found;
  };
  expectAgreement(30, killer, ['backtracking', 'clause learning'], byLearning);
});

test('an adder has one model for each subset with its sum', () => {
  const agrees = (weights, total) => {
    const formula = new Formula(forever());
    const literals = weights.map(() => formula.newLiteral());
    encodeWeightedSum(formula, literals, weights, total);
    const found = [];
    const keepSubset = (truth) =>
      found.push(literals.reduce((set, each, place) => set | (+(truth[each] > 0) << place), 0));
    new Solver(formula, { decay: 0.95, savesPhases: false }, keepSubset).advance(Infinity);
    const sumOf = (set) => weights.reduce((sum, weight, place) => sum + ((set >> place) & 1) * weight, 0);
    expect(found.sort()).toEqual(
      range(1 << weights.length)
        .filter((set) => sumOf(set) === total)
        .sort(),
    );
  };
  fc.assert(fc.property(fc.array(fc.nat(12), { maxLength: 8 }), fc.integer({ min: -1, max: 40 }), agrees));
});

test.each(['numbrix', 'hidato'])('oblong %s boards with holes', (kind) => {
  const board = (random) => {
    const [height, width] = [1 + random.below(3), 2 + random.below(2)].sort(() => random.below(2) - 0.5);
    const cells = random.shuffle(range(height * width));
    const holes = cells.splice(0, random.below(Math.min(3, cells.length)));
    const givens = range(height * width).map(() => null);
    for (const cell of cells.slice(0, 1 + random.below(2))) givens[cell] = 1 + random.below(cells.length);
    return { kind, rows: toRows(givens, width), rules: { holes: holes.map((cell) => positionOf(cell, width)) } };
  };
  expectAgreement(120, board, ['clause learning', 'gap search']);
});

/** A square of 1 to n² is one Latin-like layer for each digit in base n, and the layers may be weighted freely. */
function weightedMagic(side, random) {
  const plain = generateGrid({
    kind: 'magic',
    size: side,
    seed: random.below(1e9),
    givens: side * side,
  }).solution.flat();
  const scale = [1, 1, 7, 1e10][random.below(4)];
  const [a, b, c] = range(3).map(() => scale * (random.below(9) - 4) + random.below(2));
  if (side === 3) return plain.map((value) => a * Math.floor((value - 1) / 3) + b * ((value - 1) % 3) + c + 0);
  const marked = [0, 6, 11, 13];
  const slope = random.below(5) > 0 ? a : 0;
  return plain.map((value, cell) => slope * value + b * marked.includes(cell) + c + 0);
}

test.each([
  [3, 0.15, 80],
  [4, 0.55, 60],
])('magic squares of side %i with values that are negative, large or repeated', (side, share, numRuns) => {
  const magic = (random) => {
    const values = weightedMagic(side, random);
    // With few values, few givens are cheap for the naive solver, and leave several solutions.
    const givens = keep(values, new Set(values).size > 2 ? share : 0.15, random);
    if (random.below(3) === 0) givens[random.below(side)] = values[random.below(values.length)];
    return { kind: 'magic', rows: toRows(givens, side), rules: { values } };
  };
  expectAgreement(numRuns, magic, ['backtracking']);
});

test('any integers: the solutions are magic, and a 3x3 has one exactly when a search of its centre and corners does', () => {
  const outcomes = new Set();
  const agrees = (seed) => {
    const random = new Random(seed);
    const givens = keep(
      range(9).map(() => random.below(5) - 2),
      0.4,
      random,
    );
    const steps = range(25).map((step) => step - 12);
    const lucas = (c, a, b) => [c - b, c + a + b, c - a, c - a + b, c, c + a - b, c + a, c - a - b, c + b];
    const fits = (square) => givens.every((given, cell) => given === null || given === square[cell]);
    let count = 0;
    for (const c of steps) for (const a of steps) for (const b of steps) count += count < 2 && fits(lucas(c, a, b));
    const result = solveGrid(toRows(givens, 3), { kind: 'magic', values: 'any' });
    expect([result.count, result.status]).toEqual([count, count === 2 ? 'limit' : 'complete']);
    for (const square of result.solutions.map((rows) => rows.flat())) {
      const sums = magicLines(3).map((line) => line.reduce((sum, cell) => sum + square[cell], 0));
      expect([new Set(sums).size, fits(square)]).toEqual([1, true]);
    }
    outcomes.add(count);
  };
  fc.assert(fc.property(fc.noBias(fc.nat()), agrees), { numRuns: 60 });
  expect(outcomes.size).toBe(3);
});
