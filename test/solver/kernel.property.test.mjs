import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { toRows } from '../../src/solver/model/cells.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { gridOptions } from '../../src/solver/schema.ts';
import { solveGrid, solveLine, solvePuzzle } from '../../src/solver/solve-grid.ts';
import { plainConstraints } from '../../src/solver/sudoku/areas.ts';
import { solveQuickly, solvesWithout } from '../../src/solver/sudoku/engines/kernel.ts';
import { forever } from '../support/engines.mjs';
import { range } from '../support/grid-rules.mjs';
import { twinSolutions } from '../support/kernel-twin.mjs';

const DIGITS = range(9).map((index) => index + 1);
/** By Arto Inkala. */
const HARD = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const seeds = fc.noBias(fc.nat());
const minimalLine = (seed) =>
  generateGrid({ seed })
    .cells.flat()
    .map((cell) => cell ?? '.')
    .join('');

/** A minimal puzzle with a few cells overwritten, so that it may have any number of solutions. */
const linesWith = (characters) =>
  fc
    .tuple(seeds, fc.array(fc.tuple(fc.noBias(fc.nat(80)), fc.constantFrom(...characters)), { maxLength: 3 }))
    .map(([seed, edits]) => edits.reduce((cells, edit) => cells.with(...edit), [...minimalLine(seed)]).join(''));

const boardOf = (line) => Array.from(line, (cell) => (cell === '.' ? DIGITS : [Number(cell)]));

function expectTwin(board, input, options) {
  const expected = [];
  for (const solution of twinSolutions(board)) if (expected.push(solution) === 8) break;
  expect(solveGrid(input, { ...options, compact: true, limit: 8 }).solutions).toEqual(expected);
}

test('the kernel finds the solutions of its plain twin, in the same order', () => {
  const agrees = (line) => expectTwin(boardOf(line), line);
  const examples = [[HARD.replace('8', '.')], ['.'.repeat(81)]];
  const lessOne = linesWith('....123456789').map((line) => line.replace(/\d/, '.'));
  fc.assert(fc.property(lessOne, agrees), { numRuns: 20, examples });
});

test('it does so from pencil marks too', () => {
  const agrees = (seed) => {
    const random = new Random(seed);
    const solution = generateGrid({ seed, givens: 81 }).solution.flat();
    const board = solution.map((own) => DIGITS.filter((digit) => digit === own || random.fraction() < 0.4));
    expectTwin(board, undefined, { candidates: toRows({ rows: 9, columns: 9 }, (cell) => board[cell]) });
  };
  fc.assert(fc.property(seeds, agrees), { numRuns: 6 });
});

test('a probe tells whether a cell can hold another digit', () => {
  const line = minimalLine(4);
  const [solution] = solveLine(line, { compact: true }, new Budget()).solutions;
  const givens = Array.from(line, (cell) => Number(cell) || 0);
  const plain = { constraints: plainConstraints(9) };
  const probes = givens.map((_, cell) =>
    solvesWithout(plain, givens.with(cell, 0), cell, Number(solution[cell]), forever()),
  );
  expect(probes).toEqual(givens.map((given) => given !== 0));
});

const firstCells = [1, 2].map((column) => ({ row: 1, column }));
/** Values of each option, good and bad. */
const OPTIONS = {
  kind: ['sudoku', 'magic', 'latin', null],
  format: ['auto', 'chars', 'numbers', 'hex', null],
  blank: ['', '1', 'x'],
  hole: ['', '.'],
  boxRows: [3, 1, null],
  symbols: ['987654321', '012345678', ''],
  diagonals: [false, true],
  regions: [
    [],
    range(81)
      .map((cell) => cell % 9)
      .join(''),
  ],
  cages: [[], [{ sum: 3, cells: firstCells }]],
  candidates: [[], toRows({ rows: 9, columns: 9 }, () => DIGITS.slice(1))],
  holes: [[], firstCells],
  values: ['any'],
  sum: [0, 45],
  rate: [false, true],
  possible: [true],
  drawing: [true],
  link: [true],
  size: [9, 4],
  constraints: [[{ type: 'antiKing' }]],
  restate: [false, true],
  compact: [false, true],
  limit: [1, 2, 3, 0, 1.5, '2', null],
  countOnly: [false, true],
  timeoutMs: [0, Infinity, -1],
  shouldStop: [() => false, () => true],
  onSolution: [() => {}],
};
const SETTINGS = Object.entries(OPTIONS).flatMap(([name, values]) => values.map((value) => [name, value]));

/** As JSON, so that the order of the fields counts. */
function outcomeOf(solve) {
  try {
    return JSON.stringify(solve());
  } catch (error) {
    return String(error);
  }
}

function expectGeneralResult(line, options) {
  const generally = () => {
    const budget = new Budget(options);
    return solvePuzzle(readPuzzle(line, options, budget), options, budget);
  };
  expect(
    outcomeOf(() => solveGrid(line, options)),
    `${line} ${Object.entries(options)}`,
  ).toBe(outcomeOf(generally));
}

test('the short cut for a line gives what the general path gives, for every option', () => {
  expect(Object.keys(OPTIONS)).toEqual(expect.arrayContaining(Object.keys(gridOptions)));
  for (const [name, value] of SETTINGS) {
    for (const line of [minimalLine(1), minimalLine(2).replace(/\d/, '.')])
      expectGeneralResult(line, { [name]: value });
  }
  // With no boxes, a line may have more solutions than there is time to list.
  const ends = ({ boxRows, regions, limit }) => (boxRows !== 1 && !regions?.length) || [1, 2, 3].includes(limit);
  const options = fc
    .array(fc.constantFrom(...SETTINGS), { maxLength: 3 })
    .map(Object.fromEntries)
    .filter(ends);
  fc.assert(fc.property(linesWith('.0-_*?x 123456789'), options, expectGeneralResult), { numRuns: 150 });
});

test('it does so for any character, first or last', () => {
  const characters = [...range(256), 0x131, 0xff11, 0xd83d].map((code) => String.fromCharCode(code));
  const line = minimalLine(3);
  for (const character of characters) {
    expectGeneralResult(character + line.slice(1), { compact: true });
    expectGeneralResult(line.slice(0, 80) + character, { compact: true });
  }
});

test('the short cut takes plain lines, and leaves a long search to the budget', () => {
  for (const blank of '.0-_*') expect(solveLine(HARD.replaceAll('.', blank), {}, forever())?.count).toBe(1);
  expect(solveQuickly('.'.repeat(81), 100, () => {})).toBe(100);
  expect(solveQuickly('.'.repeat(81), Infinity, () => {})).toBe(0);
});
