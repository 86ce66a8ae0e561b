import { type Budget, finishes, OUT_OF_TIME } from '../core/budget.ts';
import { formatCount, PuzzleError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';

// How much the reader takes on, and how it pays for its work.

/** Characters of a grid to solve, without comments and padding. The largest, in any form, needs a tenth of this. */
export const MAX_SOLVE_LENGTH = 250_000;
/** Characters of any one grid, with its comments: room for a side of 1,000 with nine digits in each cell. */
export const MAX_LENGTH = 16 * 2 ** 20;
/** Lines that can be the rows of a grid, with rules between them and some headings. More can only be run together. */
export const MAX_ROWS = 2 * LIMITS.readSide + 100;
/** Entries of the largest grid, with its labels and brackets. */
export const MAX_ENTRIES = (LIMITS.readSide + 50) ** 2;

/** A text this short is read even when time is up, so that a result that timed out can still state its size. */
const ORDINARY_LENGTH = 65_536;

/** Records work, in the units of a `Budget`: one for each character that is looked at, and more for each line. */
export type Spend = (work: number) => void;

export const LINE_WORK = 10;

export function withinBudget<Result>(text: string, budget: Budget, read: (spend: Spend) => Result): Result {
  const spendIfAny: Spend = (work) => finishes(() => budget.spend(work));
  try {
    return read(text.length <= ORDINARY_LENGTH ? spendIfAny : (work) => budget.spend(work));
  } catch (signal) {
    if (signal !== OUT_OF_TIME) throw signal;
    const length = formatCount(text.length);
    throw new PuzzleError('too_large', `Time ran out while reading ${length} characters. Send less, or allow longer.`);
  }
}

export const MANY_GRIDS_CURE = 'Send many grids to /grid/batch.';

export const tooLargeError = (limit: string): PuzzleError =>
  new PuzzleError('too_large', `${limit}, and this one is larger. ${MANY_GRIDS_CURE}`);

export function requireReadableSide(side: number): void {
  if (side > LIMITS.readSide)
    throw tooLargeError(`A grid to read has a side of at most ${formatCount(LIMITS.readSide)}`);
}

export const manyPuzzlesError = (line: number): PuzzleError =>
  new PuzzleError('multiple_puzzles', `This text holds more than one puzzle. ${MANY_GRIDS_CURE}`, { line });

export const emptyGridError = (): PuzzleError =>
  new PuzzleError('empty_puzzle', 'There is no grid. Send a square of entries, with - for each blank.');
