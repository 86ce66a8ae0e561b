import { z } from 'zod';
import { named, readingNotes, SearchSummary, timeoutMs } from '../../core/schema.ts';
import { stepOf, techniques } from '../../explain/schema.ts';
import { Grade } from '../../model/schema.ts';
import { CryptarithmResult, cryptarithmRules, Mapping } from '../schema.ts';

export const explainCryptarithmOptions = { ...cryptarithmRules, timeoutMs };

const LetterValue = z.object({ letter: z.string(), value: Mapping.valueType });
export type LetterValue = z.output<typeof LetterValue>;

export const CryptarithmStep = named(
  'CryptarithmStep',
  stepOf(
    LetterValue,
    LetterValue.partial({ value: true }),
    'The argument. A step that places and removes nothing settles a carry.',
  ).extend({
    working: z.array(z.string()).optional().describe('If the step supposes a value: why each link of `text` holds.'),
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
    techniques,
    steps: z
      .array(CryptarithmStep)
      .describe('With several solutions, those that hold in all of them. With none, they end in a contradiction.'),
    solution: Mapping.optional().describe('If there is exactly one.'),
    ambiguous: z.array(z.string()).optional().describe('With several solutions: letters in which two differ.'),
    suggestedGivens: z.array(LetterValue).optional().describe('With several solutions: digits that would leave one.'),
  }),
);
export type CryptarithmExplanation = z.output<typeof CryptarithmExplanation>;
