import type { Budget } from '../core/budget.ts';
import { DIFFICULTIES, gradeOf } from '../explain/rating.ts';
import { TRIAL_RATING } from '../explain/runner.ts';
import type { Grade } from '../model/schema.ts';
import { openBoard } from './explain-subject.ts';
import { solutionsWith } from './plan.ts';
import type { Cryptarithm } from './read.ts';
import { effortOf, ratingOf } from './techniques/effort.ts';
import { type Aim, Planner } from './techniques/planner.ts';
import { shorten } from './techniques/script.ts';

/** No puzzle that needs a case is easy. */
const LEAST_WITH_CASES = DIFFICULTIES.medium[0];
/** Few cases take less effort than this, with their steps. As a floor, it lets a rating stop early at a ceiling. */
const LEAST_PER_CASE = 2.5;

/** Grades a puzzle that has exactly one solution, with no words. Undefined if it rates above `most`. */
export function rateCryptarithm(read: Cryptarithm, budget: Budget, most = Infinity): Grade | undefined {
  const wanted = [...read.puzzle.letters.keys()];
  const aim: Aim = { wanted, isMet: (board) => wanted.every((letter) => !board.isOpen(letter)) };
  const planner = new Planner(openBoard(read, budget), aim);
  if (!planner.isDone) {
    if (most < LEAST_WITH_CASES) return undefined;
    [aim.solution] = solutionsWith(read, [], 1, budget);
  }
  planner.givesUp = () => ratingOf(LEAST_PER_CASE * planner.tried) > most;
  const grade = gradeWith(planner);
  return grade.rating > most ? undefined : grade;
}

/**
 * Has a planner find its first argument, as far as it can with no trial, and grades that. Cases that the argument turns
 * out not to need count too, since a person would have tried them.
 */
export function gradeWith(planner: Planner): Grade {
  while (!planner.isDone) if (!planner.split()) return gradeOf(TRIAL_RATING, true);
  const { start, script, aim, tried } = planner;
  const effort = Math.max(tried + effortOf(start.copy(), shorten(start, script, aim.isMet)), LEAST_PER_CASE * tried);
  return gradeOf(Math.max(ratingOf(effort), tried > 0 ? LEAST_WITH_CASES : 0), false);
}
