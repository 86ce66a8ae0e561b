import { z } from 'zod';
import { named, option, readingNotes, SearchSummary, timeoutMs } from '../../core/schema.ts';
import { stepOf, techniques } from '../../explain/schema.ts';
import { CellPosition } from '../../model/schema.ts';
import { CryptarithmResult, cryptarithmGrade, cryptarithmRules, Mapping, someDigits } from '../schema.ts';

export const explainCryptarithmOptions = { ...cryptarithmRules, timeoutMs };

const LetterDigits = z.record(z.string(), z.array(Mapping.valueType));

export const hintCryptarithmOptions = {
  progress: option(someDigits, 'The letters that have been filled in so far: {"M": 1} in JSON, and M:1,O:0 elsewhere.'),
  ...explainCryptarithmOptions,
};

const LetterValue = z.object({ letter: z.string(), value: Mapping.valueType });
export type LetterValue = z.output<typeof LetterValue>;

export const CryptarithmBoard = named(
  'CryptarithmBoard',
  z
    .object({
      candidates: LetterDigits.describe('The digits that each letter has left.'),
      carries: z
        .array(CellPosition.extend({ name: z.string(), values: z.array(z.int()) }))
        .describe('What each carry may be, at the cell that it goes into. Of several sums, only those that are lit.'),
      lit: z.array(CellPosition).describe('The column, or the numbers, that the sentence reads.'),
    })
    .describe('What a sentence argues from, just before it. Cells are those of the `figure` that `restate` gives.'),
);
export type CryptarithmBoard = z.output<typeof CryptarithmBoard>;

const labels = z
  .array(CellPosition.pick({ row: true }).extend({ text: z.string() }))
  .describe('What the steps call the rows of long working.');

export const CryptarithmStep = named(
  'CryptarithmStep',
  stepOf(
    LetterValue,
    LetterValue.partial({ value: true }),
    'The argument. A step that places and removes nothing settles a carry.',
  ).extend({
    working: z.array(z.string()).optional().describe('If the step supposes a value: why each link of `text` holds.'),
    board: CryptarithmBoard.optional().describe('Left out if all the boards could hold over a million values.'),
    workingBoards: z.array(CryptarithmBoard).optional().describe('One for each sentence of `working`.'),
  }),
);
export type CryptarithmStep = z.output<typeof CryptarithmStep>;

/** How the puzzle was read, and what a search for two solutions found. */
const Verdict = z.object({ letters: CryptarithmResult.shape.letters, ...SearchSummary.shape, ...readingNotes, labels });

const ambiguous = z.array(z.string()).optional().describe('With several solutions: letters in which two differ.');

export const CryptarithmExplanation = named(
  'CryptarithmExplanation',
  Verdict.extend({
    ...cryptarithmGrade,
    techniques,
    steps: z
      .array(CryptarithmStep)
      .describe('With several solutions, those that hold in all of them. With none, they end in a contradiction.'),
    solution: Mapping.optional().describe('If there is exactly one.'),
    ambiguous,
    suggestedGivens: z.array(LetterValue).optional().describe('With several solutions: digits that would leave one.'),
  }),
);
export type CryptarithmExplanation = z.output<typeof CryptarithmExplanation>;

export const CryptarithmHint = named(
  'CryptarithmHint',
  Verdict.extend({
    solved: z.boolean().describe('The progress is a whole solution.'),
    mistakes: z.array(LetterValue).describe('The entries that are in no solution.'),
    conflicts: z
      .array(z.object({ message: z.string(), letters: z.array(z.string()) }))
      .optional()
      .describe('Entries that are each in some solution, but cannot all stand. None of them can be left out.'),
    steps: z.array(CryptarithmStep).describe('The deductions that the next placement needs, ending with it.'),
    candidates: LetterDigits.describe('The digits that each open letter has before the steps. None after a mistake.'),
    ambiguous,
  }),
);
export type CryptarithmHint = z.output<typeof CryptarithmHint>;
