import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainGrid, generateGrid, generateGrids, solveGrid } from '../../src/index.ts';
import { VARIANTS } from '../../src/solver/generate/choices.ts';
import { errorOf } from '../support/errors.mjs';
import { range } from '../support/grid-rules.mjs';
import { naiveSolutions, obeys } from '../support/random-constraints.mjs';

const TYPES = { kropki: ['difference', 'ratio'], xv: ['sum'] };
const WITH_CLUES = VARIANTS.filter((variant) => variant !== 'jigsaw');
const at = (row, column) => ({ row, column });
const nameOf = ({ row, column }) => `r${row}c${column}`;
const OWN_LINE = { type: 'palindrome', cells: [at(2, 3), at(3, 4), at(4, 4)] };
const CORNER = { type: 'odd', cells: [at(1, 1)] };

const forSeeds = (numRuns, order, check) =>
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(fc.nat())), (seed) => {
      check(generateGrid({ ...order, seed, timeoutMs: Infinity }));
    }),
    { numRuns },
  );

/** The places that a clue's picture takes: the cells and midpoints of a line, or the spot of a mark or a number. */
function placesOf({ type, cells, circle = [] }) {
  const path = [...circle, ...cells];
  const between = (a, b, share) =>
    nameOf(at(a.row + share * (b.row - a.row), a.column + share * (b.column - a.column)));
  if (type === 'sandwich' || type === 'littleKiller') return [between(path[0], path[1], -1)];
  const midpoints = path.slice(1).map((cell, place) => between(path[place], cell, 0.5));
  return path.length === 2 ? midpoints : [...path.map(nameOf), ...midpoints];
}

function expectAsOrdered(order, { cells, solution, puzzle, givens, rating }) {
  const { variant, difficulty, minRating = 0, maxRating = 9.5, symmetry, pattern, constraints: own = [] } = order;
  const told = explainGrid(cells, { ...puzzle, timeoutMs: Infinity });
  expect(told).toMatchObject({ count: 1, solution, ...(difficulty && { difficulty }) });
  expect(rating).toBe(difficulty || order.minRating ? told.rating : undefined);
  expect(told.rating >= minRating && told.rating <= maxRating).toBe(true);
  expect(obeys(solution.flat(), puzzle)).toBe(true);
  if (cells.length === 4) expect(naiveSolutions(cells, puzzle)).toEqual([String(solution)]);

  const marks = cells.map((row) => row.map((cell) => (cell === null ? '.' : 'x')).join(''));
  expect(marks.join('').replaceAll('.', '')).toHaveLength(order.givens ?? givens);
  if (pattern) expect(marks.join('/')).toBe(pattern);
  if (symmetry) expect([...marks.join('')].reverse().join('')).toBe(marks.join(''));
  if (order.diagonals) expect(puzzle.diagonals).toBe(true);
  expect(puzzle.constraints?.slice(0, own.length) ?? []).toEqual(own);
  if (!WITH_CLUES.includes(variant)) return;

  const without = { ...puzzle, cages: undefined, constraints: own.filter(({ type }) => !/^no/.test(type)) };
  expect(solveGrid(cells, { ...without, limit: 2 }).count).toBe(2);
  expect(told.steps.some(({ technique }) => /^(clue|cage|rule_of)|innies/.test(technique))).toBe(true);
  if (variant === 'killer') return;
  const clues = puzzle.constraints.slice(own.length);
  expect(TYPES[variant] ?? [variant]).toEqual(expect.arrayContaining(clues.map(({ type }) => type)));
  const places = [...own.filter(({ type }) => type === 'palindrome'), ...clues].flatMap(placesOf);
  if (clues.every((clue) => placesOf(clue).length > 1) || own.length === 0)
    expect(new Set(places).size).toBe(places.length);
  if (own.some(({ type }) => /^no/.test(type))) return;
  const isBlank = ({ row, column }) => cells[row - 1][column - 1] === null;
  expect(clues.filter(({ cells, circle = [] }) => ![...circle, ...cells].some(isBlank))).toEqual([]);
}

const WISHES = [
  { size: 4 },
  { size: 4, difficulty: 'easy', givens: 12 },
  { size: 6, difficulty: 'easy', symmetry: 'half-turn' },
  { size: 6, difficulty: 'medium', diagonals: true },
  { size: 6, minRating: 2.5, maxRating: 4 },
  { size: 6, givens: 4 },
  { size: 6, givens: 20, symmetry: 'half-turn' },
  { size: 6, constraints: [OWN_LINE, CORNER] },
  { pattern: 'x..x../.x...x/..x.x./.x.x../x...x./..x..x' },
  { regions: 'aaabbaacbbdcccbddceeddeee' },
  { difficulty: 'easy' },
];

test.each(WITH_CLUES)('the variant %s is as ordered, and needs its clues', (variant) => {
  const check = (wish, seed) => {
    const order = { variant, ...wish };
    expectAsOrdered(order, generateGrid({ ...order, seed, timeoutMs: Infinity }));
  };
  const seed = fc.readConfigureGlobal().seed + VARIANTS.indexOf(variant);
  fc.assert(fc.property(fc.constantFrom(...WISHES), fc.nat(), check), {
    seed,
    numRuns: 5,
    unbiased: true,
    endOnFailure: true,
  });
});

test.each([
  { size: 6, constraints: [{ type: 'antiKnight' }] },
  { size: 6, constraints: [{ type: 'antiKing' }], variant: 'killer' },
  { size: 6, constraints: [{ type: 'nonconsecutive' }], givens: 3 },
  { size: 6, constraints: [OWN_LINE], difficulty: 'medium', symmetry: 'half-turn' },
  { size: 6, constraints: [{ type: 'different', cells: [at(1, 1), at(3, 4), at(6, 6)] }], variant: 'killer' },
  {
    size: 6,
    constraints: [{ type: 'regionSum', cells: range(4).map((place) => at(2, place + 2)) }],
    variant: 'jigsaw',
  },
  { size: 6, constraints: [{ type: 'nonconsecutive' }, { type: 'noRatio' }], variant: 'kropki' },
  { size: 6, constraints: [CORNER, { type: 'noXV' }], variant: 'xv', difficulty: 'medium' },
  { constraints: [{ type: 'disjoint' }] },
  { constraints: [{ type: 'antiKnight' }], difficulty: 'medium' },
])('%j obeys the constraints that were ordered', (order) => {
  forSeeds(2, order, (made) => expectAsOrdered(order, made));
});

test('a rule for unmarked neighbours leaves room for the dots of a kropki', () => {
  const order = { size: 6, variant: 'kropki', constraints: [{ type: 'nonconsecutive' }] };
  forSeeds(2, order, ({ puzzle }) => expect(puzzle.constraints.map(({ type }) => type)).toContain('difference'));
});

test.each([undefined, 30, 60])('an easy killer with %s givens needs the sum of a cage', (givens) => {
  const order = { variant: 'killer', difficulty: 'easy', givens };
  forSeeds(3, order, (made) => expectAsOrdered(order, made));
});

test("a batch's puzzles differ, and each seed gives its puzzle again", () => {
  const order = { variant: 'arrow', size: 6, difficulty: 'easy' };
  const batch = generateGrids({ ...order, count: 3, seed: 1 });
  expect(new Set(batch.map(({ solution }) => String(solution))).size).toBe(3);
  expect(generateGrid({ ...order, seed: batch[2].seed })).toEqual(batch[2]);
});

const thermo = (...cells) => ({ type: 'thermo', cells });
const CIRCULAR = [thermo(at(1, 1), at(1, 2)), thermo(at(1, 2), at(1, 1))];
const SETTLED = [
  [1, 2, 3, 4],
  [3, 4, 1, 2],
  [2, 1, 4, 3],
].flatMap((values, row) => values.map((value, column) => ({ type: 'sum', value, cells: [at(row + 1, column + 1)] })));

test.each([
  [{ variant: 'thermo', size: 3 }, /thermo needs a side of 4/],
  [{ variant: 'xv', kind: 'numbrix' }, /does not apply/],
  [{ constraints: [CORNER], kind: 'magic' }, /constraints does not apply/],
  [{ variant: 'killer', givens: 78 }, /needs its clues only with up to 77 givens/],
  [{ variant: 'arrow', pattern: '..xx/x.xx/xx../xxx.' }, /would not need its clues/],
  [{ variant: 'whisper', maxRating: 1.2 }, /easiest step that uses its clues is rated 1.3/],
  [{ variant: 'renban', size: 4, constraints: SETTLED }, /alone have one solution/],
  [{ size: 4, constraints: [thermo(at(4, 4), at(5, 5))] }, /off the grid/],
  ...[undefined, 'killer', 'jigsaw', 'kropki'].map((variant) => [{ variant, constraints: CIRCULAR }, /no solution/]),
])('order %# is refused with its cause', (order, message) => {
  const error = errorOf(() => generateGrid(order));
  expect([error.code, error.message]).toEqual(['invalid_request', expect.stringMatching(message)]);
});
