import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, flag, type Input, long, option, ordinal, readingNotes } from '../core/schema.ts';
import { LAYOUTS, MAX_NAMED_MARKS, READ_FORMATS } from '../model/sheet.ts';

const marks = (description: string) => z.string().max(MAX_NAMED_MARKS).optional().describe(description);

// A literal would be a `const`, at which openapi-python-client tries no other choice.
export const cellRows = z.array(z.array(z.union([long, z.enum(['#'])]).nullable()).readonly()).readonly();

/** The fields that hold one grid. */
export const gridFields = {
  text: option(z.string(), 'The grid as text.'),
  cells: option(cellRows, 'The rows, with null for a blank and "#" for a hole, instead of `text`.'),
};

export const readOptions = {
  format: option(
    z.enum(READ_FORMATS),
    'chars reads one character for each entry, and numbers reads separated decimal numbers.',
    'auto',
  ),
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
  layout: option(z.enum(LAYOUTS), 'Whether the text has one grid a line, or blocks.', 'auto'),
};

export const GridReading = z.object({
  size: ordinal,
  format: z.enum(['chars', 'numbers']),
  blanks: count,
  sum: long.min(0),
  cells: z.array(z.array(count.max(LIMITS.cellValue).nullable())).describe('The rows, with null for a blank.'),
  ...readingNotes,
});
export type GridReading = z.output<typeof GridReading>;
