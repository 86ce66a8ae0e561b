import type { Budget } from '../core/budget.ts';
import { runPortfolio } from '../core/portfolio.ts';
import { type Assignment, searchWithin, solutionsWithin } from '../core/search.ts';
import { findConflicts } from './conflicts.ts';
import type { Kind } from './kind.ts';
import type { Model } from './model.ts';

/** Counts up to `limit` solutions of any model, as one step of a larger job: running out of time ends the job. */
export function countSolutions(
  kind: Kind,
  model: Model,
  limit: number,
  budget: Budget,
  keep?: (solution: Assignment) => void,
): number {
  if (!findConflicts(kind, model).isEmpty) return 0;
  return searchWithin(budget, limit, (search) => runPortfolio(kind.engines, model, search), keep);
}

/** The same, for a job that needs the solutions themselves. */
export function findSolutions(kind: Kind, model: Model, limit: number, budget: Budget): number[][] {
  if (!findConflicts(kind, model).isEmpty) return [];
  return solutionsWithin(budget, limit, (search) => runPortfolio(kind.engines, model, search));
}
