import type { Budget } from '../core/budget.ts';
import { toTenths } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import type { Model } from '../model/model.ts';
import type { Grade } from '../model/schema.ts';
import { HALF_STEP, Runner, TRIAL_RATING } from './runner.ts';

/** The ratings of each difficulty: from one, and below another. */
export const DIFFICULTIES = {
  easy: [0, 1.5],
  medium: [1.5, 2.5],
  hard: [2.5, 5],
  diabolical: [5, Infinity],
} satisfies Record<Grade['difficulty'], [number, number]>;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Grade['difficulty'][];

export function gradeOf(hardest: number, ratingIsLowerBound: boolean): Grade {
  const rating = toTenths(hardest);
  const difficulty = DIFFICULTY_NAMES.find((name) => rating < DIFFICULTIES[name][1]) ?? 'diabolical';
  return { rating, difficulty, ratingIsLowerBound };
}

/** For a puzzle that has exactly one solution. */
export const openRunner = (kind: Kind, model: Model, budget: Budget): Runner =>
  new Runner(kind.ladder, model, true, budget);

/**
 * Takes steps rated up to `most`, with no words, and grades the hardest. It ends at the first trial, since nothing is
 * harder. Undefined if a step above `most` is needed: the runner then stands just before it.
 */
export function gradeUpTo(runner: Runner, most: number): Grade | undefined {
  let hardest = 0;
  while (runner.blanks > 0) {
    const move = runner.easiest(most + HALF_STEP);
    if (!move) return most < TRIAL_RATING ? undefined : gradeOf(TRIAL_RATING, true);
    hardest = Math.max(hardest, move.deduction.rating);
    runner.apply(move.deduction);
  }
  return gradeOf(hardest, false);
}

export const rate = (kind: Kind, model: Model, budget: Budget): Grade =>
  gradeUpTo(openRunner(kind, model, budget), TRIAL_RATING) as Grade;
