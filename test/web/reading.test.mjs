import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { inPageTerms } from '../../src/web/views/solve/cures.ts';
import { draftOf } from '../../src/web/views/solve/examples.ts';
import { SUDOKU, useApp } from '../support/app.mjs';

const context = useApp({ WORKERS: '1' });
let outcomeOf;

beforeAll(async () => {
  vi.stubGlobal('location', { href: `${context.url}/play` });
  ({ outcomeOf } = await import('../../src/web/service/outcome.ts'));
});
afterAll(() => vi.unstubAllGlobals());

const outcome = (text, rules) => outcomeOf(draftOf(text, rules), new AbortController().signal);
const read = async (text) => (await outcome(text)).result;
const kindOf = ({ result, problem, choices }) =>
  choices?.map(kindOf).join(' or ') ?? problem?.code ?? result.puzzle.grid?.kind ?? 'cryptarithm';

test.each([
  ['1 . .\n. 5 4\n. . 9', 'numbrix'],
  ['6 . 9\n. 2 8\n1 . .', 'hidato'],
  ['4 . 2\n. 5 .\n8 . 6', 'hidato or magic'],
  ['Magic square\n4 . 2\n. 5 .\n8 . 6', 'magic'],
  ['1234\n2143\n----\n3??1', 'sudoku or cryptarithm'],
  ['  ABC\nx  DE\n ----\n  FEC\n DEC\n ----\n HGBC', 'cryptarithm'],
  // In each, the ruled lines, alone or with some rows, have the 16 cells of a small Sudoku.
  ['    HDIF\n×   FDAN\n--------\n   AWHAO\n   HDIF\n NNSHH\nCCNDA\n--------\nCOINHSSO', 'cryptarithm'],
  ['  AB\n* CD\n--------\n ABC\nDA\n--------', 'syntax_error'],
  ['  AB\n× CD\n----\n EFB\n?2??\n----\n3???', 'cryptarithm'],
  ['Monday\nEasy\n----\n----\n----\n----', 'sudoku'],
  ['Level = 2\n1--4\n----\n2--3\n---1', 'sudoku'],
  [SUDOKU.replace('3', '5'), 'sudoku'],
  [`:0000:x:+4${'.'.repeat(80)}:411::`, 'sudoku'],
  [`SumoCueV1=18+0${'=0'.repeat(79)}`, 'sudoku'],
  ['g = np.array([[1,0,0,4], [0,4,0,0], [2,0,0,3], [0,0,0,1]])', 'sudoku'],
  ['A + B = A', 'cryptarithm'],
  ['  3???\n-  365\n------\n  ?016', 'cryptarithm'],
  ['1 - -\n- - -\n- - 9', 'numbrix or hidato or magic'],
  ['SEND\nMORE\n-----\nMONEY', 'cryptarithm'],
  ['g = np.array([[1,0,0,4], [0,4,0], [2,0,0,3], [0,0,0,1]])', 'not_square'],
  ['SEND + MORE', 'syntax_error'],
  ['{"puzzle": "A+B=C", "leadingZeroes": true}', 'invalid_request'],
  ['{"puzzle": "A+B=C",}', 'invalid_request'],
  ['{"operands": ["TO", "GO"], "result": "OUT"}', 'cryptarithm'],
  ['{"seed": 1, "puzzle": {"kind": "numbrix", "cells": [[1, null], [4, null]]}}', 'numbrix'],
])('%j is taken for %s', async (text, expected) => {
  expect(kindOf(await outcome(text))).toBe(expected);
});

test.each(['.', '0', '-', '?', '*'])(
  'a short row is blamed, and not the plea beside it, with %s for a blank',
  async (blank) => {
    const rows = SUDOKU.replaceAll('.', blank).match(/.{9}/g);
    rows[3] = rows[3].slice(1);
    expect((await outcome(['Help!', ...rows].join('\n'))).problem).toMatchObject({ code: 'not_square', line: 5 });
    expect((await outcome([...rows, 'Help!'].join('\n'))).problem).toMatchObject({ code: 'not_square', line: 4 });
    expect((await outcome(`${rows.join('')}\nHelp!`)).problem.detail).toContain('80 entries');
  },
);

test('each reading keeps the rules that were set', async () => {
  const sums = await outcome('to + GO = OUT', { base: '12', leadingZeros: true });
  expect(sums.choices.map(({ result }) => result.puzzle.cryptarithm)).toMatchObject([
    { base: 12, leadingZeros: true },
    { base: 12, leadingZeros: true },
  ]);
  const grids = await outcome('1 . x\n. 5 .\n. . .', { hole: 'x' });
  const holes = [{ row: 1, column: 3 }];
  expect(grids.choices.map(({ result }) => result.puzzle.grid)).toMatchObject([{ holes }, { holes }]);
});

test.each([
  ['If it is a hole, set hole=-1.', 'If it is a hole, set “Other marks for a hole” to -1.'],
  [
    'It has one with distinct=false, or with kind=magic.',
    'It has one with “Letters may share a digit” turned on, or with “Kind” set to Magic square.',
  ],
  ['Check boxRows, or set format.', 'Check “Rows in a box”, or set “Format of a grid”.'],
  ['Name it in the blank option.', 'Name it in “Other marks for a blank”.'],
  ['Send many grids to /grid/batch.', 'Keep one puzzle.'],
  ['"set base=8" is no sum in base 10, nor is a=b.', '"set base=8" is no sum in base 10, nor is a=b.'],
])('%j names a control on the page', (message, shown) => {
  expect(inPageTerms(message)).toBe(shown);
});

test.each([{ compact: true }, { countOnly: true }, { limit: 1, restate: false }])(
  'a pasted request with %j is still solved in full',
  async (options) => {
    const { status, solutions } = await read(JSON.stringify({ text: SUDOKU, ...options }));
    expect([status, Object.keys(solutions[0]).length]).toEqual(['complete', 81]);
  },
);

test('a Sudoku keeps its letters only if it was written with them', async () => {
  const symbolsOf = async (text) => (await read(text)).puzzle.grid.symbols;
  expect(await symbolsOf(`123456789ABC${'.'.repeat(132)}`)).toBe('123456789ABC');
  expect(await symbolsOf(`1 2 3 4 5 6 7 8 9 10 11 12${'\n. . . . . . . . . . . .'.repeat(11)}`)).toBeUndefined();
});

test('a sum is played by the base and the rules that its heading states', async () => {
  expect((await read('Base 16\nTO + GO = OUT')).puzzle.cryptarithm.base).toBe(16);
  expect((await read('Leading zeros allowed\nTO + GO = OUT')).puzzle.cryptarithm.leadingZeros).toBe(true);
});
