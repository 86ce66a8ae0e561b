import { z } from 'zod';
import { cryptarithmText, generatedCryptarithmsText } from '../render/text.ts';
import { splitLines } from '../solver/core/batch.ts';
import { PuzzleError, quote } from '../solver/core/errors.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { tidy } from '../solver/core/text.ts';
import { generateCryptarithms } from '../solver/cryptarithm/generate.ts';
import { solveCryptarithm } from '../solver/cryptarithm/solve.ts';
import { batchEntries, batchFields, eitherField, flag, searchOptions, strings } from './fields.ts';
import { merge } from './merge.ts';
import { Refusal } from './problem.ts';
import { answer, batchTask, jsonLine, singleTask, streamer } from './task.ts';

const base = z.int().min(2).max(36).default(10).meta({ description: 'The number base.' });

const options = {
  distinct: flag('Different letters take different digits.', true),
  leadingZeros: flag('A word may start with zero.'),
  singleLetterZero: flag('A one-letter word may be zero even so.'),
  base,
  fixed: z
    .record(z.string(), z.int().min(0).max(35))
    // A batch copies its options to every slice.
    .refine((fixed) => Object.keys(fixed).join('').length <= 1000, 'expected at most 1,000 letters')
    .optional()
    .meta({ description: 'Digits already known: {"T": 9} in JSON, and T:9,H:4 elsewhere.' }),
  caseSensitive: flag('Upper and lower case are different letters.'),
  ...searchOptions('100,000'),
};

export const solveCryptarithmTask = singleTask({
  puzzle: {
    puzzle: z.string().optional().meta({ description: 'An equation or a system, such as SEND+MORE=MONEY.' }),
    operands: strings.optional().meta({ description: 'Words to add up, instead of `puzzle`.' }),
    result: z.string().optional().meta({ description: 'The word that `operands` add up to.' }),
  },
  textField: 'puzzle',
  options,
  formats: ['json', 'text', 'ndjson'],
  run(request, context) {
    const result = solveCryptarithm(
      puzzleOf(request),
      merge(request, context.budget, { onSolution: streamer(context) }),
    );
    return answer(result, context, { text: () => cryptarithmText(result) });
  },
});

function puzzleOf(fields: { puzzle?: string; operands?: string[]; result?: string }): string {
  const puzzle = eitherField(fields, 'puzzle', 'operands');
  const { result } = fields;
  if (typeof puzzle === 'string' && result === undefined) return puzzle;
  if (typeof puzzle === 'string' || puzzle.length === 0 || result === undefined) {
    throw new Refusal('invalid_request', 'Send puzzle alone, or one or more operands together with result.');
  }
  const stray = [...puzzle, result].find((word) => !/^[\p{L}\p{M}\d]+$/u.test(tidy(word).trim()));
  if (stray === undefined) return `${puzzle.join('+')}=${result}`;
  throw new PuzzleError(
    'syntax_error',
    `Expected each operand, and the result, to be one word, but found ${quote(stray)}. Send an expression as puzzle.`,
  );
}

export const cryptarithmBatchTask = batchTask({
  puzzle: batchFields,
  textField: 'text',
  options,
  formats: ['json', 'text', 'ndjson'],
  split: (request) => batchEntries(request, splitLines),
  solve(text, request, budget) {
    const result = solveCryptarithm(text, merge(request, budget));
    return { result, size: result.solutions.length * result.letters.length, toText: () => cryptarithmText(result) };
  },
});

export const generateCryptarithmsTask = singleTask({
  puzzle: {
    words: strings.optional().meta({ description: 'Up to 10,000 different words.' }),
    text: z.string().optional().meta({ description: 'The words as one text, instead of `words`.' }),
  },
  textField: 'text',
  options: {
    operandCount: z
      .int()
      .min(2)
      .max(LIMITS.operands)
      .default(2)
      .meta({ description: 'Words on the left of each sum.' }),
    base,
    ...searchOptions('1,000', 'puzzles'),
  },
  formats: ['json', 'text', 'ndjson'],
  run(request, context) {
    const result = generateCryptarithms(eitherField(request, 'words', 'text'), {
      ...request,
      ...context.budget,
      onProgress: context.onProgress,
      onPuzzle: context.format === 'ndjson' ? (puzzle) => context.emit(jsonLine(puzzle)) : undefined,
    });
    return answer(result, context, { text: () => generatedCryptarithmsText(result) });
  },
});
