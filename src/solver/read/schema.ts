import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, flag, type Input, named, ordinal, readingNotes } from '../core/schema.ts';
import { LAYOUTS, MAX_NAMED_MARKS, READ_FORMATS } from '../model/sheet.ts';

const marks = (description: string) => z.string().max(MAX_NAMED_MARKS).optional().describe(description);

export const readOptions = {
  format: z
    .enum(READ_FORMATS)
    .default('auto')
    .describe('chars reads one character for each entry, and numbers reads separated decimal numbers.'),
  blank: marks('Further characters that mean a blank, or a number such as -1.'),
  hole: marks('Numbrix and Hidato: characters that mean a cell that is off the board, or a number such as -1.'),
};

export interface ReadOptions extends Input<typeof readOptions> {}

/** For a grid that is only read and shown. */
export const showOptions = {
  format: readOptions.format,
  blank: readOptions.blank,
  summary: flag('Add the size, the blanks, the sum and any warnings to a text answer, on # lines.'),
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
