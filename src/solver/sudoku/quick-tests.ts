// The generator asks thousands of questions of one set of rules, and most are settled in microseconds. So they go straight
// to a kernel, which keeps the rules from one question to the next.
import type { Budget } from '../core/budget.ts';
import type { PuzzleTests, UniquenessTest } from '../model/kind.ts';
import { type Givens, hasOnly, type Model, withGivens } from '../model/model.ts';
import { searchNear } from './engines/backtrack.ts';
import { kernel, solvesWithout } from './engines/kernel.ts';
import { BASIC, rateQuickly } from './techniques/kernel.ts';
import { nakedSingle } from './techniques/singles.ts';
import { isNakedSingle } from './units.ts';

/** After this, clause learning gets its turns too. */
export const QUICK_WORK = 300_000;
const SINGLES = { least: 0, most: nakedSingle.leastRating };

export function quickTests(model: Model, solution: Givens, search: UniquenessTest, budget: Budget): PuzzleTests {
  /** Whether a cell can differ from the solution. Undefined if that is not settled in a moment. */
  const canDiffer = (puzzle: Givens, cell: number) => {
    const quick = solvesWithout(model, puzzle, cell, solution[cell], budget);
    if (quick !== undefined) return quick;
    const posed = withGivens(model, puzzle);
    if (isNakedSingle(posed, cell)) return false;
    const other = searchNear(posed, solution, QUICK_WORK, budget, cell);
    return other === undefined ? undefined : other !== null;
  };
  return {
    // A second solution would have to differ in a cell just removed.
    isUnique(puzzle, removed) {
      for (const cell of removed) {
        const answer = canDiffer(puzzle, cell);
        if (answer !== false) return answer === undefined && search(puzzle, removed);
      }
      return true;
    },
    ratingsOf(puzzle, sought) {
      if (sought > BASIC.most && kernel.accepts(model)) return rateQuickly(puzzle, budget);
      if (sought <= SINGLES.most || !hasOnly(model, 'allDifferent')) return undefined;
      // With only groups, the search finds just singles, and a turn of 1 ends at its first guess.
      return searchNear(withGivens(model, puzzle), solution, 1, budget) ? SINGLES : undefined;
    },
  };
}
