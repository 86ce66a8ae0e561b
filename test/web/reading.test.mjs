import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { draftOf } from '../../src/web/views/solve/examples.ts';
import { SUDOKU, useApp } from '../support/app.mjs';

const context = useApp({ WORKERS: '1' });
let outcomeOf;

beforeAll(async () => {
  vi.stubGlobal('location', { href: `${context.url}/play` });
  ({ outcomeOf } = await import('../../src/web/service/outcome.ts'));
});
afterAll(() => vi.unstubAllGlobals());

test.each([
  ['1 . .\n. 5 4\n. . 9', 'numbrix'],
  ['6 . 9\n. 2 8\n1 . .', 'hidato'],
  ['8 . .\n. 5 .\n4 . .', 'magic'],
  ['+3 -4 .\n. . .\n. . .', 'magic'],
  ['1 2 3\n6 5 4\n7 . 7', 'numbrix'],
  [SUDOKU.replace('3', '5'), 'sudoku'],
  [`:0000:x:+4${'.'.repeat(80)}:411::`, 'sudoku'],
  [`SumoCueV1=18+0${'=0'.repeat(79)}`, 'sudoku'],
  ['g = np.array([[1,0,0,4], [0,4,0,0], [2,0,0,3], [0,0,0,1]])', 'sudoku'],
  ['A + B = A', 'cryptarithm'],
  ['SEND\nMORE\n-----\nMONEY', 'cryptarithm'],
  ['1..5\n.4..\n2..3\n...1', 'value_out_of_range'],
  ['g = np.array([[1,0,0,4], [0,4,0], [2,0,0,3], [0,0,0,1]])', 'not_square'],
  ['SEND + MORE', 'syntax_error'],
  ['{"puzzle": "A+B=C", "leadingZeroes": true}', 'invalid_request'],
  ['{"puzzle": "A+B=C",}', 'invalid_request'],
  ['{"operands": ["TO", "GO"], "result": "OUT"}', 'cryptarithm'],
  ['{"seed": 1, "puzzle": {"kind": "numbrix", "cells": [[1, null], [4, null]]}}', 'numbrix'],
])('%j is taken for %s', async (text, expected) => {
  const { reading, problem } = await outcomeOf(draftOf(text), new AbortController().signal);
  expect(problem?.code ?? reading.puzzle.grid?.kind ?? 'cryptarithm').toBe(expected);
});

const read = async (text) => (await outcomeOf(draftOf(text), new AbortController().signal)).reading;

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
