import { expect, test } from 'vitest';
import { generateGrid, generateGrids, solveGrid } from '../../src/index.ts';
import { parseLines, SOLVED, SUDOKU, useApp } from '../support/app.mjs';

const app = useApp();
const post = async (path, body) => (await app.api.post(path).send(body)).body;

test('a batch of a small kind has no repeats, and is the same in every format and in the library', async () => {
  const order = { size: 4, givens: 15, seed: 'a day' };
  const { results } = await post('/grid/generate/batch', { ...order, count: 400 });
  expect(new Set(results.map(({ cells }) => `${cells}`)).size).toBe(400);
  expect(results).toEqual(generateGrids({ ...order, count: 400 }));
  expect(results[399]).toEqual(generateGrid({ ...order, seed: results[399].seed }));
  const stream = await app.api
    .post('/grid/generate/batch')
    .accept('application/x-ndjson')
    .buffer()
    .send({ ...order, count: 400 });
  expect(parseLines(stream.text)).toEqual(results);
});

test('when there are too few different puzzles, the rest say so', async () => {
  const order = { kind: 'numbrix', size: 1, count: 3 };
  const { results } = await post('/grid/generate/batch', order);
  expect(results.map(({ error }) => error?.code)).toEqual([undefined, 'generation_timeout', 'generation_timeout']);
  expect(() => generateGrids(order)).toThrow(/fewer than 3 different/);
});

test.each([{ count: 0 }, { count: 10_001 }, { count: 2, size: 4, difficulty: 'diabolical' }])(
  'the order %o is refused whole',
  async (order) => expect(await post('/grid/generate/batch', order)).toMatchObject({ status: 400 }),
);

test('a batch takes objects, whose own rules win, and a bad one spoils nothing else', async () => {
  const made = generateGrid({ kind: 'hidato', size: 3, seed: 1 });
  const puzzles = [
    made.puzzle,
    made,
    { text: '1 - -\n- 5 4\n- - 9' },
    { text: '1', limit: 5 },
    { kind: 'sudoku', text: SUDOKU },
  ];
  const { results } = await post('/grid/batch', { puzzles, kind: 'numbrix', compact: true });
  const solutions = [made.solution.flat().join('')];
  expect(results).toMatchObject([
    { kind: 'hidato', solutions },
    { kind: 'hidato', solutions },
    { kind: 'numbrix', count: 1 },
    { error: { code: 'invalid_request', detail: expect.stringContaining('"limit"') } },
    { solutions: [SOLVED] },
  ]);
});

const cage = (sum, ...columns) => ({ sum, cells: columns.map((column) => ({ row: 4, column })) });

test.each([
  [`0${'.'.repeat(254)}F`, {}],
  ['A..D.D..B..C...A', {}],
  ['1'.padEnd(36, '.'), { boxRows: 3, diagonals: true }],
  ['1'.padEnd(16, '.'), { regions: 'AAABCABBCCDBCDDD', cages: [cage(5, 1, 2), cage(undefined, 3, 4)] }],
  [
    undefined,
    {
      candidates: new Array(4).fill([
        [1, 2],
        [1, 2, 3],
        [3, 4],
        [1, 2, 3, 4],
      ]),
    },
  ],
  ['# 4 6 #\n- - - 8\n1 - - 10', { kind: 'hidato' }],
  ['- - -\n- 4 -\n- - 0', { kind: 'magic', values: '0..8' }],
  ['7 - 3\n- - -\n- - -', { kind: 'magic', values: 'any', sum: 30 }],
  ['- - -\n- 5 -\n- - -', { kind: 'magic', sum: 16 }],
])('a restated puzzle is the same puzzle: %s %o', (text, rules) => {
  const { puzzle, status, count, solutions } = solveGrid(text, { ...rules, restate: true });
  expect(solveGrid(puzzle.cells, { ...puzzle, restate: true })).toMatchObject({ puzzle, status, count, solutions });
});

test.each([
  ['/grid/solve', { text: SUDOKU }, 'Exactly 1'],
  ['/grid/generate', { size: 4, seed: 1 }, 'seed 1'],
  ['/grid/generate', { size: 6, variant: 'littleKiller', seed: 1 }, '6x6 little killer sudoku'],
  ['/grid/hint', { text: SUDOKU }, 'fits only'],
  ['/cryptarithm', { puzzle: 'A+A=2' }, 'Exactly 1'],
])('a picture from %s can go without its caption', async (path, body, caption) => {
  const draw = async (query) =>
    String(
      (
        await app.api
          .post(path + query)
          .accept('image/svg+xml')
          .send(body)
      ).body,
    );
  expect([await draw(''), await draw('?caption=false')].map((svg) => svg.includes(caption))).toEqual([true, false]);
});
