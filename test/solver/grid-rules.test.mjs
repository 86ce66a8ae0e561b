import { describe, expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { solvedGridSvg } from '../../src/render/svg.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { completeEngines, puzzleOf } from '../support/engines.mjs';
import { errorOf } from '../support/errors.mjs';
import { magicLines, range } from '../support/grid-rules.mjs';
import { positionOf, randomCages, randomSudoku, toRows } from '../support/random-rules.mjs';

const empty = (rows, columns = rows) => range(rows).map(() => range(columns).map(() => null));
const cells = (...names) => names.map((name) => ({ row: Math.floor(name / 10), column: name % 10 }));
const cage = (sum, ...names) => ({ sum, cells: cells(...names) });
const marks = (list) => range(4).map(() => range(4).map(() => list));

test.each([
  [{ cages: [cage(3, 11, 15)] }, /cages\[0\]\.cells\[1\] has row 1 and column 5, which is off the grid/],
  [{ cages: [cage(3, 11, 12), cage(4, 22, 12)] }, /cages\[0\] and cages\[1\] overlap at r1c2/],
  [{ cages: [cage(3, 11, 11)] }, /lists r1c1 twice/],
  [{ cages: [cage(3)] }, /cages\[0\] has no cells/],
  [{ cages: [cage(2.5, 11)] }, /cages\[0\]\.sum must be a whole number/],
  [{ cages: [{ total: 3, cells: cells(11) }] }, /cages\[0\] .* not "total"/],
  [{ cages: [null] }, /cages\[0\] must be an object/],
  [{ cages: 'many' }, /cages must be a list/],
  [{ cages: range(17).map(() => cage(1, 11)) }, /overlap at r1c1/],
  [{ regions: 'aaabaabbccddccdd' }, /region "a", from r1c1, has 5 cells. Each needs 4/],
  [{ regions: 'aabb' }, /one character for each of the 16 cells/],
  [{ regions: [[1, 1, 2, 2]] }, /regions needs 4 rows/],
  [{ regions: marks('a') }, /regions\[0\]\[0\] must be a whole number/],
  [{ regions: 'aabbaabbccddccdd', boxRows: 2 }, /leave boxRows out/],
  [{ candidates: marks([1, 5]) }, /candidates\[0\]\[0\] has 5/],
  [{ candidates: marks(1) }, /candidates\[0\]\[0\] must be a list/],
  [{ holes: cells(11) }, /holes does not apply to kind sudoku/],
  [{ kind: 'magic', diagonals: true }, /diagonals does not apply to kind magic/],
  [{ kind: 'hidato', holes: cells(51) }, /holes\[0\] has row 5/],
  [{ kind: 'magic', values: '1..15' }, /each of the 16 cells, and it has 15/],
  [{ kind: 'magic', values: '1..999999999999' }, /and it has 999999999999/],
  [{ kind: 'magic', values: 'odd' }, /must look like 2,4,6/],
  [{ kind: 'magic', values: range(16).with(3, 1e13) }, /values must be within/],
  [{ kind: 'magic', values: '-1..14', compact: true }, /may hold -1/],
])('%j is refused by name', (options, message) => {
  expect(errorOf(() => solveGrid(empty(4), options))).toMatchObject({
    code: 'invalid_request',
    message: expect.stringMatching(message),
  });
});

test('rules that generated clients leave empty or false are absent', () => {
  const unset = { diagonals: false, cages: [], regions: [], candidates: [], holes: [], values: [] };
  expect(solveGrid(empty(3), { kind: 'magic', countOnly: true, ...unset }).count).toBe(8);
});

test.each([
  [empty(4), { cages: [cage(8, 11, 12)] }, /cage at r1c1 adds up to at most 7, not 8/, cells(11, 12)],
  [
    empty(4),
    { cages: [{ cells: cells(11, 12, 13, 14, 21) }] },
    /5 cells, and there are only 4/,
    cells(11, 12, 13, 14, 21),
  ],
  [empty(4), { cages: range(16).map((cell) => ({ sum: 2, cells: [positionOf(cell, 4)] })) }, /add up to 32, but/, []],
  ['1.........1.....', { diagonals: true }, /diagonal from the top left/, cells(11, 33)],
  ['.1......1.......', { cages: [{ cells: cells(12, 31) }] }, /2 times in the cage at r1c2/, cells(12, 31)],
  ['1...............', { candidates: marks([2, 3]) }, /r1c1 holds 1, which is not among/, cells(11)],
  [empty(1, 3), { kind: 'hidato', holes: cells(12) }, /cut the board in two/, cells(11, 13)],
  [empty(3), { kind: 'numbrix', holes: cells(12) }, /one colour has 2 more cells/, []],
  [empty(3), { kind: 'magic', sum: 16 }, /add up to 45, so 3 rows cannot each have a sum of 16/, []],
  [empty(1), { kind: 'magic', sum: 2 }, /add up to 1, so the one row cannot have a sum of 2/, []],
  [empty(3), { kind: 'magic', values: '1..8,10' }, /cannot each have the same sum/, []],
])('a rule that cannot be met gives a reason: %#', (input, options, reason, located) => {
  const result = solveGrid(input, options);
  expect(result).toMatchObject({ status: 'complete', count: 0, reason: expect.stringMatching(reason) });
  expect(result.conflicts[0].cells).toEqual(located);
});

test('conflicts are capped and say so, but a 9x9 lists them all', () => {
  const listed = ({ conflicts }) => conflicts.flatMap((conflict) => conflict.cells).length;
  const [small, large, path] = [
    solveGrid('1'.repeat(81)),
    solveGrid('1'.repeat(1296)),
    solveGrid('1'.repeat(1296), { kind: 'hidato' }),
  ];
  expect([listed(small), small.moreConflicts]).toEqual([243, undefined]);
  expect([listed(large), large.moreConflicts]).toEqual([216, true]);
  expect([listed(path), path.moreConflicts]).toEqual([250, true]);
});

describe('a grid that is left out', () => {
  test('takes its side from its rules', () => {
    expect(solveGrid(undefined, { regions: 'aaabbbccc' }).size).toBe(3);
    expect(solveGrid(undefined, { candidates: marks([1, 2, 3, 4]) }).size).toBe(4);
    expect(solveGrid(undefined, { cages: randomCages(randomSudoku(6, new Random(1)), 3, new Random(1)) }).size).toBe(6);
    expect(solveGrid(undefined, { cages: [cage(3, 11, 12)] }).size).toBe(9);
    expect(solveGrid(undefined, { cages: [{ sum: 3, cells: [{ row: 16, column: 2 }] }] }).size).toBe(16);
  });

  test('does not grow to hold a stray cell', () => {
    const cages = [
      {
        sum: 3,
        cells: [
          { row: 1, column: 9 },
          { row: 1, column: 10 },
        ],
      },
    ];
    expect(errorOf(() => solveGrid(undefined, { cages })).message).toMatch(/cells\[1\] .* off the grid/);
  });

  test('needs one of them', () => {
    expect(errorOf(() => solveGrid(undefined, { diagonals: true })).message).toMatch(/There is no grid/);
  });
});

test("cages add up the puzzle's own values", () => {
  const top = (options) => solveGrid(empty(4), options).solutions[0][0].slice(0, 2).sort();
  expect(top({ symbols: '0123', cages: [cage(1, 11, 12)] })).toEqual([0, 1]);
  expect(top({ symbols: '7152', cages: [cage(9, 11, 12)] })).toEqual([2, 7]);
});

test('an engine declines a rule that it would ignore', () => {
  const names = (side, options) => completeEngines(puzzleOf(empty(side), options)).map(({ name }) => name);
  expect(names(9, {})).toContain('kernel');
  for (const options of [{ diagonals: true }, { cages: [cage(3, 11, 12)] }, { boxRows: 1 }]) {
    expect(names(9, options)).not.toContain('kernel');
  }
  expect(names(4, { symbols: '7152', cages: [cage(9, 11, 12)] })).toEqual(['clause learning']);
});

test.each([
  [16, 4, 0.3],
  [25, 3, 0.5],
  [36, 20, 0.7],
])('a killer of side %i with cages of up to %i cells is solved', (side, most, share) => {
  const random = new Random(side);
  const solution = randomSudoku(side, random);
  const cages = randomCages(solution, most, random);
  const givens = solution.map((value) => (random.fraction() < share ? value : null));
  const [found] = solveGrid(toRows(givens, side), { cages, limit: 1, timeoutMs: Infinity }).solutions;
  const sumIn = (each) => each.cells.reduce((sum, { row, column }) => sum + found[row - 1][column - 1], 0);
  expect(cages.map(sumIn)).toEqual(cages.map(({ sum }) => sum));
});

test('a cage with too many combinations to list still has its sum', () => {
  const half = { sum: 160, cells: range(12).map((cell) => positionOf(cell, 25)) };
  const [[first]] = solveGrid(empty(25), { cages: [half], limit: 1, timeoutMs: Infinity }).solutions;
  expect(first.slice(0, 12).reduce((sum, value) => sum + value)).toBe(160);
});

test('endless magic squares are never complete, and are counted at once', () => {
  const options = { kind: 'magic', values: 'any', sum: -3e13 };
  const { status, solutions } = solveGrid(empty(36), options);
  const square = solutions[1].flat();
  expect(status).toBe('limit');
  expect(magicLines(36).map((line) => line.reduce((sum, cell) => sum + square[cell], 0))).toEqual(
    range(74).fill(-3e13),
  );
  expect(solveGrid(empty(3), { ...options, countOnly: true })).toMatchObject({ status: 'limit', count: 2 ** 53 - 1 });
  expect(solveGrid(empty(3), { ...options, sum: 10 })).toMatchObject({ status: 'complete', count: 0 });
});

describe('other readings', () => {
  const warningOf = (input, options) =>
    solveGrid(input, options).warnings?.find(({ code }) => code === 'other_reading');

  test('another kind, and the other direction of boxes, are named', () => {
    expect(warningOf('6.9 .28 1..', { kind: 'numbrix' }).message).toMatch(/kind=hidato/);
    expect(warningOf(`1.......1${'.'.repeat(27)}`).message).toMatch(/boxRows=3/);
  });

  test('so is a value that may be a blank', () => {
    expect(warningOf('4 0 2\n3 5 0\n0 0 0', { kind: 'magic', values: 'any' }).message).toMatch(/blank=0/);
  });

  test('there is none when nothing helps', () => {
    expect(warningOf(`11${'.'.repeat(79)}`)).toBeUndefined();
  });

  test('looking for them is brief', () => {
    let polls = 0;
    const shouldStop = () => polls++ < 0;
    solveGrid(empty(36).with(0, range(36).fill(null).with(0, 1).with(1, 5)), { kind: 'numbrix', shouldStop });
    expect(polls).toBeLessThan(10);
  });
});

test('an attempt inside another ends with whichever is spent first', () => {
  const budget = new Budget();
  const endless = () => {
    for (;;) budget.spend(1);
  };
  expect(budget.attempt(1000, () => budget.attempt(10, endless) ?? 'went on')).toBe('went on');
  expect(budget.attempt(10, () => budget.attempt(1000, endless) ?? 'went on')).toBeUndefined();
  expect(budget.work).toBeLessThan(30);
});

describe('pictures', () => {
  const svg = (input, options) => solvedGridSvg(puzzleOf(input, options).model, solveGrid(input, options));

  test('a cage is dashed inside its cells, with its sum in the first', () => {
    const picture = svg(empty(4), { cages: [cage(3, 12, 11)] });
    expect(picture).toMatch(
      /stroke-dasharray="2.4 1.6" d="M3.25,3.25L40,3.25M3.25,36.75L40,36.75M3.25,3.25L3.25,36.75M40,3.25L76.75,3.25M/,
    );
    expect(picture).toContain('<text x="6" y="9.7">3</text>');
  });

  test('regions replace the boxes, and diagonals are drawn', () => {
    const borders = (options) =>
      svg(empty(4), options)
        .match(/stroke-width="2.5" d=".*?"/g)
        .join();
    expect(borders({})).not.toContain('M0,40L40,40');
    expect(borders({ regions: 'aaaabbbbccccdddd' })).toContain('M0,40L40,40');
    expect(svg(empty(4), { diagonals: true })).toMatch(/"M0,0L160,160".*"M160,0L0,160"/);
  });

  test('pencil marks show while there is no solution to show', () => {
    expect(svg(empty(4), { candidates: marks([2, 4]) }).match(/>4<\/text>/g)).toHaveLength(16);
  });

  test('a hole has no number, and the path goes round it', () => {
    const picture = svg(
      [
        [1, null],
        [null, null],
      ],
      { kind: 'numbrix', holes: cells(12) },
    );
    expect(picture).toContain('points="20,20 20,60 60,60"');
    expect(picture).not.toContain('>0<');
  });
});
