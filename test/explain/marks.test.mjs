import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainGrid, generateGrid, hintGrid, solveGrid } from '../../src/index.ts';
import { PATTERN_NAMES } from '../../src/solver/model/patterns.ts';
import { range } from '../support/grid-rules.mjs';

const EASY = '1.....9..7.8....1.....95..8....591.6.4.....9.....6...29....7.2..6..8.4.1.7...4...';
const [SOLUTION] = solveGrid(EASY).solutions;
const table = (side, some) => range(side).map((r) => range(side).map((c) => some[`r${r + 1}c${c + 1}`] ?? []));

test('marks that lack the true value are named, beside any mistakes, and blame no right entry', () => {
  const [right, other] = [SOLUTION[0][1], SOLUTION[0][2]];
  const progress = SOLUTION.map((row, r) =>
    row.map((value, c) => (r === 8 ? (c === 0 ? (value % 9) + 1 : value) : null)),
  );
  const hint = hintGrid(EASY, {
    progress,
    marks: table(9, { r1c1: [2], r1c2: [other], r1c3: [other], r9c1: [progress[8][0]] }),
  });
  expect(hint).toMatchObject({ mistakes: [{ row: 9, column: 1 }], steps: [] });
  expect(hint.wrongMarks).toEqual([{ row: 1, column: 2, value: right }]);
});

test("a hint's own candidates change nothing, as marks or as a pencil-mark grid", () => {
  const hint = hintGrid(EASY);
  expect(hintGrid(EASY, { marks: hint.candidates })).toEqual(hint);
  const marks = hint.candidates.with(0, hint.candidates[0].with(1, [SOLUTION[0][1], 1]));
  const rows = marks.map((row, r) => row.map((list, c) => list.join('') || SOLUTION[r][c]).join(' '));
  expect(hintGrid(EASY, { progress: rows.join('\n') }).candidates[0][1]).toEqual([SOLUTION[0][1]]);
  expect(() => hintGrid(EASY, { progress: rows.join('\n'), marks })).toThrow('leave marks out');
});

test('a grid with one pair pencilled in is a pencil-mark grid', () => {
  const progress = range(81).map((cell) => (cell === 1 ? '19' : '.') + (cell % 9 === 8 ? '\n' : ' '));
  expect(hintGrid(EASY, { progress: progress.join('') }).wrongMarks).toMatchObject([{ row: 1, column: 2 }]);
});

test('marks do not choose among solutions', () => {
  const twice = '12..34..21..43..';
  const marks = table(4, { r1c3: [3] });
  expect(hintGrid(twice, { marks })).toMatchObject({ wrongMarks: [], steps: [] });
  expect(hintGrid(twice, { marks: table(4, { r1c3: [1] }) }).wrongMarks).toMatchObject([{ row: 1, column: 3 }]);
});

test.each([
  [{ marks: table(4, {}) }, 'marks needs 9 rows of 9 lists'],
  [{ marks: table(9, { r1c2: [10] }) }, 'marks has 10 at row 1, column 2'],
  [{ patterns: ['x-wing'] }, 'patterns'],
])('%j is refused', (options, words) => {
  expect(() => hintGrid(EASY, options)).toThrow(words);
});

test('a rectangle with a corner already rubbed out is deadly only if the rules allow the swap', () => {
  const text = '......7.91.6.....8.8.17.....21..3.4......78..3...1.....6.9.....2.5.4.........62.5';
  const steps = explainGrid(text).steps;
  const last = steps.findIndex(({ pattern }) => pattern === 'unique_rectangle_1');
  const progress = range(9).map(() => range(9).map(() => null));
  for (const { row, column, value } of steps.slice(0, last).flatMap(({ placed }) => placed))
    progress[row - 1][column - 1] = value;
  const [first, second] = steps[last].removed;
  const gone = [first, ...steps.slice(0, last).flatMap(({ removed }) => removed)];
  const isKept = (r, c) => (value) =>
    !gone.some((mark) => mark.row === r + 1 && mark.column === c + 1 && mark.value === value);
  const marks = range(9).map((r) => range(9).map((c) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter(isKept(r, c))));
  const found = (options) =>
    hintGrid(text, { progress, patterns: ['unique_rectangle_1'], ...options }).steps.map(({ removed }) => removed);
  expect(found({ marks })).toContainEqual([second]);
  expect(found({ candidates: marks })).not.toContainEqual([second]);
  expect(found({ marks, constraints: [{ type: 'odd', cells: [{ row: 1, column: 9 }] }] })).toEqual([]);
});

test('a magic square argues from candidates that the step lists', () => {
  const { steps } = explainGrid('- 2 13 -/- - - 3/- - - -/1 8 - 14', { kind: 'magic' });
  const { because, removed } = steps.find((step) => step.technique === 'pairs' && step.removed.length > 0);
  expect(because).toEqual(expect.arrayContaining(removed));
});

test.each([
  [{ needs: 'xy_wing', symmetry: 'half-turn' }],
  [{ needs: 'xy_chain', size: 6 }],
  [{ needs: 'direct_pointing', size: 6, variant: 'killer' }],
  [{ needs: 'hidden_single', difficulty: 'easy' }],
  [{ needs: 'hidden_single', size: 4 }],
  [{ needs: 'hidden_single', size: 4, variant: 'killer' }],
  [{ needs: 'hidden_single', size: 4, variant: 'jigsaw', minRating: 1.5 }],
  [{ needs: 'hidden_single', size: 4, diagonals: true, minRating: 1.5 }],
])('hints solve an order for %j with it, and with nothing harder', (order) => {
  const { cells, rating, puzzle } = generateGrid({ ...order, seed: 1 });
  const [progress, steps] = [structuredClone(cells), []];
  while (progress.flat().includes(null)) {
    steps.push(...hintGrid(cells, { ...puzzle, progress }).steps);
    for (const { row, column, value } of steps.at(-1).placed) progress[row - 1][column - 1] = value;
  }
  const hardest = Math.max(...steps.map((step) => step.rating));
  expect(steps).toContainEqual(expect.objectContaining({ pattern: order.needs, rating: hardest }));
  expect(rating).toBe(explainGrid(cells, puzzle).rating);
});

test.each([
  [{ needs: 'x_wing', kind: 'magic' }, 'does not apply'],
  [{ needs: 'x_wing', difficulty: 'easy' }, 'that means a rating of 3.2'],
  [{ needs: 'jellyfish', size: 6 }, 'below size=8'],
  [{ needs: 'unique_rectangle_1', variant: 'thermo' }, 'swap places'],
  [{ needs: 'hidden_triple', size: 6 }, 'below size=7'],
  [{ needs: 'xy_wing', variant: 'killer' }, 'its cages nearly always offer an easier step'],
  [{ needs: 'naked_single', variant: 'killer', givens: 0 }, 'takes givens'],
  [{ needs: 'direct_claiming' }, 'direct pointing'],
])('the order %j is refused with its cause', (order, words) => {
  expect(() => generateGrid(order)).toThrow(words);
});

test('the docs name every pattern', () => {
  const page = readFileSync(new URL('../../docs/sudoku-techniques.md', import.meta.url), 'utf8');
  expect(PATTERN_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  [4, '2,3'],
  [4, '{23}'],
  [12, '123'],
])('pencil marks that the progress of side %i cannot hold, such as %s, are sent to marks', (side, written) => {
  const empty = `${'- '.repeat(side)}\n`.repeat(side);
  expect(() => hintGrid(empty, { progress: empty.replace('-', written) })).toThrow(/pencil marks.* in marks/);
});

test('an error speaks of letters only if the progress has them', () => {
  expect(() => hintGrid('2...5...8', { kind: 'magic', progress: '2 17 -\n- 5 -\n- - 8' })).toThrow(/blank\. For other/);
  expect(() => hintGrid('2 - -\n- 5 -\n- - 8', { kind: 'magic', progress: '2H..5...8' })).toThrow(/Each letter/);
});

test('a hidden set clears all that its cells still have, though the hint leaves out an earlier step', () => {
  const { steps } = hintGrid('276435891.8..21..7.3..87...6.38.......71....6....76..2.19..85...627......4.......');
  expect(steps.map(({ technique }) => technique)).toEqual(['hidden_triple', 'hidden_single']);
  expect(new Set(steps[0].removed.map(({ value }) => value))).toEqual(new Set([1, 3, 4, 8, 9]));
});

test('almost locked sets name the cells that see each other, and the places that are left', () => {
  const { steps } = hintGrid('897465..3134279658562318479.5872.9..621594837..918.....85932.6.9.36.1.822168.739.');
  expect(steps[1].text).toMatch(/As the 1s in r4c9 and r7c9 see each other, .* so 4 is in r4c1 or r7c9, /);
});
