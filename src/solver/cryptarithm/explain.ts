import { Budget, type BudgetOptions, finishes } from '../core/budget.ts';
import { copyOf } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { type Assignment, Search, searchWithin } from '../core/search.ts';
import { TRIAL } from '../explain/runner.ts';
import { countTechniques, gradeOfSteps } from '../explain/steps.ts';
import { Survey } from '../explain/survey.ts';
import type { Givens } from '../model/model.ts';
import { domainsOf } from './domains.ts';
import { subjectOf } from './explain-subject.ts';
import { otherReading } from './other-readings.ts';
import { searchPuzzle } from './plan.ts';
import { type Cryptarithm, readCryptarithm } from './read.ts';
import { toMapping } from './solve.ts';
import { LetterBoard } from './techniques/board.ts';
import { argueByCases, repertoireOf } from './techniques/ladder.ts';
import { narrate } from './techniques/narrate.ts';
import { cutIntoColumns } from './techniques/problem.ts';
import type { CryptarithmExplanation, explainCryptarithmOptions } from './techniques/schema.ts';
import type { Argument } from './techniques/script.ts';
import { follow } from './techniques/script.ts';
import { shorten } from './techniques/shorten.ts';

export interface ExplainCryptarithmOptions extends Input<typeof explainCryptarithmOptions>, BudgetOptions {}

/** Solves a cryptarithm as a person would, by columns and carries. Of a faulty puzzle it says what is wrong. */
export function explainCryptarithm(text: string, options: ExplainCryptarithmOptions = {}): CryptarithmExplanation {
  const budget = new Budget(options);
  const read = readCryptarithm(text, options);
  const { puzzle, domains, reason, notes } = read;
  const { letters } = puzzle;
  const unsolvable = (why: string) => {
    const advice = otherReading(text, read, budget);
    const warnings = advice && { warnings: [advice] };
    return { letters, status: 'complete' as const, count: 0, reason: why, ...notes, ...warnings };
  };
  if (reason) return { ...unsolvable(reason), techniques: {}, steps: [] };

  const unfixed = domainsOf(puzzle, read.rules);
  const start = new LetterBoard(cutIntoColumns(subjectOf(puzzle, unfixed)), budget);
  const isFixed = (letter: number) =>
    domains.least[letter] > unfixed.least[letter] || domains.most[letter] < unfixed.most[letter];
  const fixed = [...letters.keys()].filter(isFixed);
  start.apply({ narrowed: fixed.map((unknown) => ({ unknown, values: [domains.least[unknown]] })) });
  const progress: Progress = { status: 'timeout', script: [], solutions: [] };
  const isDone = finishes(() => argue(read, start, progress));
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
    const isArgued = start.isBroken && !(TRIAL in techniques);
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

/** As a survey takes them: each letter's digit plus one, or 0 if it has none. */
const toGivens = (digits: readonly (number | undefined)[]): Givens => digits.map((digit) => (digit ?? -1) + 1);

function searchWith({ puzzle, domains }: Cryptarithm, givens: Givens, search: Search): void {
  const taken = givens.filter((given, letter) => given !== 0 && domains.isDistinct[letter]);
  if (new Set(taken).size < taken.length) return;
  const narrow = (ends: number[]) => ends.map((end, letter) => (givens[letter] === 0 ? end : givens[letter] - 1));
  search.budget.spend(10 * givens.length);
  searchPuzzle(puzzle, { ...domains, least: narrow(domains.least), most: narrow(domains.most) }, search);
}

/** The solutions decide only which letters are worth arguing for. No technique sees them. */
function argue(read: Cryptarithm, start: LetterBoard, progress: Progress): void {
  const { budget, problem } = start;
  const { letters } = problem;
  const { script, solutions } = progress;
  const givensOn = ({ settled }: LetterBoard) => toGivens(settled.slice(0, letters.length));
  const count = (givens: Givens, limit: number, keep?: (solution: Assignment) => void) =>
    searchWithin(
      budget,
      limit,
      (search) => searchWith(read, givens, search),
      (found) => keep?.(toGivens(copyOf(found))),
    );
  const repertoire = repertoireOf(problem);
  const board = start.copy();
  follow(board, repertoire, script);
  const direct = board.candidates.slice(0, letters.length);
  const search = new Search(budget, 2, (solution) => solutions.push(copyOf(solution)));
  progress.status = search.run(() => searchWith(read, givensOn(start), search));
  if (progress.status === 'timeout') return;

  let wanted = [...letters.keys()];
  if (solutions.length > 1) {
    const survey = new Survey(givensOn(start), solutions.map(toGivens), count, budget);
    progress.survey = survey;
    survey.settle(givensOn(board));
    survey.widen((letter) => toGivens(board.candidates[letter]));
    wanted = wanted.filter((letter) => survey.certain[letter] !== 0);
    // A letter that is certain needs no given, and so no search to show that.
    const target = survey.solutions[0].map((given, letter) => (survey.certain[letter] === 0 ? given : 0));
    progress.suggestedGivens = survey
      .suggestGivens({ target, order: survey.blanks.filter((letter) => target[letter] !== 0).reverse() })
      .map(({ cell, index }) => ({ letter: letters[cell], value: index - 1 }));
  }
  argueByCases(
    board,
    repertoire,
    script,
    wanted,
    (now, letter, digit) => count(givensOn(now).with(letter, digit + 1), 1) > 0,
  );

  // Of a letter that cannot be settled, it is still worth telling what follows without cases.
  const isTold = (end: LetterBoard) =>
    wanted.every((letter) => !end.isOpen(letter)) &&
    direct.every((digits, letter) => end.candidates[letter].length <= digits.length);
  progress.script = shorten(start, script, board.isBroken ? (end) => end.isBroken : isTold);
}
