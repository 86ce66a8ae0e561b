import { describe, expect, test } from 'vitest';
import { generateCryptarithms, solveCryptarithm } from '../../src/index.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { errorOf } from '../support/errors.mjs';

/** In these tests, ¶ ends a line. */
const lines = (text) => text.replaceAll('¶', '\n');
const solve = (text, options) => solveCryptarithm(lines(text), options);
const codesOf = ({ warnings = [] }) => warnings.map(({ code }) => code);
const LONG = { layout: 'long' };

describe('a puzzle in rows means the same as its equation', () => {
  test.each([
    [
      'TO+GO=OUT',
      ['TO +¶GO¶---¶OUT', 'TO¶GO +¶---¶OUT', 'T O¶+ G O¶---¶O U T¶===', 'T,O¶+G,O¶---¶O,U,T', 'TO¶+) GO¶---¶OUT'],
    ],
    [
      'TO+GO=OUT',
      [
        'TO¶+ GO¶----¶= OUT',
        'TO¶+¶GO¶---¶OUT',
        ',T,O¶+,G,O¶-,-,-¶O,U,T',
        'TO¶¶+GO¶---¶OUT',
        'TO¶¶GO¶---¶OUT',
        'TO+¶¶GO=OUT',
      ],
    ],
    ['ABCD*E=DCBA', ['ABCD¶xE¶--¶DCBA', 'ABCD¶*E¶--¶DCBA', 'ABCD*¶E¶--¶DCBA', 'ABCDx¶E¶--¶DCBA', 'ABCD¶E x¶--¶DCBA']],
    ['ABCD*E=DCBA', ['A B C D¶X E¶--¶D C B A', 'A B C D¶*     E¶--¶D C B A']],
    ['COUNT-COIN=SNUB', ['COUNT¶COIN¶----- -¶SNUB', 'COUNT¶COIN -¶-----¶SNUB']],
    ['MAIL+XMAS=EARLY', ['M A I L¶X M A S¶---¶E A R L Y']],
    ['A*B*C=D', ['A¶* B¶* C¶--¶D', 'A¶*¶B¶*¶C¶--¶D', 'A¶x¶B¶x¶C¶--¶D']],
    ['a+x+b=cd', ['a¶x¶b¶--¶cd']],
    ['A+?+B=?C', ['A¶*¶B¶--¶*C']],
    ['A+B*C=DE', ['A¶+B¶x C¶--¶DE']],
    ['?7+2?=85', ['*7¶+2*¶--¶85', '. 7¶+ 2 .¶--¶8 5', '*7¶2*¶--¶85', '□7+2■=85']],
    ['AB*C=DE; DE+F=GH', ['AB¶xC¶--¶DE¶+F¶--¶GH']],
    ['AB*CD=EFG; EFG+11=EHI', [' AB¶xCD¶---¶EFG¶+11¶---¶EHI']],
    ['AB/C=D', ['AB¶÷C¶--¶D']],
  ])('%s', (equation, texts) => {
    const expected = solve(equation);
    expect(expected.count).toBeGreaterThan(0);
    for (const text of texts) expect(solve(text), text).toEqual(expected);
  });
});

test.each([
  ['Game¶¶TO¶+GO¶---¶OUT', [1]],
  ['**Game**¶¶Find the digits.¶¶TO+GO=OUT', [1, 3]],
  ['Game¶====¶¶# a note¶TO¶+GO¶---¶OUT', [1, 2]],
  ['Try this!¶```text¶TO¶+GO¶---¶OUT¶```¶Thanks', [1, 2, 7, 8]],
])('%j skips lines %j', (text, ignoredLines) => {
  expect(solve(text)).toEqual({ ...solve('TO+GO=OUT'), ignoredLines });
});

describe('working', () => {
  test.each([
    ['  89¶ x16¶ ---¶ 5?4¶ 8?0¶----¶14?4', {}, '534 890 1424'],
    ['   47¶ x 23¶  9?¶  1?1¶ 1???', {}, '94 141 1081'],
    ['  47¶x 23¶ 1?1¶ 9?.¶1???', {}, '141 94 1081'],
    ['123¶x405¶---¶615¶492¶---¶4?815', {}, '49815'],
    ['125¶x 24¶---¶?00¶?50¶----¶?000', {}, '500 250 3000'],
    ['  123¶ x4?5¶-----¶  ?15¶?9?00¶-----¶49?15', {}, '405 615 49200'],
    ['  123¶ x4?5¶-----¶  ?15¶ 000¶?92¶-----¶49?15', {}, '405 615 000 492'],
    ['  123¶ x4O5¶-----¶  ?15¶ OOO¶?92¶-----¶49?15', {}, '405 615 000 492'],
    ['  1?2¶3)306¶  3¶  00¶   0¶   06¶    6¶    0', {}, '102'],
    ['391 : 17 = ??¶34¶--¶ 51¶ 51¶ --¶  0', {}, '23'],
    ['  ??¶ ---¶ 391|17¶ 34¶ --¶  51¶  51', {}, '23 391 17'],
    ['391 |17¶34   ---¶--   ??¶ 51¶ 51', {}, '34 23 51'],
    ['17 / 391 \\ ??¶     34¶      51¶      51¶       ?', {}, '23 34 51 51 0'],
    ['   ??¶¶17)391¶   34¶   --¶¶    51¶    51¶    --¶     0', {}, '23 17 391'],
    ['   ??¶  ---¶17/391¶  -34¶    51¶   -51', {}, '23 17 391'],
    ['√7?9(??¶ 4¶ 3?9¶ 3?9', {}, '729 27'],
    ['ABCxDE=FEC+DEC=HGBC', LONG, '125 37 875 375 4625'],
    ['123 x 4?? = 615 + 492 = 4????.', LONG, '405 615 492 49815'],
    ['D9G/17=BD; -DE=FG; -FG=0', LONG, '391 17 23 34 51'],
    ["5'A9 gives root AB; - 4 = 1A9; - 1A9 = 0", LONG, '29 23 4 129'],
    ['TO+GO=OUT', LONG, '21 81 102'],
  ])('%j', (text, options, numbers) => {
    const result = solve(text, { ...options, fill: true });
    expect([result.count, codesOf(result)]).toEqual([1, []]);
    expect(result.filled[0].match(/\d+/g).join(' ')).toContain(numbers);
  });

  test('the columns place the zeros, and without them each placement is offered', () => {
    const sevens =
      '        *7***¶ ***)********¶     ****¶       ***¶       ***¶       ****¶        ***¶         ****¶         ****';
    expect(solve(sevens, { fill: true })).toMatchObject({
      count: 1,
      filled: [expect.stringContaining('124)12128316')],
    });
    const { readings } = errorOf(() => solve(sevens.replaceAll(' ', '')));
    const counts = readings.map(({ body: { puzzle, ...options } }) => solve(puzzle, options).count);
    expect(counts).toContain(1);
    expect(counts.at(-1)).toBe(85);
  });

  test('a row of zeros that could stand in two places gives each solution once', () => {
    expect(solve('12*????=24+00+36=?????', { ...LONG, fill: true }).filled).toEqual([
      '12*3002=24+00+36=36024',
      '12*3020=24+00+36=36240',
    ]);
  });
});

test('blanks are numbered in reading order, reserve no digit, and may be fixed', () => {
  expect(solve('A+?=?A').count).toBe(0);
  expect(solve('A+?=2').solutions).toEqual([{ A: 1, '?1': 1 }]);
  expect(solve('#+#=9', { blank: '#', fixed: { '?2': 4 } }).solutions).toEqual([{ '?1': 5, '?2': 4 }]);
  expect(solve(`${'?'.repeat(300)}+A=1${'0'.repeat(299)}B`, { fixed: { A: 9 }, countOnly: true }).count).toBe(9);
});

test('filled is the text as it was sent, with digits above 9 as letters', () => {
  const { filled } = solveCryptarithm("\ufeff\r\n# note\r\nＡ ＋ 𝐁 = '30'\u00a0; 𝐁>Ａ \r\n\r\n", {
    base: 17,
    fill: true,
  });
  expect(filled).toEqual(["# note\nE ＋ G = '30'\u00a0; G>E "]);
});

test.each([
  ['A+B=A', /singleLetterZero=true, or with leadingZeros=true\.$/],
  ['ABCD+EFGH=IJKA', /one with distinct=false\.$/],
  ['ABCDE*FGHIJ=KLMNOPQRST', /distinct=false/],
])('%j has a solution without a default', (text, message) => {
  expect(solve(text)).toMatchObject({
    count: 0,
    warnings: [{ code: 'other_reading', message: expect.stringMatching(message) }],
  });
});

test.each([
  ['ABC¶x DE¶--¶FEC¶DEC¶DEC¶--¶HGBC', {}, 'syntax_error', 6, /one too many/],
  ['?¶17)???¶?4¶5?¶??¶0', {}, 'syntax_error', 5, /one too many/],
  ['A = BC times D', {}, 'syntax_error', 1, /found "times"/],
  ['A + B = C (mod 7)', {}, 'syntax_error', 1, /a condition/],
  ['A + B = C¶C is even', {}, 'syntax_error', 2, /a condition/],
  ['AB = C!', {}, 'syntax_error', 1, /found "!"/],
  ['17)391¶34¶--¶51¶51', {}, 'syntax_error', 1, /quotient above/],
  ['??¶17)391', {}, 'syntax_error', 2, /rows of working/],
  ['??¶17)391¶34 + 1¶51', {}, 'syntax_error', 3, /one number/],
  ['..7¶+ 2$¶---¶.85', {}, 'syntax_error', 2, /"\$".*blank/],
  ['A5¶+27¶--¶6B¶1C¶--¶48', {}, 'syntax_error', 5, /a sign/],
  ['TO¶+GO¶---¶OUT¶OUT', {}, 'syntax_error', 5, /a sign/],
  [' ?68 | 12¶  48 |---¶   0 | 6?', {}, 'syntax_error', 2, /a row for each digit/],
  ["12'167 gives root AB; -8=4167; -4167=0", {}, 'syntax_error', 1, /square roots/],
  ['  AB¶√12167¶ 8¶ 4167¶ 4167', {}, 'syntax_error', 1, /square roots/],
  ['Game¶¶TO¶+G$¶---¶OUT', {}, 'syntax_error', 4, /"\$"/],
  ['TO¶+GO¶---¶OUT¶¶I¶+BB¶---¶ILL', {}, 'multiple_puzzles', 6, /second puzzle/],
  ['A+B=C¶¶D+E=F', {}, 'multiple_puzzles', 3, /second puzzle/],
  ['AB gives root C', {}, 'syntax_error', 1, /working such as A'BC/],
  ['AB*CD=EF-GH=IJ', LONG, 'syntax_error', 1, /such as ABC\*DE/],
  [`${'?'.repeat(1000)}*${'?'.repeat(300)}=${'?+'.repeat(299)}?=?`, LONG, 'too_large', undefined, /200,000/],
  ['A=1', { blank: '7' }, 'invalid_request', undefined, /cannot name "7"/],
  ['A=1', { layout: 'short' }, 'invalid_request', undefined, /auto, long/],
])('refusal %#', (text, options, code, line, message) => {
  const error = errorOf(() => solve(text, options));
  expect([error.code, error.line]).toEqual([code, line]);
  expect(error.message).toMatch(message);
});

describe('answers', () => {
  const answer = (puzzle, format, options) => {
    let streamed = '';
    const emit = (line) => {
      streamed += line;
    };
    const { body } = TASKS.solveCryptarithm.run({ puzzle: lines(puzzle), ...options }, { format, budget: {}, emit });
    return streamed + body;
  };

  test('text shows blanks and working filled in', () => {
    expect(answer('?¶+1¶--¶A', 'text', { limit: 2, fixed: { A: 3 } })).toBe(lines('2¶+1¶--¶3¶'));
    expect(answer('?+?=3', 'text')).toBe(lines('1+2=3¶2+1=3¶'));
    expect(answer('A+1=3', 'text', { fill: true })).toBe(lines('A: 2¶2+1=3¶'));
    expect(TASKS.solveCryptarithmBatch.solve({ text: '?+1=3', index: 0 }, {}, {}).toText()).toBe('2+1=3\n');
  });

  test('a stream fills each solution', () => {
    expect(answer('?+1=3', 'ndjson', { fill: true })).toBe(
      '{"solution":{"?1":2},"filled":"2+1=3"}\n{"result":{"letters":["?1"],"status":"complete","count":1}}\n',
    );
  });

  test('the picture puts each row in the columns of its digit, even where the text did not', () => {
    const [, puzzle, solved] = answer('123¶x405¶---¶?15¶492¶---¶4?815', 'svg').split('<g transform');
    const glyphs = [...solved.matchAll(/<text x="(-?\d+)" y="(\d+)">(\d)</g)].sort(
      (a, b) => a[2] - b[2] || a[1] - b[1],
    );
    const rows = [];
    for (const [, x, y, digit] of glyphs)
      rows[(y - 25) / 34] = (rows[(y - 25) / 34] ?? '').padEnd(4 + (x - 12) / 24) + digit;
    expect(rows).toEqual(['  123', '  405', '  615', '492', '49815']);
    expect(puzzle.match(/h16v20/g)).toHaveLength(2);
  });

  test('the picture escapes signs', () => {
    expect(answer('A<B && B<3', 'svg')).toMatch(/>&#60;<.*Exactly 1 solution/s);
  });
});

describe('generating', () => {
  const WORDS = ['a', 'b', 'c', 'ab', 'ba', 'aa', 'cb', 'abc', 'cab', 'bca'];

  function bruteForce({ operator, allowRepeats, result, operandCount, base }) {
    const choose = (count, from) =>
      count === 0
        ? [[]]
        : WORDS.slice(from).flatMap((word, index) =>
            choose(count - 1, from + index + +!allowRepeats).map((rest) => [word, ...rest]),
          );
    return (result ? [result] : WORDS)
      .flatMap((right) =>
        choose(operandCount, 0)
          .filter((left) => allowRepeats || !left.includes(right))
          .map((left) => `${left.join(operator)}=${right}`),
      )
      .filter((puzzle) => solveCryptarithm(puzzle, { base, limit: 2 }).count === 1);
  }
  const inAnyOrder = (puzzle) => puzzle.replace(/^[^=]*/, (left) => left.split(/[+*]/).sort());

  test.each([
    { operator: '*', operandCount: 2, base: 10 },
    { operator: '*', operandCount: 2, base: 3, allowRepeats: true },
    { operator: '*', operandCount: 3, base: 5, allowRepeats: true, result: 'bca' },
    { operator: '+', operandCount: 3, base: 10, allowRepeats: true, result: 'acc' },
  ])('%o finds what brute force does', (options) => {
    const found = generateCryptarithms(WORDS, options).puzzles.map(({ puzzle }) => inAnyOrder(puzzle));
    expect(found.length).toBeGreaterThan(0);
    expect(found.sort()).toEqual(bruteForce(options).map(inAnyOrder).sort());
  });
});
