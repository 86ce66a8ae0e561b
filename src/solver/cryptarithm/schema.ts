import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { count, flag, named, option, ordinal, readingNotes, SearchSummary, searchOptions } from '../core/schema.ts';
import { CellPosition, Grade } from '../model/schema.ts';

const digit = z.int().min(0).max(35);

export const someDigits = z
  .record(z.string(), digit)
  // A batch copies its options to every slice.
  .refine((digits) => Object.keys(digits).join('').length <= 1000, 'at most 1,000 letters long');

/** What decides the puzzle that a text stands for. */
export const cryptarithmRules = {
  distinct: flag('Different letters take different digits.', true),
  leadingZeros: flag('A word may start with zero.'),
  singleLetterZero: flag('A one-letter word may be zero even so.'),
  base: option(z.int().min(2).max(36), 'The number base.', 10),
  fixed: option(someDigits, 'Digits already known: {"T": 9} in JSON, and T:9,H:4 elsewhere.'),
  caseSensitive: flag('Upper and lower case are different letters.'),
  blank: z
    .string()
    .max(LIMITS.blankSigns)
    .optional()
    .describe('Characters that each stand for an unknown digit, as ?, □ and ■ always do.'),
  layout: option(z.enum(['auto', 'long']), '`long` reads working on one line, such as ABC*DE=FEC+DEC=HGBC.', 'auto'),
};

export const cryptarithmOptions = {
  ...cryptarithmRules,
  fill: flag('Add `filled`: the text of the puzzle with the digits put in.'),
  rate: flag('Rate the puzzle too, if it has exactly one solution.'),
  code: option(z.string().max(LIMITS.codeLength), 'A phrase in digits. Adds `decoded`: the same in letters.'),
  ...searchOptions('100,000'),
};

/** For one puzzle, and not for a batch. */
export const restate = flag('Add `figure` and `rules`: the puzzle as it was read.');

/** A digit for each letter. */
export const Mapping = named('Mapping', z.record(z.string(), digit));
export type Mapping = z.output<typeof Mapping>;

export const cryptarithmGrade = Grade.extend({
  rating: Grade.shape.rating.describe('By the length of the whole argument, its cases and their depth.'),
}).partial().shape;

const position = CellPosition.shape;

const CryptarithmFigure = named(
  'CryptarithmFigure',
  z
    .object({
      rows: count,
      columns: count,
      cells: z.array(
        z.object({
          ...position,
          letter: z.string().optional().describe('One of `letters`.'),
          text: z.string().optional().describe('Or a printed digit or sign.'),
        }),
      ),
      rules: z
        .array(z.object({ row: ordinal, from: ordinal, to: ordinal }))
        .describe('Each runs along the top of its row, over the columns `from` to `to`.'),
      bracket: z
        .object({ ...position, shape: z.enum(['division', 'root']) })
        .optional()
        .describe('It stands in its cell, and joins the rule over the next one.'),
    })
    .describe('A cryptarithm as it was read, set out on squared paper.'),
);

const CryptarithmRules = named(
  'CryptarithmRules',
  z
    .object({ base: count.optional(), leadingZeros: z.boolean().optional(), distinct: z.boolean().optional() })
    .describe('The rules that the request or the text has set.'),
);

export const CryptarithmResult = named(
  'CryptarithmResult',
  z.object({
    letters: z
      .array(z.string())
      .describe('In order of first appearance, each as first written. The blanks are ?1, ?2, …'),
    ...SearchSummary.shape,
    ...readingNotes,
    ...cryptarithmGrade,
    solutions: z.array(Mapping).describe('Sorted by the digits of `letters`.'),
    filled: z.array(z.string()).optional().describe('With `fill`: the text with the digits of each solution put in.'),
    decoded: z.array(z.string()).optional().describe('With `code`: what it spells, for each solution.'),
    figure: CryptarithmFigure.optional(),
    rules: CryptarithmRules.optional(),
  }),
);
export type CryptarithmResult = z.output<typeof CryptarithmResult>;
