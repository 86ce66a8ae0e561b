import { expect, test } from 'vitest';
import { readGrid, solveGrid } from '../../src/index.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { errorOf } from '../support/errors.mjs';

const LINE = '4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......';
const ROWS = LINE.match(/.{9}/g);
const solved = (text, options) => solveGrid(text, options).solutions;
const lists = (open, close, separator) =>
  ROWS.map((row) => open + [...row.replaceAll('.', '0')].join(separator) + close).join('\n');

test.each([',', ';', '\t'])('a word in a cell does not make a title or a footer of its row, with %j', (delimiter) => {
  const table = (...rows) => rows.join('\n').replaceAll(',', delimiter);
  const rest = ['1,,,,', ',,2,,', ',3,,,', ',,,4,'];
  for (const bad of ['infinity,,3,,', '#DIV/0!,,3,,', 'about 2,,3,,', ',1,,oops,']) {
    expect(errorOf(() => readGrid(table(bad, ...rest))).line).toBe(1);
    expect(errorOf(() => readGrid(table(...rest, bad))).line).toBe(5);
    for (const text of [table(bad, ...rest), table(...rest, bad)]) {
      expect(splitGrids(text, 'auto')).toEqual([{ line: 1, text }]);
    }
  }
  expect(errorOf(() => readGrid(table('#N/A,,3,,', ...rest))).message).toContain("spreadsheet's error");
  expect(readGrid(table('Puzzle 12,,,,', ...rest)).size).toBe(4);
});

test.each(['1\t-\t-\n\t\n-\t-\t-\n-\t-\t9', '1\t\t\n\t\t\n\t\n\t\t9'])('a stray tab is a blank line in %j', (text) => {
  expect(solveGrid(text, { kind: 'numbrix' })).toEqual(solveGrid('1 - -\n- - -\n- - 9', { kind: 'numbrix' }));
});

test('notes that happen to fill a larger square are not solved as cells', () => {
  expect(solved(`${LINE} 20240101120000 12345`)).toEqual(solved(LINE));
  expect(solved(`${LINE} EASY PUZZLE FROM TIMES`)).toEqual(solved(LINE));
  expect(errorOf(() => solved(`${LINE} `.repeat(4))).code).toBe('multiple_puzzles');
});

test.each([',-', '1;', ',3,'])('the row %j is no grid of one cell', (text) => {
  expect(errorOf(() => solved(text)).code).toBe('not_square');
});

test.each([
  ['C#', `int[,] grid = new int[9, 9] {${lists('{', '},', ',')}};`],
  ['C++', `std::vector<std::vector<int>> grid{${lists('{', '},', ',')}};`],
  ['Lisp', `'(${lists('(', ')', ' ')})`],
  ['named rows', ROWS.map((row, index) => `Row ${index + 1}: ${[...row].join(' ')}`).join('\n')],
  ['numbered rows', ROWS.map((row, index) => `${index}: ${row}`).join('\n')],
])('%s gives the bare grid, alone and in a batch', (_, text) => {
  const { cells } = readGrid(LINE);
  const texts = [text, ...splitGrids(`${text}\n\n${text}`, 'auto').map((entry) => entry.text)];
  const read = texts.map((each) => readGrid(each).cells.map((row) => row.map((cell) => cell || null)));
  expect(read).toEqual([cells, cells, cells]);
});

test('an empty column is not taken for a gap between boxes where the rows may end in a delimiter', () => {
  expect(() => solveGrid('1,,,4,\n,4,,,\n2,,,3,\n,,,1,')).toThrow(
    expect.objectContaining({ code: 'ambiguous_puzzle' }),
  );
});

test.each([
  '    HDIF\n×   FDAN\n--------\n   AWHAO\n   HDIF\n NNSHH\nCCNDA\n--------\nCOINHSSO',
  '  SEND\n+ MORE\n----------------\n MONEY',
])('the ruled lines of %j are no empty grid', (text) => {
  expect(errorOf(() => solved(text, { kind: 'auto' })).code).toBe('not_square');
  expect(solveGrid(`Empty\n${'-'.repeat(16)}`).size).toBe(4);
});
