import { formatCount, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { GridFormat } from './sheet.ts';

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
