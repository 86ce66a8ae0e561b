import type { Budget } from '../core/budget.ts';
import { runPortfolio } from '../core/portfolio.ts';
import { type Assignment, searchWithin } from '../core/search.ts';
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
