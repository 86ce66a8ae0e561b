import { formatCount, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';

/** A value, or null for a blank. */
export type Cell = number | null;

export type GridFormat = 'chars' | 'numbers';

export const BLANK = -1;

/** A square as it was written, before any rules apply. */
export interface Grid {
  size: number;
  format: GridFormat;
  /** Row by row, with BLANK for a blank. */
  values: number[];
  /** Whether a 33 may have been written as X, which some puzzles use for a blank. */
  mayHaveX: boolean;
  /** Titles and size lines that were skipped. */
  ignoredLines: number[];
}

/** 1-based. */
export interface CellPosition {
  row: number;
  column: number;
}

export const cellPosition = (cell: number, size: number): CellPosition => ({
  row: Math.floor(cell / size) + 1,
  column: (cell % size) + 1,
});

export function describeCell(cell: number, size: number): string {
  const { row, column } = cellPosition(cell, size);
  return `row ${row}, column ${column}`;
}

export function toRows<Value>(size: number, valueAt: (cell: number) => Value): Value[][] {
  // Arrays of the exact length take half the memory of grown ones.
  const rows = new Array<Value[]>(size);
  for (let row = 0; row < size; row++) {
    rows[row] = new Array<Value>(size);
    for (let column = 0; column < size; column++) rows[row][column] = valueAt(row * size + column);
  }
  return rows;
}

export function requireReadableSide(side: number): void {
  if (side <= LIMITS.readSide) return;
  throw new PuzzleError(
    'too_large',
    `A grid to read has a side of at most ${formatCount(LIMITS.readSide)}, and this one is larger. ` +
      'Send many grids to /grid/batch.',
  );
}

export const emptyGridError = (): PuzzleError =>
  new PuzzleError('empty_puzzle', 'There is no grid. Send a square of entries, with - for each blank.');
