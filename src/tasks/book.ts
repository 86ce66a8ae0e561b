import { z } from 'zod';
import { flag, type Input, timeoutMs } from '../solver/core/schema.ts';
import { MAX_BOOK_PUZZLES, printBook } from './book-printing.ts';
import { listOf } from './fields.ts';
import { singleTask } from './task.ts';

const MAX_TITLE_LENGTH = 200;

const bookOptions = {
  title: z.string().max(MAX_TITLE_LENGTH).default('Puzzles').describe('It heads each page.'),
  paper: z.enum(['a4', 'letter']).default('a4').describe('The size of a page.'),
  perPage: z
    .int()
    .refine((count) => [1, 2, 4, 6].includes(count), 'expected 1, 2, 4 or 6')
    .default(4)
    .meta({
      enum: [1, 2, 4, 6],
      description: 'Puzzles on a page. One that would be too small to read gets more room.',
    }),
  solutions: flag('Print the solutions at the back.', true),
  timeoutMs,
};

export type BookSettings = Input<typeof bookOptions>;
export type BookRequest = z.output<z.ZodObject<typeof bookOptions>> & { puzzles: unknown[] };

export const bookTask = singleTask({
  puzzle: {
    // An entry is checked when it is read, so that a fault can name its place.
    puzzles: listOf<unknown>(
      () => true,
      { anyOf: [{ type: 'object', additionalProperties: true }, { type: 'string' }] },
      'a list of puzzles',
    ).describe(
      `Up to ${MAX_BOOK_PUZZLES}. Each is a body that /grid/solve or /cryptarithm takes, an entry of a generator's ` +
        'answer, or the text of a Sudoku.',
    ),
  },
  options: bookOptions,
  formats: ['pdf'],
  run: printBook,
});
