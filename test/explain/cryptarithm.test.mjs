import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainCryptarithm, hintCryptarithm, solveCryptarithm } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { rateCryptarithm } from '../../src/solver/cryptarithm/rate.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';
import { explainCryptarithmTask, hintCryptarithmTask } from '../../src/tasks/explain-cryptarithm.ts';

const lessons = new Map();
/** Several tests read the same lesson. */
function explain(text, options) {
  const told = (!options && lessons.get(text)) || explainCryptarithm(text, { timeoutMs: Infinity, ...options });
  if (!options) lessons.set(text, told);
  return told;
}
const placedBy = ({ steps }) =>
  Object.fromEntries(steps.flatMap(({ placed }) => placed.map((one) => [one.letter, one.value])));

const LONELY_EIGHT = `
       ??8??
    --------
???)????????
     ???
    ----
      ????
       ???
      ----
        ????
        ????
        ----`;

const wordsOf = ({ steps }) => steps.map(({ text }) => text).join(' ');

test('SEND + MORE = MONEY goes as it does in a textbook', () => {
  const told = explain('SEND + MORE = MONEY');
  expect(told.steps[0].text).toBe('The sum has one digit more, so M is a carry; it is not 0, so M = 1.');
  expect(Object.keys(placedBy(told)).slice(0, 4)).toEqual(['M', 'O', 'S', 'R']);
  expect(wordsOf(told).split(' ').length).toBeLessThan(250);
  const { board, ...step } = told.steps[3];
  expect(step).toMatchObject({
    technique: 'column',
    text: 'Column 4 reads S + 1 = 10, so S = 9.',
    placed: [{ letter: 'S', value: 9 }],
    removed: [],
    because: [{ letter: 'S' }, { letter: 'M', value: 1 }, { letter: 'O', value: 0 }],
  });
  expect(board.lit).toEqual([3, 1, 2].map((row) => ({ row, column: 3 })));
  expect(board.candidates).toMatchObject({ M: [1], E: [2, 3, 4, 5, 6, 7, 8, 9] });
  expect(board.carries.slice(1)).toEqual([
    { name: 'c2', row: 1, column: 4, values: [0, 1] },
    { name: 'c3', row: 1, column: 3, values: [0] },
    { name: 'c4', row: 1, column: 2, values: [1] },
  ]);
});

const PRODUCT = 'ABC\n×DE\n---\nFEC\nDEC\n----\nHGBC';

const EXAMPLES = [
  ['FORTY+TEN+TEN=SIXTY', ['last_digit', 'different_letters', 'relation', 'column_cases', 'contradiction']],
  ['SEND+MORE=MONEY', ['extra_digit', 'column', 'bounds', 'two_columns']],
  ['DONALD+GERALD=ROBERT', ['leading_digit', 'only_digit', 'cases']],
  [PRODUCT, []],
  [LONELY_EIGHT, ['layout', 'size']],
  ['(A+B+C)^3=ABC', ['trial']],
];

test.each(EXAMPLES)('%j is solved with %j, and rated alike by every route', (text, techniques) => {
  const told = explain(text);
  const { solutions, rating } = solveCryptarithm(text, { rate: true });
  expect(Object.keys(told.techniques)).toEqual(expect.arrayContaining(techniques));
  expect([placedBy(told)]).toEqual(solutions);
  expect(told).toMatchObject({ solution: solutions[0], rating, ratingIsLowerBound: techniques.includes('trial') });
  const page = readFileSync(new URL('../../docs/cryptarithm-techniques.md', import.meta.url), 'utf8');
  for (const technique of Object.keys(told.techniques)) expect(page).toContain(`| \`${technique}\` |`);
});

test.each([PRODUCT, LONELY_EIGHT, 'COUNT-COIN=SNUB', 'AB+B=CA; CA+CA=ADE'])(
  '%j lights the letters that it reads',
  (puzzle) => {
    const { figure } = solveCryptarithm(puzzle, { restate: true });
    const letterAt = ({ row, column }) =>
      figure.cells.find((cell) => cell.row === row && cell.column === column).letter;
    const lit = explain(puzzle).steps.filter(({ board, working }) => board.lit.length > 0 && !working);
    expect(lit.length).toBeGreaterThan(1);
    for (const { board, because } of lit)
      expect(new Set(board.lit.map(letterAt).filter(Boolean))).toEqual(new Set(because.map(({ letter }) => letter)));
  },
);

test('the rows of working are labelled as the steps name them', () => {
  const names = ['multiplicand', 'multiplier', 'partial product 1', 'partial product 2', 'product'];
  expect(explain(PRODUCT).labels).toEqual(names.map((text, at) => ({ row: at + 1, text })));
  expect(explain(LONELY_EIGHT).labels[3]).toEqual({ row: 4, text: 'top of subtraction 2' });
});

test('a case within a case is named, and each link is argued on a board of its own', () => {
  const { text, working, workingBoards } = explain('DONALD+GERALD=ROBERT').steps.find(
    (step) => step.technique === 'cases',
  );
  const [, name, value] = /Case 1, (\w+) = (\d):/.exec(text);
  const line = working.findIndex((one) => one.startsWith(`Case 1, ${name} = ${value}: `));
  const { candidates, carries } = workingBoards[line];
  expect(candidates[name] ?? carries.find((carry) => carry.name === name).values).toEqual([Number(value)]);
  expect(text).toMatch(/Case 2, /);
});

test('a notation is explained where it is first used', () => {
  expect(wordsOf(explain('COUNT - COIN = SNUB'))).toMatch(/^Read the subtraction as COIN \+ SNUB = COUNT\. /);
  expect(wordsOf(explain(LONELY_EIGHT)).match(/the divisor is \?5 \?6 \?7/g)).toHaveLength(1);
  expect(wordsOf(explain('I + BB = ILL', { base: 16 }))).toContain('values are written in base ten');
});

test('the scale tells puzzles apart, and a ceiling changes no rating', () => {
  const sums = ['TO+GO=OUT', 'SEND+MORE=MONEY', 'DONALD+GERALD=ROBERT', 'EARTH+AIR+FIRE+WATER=NATURE'];
  const rate = (text, most) => rateCryptarithm(readCryptarithm(text), new Budget(), most);
  const grades = sums.map((text) => rate(text));
  expect(grades.map(({ difficulty }) => difficulty)).toEqual(['easy', 'medium', 'hard', 'diabolical']);
  for (const [at, text] of sums.entries()) {
    expect(rate(text, grades[at].rating)).toEqual(grades[at]);
    expect(rate(text, grades[at].rating - 0.1)).toBeUndefined();
  }
  expect(solveCryptarithm('TWO+TWO=FOUR', { rate: true, limit: 1 }).rating).toBeUndefined();
  expect(solveCryptarithm('TO+GO=OUT', { rate: true, limit: 1 }).difficulty).toBe('easy');
});

test('a hint goes on from what the player knows', () => {
  const hint = (progress) => hintCryptarithm('SEND+MORE=MONEY', { progress });
  expect(hint({ M: 1, s: 8 })).toMatchObject({ mistakes: [{ letter: 'S', value: 8 }], steps: [], candidates: {} });
  expect(() => hint({ Q: 1 })).toThrow('progress names "Q"');
  const progress = {};
  for (let told = hint(progress); !told.solved; told = hint(progress)) {
    expect(told.steps.length).toBeLessThanOrEqual(4);
    if ('M' in progress) expect(wordsOf(told)).not.toMatch(/one digit more|starts with 0/);
    Object.assign(progress, placedBy(told));
  }
  expect([progress]).toEqual(solveCryptarithm('SEND+MORE=MONEY').solutions);
  expect(hintCryptarithm('TWO+TWO=FOUR', { progress: { F: 1, T: 7, O: 8 } }).conflicts).toEqual([
    { message: 'No solution has T = 7 and O = 8.', letters: ['T', 'O'] },
  ]);
});

test("a hint's picture has the carries, the lit column and the digits left", () => {
  const { body } = hintCryptarithmTask.run(
    { puzzle: 'SEND+MORE=MONEY', progress: { M: 1 } },
    { format: 'svg', budget: {} },
  );
  expect(body.match(/>c3<\/text>/g)).toHaveLength(2);
  expect(/<path fill="#fff1b8" d="([^"]*)"/.exec(body)[1].match(/M/g)).toHaveLength(3);
  expect(body.match(/>9<\/text>/g)).toHaveLength(7);
});

test('the suggested givens, once fixed, leave one solution and take no step', () => {
  const { suggestedGivens, ambiguous, steps } = explain('TWO + TWO = FOUR');
  expect(ambiguous).toEqual(['T', 'W', 'O', 'U', 'R']);
  expect(placedBy({ steps })).toEqual({ F: 1 });
  const fixed = Object.fromEntries(suggestedGivens.map(({ letter, value }) => [letter, value]));
  const told = explain('TWO + TWO = FOUR', { fixed });
  expect(told.count).toBe(1);
  expect(Object.keys(placedBy(told)).filter((letter) => letter in fixed)).toEqual([]);
  expect({ ...fixed, ...placedBy(told) }).toEqual(told.solution);
});

test('a puzzle with no solution says why, and how else it might be read', () => {
  const told = explain('AB + C = AB + D');
  expect(told).toMatchObject({ status: 'complete', count: 0, warnings: [{ code: 'other_reading' }] });
  expect(told.reason).toBe(`The rules lead to a contradiction at step ${told.steps.length}.`);
  expect(told.steps.at(-1).text).toMatch(/that is C = D \+ 10×c1, which no digits/);
  expect(explain('ABCDEF + GHIJK = A').reason).toBe('There are 11 different letters, but only 10 digits.');
  expect(explain('A^B = 11')).toMatchObject({ count: 0, reason: 'No choice of digits makes it true.' });
});

test('a time-out returns the steps found so far, which are true', () => {
  const text = 'DONALD+GERALD=ROBERT';
  const [solution] = solveCryptarithm(text).solutions;
  let polls = 0;
  const { status, steps } = explain(text, { shouldStop: () => ++polls > 20 });
  expect(status).toBe('timeout');
  expect(steps.length).toBeGreaterThan(3);
  expect(steps.flatMap(({ removed }) => removed).filter(({ letter, value }) => solution[letter] === value)).toEqual([]);
  expect(explain(text, { timeoutMs: 0 })).toMatchObject({ status: 'timeout', count: 0, steps: [] });
});

test('a sum too long to argue is left to trials', () => {
  expect(explain(`${'A+'.repeat(110)}A = 777`)).toMatchObject({ techniques: { trial: 1 }, solution: { A: 7 } });
});

test('the text has numbered steps, and then the answer or the fault', () => {
  const textOf = (request) => explainCryptarithmTask.run(request, { format: 'text', budget: {} }).body;
  expect(textOf({ operands: ['TO', 'GO'], result: 'OUT' })).toMatch(/^1\. .*\n\nT: 2, O: 1, G: 8, U: 0\n# Rated /s);
  expect(textOf({ operands: ['1?', '?5'], result: '42' })).toContain('\n17+25=42\n');
  expect(textOf({ puzzle: 'TWO+TWO=FOUR' })).toMatch(/# There are several .*\n# To leave one solution, give \w = \d/);
  expect(textOf({ puzzle: 'A+A=7' })).toMatch(/^1\. .*\n# No solution\. The rules lead/);
});
