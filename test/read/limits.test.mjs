import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { tidy } from '../../src/solver/core/text.ts';
import { KINDS } from '../../src/solver/kinds.ts';
import { readGrid, readSheets } from '../../src/solver/read/read.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { errorOf } from '../support/errors.mjs';

const SUDOKU = KINDS.sudoku.notation({});
/** About a tenth of a second, in the units of a Budget. */
const QUICK = 10_000_000;

const solveBatch = (text, budget) =>
  splitGrids(text, 'auto', SUDOKU, {}, budget).map((entry) => readSheets(entry.text, {}, SUDOKU, budget));
const csv = (side) => `${'12,,'.repeat(side / 2 - 1)}12,\n`.repeat(side);

test.each([
  ['a line of 6 million 1s', () => '1'.repeat(6e6)],
  ['2 million commas and one more', () => `${','.repeat(2e6)}\n,`],
  ['16 MiB of commas', () => ','.repeat(2 ** 24)],
  ['16 MB of tiny blocks', () => '12\n34\n\n'.repeat(2.3e6)],
  ['a few blocks too many', () => '1,\n,2\n\n'.repeat(100_001)],
])('a batch of %s is refused with little work', (_, make) => {
  const budget = new Budget({ timeoutMs: Infinity });
  expect(errorOf(() => solveBatch(make(), budget)).code).toBe('too_large');
  expect(budget.work).toBeLessThan(QUICK);
});

test('a line too long spoils no other, and is not passed on whole', () => {
  const [long, short] = splitGrids(`${'1'.repeat(6e6)}\n${'.'.repeat(81)}`, 'auto');
  expect(long.text.length).toBeLessThan(300_000);
  expect(solveGrid(short.text).size).toBe(9);
});

test('2 million commas are no ruled line above a grid of one cell', () => {
  expect(errorOf(() => readGrid(`${','.repeat(2e6)}\n,`, {}, { timeoutMs: Infinity })).code).toBe('too_large');
});

test('work is counted, and grows in step with the text', () => {
  const [small, large] = [60, 120].map((side) => {
    const budget = new Budget({ timeoutMs: Infinity });
    expect(readSheets(csv(side), {}, SUDOKU, budget)[0].rows).toBe(side);
    return budget.work / csv(side).length;
  });
  expect(small).toBeGreaterThan(1);
  expect(large).toBeLessThan(1.1 * small);
});

test('when time is up, an ordinary puzzle is still read, and a huge one is not', () => {
  expect(solveGrid(`${'.,'.repeat(8)}.\n`.repeat(9), { timeoutMs: 0 })).toMatchObject({ size: 9, status: 'timeout' });
  const spent = { timeoutMs: 0 };
  expect(errorOf(() => readGrid(csv(300), {}, spent)).message).toMatch(/^Time ran out while reading/);
  expect(errorOf(() => solveBatch(`${csv(4)}\n`.repeat(5000), new Budget(spent))).message).toMatch(/^Time ran out/);
});

test.each([4, 300])('what shouldStop throws passes through the reading of a side of %i', (side) => {
  const signal = new RangeError('moved to another thread');
  const shouldStop = () => {
    throw signal;
  };
  expect(() => readGrid(csv(side), {}, { shouldStop })).toThrow(signal);
  expect(() => splitGrids(csv(side), 'auto', SUDOKU, {}, new Budget({ shouldStop }))).toThrow(signal);
});

test('tidying is the same across the pieces of a long text', () => {
  expect(tidy(`\ufeff${'１\u00a0e\u0301\r\n'.repeat(5000)}\r\u2028`)).toBe(`${'1 é\n'.repeat(5000)}\n\n`);
});
