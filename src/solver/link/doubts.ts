// A link that may mean more than its constraints say is a question.
import { type Budget, finishes } from '../core/budget.ts';
import { formatCount } from '../core/errors.ts';
import { listed } from '../core/words.ts';
import { countSolutions } from '../model/count.ts';
import { type Model, withGivens } from '../model/model.ts';
import { sudoku } from '../sudoku/kind.ts';
import type { Linked } from './read.ts';

/** About a fifth of a second. A puzzle that lacks a rule shows a second solution far sooner. */
const CHECK_WORK = 20_000_000;
const MAX_TOLD = 3;

/** Words that follow "This link", if there is a doubt. */
export function doubtOf({ doubts, solution }: Linked, model: Model, budget: Budget): string | undefined {
  if (doubts.length > MAX_TOLD)
    return listed([...doubts.slice(0, MAX_TOLD), `has ${formatCount(doubts.length - MAX_TOLD)} more such parts`]);
  if (doubts.length > 0 || !solution) return listed(doubts) || undefined;
  const count = (some: Model, limit: number) => {
    let found: number | undefined;
    // If time runs out, the search that follows says so.
    finishes(() => {
      found = budget.attempt(CHECK_WORK, () => countSolutions(sudoku, some, limit, budget));
    });
    return found;
  };
  const filled = model.givens.map((given, cell) => solution[cell] || given);
  const fits = filled.every((value, cell) => value <= model.values.length && [0, value].includes(model.givens[cell]));
  if (!fits || count(withGivens(model, filled), 1) === 0) return 'states a solution that breaks its constraints';
  return count(model, 2) === 2 ? 'states one solution, and its constraints allow several' : undefined;
}
