import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hintGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { sudokuLadder } from '../../src/solver/sudoku/techniques/ladder.ts';
import { naiveSolutions, randomMixture, TYPES } from '../support/random-constraints.mjs';
import { solutionsOf, toRows, wander } from './sudoku-support.mjs';

const seeds = fc.noShrink(fc.nat());

/** A mixture on a 6x6, with givens taken away for as long as it has at most so many solutions. */
function thinnedMixture(seed, mostSolutions, options) {
  const random = new Random(seed);
  const { rules, solution } = randomMixture(6, random, options);
  let cells = solution;
  for (const cell of random.shuffle([...solution.keys()])) {
    if (solutionsOf(toRows(cells.with(cell, null)), rules).length <= mostSolutions) cells = cells.with(cell, null);
  }
  return { input: toRows(cells), rules, solutions: solutionsOf(toRows(cells), rules), random };
}

const TECHNIQUES = sudokuLadder.techniques;
const SOUND = TECHNIQUES.filter(({ assumesUniqueness }) => !assumesUniqueness);

test.each(TYPES)('with %s, what a technique finds is in every solution that a naive search finds', (type) => {
  const check = (seed) => {
    const random = new Random(seed);
    const { rows, rules } = randomMixture(4, random, { share: 0.15, count: 2, types: [type] });
    const solutions = naiveSolutions(rows, rules).map((joined) => joined.split(',').map(Number));
    wander({ input: rows, rules, solutions, random }, SOUND);
  };
  fc.assert(fc.property(seeds, check), { numRuns: 1 });
});

test('on mixtures of rules, every technique is sound, and each of those for clues and chains is tried', () => {
  const fired = new Set();
  const check = (seed, mostSolutions) => {
    const puzzle = thinnedMixture(seed, mostSolutions, { count: 8 });
    for (const name of wander(puzzle, puzzle.solutions.length > 1 ? SOUND : TECHNIQUES)) fired.add(name);
  };
  const examples = [1, 2, 3, 4].map((seed) => [seed, 6]);
  fc.assert(fc.property(seeds, fc.constantFrom(1, 6), check), { numRuns: 3, examples });
  const expected = TECHNIQUES.map(({ name }) => name).filter((name) => /^clue_|chain/.test(name));
  expect(expected.filter((name) => !fired.has(name))).toEqual([]);
});

test('hints solve a mixture, and each step of one can be followed in the pencil marks', () => {
  const check = (seed) => {
    const { input, rules, solutions } = thinnedMixture(seed, 1, { count: 8 });
    const progress = structuredClone(input);
    while (progress.flat().includes(null)) {
      const { steps, candidates } = hintGrid(input, { ...rules, progress });
      const marksOf = ({ row, column }) => candidates[row - 1][column - 1];
      for (const { technique, placed, removed } of steps) {
        for (const mark of removed) {
          expect(marksOf(mark)).toContain(mark.value);
          marksOf(mark).splice(marksOf(mark).indexOf(mark.value), 1);
        }
        if (technique === 'naked_single') expect(marksOf(placed[0])).toHaveLength(1);
      }
      const [{ row, column, value }] = steps.at(-1).placed;
      progress[row - 1][column - 1] = value;
    }
    expect(progress.flat()).toEqual(solutions[0]);
  };
  fc.assert(fc.property(seeds, check), { numRuns: 2 });
});
