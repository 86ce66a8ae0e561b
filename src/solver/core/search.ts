import { type Budget, type BudgetOptions, OUT_OF_TIME } from './budget.ts';
import { formatCount, invalidRequest } from './errors.ts';
import { LIMITS } from './limits.ts';
import { copyOf } from './numbers.ts';
import type { SearchLimits, SearchStatus } from './schema.ts';

export interface SearchOptions<Solution> extends SearchLimits, BudgetOptions {
  /** Receives each solution as it is found, instead of the result's list. There is then no default limit. */
  onSolution?: (solution: Solution) => void;
}

/** One digit per letter, or one value per cell. It belongs to the engine: copy it to keep it. */
export type Assignment = ArrayLike<number>;

/** A compact copy, one character for each value, that sorts and compares as the values do. */
export const pack = (assignment: Assignment): string => String.fromCharCode.apply(null, assignment as number[]);

const LIMIT_REACHED = Symbol('limit reached');

/** What every engine reports to. An engine that returns has searched everything; any other end is thrown through it. */
export class Search {
  count = 0;

  constructor(
    readonly budget: Budget,
    readonly limit: number,
    private readonly keep?: (assignment: Assignment) => void,
  ) {}

  /** False when only counting, so that an engine may call `foundMany`. */
  get wantsSolutions(): boolean {
    return this.keep !== undefined;
  }

  found(assignment: Assignment): void {
    if (this.keep) {
      this.budget.spend(20 + 6 * assignment.length);
      this.keep(assignment);
    }
    this.foundMany(1);
  }

  foundMany(count: number): void {
    this.count = Math.min(this.count + count, this.limit);
    if (this.count === this.limit) throw LIMIT_REACHED;
  }

  run(engine: (search: Search) => void): SearchStatus {
    try {
      this.budget.spend(1);
      engine(this);
      return 'complete';
    } catch (signal) {
      if (signal === LIMIT_REACHED) return 'limit';
      if (signal === OUT_OF_TIME) return 'timeout';
      throw signal;
    }
  }
}

/** The limit that applies, given how many digits or cells each listed solution takes. */
export function resolveLimit(options: SearchOptions<never>, defaultLimit: number, solutionSize: number): number {
  const { limit } = options;
  if (options.countOnly || options.onSolution) return limit ?? Number.MAX_SAFE_INTEGER;
  const most = Math.min(LIMITS.listedSolutions, Math.floor(LIMITS.listedCells / solutionSize));
  if (limit === undefined) return Math.min(defaultLimit, most);
  if (limit <= most) return limit;
  throw invalidRequest(
    `limit is at most ${formatCount(most)} when the solutions of this puzzle are listed. ` +
      'Lower it, set countOnly, or stream them.',
  );
}

/** Runs a search that is one step of a larger job, so that running out of time ends the job. */
export function searchWithin(
  budget: Budget,
  limit: number,
  engine: (search: Search) => void,
  keep?: (assignment: Assignment) => void,
): number {
  const search = new Search(budget, limit, keep);
  if (search.run(engine) === 'timeout') throw OUT_OF_TIME;
  return search.count;
}

/** The same, for a job that needs the solutions themselves. */
export function solutionsWithin(budget: Budget, limit: number, engine: (search: Search) => void): number[][] {
  const solutions: number[][] = [];
  searchWithin(budget, limit, engine, (assignment) => solutions.push(copyOf(assignment)));
  return solutions;
}
