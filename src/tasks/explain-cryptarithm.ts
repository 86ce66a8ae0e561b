import { cryptarithmText } from '../render/cryptarithm-text.ts';
import { gridExplanationText } from '../render/explanation-text.ts';
import { gradeLines } from '../render/grid-text.ts';
import { asLines, describeSearch, warningLines } from '../render/text.ts';
import { PuzzleError, quote } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import { explainCryptarithm } from '../solver/cryptarithm/explain.ts';
import { type CryptarithmExplanation, explainCryptarithmOptions } from '../solver/cryptarithm/techniques/schema.ts';
import type { GridExplanation } from '../solver/explain/schema.ts';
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
    const result = explainCryptarithm(puzzleOf(request as Parameters<typeof puzzleOf>[0]), {
      ...request,
      ...context.budget,
    });
    return answer(result, context, { text: () => explanationText(result) });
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

function explanationText(result: CryptarithmExplanation): string {
  const { letters, status, count, steps, solution, ambiguous, suggestedGivens } = result;
  const notes = gradeLines(result);
  if (status === 'complete' && count === 0) notes.push(`# ${describeSearch(result)}`);
  if (ambiguous) notes.push(`# There are several solutions. They differ in ${ambiguous.join(', ')}.`);
  if (suggestedGivens) {
    const givens = suggestedGivens.map(({ letter, value }) => `${letter} = ${value}`);
    notes.push(`# To leave one solution, give ${givens.join(', ')}.`);
  }
  if (status === 'timeout') notes.push('# Time ran out before the end.');
  const blocks = [
    gridExplanationText({ steps } as unknown as GridExplanation),
    solution && cryptarithmText({ letters, status: 'complete', count, solutions: [solution] }),
  ];
  return blocks.filter(Boolean).join('\n') + asLines(notes) + warningLines(result);
}
