import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { explainCryptarithm, solveCryptarithm } from '../../src/index.ts';
import { LADDER } from '../../src/solver/cryptarithm/techniques/ladder.ts';
import { explainCryptarithmTask } from '../../src/tasks/explain-cryptarithm.ts';

const explain = (text, options) => explainCryptarithm(text, { timeoutMs: Infinity, ...options });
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

test('SEND + MORE = MONEY goes as it does in a textbook', () => {
  const told = explain('SEND + MORE = MONEY');
  expect(Object.keys(placedBy(told)).slice(0, 4)).toEqual(['M', 'O', 'S', 'R']);
  expect(told).toMatchObject({ status: 'complete', count: 1, difficulty: 'hard', ratingIsLowerBound: false });
  expect(told.steps.length).toBeLessThanOrEqual(12);
  expect(told.steps.map(({ board, ...step }) => step)).toContainEqual({
    technique: 'column',
    rating: 1.2,
    text: 'Column 4 reads S + 1 = 0 + 10, so S = 9.',
    placed: [{ letter: 'S', value: 9 }],
    removed: [],
    because: [{ letter: 'S' }, { letter: 'M', value: 1 }, { letter: 'O', value: 0 }],
  });
});

const EXAMPLES = [
  ['FORTY+TEN+TEN=SIXTY', ['carry_in', 'last_digit', 'different_letters', 'relation', 'column_cases']],
  ['BASE+BALL=GAMES', ['leading_digit', 'only_digit', 'column', 'bounds', 'parity', 'two_columns']],
  ['POINT+ZERO=ENERGY', ['only_letter', 'contradiction']],
  ['QTUTUUU+QRATKYK=EKUKPEU', ['shared_digits']],
  ['IURQUUI+IOPERER=WYYEEPPQ', ['column_cases']],
  ['EARTH+AIR+FIRE+WATER=NATURE', ['cases']],
  ['ABC\n×DE\n---\nFEC\nDEC\n----\nHGBC', ['times_one']],
  [LONELY_EIGHT, ['layout', 'size']],
  ['(A+B+C)^3=ABC', ['trial']],
];

test.each(EXAMPLES)('%j is solved with %j', (text, techniques) => {
  const options = { singleLetterZero: true };
  const told = explain(text, options);
  expect(Object.keys(told.techniques)).toEqual(expect.arrayContaining(techniques));
  expect([placedBy(told)]).toEqual(solveCryptarithm(text, options).solutions);
  expect(told.solution).toEqual(placedBy(told));
  expect(told.ratingIsLowerBound).toBe(techniques.includes('trial'));
  expect(told.steps.length).toBeLessThanOrEqual(60);
  for (const { technique, text, working } of told.steps) {
    expect(working !== undefined).toBe(technique === 'contradiction' || technique === 'cases');
    const withoutNotes = text.replace(/\. \(.*\.\)$/, '.');
    expect(withoutNotes.split('. ').length).toBe(working ? 2 : 1);
    for (const line of working ?? []) expect(line).toMatch(/^[^.]+\.$/);
  }
});

test('a supposition lists its links, and its working argues each', () => {
  const { steps } = explain('DONALD+GERALD=ROBERT');
  const fault = 'olumn 6 reads D + G + c5 = 3; D + G + c5 is at least 2 + 4 + 0 = 6, which is impossible.';
  expect(steps.find(({ working }) => working)).toMatchObject({
    text: `If L = 1, then c1 = 1, R = 3 and c2 = 0 (column 2); then c${fault} So L is not 1.`,
    working: [expect.stringMatching(/^Column 2 reads 1 \+ 1 \+ c1 = R .* so c1 = 1, R = 3 and c2 = 0\.$/), `C${fault}`],
  });
});

test('every technique has an example, and the page lists them in order with their ratings', () => {
  const names = LADDER.map(({ name }) => name);
  expect(new Set(EXAMPLES.flatMap(([, techniques]) => techniques))).toEqual(new Set(names));
  const page = readFileSync(new URL('../../docs/cryptarithm-techniques.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(\w+)` \| ([\d.]+) \|/gm)].map(([, name, rating]) => [name, Number(rating)]);
  expect(rows).toEqual(LADDER.toSorted((a, b) => a.rating - b.rating).map(({ name, rating }) => [name, rating]));
  expect(rows.map(([name]) => name)).toEqual(names);
});

test('a notation is explained where it is first used', () => {
  const textOf = (...args) =>
    explain(...args)
      .steps.map(({ text }) => text)
      .join('\n');
  expect(textOf('COUNT - COIN = SNUB').match(/from the right in COIN \+ SNUB = COUNT/g)).toHaveLength(1);
  expect(textOf(LONELY_EIGHT).match(/the divisor is \?5 \?6 \?7/g)).toHaveLength(1);
  expect(textOf('I + BB = ILL', { base: 16 })).toContain('Values are written in base ten.');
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
  expect(told.steps.at(-1).text).toMatch(/C and D must differ/);
  expect(explain('ABCDEF + GHIJK = A').reason).toBe('There are 11 different letters, but only 10 digits.');
  expect(explain('A^B = 11')).toMatchObject({ count: 0, reason: 'No choice of digits makes it true.' });
});

test('a time-out returns the steps found so far, which are true', () => {
  const text = 'DONALD+GERALD=ROBERT';
  const [solution] = solveCryptarithm(text).solutions;
  let polls = 0;
  const { status, steps } = explain(text, { shouldStop: () => ++polls > 10 });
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
