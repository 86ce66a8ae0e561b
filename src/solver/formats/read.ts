import type { Budget } from '../core/budget.ts';
import { formatCount, PuzzleError, quote, requireOneOf } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { type Cell, describeCell, toRows } from '../grid/grid.ts';
import type { GridReading } from './schema.ts';
import { type GridInput, type Notation, READ_FORMATS, type ReadOptions, type Sheet } from './sheet.ts';
import { BLANK, emptyGridError, type Grid, requireReadableSide } from './square.ts';
import { describeRagged, readGridText } from './text.ts';

const LETTER_X = 33;

/** Reads a puzzle that is to be solved, in the notation of its kind. */
export function readSheet(input: GridInput, options: ReadOptions, notation: Notation, _budget: Budget): Sheet {
  const { xIsBlankBelow = 0 } = notation;
  const { size, format, values, mayHaveX, ignoredLines } = toGrid(input, options, xIsBlankBelow > 0);
  const x = mayHaveX && size < xIsBlankBelow ? LETTER_X : BLANK;
  const entries = values.map((value) => (value === BLANK || value === x ? null : value));
  return { rows: size, columns: size, format, entries, holes: [], ignoredLines, warnings: [] };
}

/** Reads a square grid, converts it to decimal and adds it up. Throws a PuzzleError on bad input. */
export function readGrid(input: GridInput, options: ReadOptions = {}): GridReading {
  const { size, format, values, ignoredLines } = toGrid(input, options);
  let blanks = 0;
  let sum = 0;
  for (const value of values) {
    if (value === BLANK) blanks++;
    else sum += value;
  }
  const cells = toRows({ rows: size, columns: size }, (cell) => (values[cell] === BLANK ? null : values[cell]));
  return { size, format, blanks, sum, cells, ...(ignoredLines.length > 0 && { ignoredLines }) };
}

function toGrid(input: GridInput, { format = 'auto' }: ReadOptions, allowX = false): Grid {
  requireOneOf('format', format, READ_FORMATS);
  return typeof input === 'string' ? readGridText(input, format, allowX) : readCells(input);
}

function readCells(rows: readonly (readonly (Cell | '#')[])[]): Grid {
  const size = rows.length;
  if (rows.every((row) => row.length === 0)) throw emptyGridError();
  requireReadableSide(size);
  const values: number[] = [];
  for (const [index, row] of rows.entries()) {
    if (row.length !== size) throw new PuzzleError('not_square', describeRagged(size, index, row.length));
    for (const cell of row) {
      if (cell === '#' || (cell !== null && !(Number.isInteger(cell) && cell >= BLANK && cell <= LIMITS.cellValue))) {
        throw new PuzzleError(
          'value_out_of_range',
          `The cell at ${describeCell(values.length, { rows: size, columns: size })} holds ${quote(String(cell))}. ` +
            `Use a whole number from 0 to ${formatCount(LIMITS.cellValue)}, or null for a blank.`,
        );
      }
      values.push(cell ?? BLANK);
    }
  }
  return { size, format: 'numbers', values, mayHaveX: false, ignoredLines: [] };
}
