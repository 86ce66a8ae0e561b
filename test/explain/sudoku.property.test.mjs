import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/solver/core/random.ts';
import { sudokuLadder, TECHNIQUES } from '../../src/solver/sudoku/techniques/ladder.ts';
import { both, either, has, membersOf, setOf, sizeOf, without } from '../../src/solver/sudoku/techniques/sets.ts';
import { range } from '../support/grid-rules.mjs';
import { apply, budget, openBoard, randomPuzzle, solutionsOf, VARIANTS, wander } from './sudoku-support.mjs';

const seeds = fc.noShrink(fc.nat());

/** The names of the techniques that fired on some puzzles, and on random ones of every variant. */
function firedOn(examples, mostSolutions, techniques) {
  const fired = examples.flatMap((puzzle) => wander(puzzle, techniques));
  const check = (variant, seed) => {
    const puzzle = randomPuzzle(variant, 6, mostSolutions, seed);
    fc.pre(puzzle.solutions.length >= Math.min(2, mostSolutions));
    fired.push(...wander(puzzle, techniques));
  };
  for (const variant of VARIANTS) fc.assert(fc.property(fc.constant(variant), seeds, check), { numRuns: 2 });
  return new Set(fired);
}

const WITH_QUADS = [
  '....783..2...4...6..9...28.1....34...4.....3.8.2...1....6.15....1.32.........4...',
  '.2..64...64..............5.4..8..7......5.83...1....9......2.....93.....1..57.38.',
];

const WITH_DEADLY_PATTERNS = [
  '......7.91.6.....8.8.17.....21..3.4......78..3...1.....6.9.....2.5.4.........62.5',
  '...97....2.73.5........65...9....238.75...9......1..4....4...1..2..3....4.6..2...',
];

const namesOf = (techniques) => techniques.map(({ name }) => name);

test('what a technique finds holds in every solution of a puzzle with several', () => {
  const techniques = TECHNIQUES.filter(
    ({ name, assumesUniqueness }) => !assumesUniqueness && !name.startsWith('clue_'),
  );
  // Quads and clashes are rare, and these have them.
  const examples = [
    ...WITH_QUADS.map((input) => ({ input, solutions: solutionsOf(input), random: new Random(1) })),
    randomPuzzle('killer', 6, 8, 4),
  ];
  for (const { solutions } of examples) expect(solutions.length).toBeGreaterThan(1);
  const fired = firedOn(examples, 8, techniques);
  expect(namesOf(techniques).filter((name) => !fired.has(name))).toEqual([]);
});

test('a technique that assumes uniqueness is sound on a unique puzzle', () => {
  const unique = TECHNIQUES.filter(({ assumesUniqueness }) => assumesUniqueness);
  const techniques = TECHNIQUES.filter((technique) => unique.includes(technique) || technique.leastRating < 4.3);
  const examples = WITH_DEADLY_PATTERNS.map((input) => ({
    input,
    solutions: solutionsOf(input),
    random: new Random(1),
  }));
  const fired = firedOn(examples, 1, techniques);
  expect(namesOf(unique).filter((name) => !fired.has(name))).toEqual([]);
});

test('skipping what has not changed loses no step', () => {
  const firstOf = (techniques, board) => {
    for (const technique of techniques) {
      const deduction = technique.find(board, budget, 0);
      if (deduction) return deduction;
    }
  };
  const check = (variant, seed) => {
    const { input, rules } = randomPuzzle(variant, 9, 1, seed);
    const board = openBoard(input, rules);
    for (let step = firstOf(TECHNIQUES, board); step?.rating < 8.5; step = firstOf(TECHNIQUES, board)) {
      const { rating, placed, removed } = step;
      expect(firstOf(sudokuLadder.techniques, board)).toMatchObject({ rating, placed, removed });
      apply(board, step);
    }
  };
  fc.assert(fc.property(fc.constantFrom('plain', 'diagonal', 'jigsaw'), seeds, check), { numRuns: 2 });
});

test('sets of up to 36 values behave as lists do', () => {
  const lists = fc.subarray(range(37));
  const check = (a, b) => {
    const [setA, setB] = [setOf(a), setOf(b)];
    expect(membersOf(both(setA, setB))).toEqual(a.filter((member) => b.includes(member)));
    expect(membersOf(without(setA, setB))).toEqual(a.filter((member) => !b.includes(member)));
    expect(membersOf(either(setA, setB))).toEqual(range(37).filter((one) => a.includes(one) || b.includes(one)));
    expect(range(37).filter((member) => has(setA, member))).toEqual(a);
    expect(sizeOf(setA)).toBe(a.length);
  };
  fc.assert(fc.property(lists, lists, check));
});
