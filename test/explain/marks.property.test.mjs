// Hints from random pencil marks, and every named pattern that those positions offer, are held to all the solutions.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid, hintGrid } from '../../src/index.ts';
import { Random } from '../../src/solver/core/random.ts';
import { PATTERN_NAMES, PATTERNS } from '../../src/solver/model/patterns.ts';
import { randomPuzzle, solutionsOf, toRows, VARIANTS } from './sudoku-support.mjs';

const numRuns = Number(process.env.RUNS ?? 1);
const seeds = fc.noShrink(fc.noBias(fc.nat(1e6)));
const at = (rows, { row, column }) => rows[row - 1][column - 1];

/** Rubs out one in `odds` of the candidates that no solution has. */
const rubOut = (candidates, solutions, odds, random) =>
  candidates.map((row, r) =>
    row.map((values, c) =>
      values.filter((value) => solutions.some((s) => s[r][c] === value) || random.below(odds) > 0),
    ),
  );

function faultOf({ placed, removed, links = [], pattern, text }, marks, solutions) {
  const holds = (solution) => (end) => (end.group ?? [end]).some((place) => at(solution, place) === end.value);
  const breaks = (solution) => (link) => [link.from, link.to].every((end) => holds(solution)(end) !== link.strong);
  const changed = [...placed, ...removed];
  const faults = {
    unsound: solutions.some((solution) => !placed.every(holds(solution)) || removed.some(holds(solution))),
    stale: changed.length === 0 || !changed.every((mark) => at(marks, mark).includes(mark.value)),
    // Those of a forcing chain hold only under its assumption.
    'a false link': pattern && solutions.some((solution) => links.some(breaks(solution))),
    'no links': /chain|colouring|remote|^(w|xy|xyz)_wing|sky|kite|turbot|empty|als/.test(pattern) && links.length < 2,
    unnamed: (pattern && !text.startsWith(PATTERNS[pattern])) || /undefined|NaN| {2}/.test(text),
  };
  const fault = Object.keys(faults).find((name) => faults[name]);
  return fault && `${fault}: ${text}`;
}

/** Follows hints to the end. Where one is no single, it also asks for every pattern. Returns the patterns that it saw. */
function play({ input, rules, solutions, random }, odds, patterns) {
  const seen = [];
  const progress = solutions[0].map((row) => row.map(() => null));
  let marks = rubOut(hintGrid(input, rules).candidates, solutions, odds, random);
  for (;;) {
    const { steps, wrongMarks, solved } = hintGrid(input, { ...rules, progress, marks });
    expect(wrongMarks).toEqual([]);
    if (steps.length === 0) return expect(solved).toBe(solutions.length === 1) && seen;
    const isAsked = patterns && (seen.length === 0 || !steps[0].technique.endsWith('single'));
    const offered = isAsked ? hintGrid(input, { ...rules, progress, marks, patterns }).steps : [];
    for (const step of [...offered, ...steps]) expect(faultOf(step, marks, solutions)).toBeUndefined();
    seen.push(...[...offered, ...steps].map(({ pattern }) => pattern));
    for (const { row, column, value } of steps.flatMap(({ placed }) => placed)) progress[row - 1][column - 1] = value;
    marks = structuredClone(marks);
    for (const mark of steps.flatMap(({ removed }) => removed))
      at(marks, mark).splice(at(marks, mark).indexOf(mark.value), 1);
  }
}

const asRows = (puzzle) => ({ ...puzzle, solutions: puzzle.solutions.map(toRows) });

/** Between them they offer every pattern, whatever SEED is. */
const EXAMPLES = [
  '7.249...8..8....3....7...........32....3641..9...8.....836..7.....9.......7.....6',
  '......7.91.6.....8.8.17.....21..3.4......78..3...1.....6.9.....2.5.4.........62.5',
  '5.3.14.8...7.5...4.48...16535........8432.6.7762.9.4....5..1..64.........76.4.3..',
  '.1...5269.7...63..56.......24..198.39..52.6..65...4..2.86..24..7.4....3..9.46....',
  '6..357..8.9.861..5..5294......57.62.5.1..6..3.6...3....56...7.22...35....1....5.4',
  '.....25..45.8.1.9...1.79.8.7.6.4..595.89....2....5.74........25.35.9....87....9.6',
];

test('every pattern is sound, from the marks of a player', () => {
  let unseen = PATTERN_NAMES;
  for (const input of EXAMPLES) {
    const seen = play(asRows({ input, solutions: solutionsOf(input), random: new Random(1) }), 1000, unseen);
    unseen = unseen.filter((pattern) => !seen.includes(pattern));
  }
  expect(unseen).toEqual([]);
  const check = (variant, side) => (seed) => {
    play(asRows(randomPuzzle(variant, side, seed % 2 ? 1 : 8, seed)), 3 + (seed % 9), PATTERN_NAMES);
  };
  for (const variant of VARIANTS) fc.assert(fc.property(seeds, check(variant, 6)), { numRuns });
  fc.assert(fc.property(seeds, check('plain', 9)), { numRuns });
});

test.each([
  [{ kind: 'numbrix', size: 5 }],
  [{ kind: 'hidato', size: 4 }],
  [{ kind: 'magic', size: 4 }],
  [{ variant: 'thermo', size: 6 }, PATTERN_NAMES],
])('hints for %j start from the marks', (order, patterns = undefined) => {
  const check = (seed) => {
    const { puzzle, solution } = generateGrid({ ...order, seed });
    const { cells, ...rules } = puzzle;
    play({ input: cells, rules, solutions: [solution], random: new Random(seed) }, 3, patterns);
  };
  fc.assert(fc.property(seeds, check), { numRuns });
});
