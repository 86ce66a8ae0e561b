import { expect, test } from 'vitest';
import { readGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { GridSplitter, splitGrids } from '../../src/solver/read/split.ts';
import { sudoku } from '../../src/solver/sudoku/kind.ts';
import { errorOf } from '../support/errors.mjs';

const LINE = '12.'.repeat(27);
const rows = (count, row = '12.12.12.') => `${row}\n`.repeat(count);

/** Each entry as its line, and its side or its error. */
const outline = (text, layout = 'auto') =>
  splitGrids(text, layout)
    .map(({ line, text: entry }) => {
      try {
        return `${line}:${readGrid(entry).size}`;
      } catch (error) {
        return `${line}:${error.code}`;
      }
    })
    .join(' ');

test.each([
  ['lines with other fields', `${LINE} rated 1.2\nabcdef012345 ${LINE} 7\n"${LINE}":1:${LINE}`, '1:9 2:9 3:9'],
  ['three lines of three numbers', rows(3, `7 ${LINE.replaceAll('.', '0')} 12`), '1:9 2:9 3:9'],
  ['a block with a value too large', `1 2 3\n4 5 6\n7 8 9999999999\n\n${rows(9)}`, '1:value_out_of_range 5:9'],
  ['a header', `puzzle,solution\n${LINE},${LINE}\n`, '2:9'],
  ['a header above a blank line', `quizzes\n\n${LINE}\n${LINE}`, '3:9 4:9'],
  ['a short line', `${LINE}\n${LINE.slice(1)}\n${LINE}`, '1:9 2:not_square 3:9'],
  ['words among lines', `${LINE}\nnot a puzzle\n${LINE}`, '1:9 2:not_square 3:9'],
  ['titled lines', `Grid 01\n${LINE}\nGrid 02\n${LINE}`, '2:9 4:9'],
  ['sections of lines', `Easy\n${LINE}\n${LINE}\nHard\n${LINE}`, '2:9 3:9 5:9'],
  ['a rated line that is spaced', `1..4 .4.. 2..3 ...1 Easy\n${LINE}`, '1:4 2:9'],
  ['a cut line with a word', `Easy ${LINE.slice(51)}\n${LINE}`, '1:not_square 2:9'],
  ['a header with a long name', `puzzle,difficulty_level,Pairs/Triples\n${LINE},3,4`, '2:9'],
  ['a first grid of letters', `ABCDCDABBADCDCBA\n${LINE}`, '1:4 2:9'],
  ['spaced lines', rows(3, '1..4 .4.. 2..3 ...1'), '1:4 2:4 3:4'],
  ['a title in capitals as long as a row', `PUZZLE 99\n${rows(9)}PUZZLE 100\n${rows(9)}`, '2:9 12:9'],
  ['size lines', `9x9\n${rows(9)}9x9\n${rows(9)}`, '2:9 12:9'],
  ['bands under a title', `Grid 1\n${rows(3)}\n${rows(3)}\n${rows(3)}`, '2:9'],
  ['blocks parted by tabs', `${rows(9)}\t\t\n${rows(9)}`, '1:9 11:9'],
  ['a broken block of 16', `${rows(15, '12.G'.repeat(4))}12.4\n\n${rows(9)}`, '1:not_square 18:9'],
  ['blocks', `${rows(9)}\n\n${rows(4, '12.4')}`, '1:9 12:4'],
  ['titled blocks', `Grid 01\n${rows(9)}GRID 02\n${rows(9)}\neasy one\n\n${rows(9)}`, '2:9 12:9 24:9'],
  ['titles as long as a row', `Grid 01\n${rows(6, '12.12.')}Grid 02\n${rows(6, '12.12.')}`, '2:6 9:6'],
  ['blocks of letters', `First\n${rows(16, 'ABCD.FGHIJKLMNOP')}\n${rows(16, 'abcd.fghijklmnop')}`, '2:16 19:16'],
  ['blocks of numbers', `${rows(4, '16 - 2 13')}\n${rows(3, '1,,3')}`, '1:4 6:3'],
  ['blank lines between bands', `${rows(3)}\n${rows(3)}\n${rows(3)}\n${rows(9)}`, '1:9 13:9'],
  ['a broken block', `${rows(8)}\n${rows(9)}`, '1:not_square 10:9'],
  ['16 lines of 16', rows(16, '12.G'.repeat(4)), '1:16'],
  ['two lines of 16', rows(2, '12.4'.repeat(4)), '1:4 2:4'],
  ['arrays, one a line', rows(2, '[[1,2],[3,4]]'), '1:2 2:2'],
])('%s', (_, text, expected) => {
  expect(outline(text)).toBe(expected);
});

test('layout settles what is ambiguous', () => {
  expect(splitGrids(rows(16, '12.4'.repeat(4)), 'lines')).toHaveLength(16);
  expect(outline(rows(3, LINE.slice(54)), 'blocks')).toBe('1:9');
});

test('lines of 3x3 are puzzles for the kinds that have them', () => {
  expect(splitGrids(rows(8, '2---5---8'), 'auto', { leastSide: 3, zeroIsBlank: true })).toHaveLength(8);
  expect(splitGrids(rows(2, '2-- -5- --8'), 'auto', { leastSide: 3, zeroIsBlank: true })).toHaveLength(2);
});

test('a solution in comments is no board, though a board may have holes down its left side', () => {
  const text = '1 - -\n- - -\n- - 9\n\n# Solution\n# 1 2 3\n# 6 5 4\n# 7 8 9\n\n# Next\n# 1 -\n# - 4\n';
  expect(splitGrids(text, 'auto', { leastSide: 3, isBoard: true }).map(({ line }) => line)).toEqual([1, 11]);
});

test('81 lines of 81 are 81 puzzles', () => {
  expect(splitGrids(rows(81, LINE), 'auto')).toHaveLength(81);
});

test('a batch has from 1 to 100,000 puzzles', () => {
  expect(errorOf(() => splitGrids('# none\n', 'auto')).code).toBe('empty_puzzle');
  expect(errorOf(() => splitGrids(rows(100_001, '1'), 'auto')).code).toBe('too_large');
});

test('a later header names the column anew, and a title like one does not', () => {
  const solved = '123'.repeat(27);
  const puzzlesOf = (text) => splitGrids(text, 'auto').map((entry) => entry.text.trim());
  const first = `puzzle,solution\n${LINE},${solved}\n`;
  expect(puzzlesOf(`${first}"solution";"quiz"\n${solved};${LINE}\n${first}`)).toEqual([LINE, LINE, LINE]);
  expect(puzzlesOf(`${first}answer,clues\n${solved},${LINE}`)).toEqual([LINE, 'answer,clues', LINE]);
  expect(outline(`Puzzle, first\n${rows(9)}Puzzle, second\n${rows(9)}`)).toBe('2:9 12:9');

  const budget = new Budget({});
  const splitter = new GridSplitter(() => ({ layout: 'auto', notation: sudoku.notation({}), options: {}, budget }));
  const lines = `${first}solution,puzzle\n${rows(400, `${solved},${LINE}`)}`.split('\n');
  const parts = [lines.slice(0, 300), lines.slice(300)].flatMap((part) => [...splitter.add(part), ...splitter.pause()]);
  expect([...parts, ...splitter.end()].map(({ text }) => text.trim())).toEqual(Array(401).fill(LINE));
});
