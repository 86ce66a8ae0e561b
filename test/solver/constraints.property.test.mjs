import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { completeEngines, forever, puzzleOf, solutionsBy } from '../support/engines.mjs';
import { naiveSolutions, obeys, randomMixture, TYPES } from '../support/random-constraints.mjs';
import { toRows } from '../support/random-rules.mjs';

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => check(new Random(seed))),
    { numRuns },
  );

test('the naive solver knows every type', () => {
  expect(TYPES.toSorted()).toEqual(RULES.map(({ type }) => type).sort());
});

test.each([
  [4, 0.05, 3, 200],
  [6, 0.25, 5, 100],
  [9, 0.45, 10, 30],
])('each engine alone agrees with the naive solver on mixtures of side %i', (side, share, count, numRuns) => {
  const counts = new Set();
  forSeeds(numRuns, (random) => {
    const { rows, rules } = randomMixture(side, random, { share, count, spoils: random.below(4) === 0 });
    const expected = naiveSolutions(rows, rules);
    const result = solveGrid(rows, { ...rules, limit: expected.length + 1, timeoutMs: Infinity });
    expect([result.status, result.solutions.map(String).sort()]).toEqual(['complete', expected]);
    counts.add(Math.min(2, expected.length));
    const puzzle = puzzleOf(rows, rules);
    for (const engine of completeEngines(puzzle)) {
      expect(solutionsBy(engine, puzzle.model).found, engine.name).toEqual(expected);
    }
  });
  expect([...counts].sort()).toEqual([0, 1, 2]);
});

const SUMS = ['sum', 'littleKiller', 'arrow', 'doubleArrow', 'zipper', 'regionSum'];
const OUTSIDE = ['sandwich', 'xSum', 'skyscraper', 'renban', 'nabner'];

// Too open for the naive solver, and so for long sums, restarts and the second heuristic.
test.each([
  ['sums', 9, 0.15, 30, SUMS],
  ['little killers', 6, 0, 12, ['littleKiller']],
  ['outside clues and sets', 9, 0.1, 25, OUTSIDE],
  ['any rules', 8, 0.15, 25, TYPES],
])('the engines agree on %s with few givens, and their solutions obey them', (_, side, share, count, types) => {
  let compared = 0;
  forSeeds(6, (random) => {
    const { rows, rules, solution } = randomMixture(side, random, { share, count, types });
    const puzzle = puzzleOf(rows, rules);
    const [first, second] = completeEngines(puzzle).map((engine) => solutionsBy(engine, puzzle.model, 3_000_000));
    expect(new Set(first.found).size).toBe(first.found.length);
    if (!first.isComplete || !second.isComplete) return;
    expect(first.found).toEqual(second.found);
    expect(first.found).toContain(solution.join());
    expect(obeys(first.found[0].split(',').map(Number), rules)).toBe(true);
    compared++;
  });
  expect(compared).toBeGreaterThan(2);
});

test('possible lists the values of all solutions, and countOnly counts them', () => {
  forSeeds(15, (random) => {
    const { rows, rules } = randomMixture(4, random, { share: 0, count: 1 });
    const solutions = naiveSolutions(rows, rules).map((solution) => solution.split(',').map(Number));
    const valuesIn = (_, cell) => [...new Set(solutions.map((solution) => solution[cell]))].sort();
    const result = solveGrid(rows, { ...rules, possible: true, countOnly: true });
    expect([result.count, result.possible.flat()]).toEqual([solutions.length, rows.flat().map(valuesIn)]);
  });
});

test("the generator's quick test of uniqueness agrees with the naive solver", () => {
  const answers = new Set();
  forSeeds(40, (random) => {
    const { rules, solution } = randomMixture(6, random);
    const rowsOf = (givens) =>
      toRows(
        givens.map((given) => given || null),
        6,
      );
    const { kind, model } = puzzleOf(rowsOf(solution.map(() => 0)), rules);
    const { isUnique } = kind.quickTests(model, solution, () => expect.unreachable(), forever());
    const removed = random.shuffle([...solution.keys()]).slice(0, 25);
    const puzzle = solution.map((value, cell) => (removed.includes(cell) ? 0 : value));
    const expected = naiveSolutions(rowsOf(puzzle), rules).length === 1;
    expect(isUnique(puzzle, removed)).toBe(expected);
    answers.add(expected);
  });
  expect(answers.size).toBe(2);
});

test('random solutions obey any rules, and vary', () => {
  let alike = 0;
  forSeeds(20, (random) => {
    const { rows, rules } = randomMixture(9, random, {
      share: 0,
      types: TYPES.filter((type) => !type.startsWith('no')),
    });
    const { kind, model } = puzzleOf(rows, rules);
    const [first, second] = [0, 1].map(() => kind.randomSolution(model, random, forever()));
    expect([obeys(first, rules), obeys(second, rules)]).toEqual([true, true]);
    alike += first.filter((value, cell) => value === second[cell]).length;
  });
  expect(alike / 20).toBeLessThan(81 / 4);
});
