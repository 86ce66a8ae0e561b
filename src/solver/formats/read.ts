import { formatCount, PuzzleError, quote, requireOneOf } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import {
  BLANK,
  type Cell,
  describeCell,
  emptyGridError,
  type Grid,
  type GridFormat,
  requireReadableSide,
  toRows,
} from '../grid/grid.ts';
import { describeRagged, readGridText } from './text.ts';

export const READ_FORMATS = ['auto', 'chars', 'numbers'] as const;

/** Text in any of the forms that docs/grids.md lists, or rows of cells. */
export type GridInput = string | readonly (readonly Cell[])[];

export interface ReadOptions {
  /** Default `auto`. */
  format?: (typeof READ_FORMATS)[number];
}

export interface GridReading {
  size: number;
  format: GridFormat;
  blanks: number;
  sum: number;
  cells: Cell[][];
  /** The titles and size lines that were skipped, if any. */
  ignoredLines?: number[];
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
  const cells = toRows(size, (cell) => (values[cell] === BLANK ? null : values[cell]));
  return { size, format, blanks, sum, cells, ...(ignoredLines.length > 0 && { ignoredLines }) };
}

export function toGrid(input: GridInput, { format = 'auto' }: ReadOptions, allowX = false): Grid {
  requireOneOf('format', format, READ_FORMATS);
  return typeof input === 'string' ? readGridText(input, format, allowX) : readCells(input);
}

function readCells(rows: readonly (readonly Cell[])[]): Grid {
  const size = rows.length;
  if (rows.every((row) => row.length === 0)) throw emptyGridError();
  requireReadableSide(size);
  const values: number[] = [];
  for (const [index, row] of rows.entries()) {
    if (row.length !== size) throw new PuzzleError('not_square', describeRagged(size, index, row.length));
    for (const cell of row) {
      if (cell !== null && !(Number.isInteger(cell) && cell >= BLANK && cell <= LIMITS.cellValue)) {
        throw new PuzzleError(
          'value_out_of_range',
          `The cell at ${describeCell(values.length, size)} holds ${quote(String(cell))}. ` +
            `Use a whole number from 0 to ${formatCount(LIMITS.cellValue)}, or null for a blank.`,
        );
      }
      values.push(cell ?? BLANK);
    }
  }
  return { size, format: 'numbers', values, mayHaveX: false, ignoredLines: [] };
}
