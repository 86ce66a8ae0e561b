import { expect, test } from 'vitest';
import { explainGrid, hintGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { sudokuLadder } from '../../src/solver/sudoku/techniques/ladder.ts';
import { range } from '../support/grid-rules.mjs';
import { apply, budget, openBoard, toRows } from './sudoku-support.mjs';

const cellsOf = (names) =>
  [...names.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => ({ row: +row, column: +column }));
const rule = (type, names, more) => ({ type, ...(names && { cells: cellsOf(names) }), ...more });
const arrow = (circle, names) => rule('arrow', names, { circle: cellsOf(circle) });
const rowOf = (row, side = 9) =>
  range(side)
    .map((column) => `r${row}c${column + 1}`)
    .join(' ');

/** A grid in which `known` has a given as a number, and pencil marks as a string of digits. */
function puzzleWith(constraints, known = {}, side = 9) {
  const entries = range(side * side).map((cell) => known[`r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`]);
  const marksOf = (entry) =>
    typeof entry === 'string' ? Array.from(entry, Number) : range(side).map((index) => index + 1);
  const givens = entries.map((entry) => (typeof entry === 'number' ? entry : null));
  return [toRows(givens), { constraints, candidates: toRows(entries.map(marksOf)) }];
}

const named = (name) => sudokuLadder.techniques.find((technique) => technique.name === name);
const wordsOf = (name, ...puzzle) =>
  named(name)
    .find(openBoard(...puzzleWith(...puzzle)), budget)
    ?.explain().text;

const STEPS = [
  [
    'clue_limits',
    [rule('thermo', 'r1c1 r1c2 r1c3 r1c4 r1c5 r1c6')],
    {},
    'The bulb of a thermometer of 6 is at most 4, and its tip at least 6. So r1c1 is at most 4, r1c2 is from 2 to 5, r1c3 is from 3 to 6, r1c4 is from 4 to 7, r1c5 is from 5 to 8, and r1c6 is at least 6.',
  ],
  [
    'clue_limits',
    [rule('whisper', 'r1c1 r1c2')],
    {},
    'A 5 cannot stand on a whisper line, as no value is 5 or more away. So r1c1 and r1c2 are not 5.',
  ],
  [
    'clue_limits',
    [rule('whisper', 'r1c1 r1c2 r1c3')],
    {},
    'A 5 cannot stand on a whisper line, as no value is 5 or more away; a 4 or 6 has only one value 5 or more away, so its neighbours on a whisper line must be equal. So r1c1 and r1c3 are not 5, and r1c2 is not 4, 5 or 6.',
  ],
  [
    'clue_limits',
    [arrow('r1c1', 'r1c2 r1c3 r1c4')],
    {},
    'The circle of the arrow at r1c1 is at least 1 + 2 + 3 = 6, and at most 9. So r1c1 is at least 6, and r1c2, r1c3 and r1c4 are at most 6.',
  ],
  [
    'clue_limits',
    [rule('littleKiller', 'r1c2 r2c1', { value: 16 })],
    {},
    'The little killer at r1c2 adds up to 16, which is only 1 less than its most, 9 + 8 = 17. So r1c2 and r2c1 are 7 or 9.',
  ],
  [
    'clue_limits',
    [rule('sandwich', rowOf(1), { value: 35 })],
    {},
    'In row 1, the values between 1 and 9 add up to 35, so they fill 7 cells. So r1c1 and r1c9 are 1 or 9, and r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8 are not 1 or 9.',
  ],
  [
    'clue_limits',
    [rule('quadruple', 'r1c1 r1c2 r2c1 r2c2', { values: [1, 2, 5, 7] })],
    {},
    'The four cells of the quadruple at r1c1 must hold 1, 2, 5 and 7. So r1c1, r1c2, r2c1 and r2c2 are 1, 2, 5 or 7.',
  ],
  [
    'clue_single',
    [rule('difference', 'r1c1 r1c2')],
    { r1c1: 5, r9c2: 6 },
    'Cells joined by a plain white dot are consecutive. Here r1c1 is 5, so r1c2 is 4 or 6; it sees 6, which leaves 4.',
  ],
  [
    'clue_single',
    [arrow('r1c1 r1c2', 'r2c3 r3c4')],
    { r1c1: 1, r1c2: 2, r2c3: 5 },
    'The values on an arrow add up to the number in its circle, so 10 × r1c1 + r1c2 = r2c3 + r3c4. Here r1c1 is 1, r1c2 is 2, and r2c3 is 5, so r3c4 is 7.',
  ],
  [
    'clue_remainder',
    [rule('nonconsecutive')],
    { r5c5: 5 },
    'Cells that share an edge with no dot on it are not consecutive. Here r5c5 is 5, so r4c5, r5c4, r5c6 and r6c5 are not 4, 5 or 6.',
  ],
  [
    'clue_candidates',
    [rule('greater', 'r1c1 r1c2')],
    { r1c2: '468' },
    'By the sign between them, r1c1 is greater than r1c2. Here r1c2 is at least 4, so r1c1 is at least 5.',
  ],
  [
    'clue_pointing',
    [rule('renban', 'r1c1 r1c2 r1c3 r1c4 r1c5')],
    {},
    'The renban line at r1c1 holds a run of 5 consecutive values, in any order. So r1c1, r1c2, r1c3, r1c4 or r1c5 is 5, and a cell that sees them all is not: remove 5 from r1c6, r1c7, r1c8 and r1c9.',
  ],
  [
    'clue_combination',
    [rule('whisper', 'r1c1 r1c2 r1c3 r2c4 r3c5')],
    { r1c1: '1234', r1c2: '6789', r1c3: '1234', r2c4: '6789', r3c5: '1234' },
    'A 6 has only one value 5 or more away, so its neighbours on a whisper line must be equal. So r1c2 is not 4, 5 or 6.',
  ],
  [
    'clue_total',
    [arrow('r2c1', 'r1c1 r1c2'), rule('sum', 'r1c3 r1c4 r1c5 r1c6 r1c7', { value: 34 })],
    {},
    'The total of row 1 is 45, and allowing for the sum at r1c3 and the arrow at r2c1 leaves r1c8 + r1c9 + r2c1 = 11. So r2c1 is not 9.',
  ],
  [
    'clue_clash',
    [rule('ratio', 'r1c1 r1c2'), rule('difference', 'r1c1 r2c1')],
    { r1c1: '13', r2c1: '24' },
    'If r1c1 is 1, then r1c2 is 2 (by the black dot at r1c1), which leaves no way to satisfy the white dot at r1c1. So remove 1 from r1c1.',
  ],
  [
    'simple_chain',
    [rule('difference', 'r5c1 r5c2')],
    { r1c1: '12', r1c2: '28', r5c1: '15', r5c2: '248' },
    'If r5c2 is 8, then r5c1 is not 1 (by the white dot at r5c1), so only 5 is left for r5c1; then r5c2 is not 8 (by the white dot at r5c1). That contradicts the start, so remove 8 from r5c2.',
  ],
];

test.each(STEPS)('%s gives its reasons, case %#', (name, constraints, known, words) => {
  expect(wordsOf(name, constraints, known)).toBe(words);
});

test('every technique for clues has an example', () => {
  const names = sudokuLadder.techniques.map(({ name }) => name).filter((name) => name.startsWith('clue_'));
  expect(STEPS.map(([name]) => name)).toEqual(expect.arrayContaining(names));
});

test('a rectangle is not deadly beside a clue', () => {
  const rectangle = { r1c1: '12', r1c4: '12', r2c1: '12', r2c4: '123' };
  expect(wordsOf('unique_loop', undefined, rectangle)).toContain('remove 1 and 2 from r2c4');
  expect(wordsOf('unique_loop', [rule('greater', 'r1c1 r2c1')], rectangle)).toBeUndefined();
});

test("a cell that sees a value's places by a knight's move is told so", () => {
  const lacking = Object.fromEntries(range(7).map((column) => [`r3c${column + 3}`, '23456789']));
  expect(wordsOf('common_peer', [rule('antiKnight')], lacking)).toContain('sees both, counting the anti-knight rule,');
});

test('a puzzle that needs only the first deductions of a clue or a cage is easy', () => {
  const rectangle = [
    [null, null, 3, 4],
    [3, 4, 1, 2],
    [null, null, 4, 3],
    [4, 3, 2, 1],
  ];
  expect(explainGrid(rectangle).count).toBe(2);
  for (const rules of [
    { constraints: [rule('greater', 'r1c2 r1c1')] },
    { cages: [{ sum: 4, cells: cellsOf('r1c1 r2c1') }] },
  ]) {
    expect(explainGrid(rectangle, rules)).toMatchObject({ count: 1, rating: 1.3, difficulty: 'easy' });
  }
});

test('a hint leaves out the clues that its placement does not need', () => {
  const constraints = [
    rule('thermo', 'r4c1 r4c2'),
    rule('greater', 'r1c1 r1c2'),
    rule('greater', 'r1c2 r1c3'),
    rule('greater', 'r1c3 r1c4'),
  ];
  const { steps } = hintGrid(undefined, { size: 4, constraints });
  expect(steps.at(-1).placed).toHaveLength(1);
  expect(steps.flatMap(({ removed }) => removed).filter(({ row }) => row !== 1)).toEqual([]);
});

test('a puzzle with no solution is told which rules are at fault', () => {
  const bystanders = [rule('whisper', 'r6c1 r6c2'), rule('even', 'r5c5')];
  const reasonOf = (constraints, known) => explainGrid(...puzzleWith([...bystanders, ...constraints], known, 6)).reason;
  const thermo = rule('thermo', 'r1c1 r1c2 r1c3 r1c4');
  expect(reasonOf([thermo, rule('sum', 'r1c1 r2c1', { value: 11 })])).toBe(
    'These rules cannot all be met: the thermometer at r1c1 and the sum at r1c1.',
  );
  expect(reasonOf([thermo], { r1c1: 3, r3c4: 6, r4c6: 1 })).toBe(
    'No solution has 3 in r1c1 and 6 in r3c4, and meets the thermometer at r1c1. Without any one of those values, the rest can stand.',
  );
  expect(reasonOf([rule('sum', 'r1c1 r1c2 r1c3', { value: 5 })])).toBe(
    'The sum at r1c1 cannot be met, whatever the givens are.',
  );
});

test('clues are read at a side of 36, within the budget', () => {
  const constraints = [
    rule('thermo', rowOf(1, 30)),
    rule('sandwich', rowOf(9, 36), { value: 0 }),
    rule('sum', rowOf(20, 3), { value: 104 }),
  ];
  const board = openBoard(undefined, { size: 36, constraints });
  for (let step = named('clue_limits').find(board, budget); step; step = named('clue_limits').find(board, budget))
    apply(board, step);
  expect(board.candidatesIn(29)).toEqual([30, 31, 32, 33, 34, 35, 36]);
  expect(board.candidatesIn(19 * 36)).toEqual([33, 35, 36]);
  expect(() => named('clue_clash').find(board, new Budget({ timeoutMs: 0 }))).toThrow();
});
