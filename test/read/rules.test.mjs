import { describe, expect, test } from 'vitest';
import { readGrid, solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { KINDS } from '../../src/solver/kinds.ts';
import { readSheets } from '../../src/solver/read/read.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { errorOf } from '../support/errors.mjs';

const notationOf = ({ kind = 'sudoku', ...rules }) => KINDS[kind].notation(rules);
const readAll = (input, options = {}) => readSheets(input, options, notationOf(options), new Budget());
const read = (input, options) => readAll(input, options)[0];
const at = (row, column) => ({ row, column });

/** Rows parted by /, with _ for a blank and # for a hole. */
function outline({ columns, entries, holes }) {
  const cells = entries.map((entry, cell) => (holes.includes(cell) ? '#' : (entry ?? '_')));
  const rows = cells.map((cell, index) => (index > 0 && index % columns === 0 ? `/ ${cell}` : cell));
  return rows.join(' ');
}

const EMPTY = '.'.repeat(81);
const KILLER = `3x3:d:k:768:768:4353:4353:${'0:'.repeat(77)}`;
const REGIONS = 'AAABCABBCCDBCDDD';
const JIGSAW = `1......2..3.....${REGIONS}`;
const MARKS = `1.3.....9....5....${'123456789'.repeat(79)}`;
const SUMO_CUE = `SumoCueV1D=7J0=0J0=12J1+2J1${'=0J2'.repeat(77)}`;
const HODOKU = `:0300:4:+5${'.'.repeat(80)}:412 912:413::`;
const inRows = (text, width) => text.match(new RegExp(`.{${width}}`, 'g')).join('\n');

describe('rules that a text states', () => {
  test.each([KILLER, `A killer\n${KILLER.slice(0, 20)}\n${KILLER.slice(20)}`])('a killer', (text) => {
    const cages = [
      { sum: 3, cells: [at(1, 1), at(1, 2)] },
      { sum: 17, cells: [at(1, 3), at(1, 4)] },
    ];
    expect(read(text).rules).toEqual({ diagonals: true, cages });
  });

  test('SumoCue', () => {
    const { entries, rules } = read(SUMO_CUE);
    expect(entries.slice(0, 4)).toEqual([7, null, null, null]);
    expect(rules).toMatchObject({ diagonals: true, cages: [{ sum: 12, cells: [at(1, 3), at(1, 4)] }] });
    expect(rules.regions[0]).toEqual([1, 1, 2, 2, 3, 3, 3, 3, 3]);
  });

  const jigsaws = [
    JIGSAW,
    JIGSAW.replace('A', ' A'),
    inRows(JIGSAW, 16),
    inRows(JIGSAW, 4),
    inRows(JIGSAW, 4).replace('A', '\nA'),
  ];
  test.each(jigsaws)('the jigsaw %j, alone and in a batch', (text) => {
    const entries = splitGrids(`${text}\n\n${text}`, 'auto');
    expect(entries).toHaveLength(2);
    for (const sheet of [text, ...entries.map((entry) => entry.text)].map((each) => read(each))) {
      expect(outline(sheet)).toBe('1 _ _ _ / _ _ _ 2 / _ _ 3 _ / _ _ _ _');
      expect(sheet.rules.regions.join(' ')).toBe('1,1,1,2 3,1,2,2 3,3,4,2 3,4,4,4');
    }
  });

  test('in a jigsaw of letters, A is 1', () => {
    const regions = [...'abcdefghijklmnop'].map((label) => label.repeat(16)).join('');
    expect(read(`AP${'.'.repeat(254)} ${regions}`).entries.slice(0, 3)).toEqual([1, 16, null]);
  });

  test('a puzzle and its solution are no jigsaw', () => {
    expect(read('1..4.4..2..3...1 1234341221434321').rules?.regions).toBeUndefined();
  });

  test.each([MARKS, inRows(MARKS, 81), `139 u5 ${'123456789 '.repeat(7)}\n${`${'1234 '.repeat(9)}\n`.repeat(8)}`])(
    'pencil marks',
    (text) => {
      expect(read(text).rules.candidates[0].slice(0, 2)).toEqual([[1, 3, 9], [5]]);
    },
  );

  test('HoDoKu deletes candidates, but not those that its step would', () => {
    const { entries, rules } = read(HODOKU);
    expect(entries[0]).toBe(5);
    expect(rules.candidates[0].slice(1, 3).map((list) => list.join(''))).toEqual(['1235678', '123456789']);
  });

  test('a box header', () => {
    expect(read(`6 3 2\n${'1 0 0 0 0 0\n'.repeat(6)}`)).toMatchObject({ rules: { boxRows: 3 }, ignoredLines: [1] });
  });

  test('a batch of one a line keeps the rules of each', () => {
    const lines = [KILLER, SUMO_CUE, JIGSAW.replace('A', ' A'), MARKS, HODOKU, `${EMPTY} 7.2`];
    const sheets = splitGrids(lines.join('\n'), 'auto').map(({ text }) => read(text));
    const puzzleOf = ({ entries, rules }) => ({ entries, ...rules });
    expect(sheets.map(puzzleOf)).toEqual(lines.map((line) => puzzleOf(read(line))));
  });
});

const hidato = { kind: 'hidato' };
const anyMagic = { kind: 'magic', values: 'any' };

describe('boards and magic squares', () => {
  test.each([
    ['# 2 . #\n1 # # .\n# # # 5\n8 . . #', hidato, '# 2 _ # / 1 # # _ / # # # 5 / 8 _ _ #'],
    ['#,1,\n4,,#', hidato, '# 1 _ / 4 _ #'],
    ['#\t1\t\n#\t\t\n5\t\t', hidato, '# 1 _ / # _ _ / 5 _ _'],
    ['# ------\n1 . . .\n. . . 8', hidato, '1 _ _ _ / _ _ _ 8'],
    ['#2024-01-01\n1...', hidato, '1 _ / _ _'],
    ['#1.\n4.#', hidato, '# 1 _ / 4 _ #'],
    ['# a note\n# 12\n1 . .\n. . .\n. . 9\n# 1 2 3', hidato, '1 _ _ / _ _ _ / _ _ 9'],
    ['01 XX ??\n?? ?? 05', hidato, '1 # _ / _ _ 5'],
    ['Q,CA,2,4\n#,*,1,?\n?,?,?,6', hidato, '# _ 1 _ / _ _ _ 6 or # # 1 _ / _ _ _ 6'],
    ['10 . B .\n. . . 1\nB . . .', hidato, '10 _ _ _ / _ _ _ 1 / _ _ _ _ or 10 _ # _ / _ _ _ 1 / # _ _ _'],
    ['1 -1 -2\n5 -1 -1', hidato, '1 _ _ / 5 _ _ or 1 _ # / 5 _ _'],
    ['_ 1 .\n_ 4 .', hidato, '_ 1 _ / _ 4 _ or # 1 _ / # 4 _ or _ 1 # / _ 4 #'],
    ['1 0 .\n6 . .', hidato, '1 _ _ / 6 _ _'],
    ['  1 .\n. . . 6', hidato, '# 1 _ # / _ _ _ 6'],
    ['1 ⬛ ⬜\n⬜ ⬜ 4', { ...hidato, hole: '⬛', blank: '⬜' }, '1 # _ / _ _ 4'],
    ['1,2,\n,4,', hidato, '1 2 _ / _ 4 _ or 1 2 / _ 4'],
    ['1,2,\n,6,', hidato, '1 2 _ / _ 6 _'],
    ['1 2 3\n. . .\n. . .\n12 . .', hidato, '1 2 3 / _ _ _ / _ _ _ / 12 _ _'],
    ['1 . . . . . . .\n. . . . . . . 16', { ...hidato, format: 'numbers' }, '1 _ _ _ _ _ _ _ / _ _ _ _ _ _ _ 16'],
    [
      [
        [1, '#', 0],
        [null, 5, null],
      ],
      hidato,
      '1 # _ / _ 5 _',
    ],
    ['+3 −4 1\n-1 0 .\n. . 1000000000000', anyMagic, '3 -4 1 / -1 0 _ / _ _ 1000000000000'],
    ['10 0 -1\n0 0 0\n0 0 0', { ...anyMagic, blank: '0' }, '10 _ -1 / _ _ _ / _ _ _'],
    [
      [
        [-1, 0],
        [null, 1e12],
      ],
      anyMagic,
      '-1 0 / _ 1000000000000',
    ],
  ])('%j with %j', (input, options, expected) => {
    expect(readAll(input, options).map(outline).join(' or ')).toBe(expected);
  });

  test('a batch of boards', () => {
    const text =
      '# boards\n1 . 3\n6 . .\n\nSecond one\n# 1 .\n# 4 .\n\n1 . . 4\n. 6\n\n1 . . . 5 . . . 9\n18 . . . . . . . 10';
    expect(splitGrids(text, 'auto', notationOf(hidato)).map(({ line }) => line)).toEqual([2, 6, 9, 12]);
    expect(splitGrids('1 . . 4\n. . . .\n\n. . . .\n16 . . .', 'auto', notationOf(hidato))).toHaveLength(1);
    expect(splitGrids('1 . . . 5 . . . 9\n9 . . . 5 . . . 1', 'auto', notationOf(hidato))).toHaveLength(2);
  });
});

test.each([
  [KILLER.slice(0, -2), {}, 'not_square', /80 numbers/],
  [KILLER, hidato, 'syntax_error', /killer.*kind sudoku/],
  [`${KILLER}\n${KILLER}`, {}, 'multiple_puzzles', /batch/],
  [SUMO_CUE.replace('+2', '+3'), {}, 'syntax_error', /No cage starts at cell 3/],
  [JIGSAW.replace('AAAB', ' AAAA'), {}, 'syntax_error', /region "A".*5 cells/],
  [JIGSAW.replace('.A', ' A'), {}, 'not_square', /15 givens and 16/],
  [MARKS.replace('1.3', '13.'), {}, 'syntax_error', /row 1, column 1/],
  [HODOKU.replace('912', '92'), {}, 'syntax_error', /"92"/],
  ['https://example.org/daily/12', {}, 'not_square', /link/],
  [`https://example.org/jigsaw?p=${EMPTY}`, {}, 'syntax_error', /jigsaw"/],
  [`${EMPTY} ${'1'.padEnd(81, '.')}`, {}, 'multiple_puzzles', /batch/],
  ['r1c1=5 r2c3=4', {}, 'invalid_character', /A grid may be rows/],
  ['[[1,1,5],[1,2,3],[2,1,6],[2,4,1]]', hidato, 'not_square', /row, column and value/],
  ['111 144 224 312 343 441 213 122 133 414 423 432', {}, 'not_square', /row, column and value/],
  ['| 1   |   4 |\n|   4 |     |\n| 2   |  3 |\n|     |   1 |', {}, 'not_square', /spaces for blanks.*row 3/],
  ['1 . 3\n. .\n. 6 .', hidato, 'not_square', /row 2 has 2/],
  ['   1 .\n. . . 6', hidato, 'not_square', /indented/],

  ['1 . .\n. 12\n. . .', hidato, 'not_square', /row 2 has 2/],
  ['1 . . . . . . . . . . 12 13 14 15 16 . . . . .', hidato, 'not_square', /21 entries/],
  ['1 # 3\n. . .\n. . .', {}, 'invalid_character', /set kind/],
  ['9 9 6 3\n-- -- --\n-- -- --', anyMagic, 'not_square', /A row has 4 entries, but row 2 has 3/],
  ['8 -3 .\n. . .\n. . 12', { kind: 'magic' }, 'value_out_of_range', /values/],
  ['8 a 6\n. . .\n. . .', anyMagic, 'invalid_character', /blank option/],
  [EMPTY, { hole: '*' }, 'invalid_request', /hole applies only/],
])('%j with %j is refused', (text, options, code, message) => {
  const error = errorOf(() => solveGrid(text, options));
  expect(error.message).toMatch(message);
  expect(error.code).toBe(code);
});

test('what was skipped is listed', () => {
  expect(readGrid('Here it is\n```\n// easy\n,A,B,C\n1,1,,3\n2,,,\n3,,,\n```').ignoredLines).toEqual([1, 2, 3, 4, 8]);
});

test('summary adds the size, the sum and the warnings to a text answer', () => {
  const show = (summary) => TASKS.readGrid.run({ text: '1-3\n4', summary }, { format: 'text', budget: {} }).body;
  expect(show(false)).toBe('1 -\n3 4\n');
  expect(show(true)).toMatch(/^1 -\n3 4\n# 2x2, 1 blank, sum 8\n# Warning, line 1: .*run together/);
});

test.each([
  ['size lines', `4\n${'1 0 0 0\n'.repeat(4)}6 3 2\n${'100000\n'.repeat(6)}`, [1, 6]],
  ['a count of puzzles', `2\n${`${'A---------------\n'.repeat(16)}\n`.repeat(2)}`, [2, 19]],
  ['XML', `<opensudoku>\n<!-- <game data=""/> -->\n<game data="${EMPTY}"/><game\n data="${EMPTY}"/>`, [3, 3]],
  ['empty rows of a spreadsheet', `${EMPTY},1.2\r\n,\r\n${EMPTY},2.5\r\n`, [1, 3]],
  ['fences', `\`\`\`\n${EMPTY}\n${EMPTY}\n\`\`\``, [2, 3]],
])('a batch with %s', (_, text, lines) => {
  const entries = splitGrids(text, 'auto');
  expect(entries.map(({ line }) => line)).toEqual(lines);
  for (const entry of entries) expect(readAll(entry.text)).toHaveLength(1);
});
