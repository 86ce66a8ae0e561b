import type { BudgetOptions } from '../solver/core/budget.ts';
import { PuzzleError } from '../solver/core/errors.ts';
import type { BookSettings } from './book.ts';

export interface BookOptions extends BookSettings, BudgetOptions {
  /** Told how far the work has come, counted in puzzles. */
  onProgress?: (done: number, total: number) => void;
}

/**
 * Makes a PDF of up to 500 puzzles, each proved to have one solution. A puzzle is a generator's result, the text of a
 * Sudoku, or an object with `text`, `cells` or (for a cryptarithm) `puzzle`, and the options that solving it takes.
 * Rejects with a PuzzleError on bad input, or if time runs out.
 */
export async function makeBook(puzzles: readonly (object | string)[], options: BookOptions = {}): Promise<Uint8Array> {
  // These load zod, which the rest of the library does without.
  const [{ bookTask }, { validate }, { Refusal }] = await Promise.all([
    import('./book.ts'),
    import('./validate.ts'),
    import('./problem.ts'),
  ]);
  const { timeoutMs, now, shouldStop, onProgress, ...settings } = options;
  try {
    const request = validate(bookTask, { ...settings, puzzles });
    const budget = { timeoutMs, now, shouldStop };
    const { body } = await bookTask.run({ ...request, timeoutMs }, { format: 'pdf', budget, emit() {}, onProgress });
    return body as Uint8Array;
  } catch (error) {
    throw error instanceof Refusal ? new PuzzleError('invalid_request', error.message) : error;
  }
}
