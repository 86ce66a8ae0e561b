import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solveGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { areaSumsOf } from '../../src/solver/sudoku/techniques/area-sums.ts';
import { sudokuLadder, TECHNIQUES } from '../../src/solver/sudoku/techniques/ladder.ts';
import { range } from '../support/grid-rules.mjs';
import { apply, budget, faultOf, openBoard, randomPuzzle, solutionsOf, toRows } from './sudoku-support.mjs';

const named = (name) => TECHNIQUES.find((technique) => technique.name === name);

/** Takes each step that the ladder offers, and holds it to the solution. Ends early once `last` has been used. */
function climb(board, solutions, last) {
  const steps = [];
  for (let rung = 0; rung < TECHNIQUES.length && (!last || steps.at(-1)?.technique !== last); rung++) {
    const { name, find } = sudokuLadder.techniques[rung];
    const found = find(board, budget, Infinity);
    const step = found && { ...found, technique: name };
    if (!step) continue;
    if (step.rating > 1.5) expect(faultOf(board, TECHNIQUES[rung], step, solutions)).toBeUndefined();
    steps.push(step);
    apply(board, step);
    rung = -1;
  }
  return steps;
}

/** From our generator, each with the rating that Sukaku Explainer 1.15.10 gives it. */
const RATED = [
  ['hidden_single', 1.5, '1.....9..7.8....1.....95..8....591.6.4.....9.....6...29....7.2..6..8.4.1.7...4...'],
  ['direct_pointing', 1.7, '.2.7....9......4..7.....68...8.9....6...35...1.3...........73...465.87.....6...5.'],
  ['direct_hidden_pair', 2, '....1...7....54..8.4.8.......3.7.51.5.7.....9.....1..4.32...7.....6..4.2....87...'],
  ['naked_single', 2.3, '....3.982.5.8.9..............94....7.6....3...14...5..4.56...3....7.....3.....294'],
  ['direct_hidden_triple', 2.5, '1.......689......1...2....5281...5.....5.........39.......2..743..7......1.68.9..'],
  ['pointing', 2.6, '..486.....1.....42..9.1.7.32.........8..3.......928.1.3.61....4...683..7.....9...'],
  ['claiming', 2.8, '..........72...5161.3..........7.3.....93...28..2.6.....7.5183..9..6......5..9.7.'],
  ['naked_pair', 3, '..1.......6.1.5..........3..823.....5..9....7...8..4...3.4...52.5.612...8.7....6.'],
  ['x_wing', 3.2, '7....596..8..29......7.........425...2..........85..492.4...3..35....61..19.3..7.'],
  ['hidden_pair', 3.4, '...8.42..26.............58...5....19..9..7..5.4....32.8.........5..1649....38..5.'],
  ['naked_triple', 3.6, '......3.1..6.87...5.....26.7.9..5.........12....36....8..5..7...94.........2.4..8'],
  ['swordfish', 4, '8.1....9...73.4..8..91...451..........25.671.........6.7.....5.3..87.9....5..1...'],
  ['hidden_triple', 4, '..95.734.6.4..9....7......19.7..8....587.42...6....1...4..2...8.....15.........6.'],
  ['xy_wing', 4.2, '..8246.5.........7...9.1....15....8.3.2...4.......3...561.....8.9..25........4.6.'],
  ['two_strong_links', 4.3, '64...52.......6.1...2............7...59.7...2.1.....6....1..5.987..9...3.6..2..4.'],
  ['xyz_wing', 4.4, '5.932..1......5...6.4.8....4.21...9........3...59..4...184..6.........4.........2'],
  ['unique_loop', 4.5, '......7.91.6.....8.8.17.....21..3.4......78..3...1.....6.9.....2.5.4.........62.5'],
  ['naked_quad', 5, '...4....962..........7.9..5.51....83.6..57.1.......2...7..3......85..1......6....'],
  ['jellyfish', 5.2, '7.249...8..8....3....7...........32....3641..9...8.....836..7.....9.......7.....6'],
  ['hidden_quad', 5.4, '....783..2...4...6..9...28.1....34...4.....3.8.2...1.5..6.15....1.32.........4...'],
  ['wxyz_wing', 5.5, '.19...48.6....2....8.3....9.25.........74..9..4......1....57....6...3.......2.7.8'],
  ['bivalue_universal_grave', 5.6, '...97....2.73.5........65...9....238.75...9......1..4....4...1..2..3....4.6..2...'],
  ['three_strong_links', 5.7, '.4...5.8.7...68.3.......7..8......7..36.9.8..95..4....6..579...3...........1...5.'],
  ['vwxyz_wing', 6.4, '.7.2....1.42....79.86.9....4...6..8....75.....6.1....3.295....4...84..3......1...'],
  ['simple_chain', 7.1, '...23..9...8..6..46.......3.9..543..4...67..1.7.9............8.36..2...7....4.5..'],
  [
    'aligned_triple_exclusion',
    7.5,
    '..194....7.....5.3..5.7.....5...3.461......8...7....25.....69.7....3..5..92.....4',
  ],
  ['nishio', 7.7, '.54...9......1....38..6.4.......98.5..1.......9...7.4..7.45..8.4....15....96..3..'],
  ['multiple_chains', 8.3, '.15..93.........853.7.2.....81..7....4.2..1..9..4.3.........9.3......84...4...6.1'],
  ['dynamic_chains', 8.9, '7....8.1.8..9.37...9........6..95..8......4....1.2..3...4.8..651..2.63...........'],
];

test.each(RATED)('%s is used in a puzzle rated %d', (name, rating, line) => {
  const board = openBoard(line);
  const steps = climb(board, solutionsOf(line));
  expect(steps.map(({ technique }) => technique)).toContain(name);
  expect(Math.max(...steps.map((step) => step.rating))).toBe(rating);
  expect(board.placed).toEqual(solutionsOf(line)[0]);
});

const VARIANTS = [
  ['direct_claiming', 'jigsaw', 6, 6],
  ['common_peer', 'diagonal', 6, 8],
  ['cage_last_cell', 'killer', 6, 33],
  ['rule_of_45', 'killer', 6, 33],
  ['cage_combination', 'killer', 6, 33],
  ['cage_pointing', 'killer', 6, 32],
  ['innies_or_outies', 'killer', 6, 31],
  ['innies_less_outies', 'killer', 6, 31],
  ['innie_outie_clash', 'killer', 6, 31],
  ['dynamic_chains_with_patterns', 'marks', 9, 31],
];

test.each(VARIANTS)('%s is used in a %s puzzle', (name, variant, side, seed) => {
  const { input, rules, solutions } = randomPuzzle(variant, side, 1, seed);
  expect(climb(openBoard(input, rules), solutions, name).at(-1).technique).toBe(name);
});

const EMPTY = '.'.repeat(81);
const at = (name) => ({ row: Number(name[1]), column: Number(name[3]) });
const cage = (sum, ...names) => ({ sum, cells: names.map(at) });
/** Pencil marks for some cells of an empty 9x9. The others have them all. */
const marks = (some) =>
  range(9).map((row) => range(9).map((column) => Array.from(some[`r${row + 1}c${column + 1}`] ?? '123456789', Number)));
const wordsOf = (name, rules) => named(name).find(openBoard(EMPTY, rules), budget, 0)?.explain().text;

const POSITIONS = [
  [
    'aligned_pair_exclusion',
    { candidates: marks({ r1c1: '14', r1c2: '23', r1c5: '12', r2c1: '13' }) },
    'if r1c1 is 1, then 2 in r1c2 leaves nothing for r1c5, and 3 in r1c2 leaves nothing for r2c1. So remove 1 from r1c1.',
  ],
  [
    'cage_clash',
    { cages: [cage(5, 'r1c1', 'r1c2'), cage(6, 'r1c4', 'r1c5')] },
    '{1, 4} would leave no way to make 6 in r1c4 and r1c5, of the cage at r1c4; that leaves {2, 3}: remove 1, 4,',
  ],
  [
    'simple_chain',
    { candidates: marks({ r1c1: '12', r1c5: '23', r5c5: '34', r5c1: '14' }) },
    'If r1c1 is 1, then r5c1 is not 1, so only 4 is left for r5c1; then r5c5 is not 4, so only 3 is left for r5c5; then ' +
      'r1c5 is not 3, so only 2 is left for r1c5; then r1c1 is not 2, so r1c1 is 1 again.',
  ],
];

test.each(POSITIONS)('%s gives its reasons', (name, rules, words) => {
  expect(wordsOf(name, rules)).toContain(words);
});

test('every technique has an example', () => {
  const shown = new Set([...RATED, ...VARIANTS, ...POSITIONS].map(([name]) => name));
  // Those for clues have theirs in clues.test.mjs.
  expect(shown).toEqual(new Set(TECHNIQUES.map(({ name }) => name).filter((name) => !name.startsWith('clue_'))));
});

test('a rectangle is deadly only if the swap keeps every rule', () => {
  const candidates = marks({ r1c1: '12', r1c4: '12', r2c1: '12', r2c4: '123' });
  const deadly = /remove 1 and 2 from r2c4/;
  expect(wordsOf('unique_loop', { candidates })).toMatch(deadly);
  expect(wordsOf('unique_loop', { candidates, cages: [cage(3, 'r1c1', 'r2c1')] })).toMatch(deadly);
  expect(wordsOf('unique_loop', { candidates, cages: [cage(7, 'r2c4', 'r3c4')] })).toBeUndefined();
  expect(wordsOf('unique_loop', { candidates, diagonals: true })).toBeUndefined();
});

test('a single rests on the values that force it', () => {
  const board = openBoard(`...4${'.'.repeat(11)}4${'.'.repeat(12)}4${'.'.repeat(27)}4${'.'.repeat(24)}`);
  const { text, because } = named('hidden_single').find(board, budget, 0).explain();
  expect(text).toBe(
    'In box 1, 4 fits only in r3c1. The 4s in r1c4, r2c7, r4c2 and r7c3 keep it out of the other blank cells.',
  );
  expect(because.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual([3, 15, 28, 56]);
});

test('the 45 rule shows the houses and cages that it adds up', () => {
  const cages = [cage(10, 'r1c1', 'r1c2', 'r1c3', 'r1c4'), cage(26, 'r1c5', 'r1c6', 'r1c7', 'r1c8')];
  const { text, areas } = named('rule_of_45').find(openBoard(undefined, { cages }), budget, 0).explain();
  expect(text).toBe('Row 1 adds up to 45, and the cages wholly inside it add up to 10 + 26 = 36, so r1c9 = 9.');
  expect(areas).toEqual([range(9), [0, 1, 2, 3], [4, 5, 6, 7]]);
});

test('the sums of the 45 rule hold in the solution, and none repeats', () => {
  const { input, rules, solutions } = randomPuzzle('killer', 6, 1, 31);
  const sums = areaSumsOf(openBoard(input, rules).model);
  const add = (cells) => cells.reduce((sum, cell) => sum + solutions[0][cell], 0);
  expect(sums.filter(({ plus, minus, total }) => add(plus) - add(minus) !== total || total < 0)).toEqual([]);
  expect(new Set(sums.map(({ plus, minus }) => [`${plus}`, `${minus}`].sort().join('/'))).size).toBe(sums.length);
  expect(sums.length).toBeGreaterThan(50);
});

test('sums are of the values, wherever those start', () => {
  const { input, rules, solutions } = randomPuzzle('killer', 6, 1, 31);
  const { model } = openBoard(input, rules);
  const ratings = [0, -1, 9].map((shift) => {
    const move = (sum) => (sum.type === 'sum' ? { ...sum, total: sum.total + shift * sum.cells.length } : sum);
    const shifted = {
      ...model,
      values: model.values.map((value) => value + shift),
      constraints: model.constraints.map(move),
    };
    const steps = climb(sudokuLadder.open(shifted, budget), [solutions[0].map((value) => value + shift)]);
    return steps.map(({ rating }) => rating);
  });
  expect(ratings).toEqual([ratings[0], ratings[0], ratings[0]]);
});

test('a 36x36 uses the patterns, in its highest values too', () => {
  const solution = range(36 * 36).map((cell) => ((Math.floor(cell / 216) + 6 * Math.floor(cell / 36) + cell) % 36) + 1);
  const random = new Random(2);
  const cells = solution.map((value) => (value > 27 && random.below(4) > 0 ? null : value));
  const board = openBoard(toRows(cells));
  for (const name of [
    'pointing',
    'claiming',
    'naked_pair',
    'hidden_triple',
    'two_strong_links',
    'simple_chain',
    'nishio',
  ]) {
    expect(faultOf(board, named(name), named(name).find(board, budget, 0), [solution])).toBeUndefined();
  }
});

test('a longer step of an earlier technique goes before a shorter one of a later', () => {
  const line = '...2.4.......9....89....62.9..8.67..23.......78.52..343..4....86....5....2..6....';
  expect(solveGrid(line, { rate: true }).rating).toBe(4.3);
  const board = openBoard(line);
  const steps = climb(openBoard(line), solutionsOf(line));
  for (const step of steps.slice(
    0,
    steps.findIndex(({ rating }) => rating === 4.3),
  ))
    apply(board, step);
  expect(named('xy_wing').find(board, budget, 0).rating).toBe(4.2);
});

test('every technique spends from the budget', () => {
  const candidates = marks({ r1c1: '12', r1c2: '123' });
  for (const technique of TECHNIQUES) {
    const board = openBoard(EMPTY, {
      candidates,
      cages: technique.assumesUniqueness ? undefined : [cage(5, 'r5c5', 'r5c6')],
      constraints: technique.needsClues ? [{ type: 'thermo', cells: [at('r7c1'), at('r7c2')] }] : undefined,
    });
    expect(() => technique.find(board, new Budget({ timeoutMs: 0 }), 0), technique.name).toThrow();
  }
});

test('the page lists the ladder, in order, with the least rating of each technique', () => {
  const page = readFileSync(new URL('../../docs/sudoku-techniques.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(\w+)`([^|]*)\| ([\d.]+)/gm)];
  expect(rows.map(([, name, signs, rating]) => [name, Number(rating), signs.includes('‡')])).toEqual(
    TECHNIQUES.map(({ name, leastRating, assumesUniqueness = false }) => [name, leastRating, assumesUniqueness]),
  );
});
