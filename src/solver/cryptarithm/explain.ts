import { Budget, type BudgetOptions, finishes } from '../core/budget.ts';
import type { Input } from '../core/schema.ts';
import { countTechniques, gradeOfSteps } from '../explain/steps.ts';
import { type Reading, read } from './explain-reading.ts';
import { Survey, solutionsWith } from './explain-survey.ts';
import { toMapping } from './solve.ts';
import { Board } from './techniques/board.ts';
import { climb } from './techniques/climb.ts';
import { cutIntoColumns } from './techniques/columns.ts';
import { repertoireOf } from './techniques/ladder.ts';
import type { CryptarithmExplanation, explainCryptarithmOptions } from './techniques/schema.ts';
import { follow } from './techniques/script.ts';
import { shorten } from './techniques/shorten.ts';
import { narrate } from './techniques/steps.ts';
import type { Argument } from './techniques/technique.ts';

export interface ExplainCryptarithmOptions extends Input<typeof explainCryptarithmOptions>, BudgetOptions {}

/** Solves a cryptarithm as a person would, by columns and carries. Of a faulty puzzle it says what is wrong. */
export function explainCryptarithm(text: string, options: ExplainCryptarithmOptions = {}): CryptarithmExplanation {
  const budget = new Budget(options);
  const reading = read(text, options, budget);
  const { subject, givens, reason, notes } = reading;
  const { letters } = subject;
  const unsolvable = (why: string) => ({
    letters,
    status: 'complete' as const,
    count: 0,
    reason: why,
    ...reading.notesIfUnsolvable(),
  });
  if (reason) return { ...unsolvable(reason), techniques: {}, steps: [] };

  const start = new Board(cutIntoColumns(subject), budget);
  start.apply({
    narrowed: givens.flatMap((digit, unknown) => (digit === undefined ? [] : [{ unknown, values: [digit] }])),
  });
  const progress: Progress = { status: 'timeout', script: [], solutions: [] };
  const isDone = finishes(() => argue(reading, start, progress));
  const { script, solutions, survey, suggestedGivens } = progress;

  // Time may have run out, and the steps that were found are still to be told.
  start.budget = new Budget({ timeoutMs: Infinity });
  const steps = narrate(start, script);
  const techniques = countTechniques(steps);
  const verdict = { letters, status: isDone ? progress.status : 'timeout', count: solutions.length, ...notes };
  if (survey) {
    const ambiguous = letters.filter((_, letter) => survey.ambiguous.has(letter));
    return { ...verdict, techniques, steps, ambiguous, ...(suggestedGivens && { suggestedGivens }) };
  }
  if (progress.status === 'timeout') return { ...verdict, techniques, steps };
  if (solutions.length === 0) {
    const isArgued = start.isBroken && !('trial' in techniques);
    const why = isArgued
      ? `The rules lead to a contradiction at step ${steps.length}.`
      : 'No choice of digits makes it true.';
    return { ...unsolvable(why), status: verdict.status, techniques, steps };
  }
  return { ...verdict, ...gradeOfSteps(steps, isDone), techniques, steps, solution: toMapping(letters, solutions[0]) };
}

/** What has been found so far, which outlives a time-out. */
interface Progress extends Pick<CryptarithmExplanation, 'status' | 'suggestedGivens'> {
  script: Argument[];
  solutions: number[][];
  survey?: Survey;
}

/** The solutions decide only which letters are worth arguing for. No technique sees them. */
function argue(reading: Reading, start: Board, progress: Progress): void {
  const { budget, problem } = start;
  const { script, solutions } = progress;
  const repertoire = repertoireOf(problem);
  const board = start.copy();
  follow(board, repertoire, script);
  const direct = board.candidates.slice(0, problem.letters.length);
  progress.status = reading.search(reading.givens, 2, solutions);
  if (progress.status === 'timeout') return;

  if (solutions.length > 1) progress.survey = new Survey(reading, solutions, budget);
  const { survey } = progress;
  survey?.widen(board);
  const wanted = survey?.certain ?? [...problem.letters.keys()];
  progress.suggestedGivens = survey
    ?.suggestGivens()
    .flatMap((value, letter) => (value === undefined ? [] : [{ letter: problem.letters[letter], value }]));
  climb(board, repertoire, script, wanted, (now, letter, digit) => {
    return solutionsWith(reading, now.settled.with(letter, digit), 1).length > 0;
  });

  // Of a letter that cannot be settled, it is still worth telling what follows without cases.
  const isTold = (end: Board) =>
    wanted.every((letter) => !end.isOpen(letter)) &&
    direct.every((digits, letter) => end.candidates[letter].length <= digits.length);
  progress.script = shorten(start, script, board.isBroken ? (end) => end.isBroken : isTold);
}
