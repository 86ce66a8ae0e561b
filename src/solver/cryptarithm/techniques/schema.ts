import { z } from 'zod';
import { count, named, readingNotes, SearchSummary, timeoutMs } from '../../core/schema.ts';
import { Grade } from '../../grid/schema.ts';
import { CryptarithmResult, cryptarithmRules, Mapping } from '../schema.ts';

export const explainCryptarithmOptions = { ...cryptarithmRules, timeoutMs };

const LetterValue = z.object({ letter: z.string(), value: Mapping.valueType });
export type LetterValue = z.output<typeof LetterValue>;

export const CryptarithmStep = named(
  'CryptarithmStep',
  z.object({
    technique: z.string().describe('Such as `bounds`. A `trial` is the result of a search.'),
    rating: z.number(),
    text: z.string().describe('The argument. A step that places and removes nothing settles a carry.'),
    placed: z.array(LetterValue),
    removed: z.array(LetterValue).describe('Digits that are ruled out, for letters that the step does not place.'),
    because: z
      .array(LetterValue.partial({ value: true }))
      .describe('The letters to look at, with their digits where those are known.'),
  }),
);
export type CryptarithmStep = z.output<typeof CryptarithmStep>;

export const CryptarithmExplanation = named(
  'CryptarithmExplanation',
  z.object({
    letters: CryptarithmResult.shape.letters,
    ...SearchSummary.shape,
    ...readingNotes,
    ...Grade.partial().shape,
    techniques: z.record(z.string(), count).describe('How many steps use each technique.'),
    steps: z
      .array(CryptarithmStep)
      .describe('With several solutions, those that hold in all of them. With none, they end in a contradiction.'),
    solution: Mapping.optional().describe('If there is exactly one.'),
    ambiguous: z.array(z.string()).optional().describe('With several solutions: letters in which two differ.'),
    suggestedGivens: z.array(LetterValue).optional().describe('With several solutions: digits that would leave one.'),
  }),
);
export type CryptarithmExplanation = z.output<typeof CryptarithmExplanation>;
