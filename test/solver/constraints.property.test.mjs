import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { RULES } from '../../src/solver/sudoku/rules/table.ts';
import { completeEngines, puzzleOf, solutionsBy } from '../support/engines.mjs';
import { naiveSolutions, randomMixture, TYPES } from '../support/random-constraints.mjs';

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => check(new Random(seed))),
    { numRuns },
  );

test('the naive solver knows every type', () => {
  expect(TYPES.toSorted()).toEqual(RULES.map(({ type }) => type).sort());
});

test.each([
  [4, 0.05, 3, 250],
  [6, 0.25, 5, 120],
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
