import type { Budget } from '../core/budget.ts';
import type { GridKind } from '../grid/kinds.ts';
import type { Model } from '../grid/model.ts';
import type { Grade } from '../grid/schema.ts';
import { ladderOf } from './ladders.ts';
import { Runner, TRIAL_RATING } from './runner.ts';

/** Sums such as 6.6 + 0.1 are not exact in binary. */
export const toTenths = (rating: number): number => Math.round(10 * rating) / 10;

export function gradeOf(hardest: number, ratingIsLowerBound: boolean): Grade {
  const rating = toTenths(hardest);
  const difficulty = rating < 1.5 ? 'easy' : rating < 2.5 ? 'medium' : rating < 5 ? 'hard' : 'diabolical';
  return { rating, difficulty, ratingIsLowerBound };
}

/** Rates a puzzle that has exactly one solution. It builds no words, and ends at the first trial: nothing is harder. */
export function rate(name: GridKind, model: Model, budget: Budget): Grade {
  const runner = new Runner(ladderOf(name), model, true, budget);
  let hardest = 0;
  while (runner.blanks > 0) {
    const move = runner.easiest();
    if (!move) return gradeOf(TRIAL_RATING, true);
    hardest = Math.max(hardest, move.deduction.rating);
    runner.apply(move.deduction);
  }
  return gradeOf(hardest, false);
}
