import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { flag, named, option, readingNotes, SearchSummary, searchOptions } from '../core/schema.ts';
import { Grade } from '../model/schema.ts';

const base = option(z.int().min(2).max(36), 'The number base.', 10);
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
  base,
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
  ...searchOptions('100,000'),
};

export const generateCryptarithmsOptions = {
  operandCount: option(z.int().min(2).max(LIMITS.operands), 'Words on the left of each puzzle.', 2),
  operator: option(z.enum(['+', '*']), 'What joins the words on the left.', '+'),
  allowRepeats: flag('A word may be used more than once, as in TWO+TWO=FOUR.'),
  result: z
    .string()
    .max(2 * LIMITS.listedWordLength)
    .optional()
    .describe('The word on the right. It need not be in the list.'),
  base,
  ...searchOptions('1,000', 'puzzles'),
};

/** A digit for each letter. */
export const Mapping = named('Mapping', z.record(z.string(), digit));
export type Mapping = z.output<typeof Mapping>;

export const cryptarithmGrade = Grade.extend({
  rating: Grade.shape.rating.describe('By the length of the whole argument, its cases and their depth.'),
}).partial().shape;

export const CryptarithmResult = z.object({
  letters: z
    .array(z.string())
    .describe('In order of first appearance, each as first written. The blanks are ?1, ?2, …'),
  ...SearchSummary.shape,
  ...readingNotes,
  ...cryptarithmGrade,
  solutions: z.array(Mapping).describe('Sorted by the digits of `letters`.'),
  filled: z.array(z.string()).optional().describe('With `fill`: the text with the digits of each solution put in.'),
});
export type CryptarithmResult = z.output<typeof CryptarithmResult>;

export const GeneratedCryptarithm = named('GeneratedCryptarithm', z.object({ puzzle: z.string(), solution: Mapping }));
export type GeneratedCryptarithm = z.output<typeof GeneratedCryptarithm>;

export const GeneratedCryptarithms = named(
  'GeneratedCryptarithms',
  SearchSummary.extend({ puzzles: z.array(GeneratedCryptarithm) }),
);
export type GeneratedCryptarithms = z.output<typeof GeneratedCryptarithms>;
