import { z } from 'zod';
import { flag, type Input, option, timeoutMs } from '../solver/core/schema.ts';
import { puzzleList } from './fields.ts';

export const MAX_BOOK_PUZZLES = 500;
export const BOOK_DEFAULTS = { title: 'Puzzles', paper: 'a4', perPage: 4 } as const;

export const bookFields = {
  puzzles: puzzleList.describe(
    `Up to ${MAX_BOOK_PUZZLES}. Each is a body that /grid/solve or /cryptarithm takes, an entry of a generator's ` +
      'answer, or the text of a Sudoku.',
  ),
};

export const bookOptions = {
  title: option(z.string().max(200), 'It heads each page.', BOOK_DEFAULTS.title),
  paper: option(z.enum(['a4', 'letter']), 'The size of a page.', BOOK_DEFAULTS.paper),
  perPage: option(
    z
      .int()
      .refine((count) => [1, 2, 4, 6].includes(count), '1, 2, 4 or 6')
      .meta({ enum: [1, 2, 4, 6] }),
    'Puzzles on a page. One that would be too small to read gets more room.',
    BOOK_DEFAULTS.perPage,
  ),
  solutions: flag('Print the solutions at the back.', true),
  timeoutMs,
};

export type BookSettings = Input<typeof bookOptions>;
export type BookRequest = BookSettings & Input<typeof bookFields>;
