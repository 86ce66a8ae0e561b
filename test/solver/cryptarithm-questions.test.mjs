import { describe, expect, test } from 'vitest';
import { explainCryptarithm, generateCryptarithms, solveCryptarithm } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { splitCryptarithms } from '../../src/solver/cryptarithm/reading/split.ts';
import { errorOf } from '../support/errors.mjs';

/** In these tests, ¶ ends a line. */
const lines = (text) => text.replaceAll('¶', '\n');
const solve = (text, options) => solveCryptarithm(lines(text), options);
const answerTo = (text, options) => {
  const { letters, count, solutions } = solve(text, { limit: 20, ...options });
  return { letters, count, solutions };
};

test.each([
  ['Quiz¶ TO¶+GO¶---¶OUT', 'TO+GO=OUT'],
  ['ROUND 2¶ TO¶+GO¶---¶OUT¶— Anonymous', 'TO+GO=OUT'],
  ['QUIZ¶TO+GO=OUT¶// unsolved', 'TO+GO=OUT'],
  ['[code]¶ to¶+go¶---¶out¶[/code]', 'to+go=out'],
  ['Caf\ufffd puzzle¶TO+GO=OUT', 'TO+GO=OUT'],
  ['b)  TO¶  + GO (again)¶  ----¶   OUT // total', 'TO+GO=OUT'],
  ['7. TO + GO = OUT.', 'TO+GO=OUT'],
  ['**TO + GO = OUT**', 'TO+GO=OUT'],
  ['Solve TO + GO = OUT -- by Anonymous', 'TO+GO=OUT'],
  ['Eat + That = Apple', 'Eat+that=applE'],
  [' ¹¶ 4A¶+B8¶---¶ 83', '4A+B8=83'],
  [' 4A¶+B8¶---¶ 83¶---¶ 1', '4A+B8=83'],
  ['ABCDxE=DCBA', 'ABCD*E=DCBA'],
  ['abcdxe=dcba', 'abcd*e=dcba'],
  ['ДВА х ДВА = ЧЕТЫРЕ', 'ДВА*ДВА=ЧЕТЫРЕ'],
  ['*7 + 2* = 85', '?7+2?=85'],
  [' _7¶+2_¶---¶ 85', '?7+2?=85'],
  ['Base 4¶ A¶+A¶--¶BC', 'A+A=BC', { base: 4 }],
  ['# base four¶A+A=BC', 'A+A=BC', { base: 4 }],
  ['Octal¶¶A+A=BC', 'A+A=BC', { base: 8 }],
  ['A+A=BC (BASE 4)', 'A+A=BC', { base: 4 }],
  ['Leading zeros are allowed¶A+A=BC', 'A+A=BC', { leadingZeros: true }],
  ['No leading zeros¶A+A=BC', 'A+A=BC'],
  ['A+A=BC¶Digits may repeat.', 'A+A=BC', { distinct: false }],
])('%j is %s', (text, plain, options) => {
  expect(answerTo(text)).toEqual(answerTo(plain, options));
});

test.each([
  ['QUIZ¶  TO¶+ GO¶----¶ OUT', ['TO+GO=OUT', 'QUIZ+TO+GO=OUT']],
  ['TEN¶¶TEN¶FORTY¶---¶SIXTY', ['TEN+FORTY=SIXTY', 'TEN+TEN+FORTY=SIXTY']],
  ['  TEN (first)¶  TEN¶FORTY¶-----¶SIXTY', ['TEN+FORTY=SIXTY', 'TEN+TEN+FORTY=SIXTY']],
  [' 11¶ 14A¶+1B8¶----¶ 313', ['14A+1B8=313', '11+14A+1B8=313']],
  [' 4A¶+B8¶ 1¶---¶ 83', ['4A+B8=83', '4A+B8+1=83']],
  ['  3¶  A8¶×  B¶----¶ 152', ['A8×B=152', '3×A8×B=152', '3+A8×B=152']],
  ['Subtraction¶¶OUT¶ GO¶---¶ TO', ['OUT-GO=TO', 'OUT+GO=TO']],
  ['AB¶ C¶-D¶--¶ E', ['AB-C-D=E', 'AB+C-D=E']],
  ['口7 + 2口 = 85', ['□7+2□=85', '口7+2口=85']],
  ['– TO + GO = OUT', ['TO+GO=OUT', '-TO+GO=OUT']],
  ['to + go = out // nice', ['to+go=out', 'to+go=out//(nice)']],
  ['TO¶+GO¶---¶OUT.', ['TO+GO=OUT', 'TO+GO=OUT□']],
  ['..TO¶+.GO¶----¶.OUT', ['TO+GO=OUT', '□□TO+□GO=□OUT']],
  ['A.5¶x 3¶---¶4.B', ['A5×3=4B', 'A□5×3=4□B']],
  ['TО + GO = OUT', ['TO+GO=OUT', 'TО+GO=OUT']],
  ['ОДИН + OДИН = МНОГО', ['ОДИН+ОДИН=МНОГО', 'ОДИН+OДИН=МНОГО']],
  ['ABC + abc = DEF', ['ABC+ABC=DEF', 'ABC+abc=DEF']],
  ['abcd¶xe¶--¶dcba', ['abcd×e=dcba', 'abcd+xe=dcba']],
  ['SIXXTWO=TWELVE', ['SI×XTWO=TWELVE', 'SIX×TWO=TWELVE']],
  ['1*4 + 20 = 174', ['1□4+20=174', '1×4+20=174']],
  ['Binary stars¶A+A=AB', ['A+A=AB', 'A+A=AB']],
])('%j is a question', (text, puzzles) => {
  const { code, readings } = errorOf(() => solve(text));
  expect([code, readings.map(({ body }) => body.puzzle)]).toEqual(['ambiguous_puzzle', puzzles]);
  for (const { puzzle, ...options } of readings.map(({ body }) => body))
    expect(() => answerTo(puzzle, options)).not.toThrow();
  expect(new Set(readings.map(({ message }) => message)).size).toBe(readings.length);
});

test('a question says where the doubt is, and what each reading takes it for', () => {
  expect(errorOf(() => solve('A fine day¶ 1¶ 4A¶+B8¶---¶ 83'))).toMatchObject({
    line: 2,
    readings: [{ message: 'Line 2, "1", is a note.' }, { message: 'Line 2, "1", is part of the puzzle.' }],
  });
});

test('zeros that may pad the first partial product offer the rows from the left', () => {
  const { readings } = errorOf(() => solve('  47¶x 23¶----¶ 9?0¶ 1?1¶----¶1???'));
  expect(readings.map(({ body }) => solve(body.puzzle).count)).toEqual([1, 0]);
});

test.each([
  ['Base 4¶A+A=BC', { base: 10 }, 5],
  ['A+a=4', { caseSensitive: false }, 1],
  ['x7+2x=85', { blank: '?' }, 0],
  ['A+А=3', { caseSensitive: true }, 2],
  ['D9G/17=BD; -DE=FG; -FG=0', { layout: 'auto' }, 0],
])('%j is not questioned with %j', (text, options, count) => {
  expect(solve(text, options).count).toBe(count);
});

test('a rule that the text states holds in an explanation, and notes stay as they are in filled', () => {
  expect(explainCryptarithm('Leading zeros allowed\nAB+1=AA+2;A<1').solution).toEqual({ A: 0, B: 1 });
  expect(solve('Quiz¶1. TO + GO = OUT (TOO easy)', { fill: true }).filled).toEqual([
    'Quiz\n1. 21 + 81 = 102 (TOO easy)',
  ]);
});

test.each([
  '1...¶.4..¶----¶..4.¶..3¶Help!',
  '1 . | . .¶. 4 | . .¶----+----¶. . | 4 .¶. . | 3 1',
  '2 . 6¶. 5 .¶4 . 8',
  '1........'.repeat(9),
])('the grid %j is called that', (text) => {
  expect(errorOf(() => solve(text))).toMatchObject({
    code: 'syntax_error',
    message: expect.stringMatching(/is a grid/),
  });
});

test('a binary file is called that, and a word list that did not decode says so', () => {
  expect(errorOf(() => solve('\ufffdPNG\r\n')).message).toMatch(/an image/);
  expect(errorOf(() => generateCryptarithms('ONE TW\ufffd'))).toMatchObject({ code: 'invalid_character', column: 7 });
});

test.each([
  ['TO+GO=OUT (no zeros)', 1],
  ['TO+GO=OUT (GO prime)', 1],
  ['TO+GO=OUT¶Use the digits 1-9 only', 2],
  ['TO+GO=OUT¶Zero is not used', 2],
  ['TO+GO=OUT¶All digits are odd', 2],
  ['TO+GO=OUT¶Find the largest OUT', 2],
  ['TO+GO=OUT¶T is not 1', 2],
])('the condition in %j is refused at line %i', (text, line) => {
  expect(errorOf(() => solve(text))).toMatchObject({ line, message: expect.stringMatching(/a condition/) });
});

test.each([
  'Each letter stands for a different digit',
  'Replace the letters with digits from 0 to 9',
  'No number starts with zero',
  'Prime time puzzles',
])('%j is only a note', (note) => {
  expect(solve(`TO+GO=OUT¶${note}`).count).toBe(1);
});

describe('a batch', () => {
  const split = (text, rules = {}) => splitCryptarithms(lines(text), rules, new Budget());

  test.each([
    ['A=1¶A+B¶B+C¶---¶¶C=2', [1, 2, 3, 4, 6]],
    ['A=1¶TO¶+GO¶---¶OUT¶¶Two¶¶I¶+BB¶---¶ILL¶B=2', [1, 2, 7, 13]],
    ['TO¶¶+GO¶¶---¶¶OUT', [1]],
    ['# one¶TO¶# two¶GO¶---¶OUT¶# three', [2]],
    ['A¶+$¶--¶B¶¶391 : 17 = ??¶34¶--¶51¶51¶==', [1, 6]],
    ['My sums¶A=1¶oops¶B=2¶¶Hard ones:¶C=3', [2, 3, 4, 7]],
    ['TO + GO¶= OUT¶TO + GO =¶OUT¶¶A+B=¶A=1', [1, 3, 6, 7]],
  ])('%j has puzzles at lines %j', (text, starts) => {
    expect(split(text).map(({ line }) => line)).toEqual(starts);
  });

  const counts = (texts) => texts.map((text) => solve(text).count);

  test('obeys a heading, as far as the next one', () => {
    expect(counts(split('A+A=BC¶¶Base 4¶A+A=BC¶A+A=BC¶Base 6¶A+A=BC').map(({ text }) => text))).toEqual([5, 2, 2, 3]);
  });

  test.each([
    ['Base 4¶Leading zeros allowed¶A+A=BC', 3],
    ['Octal¶A+A=BC', 4],
    ['base=4¶A+A=BC', 2],
    ['  ONE¶+ HEX¶-----¶  TEN¶¶A+A=BC', 5],
  ])('the last puzzle of %j has %i solutions', (text, count) => {
    expect(solve(split(text).at(-1).text).count).toBe(count);
  });

  test.each([
    ['A+A=BC¶Base 4', [2]],
    ['A+A=BC¶¶Base 4', [2]],
    ['A+A=BC¶A+A=BC¶Base 4¶¶A+A=BC', [2, 2, 5]],
    [' A¶+A¶--¶BC¶Base 4¶¶A+A=BC', [2, 5]],
    ['THE+BEST+SPOT=SPOTS¶Leading zeros allowed', [10]],
  ])('a rule that closes a paragraph of %j belongs to it', (text, expected) => {
    expect(counts(split(text).map(({ text }) => text))).toEqual(expected);
  });

  test('asks about a rule between two puzzles', () => {
    expect(errorOf(() => split('A+A=BC¶Base 4¶A+A=BC')).readings.map(({ body }) => counts(body.puzzles))).toEqual([
      [5, 2],
      [2, 5],
    ]);
  });

  test.each(['A+B=C¶All digits are odd', 'All digits are odd¶A+B=C'])('keeps the condition in %j', (text) => {
    expect(errorOf(() => solve(split(text)[0].text)).message).toMatch(/a condition/);
  });

  test('does not repeat a heading of any length for each puzzle', () => {
    expect(split(`Base 4 ${'and so on '.repeat(50)}¶A+A=BC`).map(({ line }) => line)).toEqual([1, 2]);
  });

  test('asks how far a heading holds, unless the option is set', () => {
    const text = 'Base 4¶¶A+A=BC¶¶A+A=BC';
    expect(errorOf(() => split(text)).readings.map(({ body }) => counts(body.puzzles))).toEqual([
      [2, 2],
      [2, 5],
    ]);
    expect(split(text, { base: 10 })).toHaveLength(2);
  });

  test.each([
    ['A+B=9;¶A*B=20¶C=1', ['A+B=9;\nA*B=20', 'C=1']],
    ['TO +¶GO = OUT¶oops', ['TO +\nGO = OUT', 'oops']],
    ['A+B=C¶+D¶C=1', ['A+B=C\n+D', 'C=1']],
  ])('asks whether a sign joins the lines of %j', (text, joined) => {
    const { readings } = errorOf(() => split(text));
    expect(readings.map(({ body }) => body.puzzles)).toEqual([joined, text.split('¶')]);
  });
});
