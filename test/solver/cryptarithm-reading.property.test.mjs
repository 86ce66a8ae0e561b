import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PuzzleError } from '../../src/index.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';
import { divide, extractRoot, multiply, print } from '../support/naive-working.mjs';

const oneOf = fc.constantFrom;
const RUNS = Number(process.env.RUNS ?? 1500);
const LETTERS = 'MTHERSOKAN';

const numbers = (digits) => fc.noBias(fc.bigInt(10n ** BigInt(digits - 1) + 1n, 10n ** BigInt(digits) - 1n));
const someNumber = fc.integer({ min: 2, max: 4 }).chain(numbers);

/** A mask is a run of L for a letter, B for a blank and D for a digit. Every number ends in a letter. */
const hide = (number, mask) =>
  String(number).replace(/\d/g, (digit, place, { length }) => {
    const kind = place === length - 1 ? 'L' : mask[(place + length) % mask.length];
    return { L: LETTERS[digit], B: '?', D: digit === '0' ? 'M' : digit }[kind];
  });
const masks = oneOf('L', 'L', 'LB', 'LLD', 'BDL');

/** Each puzzle is its lines in some form, and in the plainest form. */
const sums = fc
  .record({
    terms: fc.array(someNumber, { minLength: 2, maxLength: 4 }),
    sign: oneOf('+', '+', '-', '×'),
    mask: masks,
    form: oneOf('tight', 'spaced', 'rows', 'rows', 'apart', 'signsAfter', 'oneSign', 'flushLeft', 'closed'),
    rule: oneOf('-', '=', '_', '─'),
    times: oneOf('×', 'x', '*'),
  })
  .map(({ terms, sign, mask, form, rule, times }) => {
    const used = sign === '+' ? terms : terms.slice(0, 2).sort((a, b) => Number(b - a));
    const total = used.reduce((a, b) => ({ '+': a + b, '-': a - b, '×': a * b })[sign]);
    const words = [...used, total].map((number) => hide(number, mask));
    const result = words.pop();
    const plain = `${words.join(sign)}=${result}`;
    const shown = sign === '×' ? times : sign;
    if (form === 'tight') return { plain, lines: [plain] };
    if (form === 'spaced') return { plain, lines: [`${words.join(` ${shown} `)} = ${result}`] };
    const set = (word) => (form === 'flushLeft' ? word : (form === 'apart' ? [...word].join(' ') : word).padStart(17));
    const rows = words.map((word, row) => {
      const isLast = row === words.length - 1;
      if (form === 'signsAfter') return `  ${set(word)}${isLast ? '' : ` ${shown}`}`;
      if (row > 0 && (isLast || form !== 'oneSign')) return `${shown} ${set(word)}`;
      return form === 'flushLeft' ? word : `  ${set(word)}`;
    });
    const last = form === 'flushLeft' ? result : `  ${set(result)}`;
    return { plain, lines: [...rows, rule.repeat(9), last, ...(form === 'closed' ? ['====='] : [])] };
  });

const PLAIN = { gap: '', rule: '-', times: '×', minus: '', bracket: ')', radical: '√', quotient: 'above' };
const workings = fc
  .record({
    rows: fc.oneof(
      fc.tuple(someNumber, someNumber).map(([a, b]) => multiply(a, b, 10)),
      fc.tuple(numbers(6), someNumber).map(([a, b]) => divide(a, b, 10)),
      numbers(6).map((a) => extractRoot(a, 10)),
    ),
    mask: masks,
    style: fc.record({
      gap: oneOf('', ' '),
      rule: oneOf('-', '_', '=', '─', ''),
      times: oneOf('x', '×', '*'),
      minus: oneOf('', '-', '− '),
      bracket: oneOf(')', '|', '/', '\\', '⟌'),
      radical: oneOf('√', '\\/'),
      quotient: oneOf('above', 'after', 'under'),
    }),
  })
  .map(({ rows, mask, style }) => {
    const hidden = rows.map((row) => ({ ...row, digits: hide(row.digits, mask) }));
    return { plain: print(hidden, PLAIN), lines: print(hidden, style).split('\n') };
  });

const TITLES = [
  ['Quiz'],
  ['Quiz', ''],
  ['CRYPTARITHM', ''],
  ['PUZZLE 12'],
  ['Can anyone help? I am stuck!'],
  ['Weekend', '=======', ''],
  ['## Monday'],
  ['**Hard**', ''],
  ['Find the digits:', '```'],
  ['31/12/1999', ''],
  ['No. 7 (tricky), caf\ufffd edition'],
];
const ENDINGS = [
  ['Thanks!'],
  ['', 'Cheers'],
  ['— Anonymous'],
  ['// unsolved'],
  ['```'],
  ['', 'From a magazine, page 4.'],
];
const REMARKS = [' // tricky', ' (my favourite)', ' # one solution', ' - nice'];

/** Each spoils one line, or returns it as it was. */
const SLIPS = [
  (line) => line.replace(/(?<=[A-Z?\d] ?)(?=[A-Z?\d])/, '$'),
  (line) => line.replace(/(?<=[A-Z?\d] ?)(?=[A-Z?\d])/, '\ufffd'),
  (line) => line.replace('+', '+×'),
  (line) => (/\w = \w/.test(line) ? line.replace(' + ', ' ') : line),
  (line) => (/\w = \w/.test(line) ? line.replace(' = ', ' ') : line),
];

/** The comparisons or the working, with each letter by its name. Forms number their blanks in different orders. */
function meaningOf(text, options) {
  const { letters, comparisons, layout, base } = readCryptarithm(text, options).puzzle;
  const isWord = (value) => Array.isArray(value) && value.every(Number.isInteger);
  const named = (_, value) => (isWord(value) ? value.map((symbol) => letters[symbol]?.[0] ?? ~symbol) : value);
  return JSON.stringify([base, comparisons.length > 0 ? comparisons : layout], named);
}

const puzzles = fc.oneof(sums, workings);
const maybe = (choices, none) => fc.oneof(fc.constant(none), oneOf(...choices));

test('a clean puzzle in any form is that puzzle', () => {
  const isRead = ({ plain, lines }) => {
    expect(meaningOf(lines.join('\n')), lines.join('\n')).toBe(meaningOf(plain));
  };
  fc.assert(fc.property(puzzles, isRead), { numRuns: RUNS });
});

test('among notes, and with a slip, it is that puzzle, a question that offers it, or an error at the slip', () => {
  const seen = { answers: 0, questions: 0, errors: 0 };
  const isRead = ({ plain, lines }, title, ending, remark, slip, place) => {
    const at = place % lines.length;
    const spoilt = lines.with(at, slip(lines[at]));
    const hasSlip = spoilt[at] !== lines[at];
    const remarked = lines.length === 1 ? [spoilt[0] + remark] : spoilt;
    const text = [...title, ...remarked, ...ending].join('\n');
    let offered;
    try {
      offered = [meaningOf(text)];
      seen.answers++;
    } catch (error) {
      if (!(error instanceof PuzzleError) || (!error.readings && !hasSlip)) throw new Error(text, { cause: error });
      if (!error.readings) {
        seen.errors++;
        expect(error.line, `${text}\n${error.message}`).toBe(title.length + at + 1);
        return;
      }
      seen.questions++;
      // Each of these throws unless its body has one meaning.
      offered = error.readings.map(({ body: { puzzle, ...options } }) => meaningOf(puzzle, options));
      expect(new Set(error.readings.map(({ message }) => message)).size, text).toBe(offered.length);
    }
    expect(offered, text).toContain(meaningOf(plain));
  };
  const same = (line) => line;
  const dress = [maybe(TITLES, []), maybe(ENDINGS, []), maybe(REMARKS, ''), maybe(SLIPS, same), fc.nat()];
  fc.assert(fc.property(puzzles, ...dress, isRead), { numRuns: 2 * RUNS });
  expect(seen.errors).toBeGreaterThan(RUNS / 10);
  expect(seen.questions).toBeGreaterThan(0);
  expect(seen.questions).toBeLessThan(seen.answers / 5);
});
