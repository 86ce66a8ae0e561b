import type { Board } from './board.ts';
import { LADDER } from './ladder.ts';
import { follow, replay } from './script.ts';
import type { Argument, Repertoire } from './technique.ts';
import { type Searcher, tryLetter } from './trial.ts';

/** The work that looking for cases may take, for one step and for all. Past that, the steps are trials. */
const CASE_WORK = { step: 6e7, all: 2.5e8 };

/** Adds the easiest argument to `script`, again and again, until the board breaks or the wanted letters are settled. */
export function climb(board: Board, repertoire: Repertoire, script: Argument[], wanted: number[], search: Searcher) {
  const { budget } = board;
  const end = budget.work + CASE_WORK.all;
  const byCases = () => {
    for (const technique of LADDER) {
      const found = 'next' in technique ? technique.next(board, repertoire) : [];
      if (found.length > 0) return found;
    }
    return undefined;
  };
  for (;;) {
    budget.spend(5 * board.candidates.length);
    const open = wanted.filter((letter) => board.isOpen(letter));
    if (board.isBroken || open.length === 0) return;
    const work = board.problem.statements.length === 0 ? 0 : Math.min(CASE_WORK.step, end - budget.work);
    const fewest = open.reduce((a, b) => (board.candidates[b].length < board.candidates[a].length ? b : a));
    const found = (work > 0 && budget.attempt(work, byCases)) || [tryLetter(board, fewest, search)];
    const before = board.candidates.slice();
    for (const argument of found) script.push(...replay(board, [argument]));
    const changed = [...before.keys()].filter((unknown) => before[unknown] !== board.candidates[unknown]);
    follow(board, repertoire, script, { changed, ceiling: Infinity });
  }
}
