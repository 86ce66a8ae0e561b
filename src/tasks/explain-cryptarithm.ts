import { cryptarithmText, isShownFilled } from '../render/cryptarithm-text.ts';
import { stepLines, TIMED_OUT } from '../render/explanation-text.ts';
import { gradeLines } from '../render/grid-text.ts';
import { asLines, describeSearch, warningLines } from '../render/text.ts';
import { PuzzleError, quote } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import { explainCryptarithm } from '../solver/cryptarithm/explain.ts';
import { fillerOf } from '../solver/cryptarithm/fill.ts';
import { type CryptarithmRules, readCryptarithm } from '../solver/cryptarithm/read.ts';
import { isBlankSign } from '../solver/cryptarithm/reading/speller.ts';
import type { Mapping } from '../solver/cryptarithm/schema.ts';
import { type CryptarithmExplanation, explainCryptarithmOptions } from '../solver/cryptarithm/techniques/schema.ts';
import { solveCryptarithmTask } from './cryptarithm.ts';
import { eitherField } from './fields.ts';
import { Refusal } from './problem.ts';
import { answer, singleTask } from './task.ts';

export const explainCryptarithmTask = singleTask({
  puzzle: solveCryptarithmTask.puzzle,
  textField: 'puzzle',
  options: explainCryptarithmOptions,
  formats: ['json', 'text'],
  run(request, context) {
    const text = puzzleOf(request);
    const result = explainCryptarithm(text, { ...request, ...context.budget });
    return answer(result, context, { text: () => explanationText(result, text, request) });
  },
});

function puzzleOf(fields: { puzzle?: string; operands?: string[]; result?: string; blank?: string }): string {
  const puzzle = eitherField(fields, 'puzzle', 'operands');
  const { result } = fields;
  if (typeof puzzle === 'string' && result === undefined) return puzzle;
  if (typeof puzzle === 'string' || puzzle.length === 0 || result === undefined) {
    throw new Refusal('invalid_request', 'Send puzzle alone, or one or more operands together with result.');
  }
  const blanks = tidy(fields.blank ?? '');
  const isWord = (word: string) =>
    word !== '' && [...word.replace(/[\p{L}\p{M}\d]+/gu, '')].every((character) => isBlankSign(character, blanks));
  const stray = [...puzzle, result].find((word) => !isWord(tidy(word).trim()));
  if (stray === undefined) return `${puzzle.join('+')}=${result}`;
  throw new PuzzleError(
    'syntax_error',
    `Expected each operand, and the result, to be one word, but found ${quote(stray)}. Send an expression as puzzle.`,
  );
}

function explanationText(result: CryptarithmExplanation, text: string, rules: CryptarithmRules): string {
  const { status, count, steps, solution, ambiguous, suggestedGivens } = result;
  const notes = gradeLines(result);
  if (status === 'complete' && count === 0) notes.push(`# ${describeSearch(result)}`);
  if (ambiguous) notes.push(`# There are several solutions. They differ in ${ambiguous.join(', ')}.`);
  if (suggestedGivens) {
    const givens = suggestedGivens.map(({ letter, value }) => `${letter} = ${value}`);
    notes.push(`# To leave one solution, give ${givens.join(', ')}.`);
  }
  if (status === 'timeout') notes.push(`# ${TIMED_OUT}`);
  const blocks = [asLines(stepLines(steps)), solution && solutionText(solution, text, rules)];
  return blocks.filter(Boolean).join('\n') + asLines(notes) + warningLines(result);
}

/** As the solving route shows it. */
function solutionText(solution: Mapping, text: string, rules: CryptarithmRules): string {
  const { puzzle, speller } = readCryptarithm(text, rules);
  const { letters } = puzzle;
  if (isShownFilled(puzzle)) return asLines([fillerOf(text, speller)(letters.map((letter) => solution[letter]))]);
  return cryptarithmText({ letters, status: 'complete', count: 1, solutions: [solution] });
}
