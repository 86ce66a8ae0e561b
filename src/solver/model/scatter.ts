import type { Budget } from '../core/budget.ts';
import type { PuzzleError } from '../core/errors.ts';
import { invalidRequest } from '../core/errors.ts';
import { copyOf } from '../core/numbers.ts';
import { runPortfolio } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import { solutionsWithin } from '../core/search.ts';
import { findConflicts } from './conflicts.ts';
import type { Kind } from './kind.ts';
import { type Model, withGivens } from './model.ts';

const FIRST_WORK_PER_CELL = 2000;

export const noSolutionError = (): PuzzleError =>
  invalidRequest('These rules have no solution, whatever the givens are.');

export const anySolution = (kind: Kind, model: Model, budget: Budget): number[] | undefined =>
  solutionsWithin(budget, 1, (search) => runPortfolio(kind.engines, model, search))[0];

/**
 * A random solution under any rules: scatters up to `most` givens, and solves. Those may leave no solution, or one that
 * is slow to find, so each try scatters fewer, down to none, and each round of tries is allowed more work.
 */
export function solveScattered(kind: Kind, model: Model, most: number, random: Random, budget: Budget): number[] {
  const { shape, values } = model;
  for (let work = FIRST_WORK_PER_CELL * model.givens.length; ; work *= 2) {
    for (let count = most; count >= 0; count = count > 0 ? Math.floor((count * 3) / 4) : -1) {
      const givens = copyOf(model.givens);
      const scattered = withGivens(model, givens);
      for (let left = count; left > 0; left--) {
        const cell = random.below(givens.length);
        if (shape.holes.includes(cell)) continue;
        givens[cell] = 1 + random.below(values.length);
        if (!findConflicts(kind, scattered).isEmpty) givens[cell] = 0;
        budget.spend(givens.length);
      }
      // Null is a proof that there is none, and undefined an attempt that ran out of work.
      const solve = () => anySolution(kind, scattered, budget) ?? null;
      const solution = budget.attempt(work, solve);
      if (solution) return solution;
      if (solution === null && count === 0) throw noSolutionError();
    }
  }
}
