import { PuzzleError, quote } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { tidy } from '../core/text.ts';
import { characterValue } from '../formats/entries.ts';
import { X_IS_BLANK_BELOW } from '../formats/fit.ts';
import { BLANK, describeCell, type Grid } from '../grid/grid.ts';
import { findRepeats, type Givens } from '../grid/rules.ts';
import type { Boxes } from './boxes.ts';

const LETTER_X = 33;
/** Longer than any run of values. */
const TABLE_LENGTH = 48;
const LEAST_SIZE_FROM_ZERO = 16;

/** Works out how a Sudoku spells its values, as docs/grids.md describes, and renumbers them from 1. */
export function interpretSudoku(grid: Grid, boxes: Boxes, symbols?: string): { givens: Givens; labels: number[] } {
  const { size, values } = grid;
  const spelled = symbols === undefined ? undefined : parseSymbols(symbols, size);
  const zeroIsBlank = spelled ? !spelled.includes(0) : size < LEAST_SIZE_FROM_ZERO || zeroStandsForBlank(grid, boxes);
  const xIsBlank = size < X_IS_BLANK_BELOW && grid.mayHaveX && !spelled?.includes(LETTER_X);
  const blanks = [BLANK, zeroIsBlank ? 0 : BLANK, xIsBlank ? LETTER_X : BLANK];

  let firsts = [1, 10];
  if (!zeroIsBlank) firsts = grid.format === 'chars' ? [0, 1, 10] : [1, 0, 10];
  const alphabets = spelled ? [spelled] : firsts.map((first) => runFrom(first, size));
  for (const labels of alphabets) {
    // By value, less BLANK: its new number, 0 for a blank, or -1.
    const numbers = new Int8Array(TABLE_LENGTH).fill(-1);
    for (const blank of blanks) numbers[blank - BLANK] = 0;
    for (let index = 0; index < size; index++) numbers[labels[index] - BLANK] = index + 1;
    const givens = values.slice();
    let signs = 0;
    for (let cell = 0; cell < values.length; cell++) {
      givens[cell] = numbers[Math.min(values[cell] - BLANK, TABLE_LENGTH - 1)];
      signs |= givens[cell];
    }
    if (signs >= 0) return { givens, labels };
  }
  throw outOfRangeError(grid, alphabets, blanks);
}

const runFrom = (first: number, size: number) => range(size).map((index) => first + index);

function zeroStandsForBlank({ size, values }: Grid, boxes: Boxes): boolean {
  if (values.includes(BLANK)) return false;
  const zeros = values.map((value) => (value === 0 ? 1 : 0));
  return values.includes(size) || boxes.units.slice(0, 2 * size).some((line) => findRepeats(zeros, line).length > 0);
}

function parseSymbols(symbols: string, size: number): number[] {
  const values = Array.from(tidy(symbols), (symbol) => characterValue(symbol.charCodeAt(0)));
  if (values.length === size && new Set(values).size === size && values.every((value) => value >= 0)) return values;
  throw new PuzzleError(
    'invalid_request',
    `symbols must be ${size} different characters from 0-9 and A-Z for a grid of side ${size}, not ${quote(symbols)}.`,
  );
}

/** Blames the first cell that is outside the alphabet that fits best. */
function outOfRangeError(grid: Grid, alphabets: number[][], blanks: number[]): PuzzleError {
  const { size, values, format } = grid;
  const strays = alphabets.map((labels) =>
    values.filter((value) => !blanks.includes(value) && !labels.includes(value)),
  );
  const best = strays.reduce((least, each, index) => (each.length < strays[least].length ? index : least), 0);
  const show = (value: number) => (format === 'chars' ? value.toString(36).toUpperCase() : String(value));
  const [stray] = strays[best];
  const labels = alphabets[best];
  const allowed =
    alphabets.length === 1 ? labels.map(show).join(' ') : `${show(labels[0])} to ${show(labels[size - 1])}`;
  return new PuzzleError(
    'value_out_of_range',
    `The value at ${describeCell(values.indexOf(stray), size)} is ${show(stray)}, but this Sudoku uses ${allowed}. ` +
      `Mend the cell, or spell all ${size} values in the symbols option.`,
  );
}
