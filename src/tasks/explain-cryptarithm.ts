import { cryptarithmText, isShownFilled } from '../render/cryptarithm-text.ts';
import { stepLines, TIMED_OUT } from '../render/explanation-text.ts';
import { gradeLines } from '../render/grid-text.ts';
import { asLines, describeSearch, warningLines } from '../render/text.ts';
import { explainCryptarithm } from '../solver/cryptarithm/explain.ts';
import { fillerOf } from '../solver/cryptarithm/fill.ts';
import { type CryptarithmRules, readCryptarithm } from '../solver/cryptarithm/read.ts';
import type { Mapping } from '../solver/cryptarithm/schema.ts';
import { type CryptarithmExplanation, explainCryptarithmOptions } from '../solver/cryptarithm/techniques/schema.ts';
import { cryptarithmFields, puzzleOf } from './cryptarithm.ts';
import { answer, singleTask } from './task.ts';

export const explainCryptarithmTask = singleTask({
  puzzle: cryptarithmFields,
  textField: 'puzzle',
  options: explainCryptarithmOptions,
  formats: ['json', 'text'],
  run(request, context) {
    const text = puzzleOf(request);
    const result = explainCryptarithm(text, { ...request, ...context.budget });
    return answer(result, context, { text: () => explanationText(result, text, request) });
  },
});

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
