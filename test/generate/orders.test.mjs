import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { generateGrid, generateGrids, solveGrid } from '../../src/index.ts';
import { generatedGridText } from '../../src/render/grid-text.ts';
import { VARIANTS } from '../../src/solver/generate/choices.ts';
import { requireFeasible } from '../../src/solver/generate/feasible.ts';
import { checkOrder } from '../../src/solver/generate/generate.ts';
import { readOrder } from '../../src/solver/generate/order.ts';
import { generateGridOptions } from '../../src/solver/generate/schema.ts';
import { errorOf } from '../support/errors.mjs';
import { range } from '../support/grid-rules.mjs';

const at = (row, column) => ({ row, column });
const marked = (test) => range(9).map((row) => range(9).map((column) => test(row, column)));

describe('seeds', () => {
  const made = (order) => generateGrid({ size: 6, seed: 7, ...order });

  test.each([
    [{}, { seed: '7', kind: 'sudoku', symmetry: 'none', boxRows: 2, givens: 0, keepEnds: false, diagonals: false }],
    [{}, { rate: true, timeoutMs: 60_000, minRating: 0, maxRating: 10, holes: [], pattern: [], rows: 6, columns: 6 }],
    [{ difficulty: 'medium' }, { minRating: 1.5, maxRating: 2.49, rate: true }],
    [
      { kind: 'magic', size: 4 },
      { kind: 'magic', size: undefined, values: '1..16', sum: 34 },
    ],
    [
      { kind: 'numbrix', size: 3, pattern: 'ring' },
      { kind: 'numbrix', size: undefined, pattern: 'x.x...X.x', givens: 4, symmetry: 'mirror' },
    ],
    [{ seed: '2027-01-01' }, { seed: '2027-01-01', now: () => 0 }],
  ])('%j and %j are one order', (one, other) => {
    const { seed, puzzle, solution } = made(one);
    expect(made(other)).toMatchObject({ seed, puzzle, solution });
  });

  test('one seed gives other orders other solutions', () => {
    const orders = [
      {},
      { givens: 20 },
      { givens: 21 },
      { givens: 36 },
      { difficulty: 'easy' },
      { difficulty: 'easy', givens: 20 },
      { symmetry: 'mirror' },
      { symmetry: 'diagonal' },
      { variant: 'killer' },
      { seed: '7 ' },
    ];
    expect(new Set(orders.map((order) => String(made(order).solution))).size).toBe(orders.length);
  });
});

test('a rating is given only when it was ordered or asked for', () => {
  expect(generateGrid({ seed: 1, symmetry: 'mirror' })).not.toHaveProperty('rating');
  expect(generateGrid({ seed: 1, difficulty: 'easy' })).toMatchObject({ rating: 1.2, difficulty: 'easy' });
  expect(generateGrid({ seed: 1, minRating: 0 })).toHaveProperty('rating');
  expect(generateGrid({ seed: 1, givens: 80, rate: true })).toMatchObject({ rating: 1, difficulty: 'easy' });
});

describe('when time runs out', () => {
  const cutShort = (order, polls) => generateGrid({ ...order, seed: 1, shouldStop: () => polls-- < 0 });

  test.each([{ givens: 17 }, { size: 16, givens: 100 }, { size: 16, difficulty: 'hard' }, { minRating: 9.4 }])(
    '%j is not met by half',
    (order) => expect(errorOf(() => cutShort(order, 40)).code).toBe('generation_timeout'),
  );

  test.each([
    { size: 16 },
    { size: 16, symmetry: 'mirror', rate: true },
    { size: 12, variant: 'xv' },
    { kind: 'numbrix', keepEnds: true },
  ])('%j, which any count of givens meets, has the last puzzle proved', (order) => {
    const made = cutShort(order, 40);
    expect(made).not.toHaveProperty('rating');
    expect([made.minimal, made.givens < made.size ** 2]).toEqual([false, true]);
    expect(solveGrid(made.cells, made.puzzle)).toMatchObject({ status: 'complete', solutions: [made.solution] });
  });
});

test.each([
  { givens: 22 },
  { size: 6, givens: 9 },
  { kind: 'numbrix', size: 5, givens: 3 },
  { kind: 'magic', size: 4, givens: 3 },
])('%j, which is fewer than thinning mostly leaves, is met exactly', (order) => {
  for (const seed of range(4)) expect(generateGrid({ ...order, seed }).givens).toBe(order.givens);
});

test('progress rises until every cell is settled', () => {
  const progress = [];
  generateGrid({ size: 6, seed: 1, onProgress: (done, total) => progress.push([done, total]) });
  expect(progress).toEqual(range(36).map((cell) => [cell + 1, 36]));
});

test.each([
  [{ minRating: 5, maxRating: 4 }, /is above maxRating/],
  [{ minRating: 3.01, maxRating: 3.09 }, /tenths/],
  [{ minRating: 1.3, maxRating: 1.4 }, /no technique/],
  [{ minRating: 2.4, maxRating: 2.4 }, /no technique/],
  [{ minRating: 6.5, maxRating: 6.5 }, /an easier one does too/],
  [{ minRating: 9.6 }, /above 9.5/],
  [{ maxRating: 0.9 }, /easiest step/],
  [{ minRating: Number.NaN }, /minRating must be/],
  [{ difficulty: 'easy', minRating: 2 }, /rules out/],
  [{ difficulty: 'fiendish' }, /difficulty must be one of/],
  [{ difficulty: 'hard', givens: 78 }, /too little to do/],
  [{ kind: 'numbrix', size: 5, givens: 24, difficulty: 'medium' }, /too little to do/],
  [{ kind: 'hidato', size: 5, givens: 23, difficulty: 'hard' }, /too little to do/],
  [{ kind: 'magic', size: 4, givens: 13, difficulty: 'medium' }, /too little to do/],
  [{ difficulty: 'medium', givens: 81 }, /every cell given/],
  [{ difficulty: 'easy', givens: 16 }, /at least 17/],
  [{ givens: 5 }, /at least 17 givens, and the order is for 5/],
  [{ size: 6, boxRows: 3, givens: 7 }, /at least 8/],
  [{ kind: 'magic', size: 3, givens: 1 }, /3x3 magic square needs at least 2/],
  [{ kind: 'hidato', size: 3, holes: [at(1, 1)], givens: 9 }, /room for only 8 givens/],
  [{ difficulty: 'easy', givens: 0, variant: 'killer' }, /takes givens/],
  [{ size: 25, givens: 0, variant: 'killer' }, /without givens only up to size=21/],
  [{ symmetry: 'quarter-turn', givens: 30 }, /cannot make 30/],
  [{ symmetry: 'half-turn', size: 6, givens: 15 }, /cannot make 15/],
  [{ symmetry: 'spiral' }, /symmetry must be one of/],
  [{ kind: 'hidato', rows: 3, columns: 4, symmetry: 'diagonal' }, /needs a square/],
  [
    { pattern: marked((row, column) => row === column || row + 8 === column) },
    /at least 17 givens, and pattern has 10/,
  ],
  [{ pattern: marked((row) => row > 1) }, /rows 1 and 2/],
  [{ pattern: marked((row, column) => row >= column), symmetry: 'mirror' }, /r1c1.*mirror/],
  [{ pattern: marked(() => true), givens: 30 }, /Keep one/],
  [{ pattern: marked(() => true), size: 6 }, /81 cells.*6x6/],
  [{ pattern: marked(() => 1) }, /pattern\[0\]\[0\]/],
  [{ pattern: 'xx/x' }, /Row 2/],
  [{ pattern: 'xo/x.' }, /"o"/],
  [{ pattern: 'x'.repeat(30_000) }, /at most/],
  [{ pattern: 'ring' }, /does not apply/],
  [{ kind: 'numbrix', size: 6, pattern: 'ring' }, /odd sides/],
  [{ kind: 'numbrix', pattern: '.x./x.x/.x.', keepEnds: true }, /start and end/],
  [{ kind: 'hidato', pattern: 'x.x/x.x', holes: [at(1, 1)] }, /a hole/],
  [{ kind: 'hidato', keepEnds: true, givens: 1 }, /at least 2/],
  [{ kind: 'magic', values: 'any', pattern: 'xxxx/xxxx/..../....' }, /leave some cell free/],
  [{ keepEnds: true }, /does not apply/],
  [{ kind: 'magic', variant: 'killer' }, /does not apply/],
  [{ kind: 'numbrix', diagonals: true }, /does not apply/],
  [{ variant: 'jigsaw', boxRows: 3 }, /leave boxRows out/],
  [{ variant: 'jigsaw', size: 3 }, /side of 4/],
  [{ rows: 4, columns: 6 }, /needs a square/],
  [{ kind: 'hidato', size: 9, rows: 4, columns: 6 }, /longer side/],
  [{ kind: 'numbrix', size: 3, holes: [at(1, 2)] }, /no solution/],
  [{ kind: 'hidato', size: 3, holes: [at(1, 2), at(2, 2), at(3, 2)] }, /cut the board/],
  [{ kind: 'magic', size: 3, sum: 16 }, /no solution/],
  [{ kind: 'magic', values: '1..8,12' }, /no solution/],
  [{ kind: 'magic', size: 3, values: 'any', sum: 10 }, /no solution/],
  [{ regions: 'aabb', diagonals: true }, /no solution/],
  [{ regions: 1 }, /regions must be a list/],
  [{ kind: 'magic', values: 1 }, /values must be a list/],
  [{ seed: '' }, /seed must be filled in/],
  [{ seed: -1 }, /seed must be/],
])('order %# is refused before any search to speak of: %j', (order, message) => {
  let polls = 0;
  const error = errorOf(() => generateGrid({ ...order, shouldStop: () => polls++ > 20 }));
  expect([error.code, error.message]).toEqual(['invalid_request', expect.stringMatching(message)]);
  const isWellFormed = z.validate(z.object(generateGridOptions), order);
  if (isWellFormed) expect(errorOf(() => checkOrder(order)).message).toBe(error.message);
});

test.each([
  [{ size: 4, diagonals: true }, 1.5],
  [{ kind: 'magic', size: 3 }, 2],
  [{ kind: 'numbrix', size: 3 }, 2.6],
  [{ kind: 'hidato', size: 3 }, 4.6],
])('the search does not give up before it finds the hardest %j', (order, hardest) => {
  expect(generateGrid({ ...order, seed: 1, minRating: hardest, timeoutMs: 60_000 }).rating).toBe(hardest);
});

test('the search gives up on a hopeless order, and names just the wishes that stand in its way', () => {
  const order = { size: 4, diagonals: true, difficulty: 'medium', symmetry: 'half-turn' };
  const { code, message } = errorOf(() => generateGrid({ ...order, seed: 1, timeoutMs: 600_000 }));
  expect([code, message]).toEqual([
    'invalid_request',
    'No 4x4 sudoku with difficulty=medium and symmetry=half-turn was found: the nearest was rated 1.2. ' +
      'There is one without difficulty=medium or without symmetry=half-turn, so change one of those.',
  ]);
});

test.each([
  [{ givens: 17, symmetry: 'diagonal' }, /nearest had \d+ givens\. There is one without givens=17, so/],
  [{ kind: 'hidato', pattern: 'ring', keepEnds: true }, /one without that pattern, so/],
  [{ size: 36, variant: 'jigsaw' }, /^No 36x36 jigsaw sudoku was found in time\. Change its size/],
])('a time-out of %j names its cause', (order, message) => {
  // A clock that counts its readings, so that the time is the same work on any machine.
  let readings = 0;
  const timeoutMs = order.size === 36 ? 3 : 200;
  const error = errorOf(() => generateGrid({ ...order, seed: 1, timeoutMs, now: () => readings++ }));
  expect([error.code, error.message]).toEqual(['generation_timeout', expect.stringMatching(message)]);
});

test.each([
  [{}, ['easy', 'medium', 'hard', 'diabolical']],
  [{ size: 4, diagonals: true }, ['easy', 'easy', 'medium', 'medium']],
  [{ minRating: 2.5 }, ['hard', 'hard', 'diabolical', 'diabolical']],
])('a mix of %j runs from the easiest up, through the difficulties that it can have', (order, difficulties) => {
  const made = generateGrids({ ...order, difficulty: 'mixed', count: 4, seed: 1 });
  expect(made.map(({ difficulty }) => difficulty)).toEqual(difficulties);
  const { seed, difficulty, puzzle } = made[2];
  expect(generateGrid({ ...order, seed, difficulty }).puzzle).toEqual(puzzle);
});

test('a pattern that only two of 343,184 paths fit is met', () => {
  const { cells } = generateGrid({ kind: 'hidato', pattern: 'x.../...x/..../..x.', seed: 1, timeoutMs: 60_000 });
  expect(solveGrid(cells, { kind: 'hidato' }).count).toBe(1);
});

const SMALL_RULES = [
  { size: 1 },
  { size: 4 },
  { size: 4, diagonals: true },
  { size: 4, diagonals: true, boxRows: 1 },
  { size: 4, variant: 'killer' },
  { size: 4, variant: 'jigsaw' },
  { regions: 'aababbccc' },
  ...['numbrix', 'hidato'].flatMap((kind) => [
    { kind, size: 1 },
    { kind, size: 2 },
    { kind, rows: 1, columns: 2, holes: [at(1, 1)] },
    { kind, rows: 1, columns: 6 },
    { kind, size: 3, holes: [at(2, 2)] },
  ]),
  ...[1, 3].flatMap((size) => [{}, { values: 'any', sum: 6 }].map((rules) => ({ kind: 'magic', size, ...rules }))),
];

describe.each(SMALL_RULES)('with %j', (rules) => {
  test('no order is refused that describes a puzzle which exists', () => {
    for (const seed of range(30)) {
      const { cells, givens, rating } = generateGrid({ ...rules, seed, rate: true });
      const band = { minRating: rating, maxRating: rating };
      const pattern = cells.map((row) => row.map((cell) => cell !== null));
      for (const wish of [band, { ...band, givens }, { ...band, pattern }]) {
        expect(() => requireFeasible(readOrder({ ...rules, ...wish }))).not.toThrow();
      }
    }
  });

  test('every refusal is a whole sentence', () => {
    const wishes = [{}, { symmetry: 'quarter-turn' }, { keepEnds: true }, { pattern: 'ring' }];
    const orders = ['easy', 'medium', 'diabolical'].flatMap((difficulty) =>
      [undefined, 0, 1, 4, 15, 17].flatMap((givens) => wishes.map((wish) => ({ difficulty, givens, ...wish }))),
    );
    for (const order of orders) {
      const { message } = errorOf(() => generateGrid({ ...rules, ...order, timeoutMs: 0 }));
      expect(message).not.toMatch(/undefined|NaN|Infinity|null|\b1 (givens|cells)/);
    }
  });
});

describe('as text', () => {
  test.each([
    { difficulty: 'easy' },
    { diagonals: true },
    { variant: 'killer' },
    { variant: 'killer', size: 4, diagonals: true },
    { variant: 'killer', regions: generateGrid({ variant: 'jigsaw', seed: 1 }).puzzle.regions },
    { variant: 'jigsaw' },
    { variant: 'jigsaw', size: 5 },
    { variant: 'jigsaw', size: 16, givens: 200 },
    { variant: 'jigsaw', diagonals: true, givens: 40 },
    { size: 6, boxRows: 3 },
    { size: 4, variant: 'killer', givens: 1 },
    ...VARIANTS.map((variant) => ({ size: 6, variant })),
    { kind: 'magic', size: 3, values: 'any', sum: 30 },
    { kind: 'magic', size: 3, values: '-4..4' },
    { kind: 'numbrix', rows: 1, columns: 4 },
    { kind: 'numbrix', rows: 4, columns: 1, holes: [at(4, 1)] },
    { kind: 'numbrix', rows: 3, columns: 6 },
    { kind: 'hidato', rows: 4, columns: 3, holes: [at(1, 1), at(2, 1), at(4, 3)] },
  ])('%j reads back as the same puzzle', (order) => {
    const made = generateGrid({ ...order, seed: 'a\n1 2\u001b' });
    const text = generatedGridText(made, order.variant);
    const read = solveGrid(text, { restate: true });
    expect(read).toMatchObject({ status: 'complete', solutions: [made.solution], puzzle: made.puzzle });
    expect(text).not.toContain('\u001b');
  });
});
