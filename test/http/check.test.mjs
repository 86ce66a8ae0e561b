// One schema checks a request, whichever way it comes.
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { useApp } from '../support/app.mjs';
import { errorOf } from '../support/errors.mjs';
import { CLI } from '../support/server.mjs';

const library = { ...(await import('../../src/index.ts')) };
const service = useApp({ WORKERS: '1' });
const answer = async (path, body, init) => (await service.post(path, body, init)).json();
const command = (args, input) => spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8' });

const EMPTY = '.'.repeat(16);
const SMALL = '1..4.4..2..3...1';
const cell = { row: 1, column: 1 };
const HOSTILE = { toString: 1 };

test.each([
  [{ diagonal: true }, /^Unknown option "diagonal". This takes text, cells, .*diagonals/],
  [{ diagonals: 'yes' }, /^diagonals must be true or false, not "yes"/],
  [{ limit: 1.5 }, /^limit must be a whole number, not 1.5/],
  [{ kind: 'chess' }, /^kind must be one of .*numbrix.*, not "chess"/],
  [{ cages: [{}] }, /^cages\[0\].cells is missing/],
  [{ cages: [{ total: 3, cells: [cell] }] }, /^cages\[0\] must be an object with only sum and cells, not "total"/],
  [{ cages: [{ cells: [cell, { row: 0, column: 1 }] }] }, /^cages\[0\].cells\[1\].row must be at least 1, not 0/],
  [{ cages: Array(40).fill({ cells: Array(40).fill(cell) }) }, /^cages must be at most 1,296 cells in all/],
  [{ candidates: [[[HOSTILE]]] }, /^candidates\[0\]\[0\]\[0\] must be a whole number, not an object/],
  [{ regions: [[1, HOSTILE]] }, /^regions\[0\]\[1\] must be a whole number/],
  [{ regions: 5 }, /^regions must be a list or a text, not 5/],
  [{ kind: 'hidato', holes: [[1, 1]] }, /^holes\[0\] must be an object, not a list of 2/],
  [{ kind: 'magic', values: ['1'] }, /^values\[0\] must be a whole number, not "1"/],
])('%j is refused alike by the route, a batch and the library', async (options, detail) => {
  const refusal = { code: 'invalid_request', detail: expect.stringMatching(detail) };
  expect(await answer('/grid/solve', { text: EMPTY, ...options })).toMatchObject(refusal);
  expect(await answer('/grid/batch', { puzzles: [EMPTY, EMPTY], ...options })).toMatchObject({ status: 400 });
  const { code, message } = errorOf(() => library.solveGrid(EMPTY, options));
  expect({ code, detail: message }).toEqual(refusal);
});

test.each([
  ['solveCryptarithm', 'A=1'],
  ['explainCryptarithm', 'A=1'],
  ['generateCryptarithms', 'a b'],
  ['readGrid', SMALL],
  ['explainGrid', SMALL],
  ['hintGrid', SMALL],
  ['generateGrid'],
  ['generateGrids'],
  ['makeBook', [SMALL]],
])('%s checks its options and its puzzle', async (name, ...puzzle) => {
  const call = async (...parts) => library[name](...parts);
  await expect(call(...puzzle, { leadingZero: true })).rejects.toThrow(/^Unknown option "leadingZero"/);
  await expect(call(5)).rejects.toMatchObject({ code: 'invalid_request' });
});

test('a bad entry spoils nothing else, in the service and in the command', async () => {
  const puzzles = [{ text: EMPTY, candidates: [[[HOSTILE]]] }, { text: SMALL }];
  const results = [{ error: { code: 'invalid_request' } }, { count: 1 }];
  expect(await answer('/grid/batch', { puzzles })).toMatchObject({ results });
  const { stdout } = command(['grid', '--batch', '--json'], JSON.stringify({ puzzles }));
  expect(JSON.parse(stdout)).toMatchObject({ results });
  expect((await answer('/grid/hint', { text: SMALL, progress: [[HOSTILE]] })).detail).toMatch(/^progress\[0\]\[0\]/);
});

test('null is absent, at any depth, and neither it nor an empty list overrides the query', async () => {
  const options = { diagonals: null, limit: null, countOnly: true, cages: [{ sum: null, cells: [cell] }] };
  expect((await answer('/grid/solve', { text: EMPTY, cells: null, ...options })).count).toBe(288);
  expect(library.solveGrid(EMPTY, options).count).toBe(288);
  const query = new URLSearchParams({ diagonals: true, cages: JSON.stringify([{ sum: 1, cells: [cell] }]) });
  expect((await answer(`/grid/solve?${query}`, { ...options, text: EMPTY, cages: [] })).count).toBe(12);
});

test.each([33, 5000])('JSON that nests %i deep is refused', async (depth) => {
  const body = `{"puzzles":["1"],"cages":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect(await answer('/grid/batch', body)).toMatchObject({ status: 400, detail: expect.stringMatching(/32 deep/) });
});

test('an object that holds itself is refused by the library', () => {
  const cages = [];
  cages.push({ cells: cages });
  expect(errorOf(() => library.solveGrid(EMPTY, { cages })).message).toMatch(/32 deep/);
});

test.each(['{puzzle: "A=1"}', "{'puzzle': 'A=1'}", "'{puzzle:A=1}'", '{“puzzle”: “A=1”}', '{\\"puzzle\\":\\"A=1\\"}'])(
  '%s is called broken JSON',
  async (body) => expect((await answer('/cryptarithm', body)).detail).toMatch(/not valid JSON.*double quotes/s),
);

describe("a generator's whole answer stands for its puzzle", () => {
  const made = library.generateGrid({ kind: 'hidato', size: 3, seed: 1 });
  const whole = { ...made, kind: 'magic', cells: [[9]], solution: 'not read' };

  test('on the routes, with options beside it', async () => {
    expect((await answer('/grid', whole)).cells).toEqual(made.cells);
    expect(await answer('/grid/solve', { ...whole, limit: 1 })).toMatchObject({ kind: 'hidato', status: 'limit' });
    expect((await answer('/grid/explain', whole)).solution).toEqual(made.solution);
    expect((await answer('/grid/hint', { ...whole, progress: made.solution })).solved).toBe(true);
  });

  test('in the library', () => {
    expect(library.readGrid(whole).cells).toEqual(made.cells);
    expect(library.solveGrid(whole).solutions).toEqual([made.solution]);
    expect(library.hintGrid(whole, { progress: made.solution }).solved).toBe(true);
  });
});

test('a flag that is not a number is told so', () => {
  expect(command(['generate', 'sudoku', '--min-rating', '2,5']).stderr).toContain('must be a number, not "2,5"');
});

test('no cell of a tab-separated answer is a formula or a quotation', () => {
  const puzzles = ['=1+1', '-COIN+COUNT=SNUB', '"A=1', '@A=1', '+A=1'];
  const { stdout } = command(['cryptarithm', '--tsv', '--', ...puzzles]);
  expect(stdout.match(/^[^\t\n]+/gm)).toEqual(puzzles.map((puzzle) => `'${puzzle}`));
  expect(
    command(
      ['grid', '--tsv', '--solve', 'magic', '--values=-4..4'],
      '{"text":"-1 4 . / . 0 . / . . ."}\n\n{"text":"-1 4 . / . 0 . / . . ."}',
    ).stdout,
  ).toContain("\t'-1,4,-3/");
});

test('constraints add up wherever they meet, and no other rule of a whole answer is replaced', async () => {
  const [odd, even] = ['odd', 'even'].map((type) => ({ constraints: [{ type, cells: [cell] }] }));
  const puzzle = { text: EMPTY, ...odd };
  const flag = JSON.stringify(even.constraints);
  const results = [
    await answer('/grid/solve', { puzzle, ...even }),
    await answer(`/grid/solve?constraints=${flag}`, puzzle),
    (await answer('/grid/batch', { puzzles: [puzzle], ...even })).results[0],
    library.solveGrid({ puzzle }, even),
    JSON.parse(command(['grid', '--solve', 'sudoku', '--json', '--constraints', flag], JSON.stringify(puzzle)).stdout),
  ];
  expect(results.map(({ count }) => count)).toEqual([0, 0, 0, 0, 0]);
  const cages = [{ cells: [cell] }];
  expect((await answer('/grid/solve', { puzzle: { text: EMPTY, cages }, cages })).detail).toMatch(/Keep one/);
});

test("a question in a book offers each reading, with the entry's own options", async () => {
  const { readings } = await answer('/book', { puzzles: [SMALL, { puzzle: 'send+MORE=money', distinct: true }] });
  expect(readings[0].body.puzzles).toMatchObject([{ distinct: true }]);
  expect((await service.post('/book', readings[0].body)).headers.get('content-type')).toBe('application/pdf');
});
