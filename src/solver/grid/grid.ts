import { formatCount, PuzzleError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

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
  const rows: Value[][] = [];
  for (let cell = 0; rows.length < size; ) {
    const row: Value[] = [];
    while (row.length < size) row.push(valueAt(cell++));
    rows.push(row);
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
