import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PuzzleError, readGrid } from '../../src/index.ts';
import { errorOf } from '../support/errors.mjs';

const _ = null;
const THREE = [
  [1, _, 3],
  [4, 5, _],
  [_, 8, 9],
];

test('values are converted and added up, and a blank is not a zero', () => {
  expect(readGrid('A 3 B - 1 2 3 4 CAFE 0 - 2 C')).toEqual({
    size: 4,
    format: 'chars',
    blanks: 2,
    sum: 99,
    cells: [
      [10, 3, 11, _],
      [1, 2, 3, 4],
      [12, 10, 15, 14],
      [0, _, 2, 12],
    ],
  });
});

test.each([
  ['any blank mark', '1.3\n45*\n_89'],
  ['breaks anywhere', '1-\n345--8\n9'],
  ['a drawn frame', '╭───┬─╮\n│1 .│3│\n├───┼─┤\n│4 5│.│\n│. 8│9│\n╰───┴─╯'],
  ['rules of dashes', '*-----*\n|1-|3|\n------\n|45|-|\n|-8|9|'],
  ['CSV', '1,,3\n4,5,\n,8,9\n'],
  ['CSV with a closing comma', '1,,3,\n4,5,,\n,8,9,\n'],
  ['quoted CSV', '"1","","3"\r\n"4","5",""\r\n"","8","9"'],
  ['tabs', '1\t\t3\n4\t5\t\n\t8\t9'],
  ['a Markdown table', '| 1 |   | 3 |\n|---|---|---|\n| 4 | 5 |   |\n|   | 8 | 9 |'],
  ['arrays on one line', '[[1,null,3],[4,5,null],[null,8,9]]'],
  ['pretty JSON', JSON.stringify(THREE, null, 2)],
  ['Python lists', "[['1', '.', '3'],\n ['4', '5', '.'],\n ['.', '8', '9']]"],
  ['-1 and runs', '01 -1 03\n04 05 --\nnull 08 09'],
  ['full-width forms and odd spaces', '\ufeff１\u3000－\u00a0３\r４ ５ ．\u2028＊ ８ ９'],
  ['comments', '#B03-08-2006\n1-3\n# between\n45-\n-89'],
])('%s', (_name, text) => {
  expect(readGrid(text).cells).toEqual(THREE);
});

describe('what is a row', () => {
  test('empty first and last rows of a table count', () => {
    expect(readGrid(',,\n,5,\n,,').cells).toEqual([
      [_, _, _],
      [_, 5, _],
      [_, _, _],
    ]);
    expect(readGrid('\t\t\n\t\t\n\t\t7').size).toBe(3);
    expect(readGrid('10,,,\n,,,\n,12,,\n,,,')).toMatchObject({ size: 4, sum: 22 });
  });

  test('dashes are a row where there are n of them', () => {
    expect(readGrid('123\n---\n-----\n789').cells[1]).toEqual([_, _, _]);
    expect(readGrid('---\n---\n---').blanks).toBe(9);
  });

  test.each([
    ['Monday puzzle\n', [1]],
    ['3x3\n', [1]],
    ['[1] Easy one\n', [1]],
    ['[Puzzle]\n', [1]],
    ['# note\nRätsel: leicht!\n======\n3 3\n', [2, 4]],
  ])('%j is skipped and listed', (heading, ignoredLines) => {
    expect(readGrid(`${heading}1-3\n45-\n-89`)).toMatchObject({ cells: THREE, ignoredLines });
  });

  test('a broken row of letters is no title, but a title above letters is', () => {
    const rows = 'ABCDEFGHIJKLMNOP\n'.repeat(16);
    for (const extra of ['ABCDEFGHIJKLMNO', 'ABC..FGH', 'ABCDEFGHIJKLMNOP']) {
      expect(errorOf(() => readGrid(`${extra}\n${rows}`)).code).toBe('not_square');
    }
    for (const title of ['Big one', 'HIGH DEMO 1', 'HARD-16']) expect(readGrid(`${title}\n${rows}`).size).toBe(16);
  });
});

test('a last entry that was wrapped is no rating', () => {
  expect(readGrid('1, ., 3\n4, 5, .\n., 8,\n9').cells).toEqual(THREE);
});

test('format overrides the guess', () => {
  expect(readGrid('|0032|\n|2100|\n|1140|\n|3000|', { format: 'numbers' }).size).toBe(2);
  const text = '10 11 12\n13 14 15\n16 8 9';
  expect(readGrid(text)).toMatchObject({ format: 'numbers', size: 3 });
  expect(readGrid(text, { format: 'chars' })).toMatchObject({ format: 'chars', size: 4 });
  expect(readGrid('10 - 999999999 0', { format: 'numbers' }).cells).toEqual([
    [10, _],
    [999_999_999, 0],
  ]);
});

test.each([
  ['12345', 'auto', { code: 'not_square' }, /5 entries.*4 \(2x2\) and 9/],
  ['FACE\n4321\n1234\n1234\n1234', 'auto', { code: 'not_square' }, /5 rows of 4/],
  ['1234\n123\n1234\n1234', 'auto', { code: 'not_square', line: 2 }, /Most rows have 4 entries, but row 2 has 3/],
  ['1 3 2 13\n5 8 7 8\n9 6 7\n4 5 6 1', 'auto', { code: 'not_square', line: 3 }, /format/],
  ['10 11 12\n13 1O 15\n16 8 9', 'auto', { code: 'invalid_character', line: 2, column: 4 }, /"1O"/],
  ['16.5,,2\n5,10,11\n9,6,', 'auto', { code: 'invalid_character', line: 1, column: 1 }, /"16.5"/],
  ['1,,3\n4,5,6\n7,8,9\n,1,\n,,1', 'auto', { code: 'not_square' }, /5 rows of 3/],
  ['1,,,2\n,,,\n3,,,4', 'auto', { code: 'not_square' }, /empty cells/],
  ['1\t\t\t2\n\t3\t\t\n\t\t4\t', 'auto', { code: 'not_square' }, /empty cells/],
  ['Monday\n1234\n1234\n123', 'auto', { code: 'not_square', line: 4 }, /row 3 has 3/],
  ['[[1,2],[3,4],[5,6,7,8,9]]', 'auto', { code: 'not_square' }, /row 1 has 2/],
  ['[[10,11],[12,13],[14,15],[16,17]]', 'auto', { code: 'not_square' }, /row 1 has 2/],
  ['[[1,2],[3,4],[]]', 'auto', { code: 'invalid_character', column: 15 }, /bracket/],
  ['1 2|3 4\n3 4|1 2\n----|----\n2 1|4 3\n4 3|2 1 5', 'auto', { code: 'not_square', line: 5 }, /row 4 has 5/],
  ['[[1,2],[3,4]', 'auto', { code: 'invalid_character', column: 1 }, /bracket/],
  ['1,null,2,3,4,5', 'auto', { code: 'not_square' }, /6 entries/],
  ['12\n3~', 'auto', { code: 'invalid_character', line: 2, column: 2 }, /"~".*blank option/],
  ['1,2,3,4', 'chars', { code: 'invalid_character', column: 2 }, /only spacing/],
  ['1 2 3 4.5', 'numbers', { code: 'invalid_character', column: 7 }, /4\.5/],
  ['1 2 3 1000000000', 'numbers', { code: 'value_out_of_range', column: 7 }, /999,999,999/],
  ['1 2 3\n4 -5 6\n7 8 9', 'auto', { code: 'value_out_of_range', line: 2 }, /"-5"/],
  ['\n# nothing\n', 'auto', { code: 'empty_puzzle' }, /no grid/],
])('%j as %s is refused', (text, format, expected, message) => {
  const error = errorOf(() => readGrid(text, { format }));
  expect(error).toMatchObject(expected);
  expect(error.message).toMatch(message);
});

test('the side is at most 1,000', () => {
  expect(readGrid(`${'1'.repeat(1000)}\n`.repeat(1000)).sum).toBe(1_000_000);
  expect(errorOf(() => readGrid('1'.repeat(1001 ** 2))).code).toBe('too_large');
});

test('rows of cells are checked too', () => {
  expect(errorOf(() => readGrid([[1, 2], [3]])).code).toBe('not_square');
  expect(errorOf(() => readGrid([[1.5]])).code).toBe('invalid_request');
});

describe('properties', () => {
  const squares = (most) =>
    fc.integer({ min: 3, max: 12 }).chain((size) => {
      const exactly = { minLength: size, maxLength: size };
      return fc.array(fc.array(fc.option(fc.nat(most), { freq: 2 }), exactly), exactly);
    });
  const written =
    (blank, separator, left = '', right = '') =>
    (rows) =>
      rows.map((row) => left + row.map((cell) => cell ?? blank).join(separator) + right).join('\n');
  const WRITERS = [
    written('.', ' '),
    written('-', '  '),
    written('-1', '\t', '', '\t'),
    written('', ','),
    written('', ';'),
    written('', '\t'),
    written(' ', ' | ', '| ', ' |'),
    written('', '","', '"', '"'),
    JSON.stringify,
    (rows) => `Puzzle of the day\n${written('_', ' ')(rows)}\n\n`,
  ];
  const cases = fc.tuple(fc.oneof(squares(9), squares(200)), fc.constantFrom(...WRITERS));

  test('every way to write a grid reads back as that grid', () => {
    fc.assert(
      fc.property(cases, ([rows, write]) => {
        expect(readGrid(write(rows)).cells).toEqual(rows);
      }),
      { numRuns: 500 },
    );
  });

  test('any text gives a square or a PuzzleError', () => {
    const unit = fc.constantFrom(...'12A-*. ,;|\t\n\n+=[]"', 'null', 'Title');
    const reads = (text, format) => {
      try {
        const { size, cells } = readGrid(text, { format });
        expect(cells.flat().filter((cell) => cell === null || cell >= 0)).toHaveLength(size * size);
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
      }
    };
    const formats = fc.constantFrom('auto', 'chars', 'numbers');
    fc.assert(fc.property(fc.string({ unit, maxLength: 20 }), formats, reads), { numRuns: 5000 });
  });
});
