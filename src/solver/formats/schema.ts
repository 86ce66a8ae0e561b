import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, named, ordinal, readingNotes } from '../core/schema.ts';
import { READ_FORMATS } from './sheet.ts';
import { LAYOUTS } from './split.ts';

export const readOptions = {
  format: z
    .enum(READ_FORMATS)
    .default('auto')
    .describe('chars reads one character for each entry, and numbers reads separated decimal numbers.'),
};

export const splitOptions = {
  layout: z.enum(LAYOUTS).default('auto').describe('Whether the text has one grid a line, or blocks.'),
};

export const GridReading = named(
  'GridReading',
  z.object({
    size: ordinal,
    format: z.enum(['chars', 'numbers']),
    blanks: count,
    sum: count,
    cells: z.array(z.array(count.max(LIMITS.cellValue).nullable())).describe('The rows, with null for a blank.'),
    ...readingNotes,
  }),
);
export type GridReading = z.output<typeof GridReading>;
