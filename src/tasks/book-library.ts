import { z } from 'zod';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { check } from '../solver/core/check.ts';
import { budgetOptions, callback } from '../solver/core/schema.ts';
import {
  BOOK_DEFAULTS,
  type BookSection,
  type BookSettings,
  bookFields,
  bookList,
  bookOptions,
} from './book-schema.ts';

export interface BookOptions extends BookSettings, BudgetOptions {
  /** Told how far the work has come, counted in puzzles. */
  onProgress?: (done: number, total: number) => void;
}

const MAKE_BOOK = z.strictObject({ ...bookFields, ...bookOptions, ...budgetOptions, onProgress: callback });

/**
 * Makes a PDF of up to 500 puzzles, each proved to have one solution. A puzzle is a generator's result, the text of a
 * Sudoku, or an object with `text`, `cells` or (for a cryptarithm) `puzzle`, and the options that solving it takes.
 * A list of sections, each `{ title, puzzles }`, may stand for the puzzles.
 * Rejects with a PuzzleError on bad input, or if time runs out.
 */
export async function makeBook(
  puzzles: readonly (object | string)[] | readonly BookSection[],
  options: BookOptions = {},
): Promise<Uint8Array> {
  const request = check(MAKE_BOOK, { ...options, ...bookList(puzzles) });
  const budget = { ...request, timeoutMs: request.timeoutMs ?? BOOK_DEFAULTS.timeoutMs } as BookOptions;
  // Late, since the rest of the library draws nothing.
  const { printBook } = await import('./book-printing.ts');
  const { body } = await printBook(request, { format: 'pdf', budget, emit() {}, onProgress: budget.onProgress });
  return body as Uint8Array;
}
