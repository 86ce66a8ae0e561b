import { z } from 'zod';
import { cryptarithmText, generatedCryptarithmsText } from '../render/cryptarithm-text.ts';
import { splitLines } from '../solver/core/batch.ts';
import { PuzzleError, quote } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import { generateCryptarithms } from '../solver/cryptarithm/generate.ts';
import { cryptarithmOptions, generateCryptarithmsOptions } from '../solver/cryptarithm/schema.ts';
import { solveCryptarithm } from '../solver/cryptarithm/solve.ts';
import { batchEntries, batchFields, eitherField, strings } from './fields.ts';
import { merge } from './merge.ts';
import { Refusal } from './problem.ts';
import { answer, batchTask, jsonLine, singleTask, streamer } from './task.ts';

export const solveCryptarithmTask = singleTask({
  puzzle: {
    puzzle: z.string().optional().meta({ description: 'An equation or a system, such as SEND+MORE=MONEY.' }),
    operands: strings.optional().meta({ description: 'Words to add up, instead of `puzzle`.' }),
    result: z.string().optional().meta({ description: 'The word that `operands` add up to.' }),
  },
  textField: 'puzzle',
  options: cryptarithmOptions,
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
  options: cryptarithmOptions,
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
  options: generateCryptarithmsOptions,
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
