import { z } from 'zod';
import { cryptarithmSvg } from '../render/cryptarithm-svg.ts';
import { cryptarithmText, generatedCryptarithmsText, isShownFilled } from '../render/cryptarithm-text.ts';
import { cryptarithmColumns } from '../render/tsv-text.ts';
import { Budget } from '../solver/core/budget.ts';
import { invalidRequest, PuzzleError, quote } from '../solver/core/errors.ts';
import { eitherField, isSet, merge } from '../solver/core/fields.ts';
import { LIMITS } from '../solver/core/limits.ts';
import { sumOf } from '../solver/core/numbers.ts';
import { option, strings } from '../solver/core/schema.ts';
import { tidy } from '../solver/core/text.ts';
import { fillerOf } from '../solver/cryptarithm/fill.ts';
import { type Cryptarithm, readCryptarithm } from '../solver/cryptarithm/read.ts';
import { CryptarithmSplitter, splitCryptarithms } from '../solver/cryptarithm/reading/split.ts';
import { type CryptarithmResult, cryptarithmOptions, restate } from '../solver/cryptarithm/schema.ts';
import { type GenerateCryptarithmsOptions, generateCryptarithms } from '../solver/cryptarithm/setting/generate.ts';
import { generateCryptarithmsOptions } from '../solver/cryptarithm/setting/schema.ts';
import { type CryptarithmOptions, layoutFor, solveRead } from '../solver/cryptarithm/solve.ts';
import { batchEntries, batchFields, caption } from './fields.ts';
import { lexicon } from './lexicon.ts';
import { type Answer, answer, batchTask, type Context, jsonLine, singleTask, streamer } from './task.ts';

/** The fields that hold one cryptarithm. `puzzleOf` makes its text of them. */
export const cryptarithmFields = {
  puzzle: option(z.string(), 'An equation or a system, such as SEND+MORE=MONEY, or a calculation set out in rows.'),
  operands: option(strings, 'Words to add up, instead of `puzzle`.'),
  result: option(z.string(), 'The word that `operands` add up to.'),
};

export const solveCryptarithmTask = singleTask({
  puzzle: cryptarithmFields,
  textField: 'puzzle',
  options: { ...cryptarithmOptions, caption, restate },
  formats: ['json', 'text', 'ndjson', 'svg'],
  run: (request, context) => answerCryptarithm(puzzleOf(request), request, context),
});

/** `linesAbove` is how far down a longer text the puzzle starts. */
export function answerCryptarithm(
  text: string,
  request: CryptarithmOptions & { caption?: boolean },
  context: Context,
  linesAbove = 0,
): Answer {
  const options: CryptarithmOptions = merge(request, context.budget, { onSolution: streamer(context) });
  const budget = new Budget(options);
  const read = readCryptarithm(text, options, budget);
  const hidesMapping = context.format === 'text' && isShownFilled(read.puzzle);
  options.fill ||= hidesMapping;
  const result = solveRead(text, read, options, budget);
  result.ignoredLines &&= result.ignoredLines.map((line) => line + linesAbove);
  return answer(result, context, {
    text: () => cryptarithmText(result, hidesMapping),
    svg: () => cryptarithmSvg(read, result, layoutFor(read.puzzle, result.solutions[0], budget), request.caption),
  });
}

export function puzzleOf(fields: {
  puzzle?: string;
  operands?: readonly string[];
  result?: string;
  blank?: string;
}): string {
  const puzzle = eitherField(fields, 'puzzle', 'operands');
  const { result } = fields;
  if (typeof puzzle === 'string' && result === undefined) return puzzle;
  if (typeof puzzle === 'string' || puzzle.length === 0 || result === undefined) {
    throw invalidRequest('Send puzzle alone, or one or more operands together with result.');
  }
  const blanks = `?□■${tidy(fields.blank ?? '')}`;
  const isWord = (word: string) =>
    word !== '' && [...word.replace(/[\p{L}\p{M}\d]+/gu, '')].every((character) => blanks.includes(character));
  const stray = [...puzzle, result].find((word) => !isWord(tidy(word).trim()));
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
  split: (request, budget) => batchEntries(request, (text) => splitCryptarithms(text, request, new Budget(budget))),
  splitter: (options, budget) => new CryptarithmSplitter(options, new Budget(budget)),
  unread: () => ({ letters: [] }),
  solve({ text }, request, budget) {
    const options = merge(request, budget);
    const clock = new Budget(options);
    const read = readCryptarithm(text, options, clock);
    const result = solveRead(text, read, options, clock);
    const { solutions, letters } = result;
    // The limit on listing was set without knowing the format, so a text answer is filled only if there is room.
    const hidesMapping = isShownFilled(read.puzzle) && solutions.length * text.length <= LIMITS.listedCells;
    const size =
      solutions.length * (options.fill || hidesMapping ? text.length : letters.length) +
      sumOf(result.decoded?.map(({ length }) => length) ?? []);
    const toText = () => cryptarithmText(hidesMapping ? withFilled(result, text, read) : result, hidesMapping);
    return {
      result,
      size,
      timedOut: result.status === 'timeout',
      toText,
      toColumns: () => cryptarithmColumns(text.trim(), result, request.rate),
    };
  },
});

function withFilled(result: CryptarithmResult, text: string, { speller }: Cryptarithm): CryptarithmResult {
  const fill = fillerOf(text, speller);
  return {
    ...result,
    filled: result.solutions.map((solution) => fill(result.letters.map((letter) => solution[letter]))),
  };
}

export const generateCryptarithmsTask = singleTask({
  puzzle: {
    words: option(strings, 'Up to 10,000 different words. With none, common English words that are fit for children.'),
    text: option(z.string(), 'The words as one text, instead of `words`.'),
  },
  textField: 'text',
  options: generateCryptarithmsOptions,
  formats: ['json', 'text', 'ndjson'],
  run(request, context) {
    const onPuzzle = context.format === 'ndjson' ? (puzzle: object) => context.emit(jsonLine(puzzle)) : undefined;
    const result = runOrder({ ...request, onPuzzle }, context);
    return answer(result, context, { text: () => generatedCryptarithmsText(result) });
  },
});

export function runOrder(
  request: GenerateCryptarithmsOptions & { text?: string },
  { budget, onProgress }: Pick<Context, 'budget' | 'onProgress'>,
) {
  // An order in the query string has an empty body.
  const words = isSet(request.words) || request.text?.trim() ? eitherField(request, 'words', 'text') : undefined;
  return generateCryptarithms({ ...request, ...budget, words, onProgress }, lexicon);
}
