import { describe, expect, test } from 'vitest';
import { generateGrid, solveGrid } from '../../src/index.ts';
import { errorOf } from '../support/errors.mjs';
import { isSolution, range } from '../support/grid-rules.mjs';

const empty = (size) => '-'.repeat(size * size);
const patient = { timeoutMs: 100_000 };
const withClues = (size, clues) =>
  range(size).map((row) => range(size).map((column) => clues[`${row + 1},${column + 1}`] ?? null));

test.each([
  ['sudoku', 1, 1],
  ['sudoku', 4, 288],
  ['numbrix', 1, 1],
  ['numbrix', 4, 552],
  ['numbrix', 5, 8648],
  ['hidato', 3, 784],
  ['magic', 1, 1],
  ['magic', 2, 0],
  ['magic', 3, 8],
  ['magic', 4, 7040],
])('an empty %s of side %i has %i solutions', (kind, size, count) => {
  expect(solveGrid(empty(size), { kind, countOnly: true, ...patient })).toMatchObject({ status: 'complete', count });
});

test.each(['sudoku', 'numbrix', 'hidato', 'magic'])('an empty %s of side 36 is filled', (kind) => {
  const { status, solutions } = solveGrid(empty(36), { kind, ...patient });
  const first = kind === 'sudoku' ? 1 : 0;
  expect(status).toBe('limit');
  expect(solutions[0]).not.toEqual(solutions[1]);
  for (const rows of solutions) {
    const values = rows.flat().map((value) => value + first);
    expect(isSolution(kind, Array(36 * 36).fill(0), values)).toBe(true);
  }
});

test('a count goes on exactly past the solutions that can be remembered', () => {
  const result = solveGrid('- - - - - - -\n'.repeat(5), { kind: 'numbrix', countOnly: true, ...patient });
  // Twice the seventh term of OEIS A003778.
  expect(result).toMatchObject({ status: 'complete', count: 219_444 });
});

test('a time-out is never reported as complete', () => {
  for (const kind of ['sudoku', 'numbrix', 'hidato', 'magic']) {
    let polls = 0;
    expect(solveGrid(empty(9), { kind, countOnly: true, shouldStop: () => polls++ > 50 }).status).toBe('timeout');
  }
});

test('a sparse Sudoku with no solution is refuted', () => {
  const impossible = '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';
  expect(solveGrid(impossible, patient)).toMatchObject({ status: 'complete', count: 0 });
});

describe('Sudoku alphabets', () => {
  const { solution } = generateGrid({ size: 16, seed: 1, givens: 256 });
  const spell = (symbols, blank) =>
    solution
      .flat()
      .map((value, cell) => (cell < 2 ? blank : symbols[value - 1]))
      .join('');

  test.each([
    ['0123456789ABCDEF', '.', undefined],
    ['123456789ABCDEFG', '.', undefined],
    ['123456789ABCDEFG', '0', undefined],
    ['ABCDEFGHIJKLMNOP', '-', undefined],
    ['ABCDEFGHIJKLMNOP', '0', undefined],
    ['ZYXWVUTSRQPNMLKJ', '0', 'zyxwvutsrqpnmlkj'],
  ])('%s with %s for a blank', (alphabet, blank, symbols) => {
    expect(solveGrid(spell(alphabet, blank), { compact: true, symbols })).toMatchObject({
      values: Array.from(alphabet, (symbol) => Number.parseInt(symbol, 36)),
      solutions: [
        solution
          .flat()
          .map((value) => alphabet[value - 1])
          .join(''),
      ],
    });
  });

  test('numbers count from 1 where they can, and characters from 0', () => {
    expect(solveGrid(withClues(16, { '1,1': 5 })).values[0]).toBe(1);
    expect(solveGrid(`5${'-'.repeat(255)}`).values[0]).toBe(0);
  });

  test('X and 0 are blanks in a small grid, but 33 is not', () => {
    expect(solveGrid('1X3434x2214343X0', { compact: true }).solutions).toEqual(['1234341221434321']);
    expect(solveGrid('1 x 3 4 3 4 x 2 2 1 4 3 4 3 X 0', { format: 'numbers' }).count).toBe(1);
    expect(solveGrid(`12 ${'X '.repeat(11)}\n${`${'X '.repeat(12)}\n`.repeat(11)}`).solutions[0][0][0]).toBe(12);
    expect(errorOf(() => solveGrid(withClues(4, { '2,3': 33 }))).message).toMatch(/row 2, column 3.*symbols/);
  });
});

test('boxRows turns the boxes', () => {
  const cells = withClues(6, { '1,1': 1, '2,3': 1 });
  expect(solveGrid(cells)).toMatchObject({ boxRows: 2, count: 0 });
  expect(solveGrid(cells, { boxRows: 3 })).toMatchObject({ boxRows: 3, count: 2 });
});

test.each([
  ['sudoku', 4, { '1,1': 2, '1,4': 2 }, /2 appears 2 times in row 1/],
  ['sudoku', 4, { '3,3': 1, '4,4': 1 }, /box 4/],
  ['numbrix', 4, { '1,1': 5, '3,3': 5 }, /5 appears 2 times/],
  ['numbrix', 4, { '1,1': 1, '4,4': 3 }, /too far/],
  ['numbrix', 4, { '1,1': 1, '1,2': 5 }, /even number of steps/],
  ['numbrix', 5, { '1,2': 1 }, /wrong colour/],
  ['numbrix', 6, { '1,3': 1, '6,3': 8, '3,1': 15, '3,6': 24 }, /cross/],
  ['hidato', 4, { '1,1': 1, '3,3': 2 }, /too far/],
  ['magic', 3, { '1,1': 1, '1,2': 2, '1,3': 9 }, /Row 1 adds up to 12, not 15/],
  ['magic', 3, { '1,3': 8, '3,1': 9 }, /top right adds up to at least 18/],
])('a %s conflict is located: %i %o', (kind, size, clues, message) => {
  const { status, count, reason, conflicts } = solveGrid(withClues(size, clues), { kind });
  expect([status, count]).toEqual(['complete', 0]);
  expect(reason).toMatch(message);
  expect(conflicts[0].cells.map(({ row, column }) => `${row},${column}`)).toEqual(Object.keys(clues));
});

test.each([
  [empty(7), {}, 'invalid_size'],
  [empty(37), { kind: 'magic' }, 'too_large'],
  ['A--------', { kind: 'numbrix' }, 'value_out_of_range'],
  [empty(6), { boxRows: 4 }, 'invalid_request'],
  [empty(4), { symbols: '1123' }, 'invalid_request'],
  [empty(4), { kind: 'magic', boxRows: 2 }, 'invalid_request'],
  [empty(6), { kind: 'magic', compact: true }, 'invalid_request'],
  [empty(36), { limit: 8000 }, 'invalid_request'],
  [empty(4), { kind: 'chess' }, 'invalid_request'],
])('refusal %#', (text, options, code) => {
  expect(errorOf(() => solveGrid(text, options)).code).toBe(code);
});
