import { Budget, type BudgetOptions, finishes } from '../core/budget.ts';
import { copyOf } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { Search } from '../core/search.ts';
import { TRIAL } from '../explain/runner.ts';
import { countTechniques, gradeOfSteps } from '../explain/steps.ts';
import { Survey } from '../explain/survey.ts';
import type { Givens } from '../model/model.ts';
import type { Digits } from './domains.ts';
import { labelsOf, openBoard } from './explain-subject.ts';
import { figureOf } from './figure.ts';
import { otherReading } from './other-readings.ts';
import { searchPuzzle, solutionsWith } from './plan.ts';
import { gradeWith } from './rate.ts';
import { type Cryptarithm, readCryptarithm } from './read.ts';
import { layoutFor, toMapping } from './solve.ts';
import type { LetterBoard } from './techniques/board.ts';
import { narrate } from './techniques/narrate.ts';
import { Planner } from './techniques/planner.ts';
import type { CryptarithmExplanation, explainCryptarithmOptions } from './techniques/schema.ts';

/** The most work spent on looking for a shorter argument than the first. */
const LESSON_WORK = 4e7;

export interface ExplainCryptarithmOptions extends Input<typeof explainCryptarithmOptions>, BudgetOptions {}

/** Solves a cryptarithm as a person would, by columns and carries. Of a faulty puzzle it says what is wrong. */
export function explainCryptarithm(text: string, options: ExplainCryptarithmOptions = {}): CryptarithmExplanation {
  const budget = new Budget(options);
  return explainRead(text, readCryptarithm(text, options), budget);
}

/** Searches for two solutions. The figure is the one that the first of them fits. */
export function examine(text: string, read: Cryptarithm, budget: Budget) {
  const { puzzle, domains, reason, notes } = read;
  const { letters } = puzzle;
  const solutions: number[][] = [];
  const search = new Search(budget, 2, (solution) => solutions.push(copyOf(solution)));
  const status = reason ? 'complete' : search.run(() => searchPuzzle(puzzle, domains, search));
  const layout = layoutFor(puzzle, solutions[0] && toMapping(letters, solutions[0]), budget);
  const figure = figureOf(read, layout);
  const hasNone = status === 'complete' && solutions.length === 0;
  const advice = hasNone && otherReading(text, read, budget);
  const verdict = {
    letters,
    status,
    count: solutions.length,
    ...(hasNone && { reason: reason ?? 'No choice of digits makes it true.' }),
    ...notes,
    ...(advice && { warnings: [advice] }),
    labels: labelsOf(layout, figure),
  };
  return { verdict, solutions, figure };
}

/** As a survey takes them: each letter's digit plus one, or 0 if it has none. */
const toGivens = (digits: Digits): Givens => digits.map((digit) => (digit ?? -1) + 1);

/** Which letters are the same in every solution that agrees with a board. `solutions` are up to two of those. */
export function surveyOf(read: Cryptarithm, board: LetterBoard, solutions: number[][]): Survey {
  const { budget, settled, candidates } = board;
  const count = (givens: Givens, limit: number, keep?: (solution: Givens) => void) => {
    const digits = givens.map((given) => (given === 0 ? undefined : given - 1));
    const found = solutionsWith(read, digits, limit, budget);
    for (const solution of found) keep?.(toGivens(solution));
    return found.length;
  };
  const survey = new Survey(toGivens(settled.slice(0, solutions[0].length)), solutions.map(toGivens), count, budget);
  survey.widen((letter) => toGivens(candidates[letter]));
  return survey;
}

/** For a caller who has the reading, and a budget. The solutions decide only what is worth arguing for. */
export function explainRead(text: string, read: Cryptarithm, budget: Budget): CryptarithmExplanation {
  const { letters } = read.puzzle;
  const { verdict, solutions, figure } = examine(text, read, budget);
  const told: CryptarithmExplanation = { ...verdict, techniques: {}, steps: [] };
  if (read.reason || verdict.status === 'timeout') return told;
  if (solutions.length === 1) told.solution = toMapping(letters, solutions[0]);

  const start = openBoard(read, budget);
  let planner: Planner | undefined;
  const isDone = finishes(() => {
    let wanted = [...letters.keys()];
    if (solutions.length > 1) {
      const survey = surveyOf(read, start, solutions);
      told.ambiguous = letters.filter((_, letter) => survey.ambiguous.has(letter));
      wanted = wanted.filter((letter) => survey.certain[letter] !== 0);
      // A letter that is certain needs no given, and so no search to show that.
      const target = survey.solutions[0].map((given, letter) => (survey.certain[letter] === 0 ? given : 0));
      told.suggestedGivens = survey
        .suggestGivens({ target, order: survey.blanks.filter((letter) => target[letter] !== 0).reverse() })
        .map(({ cell, index }) => ({ letter: letters[cell], value: index - 1 }));
    }
    // Of a letter that cannot be settled, it is still worth telling what follows without cases.
    const plain = told.ambiguous ? new Planner(start, { wanted, isMet: () => false }).board.candidates : [];
    const isMet = (board: LetterBoard) =>
      solutions.length > 0 &&
      wanted.every((letter) => !board.isOpen(letter)) &&
      plain.every(({ length }, unknown) => !board.isLetter(unknown) || board.candidates[unknown].length <= length);
    planner = new Planner(start, { wanted, isMet, solution: solutions[0], hasSeveral: solutions.length > 1 });
    if (told.solution) Object.assign(told, gradeWith(planner));
    if (told.ratingIsLowerBound) planner.trial();
    while (!planner.isDone) if (!planner.split()) planner.trial();
    planner.improve(LESSON_WORK);
  });

  // Time may have run out, and the steps that were found are still to be told.
  start.budget = new Budget({ timeoutMs: Infinity });
  told.steps = narrate(start, planner?.script ?? [], figure);
  told.techniques = countTechniques(told.steps);
  if (!isDone) told.status = 'timeout';
  if (start.isBroken && !(TRIAL in told.techniques))
    told.reason = `The rules lead to a contradiction at step ${told.steps.length}.`;
  return told.solution && !told.rating ? { ...told, ...gradeOfSteps(told.steps, false) } : told;
}
