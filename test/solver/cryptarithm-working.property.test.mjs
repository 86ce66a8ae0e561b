import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveCryptarithm } from '../../src/index.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';
import { allLike, divide, extractRoot, matches, multiply, print } from '../support/naive-working.mjs';

const oneOf = fc.constantFrom;
const RUNS = Number(process.env.RUNS ?? 60);

const STYLES = fc.record({
  gap: oneOf('', ' '),
  rule: oneOf('-', '_', '=', '─', ''),
  times: oneOf('x', '×', '*', ''),
  minus: oneOf('', '-', '− '),
  bracket: oneOf(')', '|', '/', '\\', '⟌'),
  radical: oneOf('√', '\\/'),
  quotient: oneOf('above', 'after', 'under'),
  hidesZero: fc.boolean(),
  blank: oneOf('?', '□', '*', '.', '#'),
  isAligned: oneOf(true, true, true, false),
});

/** The shares of digits that become letters and blanks, and the dice that pick them. */
const hidings = (shares) =>
  fc.record({ shares, dice: fc.array(fc.noBias(fc.nat(99)), { minLength: 101, maxLength: 101 }) });

function hide(rows, { shares: [letters, blanks], dice }) {
  let thrown = 0;
  const symbolFor = (digit) => {
    const die = dice[thrown++ % dice.length];
    const value = Number.parseInt(digit, 36);
    if (die < letters && value < 23) return 'ABCDEFGHIJKLMNOPQRSTUVW'[value];
    return die < letters + blanks || value > 9 ? '?' : digit;
  };
  return rows.map((row) => ({ ...row, digits: [...row.digits].map(symbolFor).join('') }));
}

/** With no sign and no rules, a multiplication needs two partial products to show what it is. */
const isPlain = (rows, { times, rule }) => rows.length > 4 || times !== '' || rule !== '';

function printed(rows, style) {
  const text = print(rows, style).replaceAll('?', style.blank);
  return style.isAligned ? text : text.replace(/^ +/gm, '');
}

/** Bases with as many digits, in all, as brute force can afford. */
const SIZES = oneOf([3, 7], [4, 6], [5, 5], [10, 3], [12, 3]);
const ofLength = (base, length) =>
  fc.noBias(fc.bigInt(BigInt(base) ** BigInt(length - 1), BigInt(base) ** BigInt(length) - 1n));
const pairs = (work, mostFirst) =>
  SIZES.chain(([base, digits]) =>
    fc
      .integer({ min: 1, max: mostFirst(digits) })
      .chain((first) => fc.tuple(ofLength(base, first), ofLength(base, digits - first)))
      .map(([a, b]) => ({ base, rows: work(a, b, base) })),
  );

const SMALL = {
  multiplication: pairs(multiply, (digits) => digits - 1),
  division: pairs(
    (divisor, total, base) => divide(total, divisor, base),
    (digits) => (digits - 1) >> 1,
  ),
  root: SIZES.chain(([base, digits]) =>
    ofLength(base, digits).map((total) => ({ base, rows: extractRoot(total, base) })),
  ),
};

test.each(Object.keys(SMALL))('a printed %s has the same solutions as brute force', (operation) => {
  let ambiguous = 0;
  const agrees = ({ base, rows }, chosen, hiding) => {
    const hidden = hide(rows, hiding);
    const style = { ...chosen, hidesZero: chosen.hidesZero && hidden.at(-1).digits === '0' };
    const text = printed(hidden, style);
    const options = { base, fill: true, blank: style.blank === '#' ? '#' : undefined };
    fc.pre(isPlain(rows, style));
    // Without its indentation, working that has lost rows to zeros is a question.
    const hasEveryRow = !rows[operation === 'root' ? 0 : 1].digits.includes('0');
    fc.pre(style.isAligned || hasEveryRow);
    const { puzzle } = readCryptarithm(text, options);
    // A row that repeats the letter of its own digit may also be a row of zeros, which brute force does not print.
    fc.pre(!puzzle.layout.rows.some(({ mayBeZero }) => mayBeZero));
    const result = solveCryptarithm(text, options);

    const asFilled = (row, index) => ({ ...hidden[index], digits: row.digits.toUpperCase() });
    const expected = allLike(rows, base)
      .filter((found) => matches(found, hidden, true))
      .map((found) => printed(found.map(asFilled), style));
    expect(result.status).toBe('complete');
    expect(result.filled.toSorted(), text).toEqual(expected.sort());
    expect(expected.length).toBeGreaterThan(0);
    ambiguous += +(expected.length > 1);
  };
  const shares = oneOf([100, 0], [0, 100], [0, 85], [30, 60], [50, 20], [10, 90]);
  fc.assert(fc.property(SMALL[operation], STYLES, hidings(shares), agrees), { numRuns: RUNS });
  expect(ambiguous).toBeGreaterThan(RUNS / 6);
});

test('working far beyond 2^53, with hundreds of blanks, is solved exactly in any base', () => {
  const large = oneOf(2, 7, 10).chain((base) =>
    fc.tuple(ofLength(base, 24), ofLength(base, 16), ofLength(base, 40), oneOf(0, 1, 2)).map(([a, b, total, pick]) => ({
      base,
      rows: [() => multiply(a, b, base), () => divide(total, a, base), () => extractRoot(total, base)][pick](),
    })),
  );
  const findsIt = ({ base, rows }, style, hiding) => {
    const plain = { ...style, isAligned: true, blank: '□', hidesZero: false };
    const result = solveCryptarithm(printed(hide(rows, hiding), plain), { base, fill: true, timeoutMs: 60_000 });
    expect(result.status).toBe('complete');
    expect(result.filled).toContain(printed(rows, plain));
  };
  fc.assert(fc.property(large, STYLES, hidings(oneOf([0, 60], [30, 50], [100, 0])), findsIt), { numRuns: RUNS / 5 });
});

test('a long product with many blanks and no working has the same solutions as trying each multiplier', () => {
  const agrees = (a, b, dice) => {
    const mask = (value, from) => String(value).replace(/\d/g, (digit, place) => (dice[from + place] ? '?' : digit));
    const [shown, product] = [String(a), mask(a * b, 0)];
    const text = `??*${shown}=${product}`;
    const pattern = new RegExp(`^${product.replaceAll('?', '.')}$`);
    const multipliers = Array.from({ length: 90 }, (_, index) => BigInt(10 + index));
    const expected = multipliers.filter((by) => pattern.test(a * by)).map((by) => `${by}*${a}=${a * by}`);
    expect(solveCryptarithm(text, { fill: true }).filled).toEqual(expected);
    const hidden = `${mask(a, 70)}*?${b % 10n}=${a * b}`;
    expect(solveCryptarithm(hidden, { fill: true }).filled).toContain(`${a}*${b}=${a * b}`);
  };
  const dice = fc.array(fc.noBias(fc.nat(40)), { minLength: 140, maxLength: 140 });
  fc.assert(fc.property(ofLength(10, 60), ofLength(10, 2), dice, agrees), { numRuns: 10 });
});
