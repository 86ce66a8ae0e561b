import { expect, test, vi } from 'vitest';
import { solveCryptarithm } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { copyOf } from '../../src/solver/core/numbers.ts';
import { searchWithin } from '../../src/solver/core/search.ts';
import { LookAhead } from '../../src/solver/cryptarithm/engines/working/machine.ts';
import { searchPuzzle } from '../../src/solver/cryptarithm/plan.ts';
import { readCryptarithm } from '../../src/solver/cryptarithm/read.ts';
import { solveRead } from '../../src/solver/cryptarithm/solve.ts';
import { divide, extractRoot, multiply, print } from '../support/naive-working.mjs';

/** Shows only the digits that match `shown`. */
function skeleton(rows, shown) {
  const style = { gap: '', rule: '-', times: '×', minus: '', bracket: ')', radical: '√', quotient: 'above' };
  return print(rows, style).replace(/\d/g, (digit) => (shown.test(digit) ? digit : '?'));
}

function workOf(text, options = {}) {
  const budget = new Budget({ timeoutMs: Infinity });
  const { status } = solveRead(text, readCryptarithm(text, options), { ...options, countOnly: true }, budget);
  expect(status).toBe(options.limit ? 'limit' : 'complete');
  return budget.work;
}

// Work does not depend on the machine. When an engine gets quicker, lower its figure.
test.each([
  ['by weight, with repeats', 'SEND+MORE=MONEY', { distinct: false }, 2137],
  ['a sum in the kernel', 'DONALD+GERALD=ROBERT', {}, 109],
  ['a sum with many solutions', 'NUM+BER=PLAY', {}, 439],
  [
    'by columns, in a large base',
    'TWELVE+TWENTY+THIRTY=SIXTYTWO',
    { base: 32, leadingZeros: true, fixed: { T: 9, W: 3 } },
    15_687,
  ],
  ['by columns, with blanks', 'A?B7+?A?B=C?4?A', {}, 15_525],
  ['a product in the kernel', 'TWO*TWO=SQUARE', {}, 1460],
  ['a system', 'ABC*DE=HGBC; ABC*E=FEC; ABC*D=DEC', {}, 1204],
  ['intervals and residues', '(A+B+C)^3=ABC', {}, 1563],
  ['long multiplication', skeleton(multiply(73928465n, 583917n, 10), /[357]/), {}, 18_200],
  ['long division', skeleton(divide(7375428413n, 125473n, 10), /7/), {}, 36_000],
  [
    'a sparse division with a remainder',
    skeleton(divide(8_461_937_205_813n, 7_294_583n, 10), /[39]/),
    { limit: 2 },
    291_000,
  ],
  ['a long root', skeleton(extractRoot(5837291n ** 2n, 10), /[59]/), {}, 34_000],
])('the work of solving %s', (_, text, options, pinned) => {
  const work = workOf(text, options);
  expect(work).toBeLessThan(1.25 * pinned);
  expect(work).toBeGreaterThan(0.5 * pinned);
});

test('looking for other readings takes about a millisecond of work, however hard they are', () => {
  // Too many letters, so all the work is in the other readings. With repeats allowed, this one is long to refute.
  const work = workOf('(ABCDEF*GHIJK)%7=(ABCDEF*GHIJK+1)%7');
  expect(work).toBeGreaterThan(10_000);
  expect(work).toBeLessThan(35_000);
});

test.each([
  ["'3'^'600000'//('7'^'170000'+A)=B", 'a power'],
  ["A*'7'^-'300000'='7'^-'300000'", 'a negative power'],
  [`${'7'.repeat(60_000)}%(A+B)=A`, 'a long number'],
])('a costly step is paid for first (%#)', (text) => {
  const stop = new Error('The allowance is spent.');
  const original = BigInt.prototype.toString;
  let [polls, longest] = [0, 0];
  // The size of every long value is taken from its digits, so this sees each one that was computed.
  BigInt.prototype.toString = function (radix) {
    const digits = original.call(this, radix);
    longest = Math.max(longest, digits.length);
    return digits;
  };
  const shouldStop = () => {
    if (++polls > 6) throw stop;
  };
  try {
    expect(() => solveCryptarithm(text, { shouldStop })).toThrow(stop);
  } finally {
    BigInt.prototype.toString = original;
  }
  expect(longest).toBeLessThan(1000);
});

test.each(['AB+CD=EF', 'AB+C+D=DE+C', 'ABC+DEF=GHI', 'AB*C=DE', 'A^B>C+D'])('%s keeps within any bounds', (text) => {
  const { puzzle, domains } = readCryptarithm(text);
  const bounded = { ...domains, least: domains.least.with(2, 2), most: domains.most.with(1, 6).with(2, 7) };
  const before = structuredClone(bounded);
  const solve = (limits) => {
    const found = [];
    searchWithin(
      new Budget(),
      Infinity,
      (search) => searchPuzzle(puzzle, limits, search),
      (digits) => found.push(copyOf(digits)),
    );
    return found.sort();
  };
  const expected = solve(domains).filter(([, second, third]) => second <= 6 && third >= 2 && third <= 7);
  expect(expected.length).toBeGreaterThan(0);
  expect(solve(bounded)).toEqual(expected);
  expect(searchWithin(new Budget(), Infinity, (search) => searchPuzzle(puzzle, bounded, search))).toBe(expected.length);
  expect(bounded).toEqual(before);
});

test.each([
  ['on one line', `${'AB+'.repeat(12_000)}C=DEFGH`, 3001],
  ['in rows', `${'AB\n'.repeat(12_000)}---\nCDEFGH`, 301],
])('reading a long text %s stops when time is up', (_, text, ordinary) => {
  expect(solveCryptarithm(text, { timeoutMs: 0 })).toEqual({ letters: [], status: 'timeout', count: 0, solutions: [] });
  expect(solveCryptarithm(text.slice(-ordinary).replace(/^\W+/, ''), { timeoutMs: 0 }).letters).toHaveLength(8);
});

test('looking ahead in long working cuts the search short, and loses no solution', () => {
  const texts = [/[17]/, /[39]/, /[25]/].flatMap((shown) => [
    skeleton(divide(8_461_937n, 729n, 10), shown),
    skeleton(multiply(7392n, 583n, 10), shown),
    skeleton(extractRoot(5_837_291n, 10), shown),
  ]);
  const countAll = () => texts.map((text) => solveCryptarithm(text, { countOnly: true }).count);
  const mayPass = vi.spyOn(LookAhead.prototype, 'mayPass');
  const counts = countAll();
  expect(mayPass.mock.results.filter(({ value }) => !value).length).toBeGreaterThan(20);
  mayPass.mockReturnValue(true);
  expect(countAll()).toEqual(counts);
  mayPass.mockRestore();
});

test.each(['\n', '\r\n', '\r'])('a short text of many lines is given up while it is read: %j', (lineEnd) => {
  const sumOf = (rows) => [...Array(rows).fill('A'), '---', 'BCD'].join(lineEnd);
  const afterPolls = (polls) => ({ shouldStop: () => --polls < 0 });
  expect(solveCryptarithm(sumOf(400), afterPolls(6))).toMatchObject({ status: 'timeout', letters: [] });
  expect(solveCryptarithm(sumOf(40), afterPolls(0)).letters).toEqual([...'ABCD']);
});
