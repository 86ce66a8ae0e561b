import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateGrid, hintGrid, PuzzleError, solveGrid } from '../../src/index.ts';
import { batchNotation } from '../../src/solver/puzzle.ts';
import { splitGrids } from '../../src/solver/read/split.ts';
import { errorOf } from '../support/errors.mjs';

const LINE = '4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......';
const [SOLVED] = solveGrid(LINE, { compact: true }).solutions;
const ROWS = LINE.match(/.{9}/g).join('\n');
const SMALL = '1..4.4..2..3...1';
const [auto, magic, numbrix, hidato] = ['auto', 'magic', 'numbrix', 'hidato'].map((kind) => ({ kind }));

const puzzleOf = (text, options) => solveGrid(text, { ...options, restate: true, countOnly: true, limit: 1 }).puzzle;
const PLAIN = puzzleOf(LINE);

describe('a question offers requests that each have one meaning', () => {
  const cage = (row) => ({ sum: 10, cells: [1, 2, 3, 4].map((column) => ({ row, column })) });
  test.each([
    [LINE.replace(/\d/g, (digit) => digit - 1), {}, [{ boxRows: 3 }, { symbols: '012345678' }]],
    ['7 0 .\n. . .\n. . .', magic, [{ kind: 'magic' }, { values: [0, 1, 2, 3, 4, 5, 6, 7, 8] }, { values: 'any' }]],
    ['-1 1 0\n-1 2 0', hidato, [{ kind: 'hidato' }, { holes: { length: 2 } }, { holes: { length: 2 } }]],
    ['1 . .\n  . . .\n    . . 9', hidato, [{ cells: { length: 3 } }, { holes: { length: 6 } }]],
    ['......\n.3....\n......\n\n......\n5.....\n......', {}, [{ boxRows: 2 }, { boxRows: 3 }]],
    [`3x2\n${'1.....\n'.padEnd(42, '......\n')}`, {}, [{ boxRows: 2 }, { boxRows: 3 }]],
    ['Monday,,,\n,,,\n1,,,4\n,7,6,\n,10,,12', numbrix, [{ cells: { length: 4 } }, { cells: { length: 3 } }]],
    [`The diagonals count too\n${ROWS}`, {}, [{ boxRows: 3 }, { diagonals: true }]],
    ['Hidato\n1 . .\n. 5 4\n. . 9', numbrix, [numbrix, hidato]],
    ['4 . 2\n. 5 .\n8 . 6', auto, [hidato, magic]],
    [undefined, { cages: [cage(1), cage(2), cage(4)] }, [{ cells: { length: 9 } }, { cells: { length: 4 } }]],
  ])('%j with %j', (text, options, expected) => {
    const { code, readings } = errorOf(() => solveGrid(text, options));
    expect(code).toBe('ambiguous_puzzle');
    expect(readings.map(({ body }) => body)).toMatchObject(expected);
    expect(new Set(readings.map(({ message }) => message)).size).toBe(readings.length);
    for (const { cells, ...rules } of readings.map(({ body }) => body)) {
      expect(puzzleOf(cells, { ...options, ...rules })).toEqual({ cells, ...rules });
    }
  });

  test.each([
    ['0..3\n.3..\n1..2\n...0', [{ blank: '0' }, { symbols: '0123' }]],
    ['-1 1 0\n-1 2 0', [{ ...hidato, hole: '-1' }]],
    ['......\n.3....\n......\n\n......\n5.....\n......', [{ boxRows: 2 }, { boxRows: 3 }]],
  ])('but an option settles %j', (text, settings) => {
    for (const options of settings) expect(solveGrid(text, options).count).toBeGreaterThan(0);
  });

  test('and the puzzle settles its progress', () => {
    const hint = hintGrid('# 1 .\n# 4 .', { ...numbrix, progress: '-1 1 0\n-1 4 3' });
    expect(hint).toMatchObject({ mistakes: [], solved: false });
  });
});

test.each([
  ['X-Sudoku #12', { diagonals: true }],
  ['# 9x9 diagonal sudoku, seed 4', { diagonals: true }],
  ['Hard anti-knight sudoku by Bob', { constraints: [{ type: 'antiKnight' }] }],
  ['Non-consecutive', { constraints: [{ type: 'nonconsecutive' }] }],
  ['This one is a killer!', {}],
  ['It needs an X-wing, and is not a Sudoku X', {}],
  ['Sudoku (x = blank)', {}],
  ['1/2/2031 @ 10:30', {}],
  ['From https://killer-sudoku.example/jigsaw', {}],
])('the line %j states %j', (heading, rules) => {
  expect(puzzleOf(`${heading}\n${ROWS}`)).toEqual({ ...PLAIN, ...rules });
});

test.each(['Thermo', 'Hyper Sudoku', 'Killer', 'Jigsaw', 'KenKen'])(
  'under %j, a grid is no plain Sudoku',
  (heading) => {
    expect(errorOf(() => solveGrid(`${ROWS}\n${heading}`))).toMatchObject({
      line: 10,
      message: expect.stringContaining(heading),
    });
  },
);

test.each([
  ['..|.1|..\n.3|..|..\n..|..|.5\n..|..|..\n5.|.6|..\n..|4.|..', 3],
  ['...1..\n.3....\n.....5\n------\n......\n5..6..\n..4...', 3],
  ['.. .1 ..\n.3 .. ..\n.. .. .5\n\n.. .. ..\n5. .6 ..\n.. 4. ..', 3],
  [',,,,1,,,\n,3,,,,,,\n,,,,,,,6\n,,,,,,,\n,,,,,,,\n5,,,,6,,,\n,,,4,,,,', 3],
  ['3x2:c1a2zd', 3],
  ['2x3:c1a2zd', 2],
])('%j has boxes %i rows high', (text, boxRows) => {
  expect(puzzleOf(text)).toMatchObject({ boxRows, cells: { length: 6 } });
});

test('a frame that draws a jigsaw is no plain Sudoku', () => {
  const frame = '|1 . .|4|\n|.|4|. .|\n|2 .|.|3|\n|.|. . 1|';
  expect(errorOf(() => solveGrid(frame)).message).toMatch(/regions/);
});

test('the title of an ipuz file is obeyed', () => {
  const puzzle = Array(4).fill([0, 0, 0, 0]);
  const file = JSON.stringify({ kind: ['http://ipuz.org/sudoku#1'], title: 'Sudoku X', puzzle });
  expect(puzzleOf(file).diagonals).toBe(true);
});

test('a full magic square of 0 to 8 is pointed to values', () => {
  expect(solveGrid('7 0 5\n2 4 6\n3 8 1', magic).warnings[0].message).toContain('values=0..8');
});

test('a Solo game ID may have regions and cages', () => {
  // The rows are the areas: three edges of each are open, and every edge between two rows is a wall.
  const rows = `l${'_'.repeat(12)}`;
  const { regions, cages } = puzzleOf(`4jk:1o,${rows},${rows},10c10c10c10c`);
  expect(regions.map(String)).toEqual(['1,1,1,1', '2,2,2,2', '3,3,3,3', '4,4,4,4']);
  expect(cages.map(({ sum, cells }) => [sum, cells[3]])).toEqual([1, 2, 3, 4].map((row) => [10, { row, column: 4 }]));
});

test.each([
  ['{"kind":["http://ipuz.org/crossword#1"],"puzzle":[[0]]}', /crossword/],
  ['ipuz({"kind":["http://ipuz.org/sudoku#1"],"cages":[{}],"puzzle":[[0]]})', /cages/],
  ['3x3#1234', /seed/],
  ['\ufffdPNG\r\n\u001a\n', /image/],
  [ROWS.replace('8', '\ufffd'), /save the file as UTF-8/i],
  [`${ROWS}\nSolution: ${SOLVED}`, /more than one/],
])('%j is refused by name', (text, message) => {
  expect(errorOf(() => solveGrid(text)).message).toMatch(message);
});

test.each([
  `${SOLVED},${LINE}`,
  `${LINE}\n\n${ROWS}`,
  `Can you solve ${LINE}? Thanks`,
  `${LINE.slice(0, 60)}\n${LINE.slice(60)}`,
  [...LINE.replaceAll('.', '0')].join('\n'),
  ROWS.split('\n')
    .map((row, index) => `${index + 1}. ${row}`)
    .join('\n'),
])('%j is the puzzle', (text) => {
  expect(puzzleOf(text)).toEqual(PLAIN);
});

test.each([
  ['6 . . | 15\n. . 3 | 15\n. . . | 15', '6 . .\n. . 3\n. . .', magic],
  ['1\t\t\t4\n3\n\t1\n\t\t2', '1..4 3... .1.. ..2.', {}],
  ['1,2,3,4\n1,,,4\n,4\n2,,,3\n,,1', '1..4 .4.. 2..3 ..1.', {}],
  ['6 . . → 15\n. . 3 → 15\n. . . → 15', '6 . .\n. . 3\n. . .', magic],
  ['8 x 6\nx 5 x\nx x x', '8 . 6\n. 5 .\n. . .', magic],
  ['1 o o\no 5 4\no o 9', '1 . .\n. 5 4\n. . 9', numbrix],
  ['    1\n  . . .\n. . 9 . .', '# # 1 # #\n# . . . #\n. . 9 . .', hidato],
])('%j is %j', (text, clean, options) => {
  expect(puzzleOf(text, options)).toEqual(puzzleOf(clean, options));
});

test.each(['sudoku', 'hidato', 'magic', 'auto'])('any text gives a %s or a PuzzleError', (kind) => {
  const pieces = [
    ...'1234A0-*.#xX  ,,;|\t\n\n\n+=[]()"/:',
    '12',
    '-1',
    'null',
    'Title',
    '---',
    '\n\n',
    '1 . 3\n',
    '1,,3\n',
    '3x3',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: 'max' }).map((parts) => parts.join(''));
  const isRefusedOrRead = (job) => {
    try {
      job();
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  };
  const property = (written) => {
    isRefusedOrRead(() => expect(puzzleOf(written, { kind }).cells[0].length).toBeGreaterThan(0));
    isRefusedOrRead(() => splitGrids(written, 'auto', batchNotation(written, { kind })));
  };
  fc.assert(fc.property(text, property), { numRuns: Number(process.env.RUNS ?? 4) * 100 });
});

describe('kind=auto', () => {
  test.each([
    [ROWS, {}, 'sudoku'],
    ['1 1 . .\n. . . .\n. . . .\n. . . .', {}, 'sudoku'],
    ['Hidato\n4 . 2\n. 5 .\n8 . 6', {}, 'hidato'],
    ['4 . 2\n. 5 .\n8 . 6', { sum: 15 }, 'magic'],
    ['1 . .\n. 5 4\n. . 9', {}, 'numbrix'],
    ['16 . . 13\n. 10 11 .\n9 . . 12\n. 15 . 1', {}, 'magic'],
    [generateGrid({ kind: 'hidato', size: 6, seed: 1 }).cells, {}, 'hidato'],
  ])('takes %j with %j for a %s', (input, rules, kind) => {
    expect(solveGrid(input, { ...auto, ...rules }).kind).toBe(kind);
  });

  test('does not take a Sudoku that lacks a row for a board', () => {
    expect(errorOf(() => solveGrid(ROWS.slice(10), auto)).message).toMatch(/row 9 is missing/);
  });
});

describe('a batch', () => {
  const puzzlesIn = (text, options = {}) =>
    splitGrids(text, 'auto', batchNotation(text, options)).map((entry) => puzzleOf(entry.text, options));
  const CROSSED = { ...PLAIN, diagonals: true };

  test.each([
    [`solution;quiz\n${SOLVED};${LINE}`, [PLAIN]],
    [`123e4567-e89b-12d3-a456-426614174000,${SMALL}\n2031010112000009,${SMALL}`, [puzzleOf(SMALL), puzzleOf(SMALL)]],
    [`Report,\n,\nid,puzzle\n,\n1,${LINE}`, [PLAIN]],
    [`puzzle,variant\n${LINE},diagonal\n${LINE},classic`, [CROSSED, PLAIN]],
    [`# Sudoku X\n${LINE}\n${LINE}`, [CROSSED, CROSSED]],
    [`${ROWS}\n\nSudoku X\n${ROWS}\n\nGrid 3\n${ROWS}`, [PLAIN, CROSSED, PLAIN]],
    [`Sudoku X\n\nGrid 1\n${ROWS}\nGrid 2\n${ROWS}`, [CROSSED, CROSSED]],
    [`${ROWS}\n${ROWS}`, [PLAIN, PLAIN]],
  ])('of %j', (text, puzzles) => {
    expect(puzzlesIn(text)).toEqual(puzzles);
  });

  test('may mix its kinds', () => {
    const kinds = puzzlesIn(`${ROWS}\n\n# 1 .\n# 4 .\n\nMagic square\n4 . 2\n. 5 .\n8 . 6`, auto).map(
      ({ kind }) => kind,
    );
    expect(kinds).toEqual(['sudoku', 'numbrix', 'magic']);
  });

  test('of sixteen 4x4s is a question', () => {
    const { readings } = errorOf(() => puzzlesIn(`${SMALL}\n`.repeat(16)));
    expect(readings.map(({ body }) => splitGrids(body.text, body.layout).length)).toEqual([16, 1]);
  });
});

test.each([
  ['70 70 1\n0 1000 -\n5 5 5', magic],
  [`6 3 2\n${'1'.padEnd(36, '.')}`, {}],
])('a first line of numbers is not skipped unless it is the size: %j', (text, options) => {
  expect(() => solveGrid(text, options)).toThrow(PuzzleError);
  expect(puzzleOf(`9 9\n${LINE}`)).toEqual(PLAIN);
});

test("a spreadsheet's empty row, in quotes, is no entry of a batch", () => {
  expect(splitGrids(`Report\n""\npuzzle\n${LINE}\n""\n${LINE}`, 'auto').map(({ line }) => line)).toEqual([4, 6]);
});
