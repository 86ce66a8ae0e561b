// Orders that take seconds, which is too long for `npm test`.
import { expect, test } from 'vitest';
import { generateGrid, solveGrid } from '../../src/index.ts';
import { errorOf } from '../support/errors.mjs';

const patiently = { seed: 1, timeoutMs: 100_000 };

test.each([
  [{ kind: 'hidato', pattern: 'ring' }, { givens: 16 }],
  [{ kind: 'numbrix', size: 11, pattern: 'ring' }, { givens: 20 }],
  [{ size: 25, variant: 'killer' }, { puzzle: { cages: expect.any(Array) } }],
])('%j is met, with one solution', (order, expected) => {
  const made = generateGrid({ ...order, ...patiently });
  expect(made).toMatchObject(expected);
  const solved = solveGrid(made.cells, { ...made.puzzle, timeoutMs: patiently.timeoutMs });
  expect(solved).toMatchObject({ status: 'complete', solutions: [made.solution] });
});

test.each([
  [{ kind: 'magic', size: 4, difficulty: 'hard', symmetry: 'quarter-turn' }, /or without symmetry=quarter-turn, so/],
  [{ size: 4, difficulty: 'medium', symmetry: 'mirror' }, /rated 1.2. There is one without difficulty=medium, so/],
  [{ kind: 'numbrix', rows: 1, columns: 7, difficulty: 'hard' }, /one without difficulty=hard, so/],
])('%j is given up long before its time, with the cause', (order, message) => {
  const error = errorOf(() => generateGrid({ ...order, ...patiently }));
  expect([error.code, error.message]).toEqual(['invalid_request', expect.stringMatching(message)]);
});
