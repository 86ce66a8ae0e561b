import { listed } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Deduction, Mark } from '../model/deduction.ts';
import { type Givens, valueAt, withGivens } from '../model/model.ts';
import { EASY_BELOW, type Move, Runner, TRIAL_RATING } from './runner.ts';
import { MAX_LISTED } from './words.ts';

const CELLS_WEIGHED = 12;
const WORK_TO_WEIGH = 1_000_000;

/**
 * The one step that is no reasoning: it reports what a search has proved. `certain` holds the values that every solution
 * has. Of the cells with the fewest candidates, it settles the one that lets easy steps fill the most.
 */
export function findTrial(runner: Runner, certain: Givens): Move | undefined {
  const { board, budget } = runner;
  const { model, placed } = board;
  const [best] = [...placed.keys()]
    .filter((cell) => placed[cell] === 0 && certain[cell] !== 0)
    .map((cell) => {
      const candidates = board.candidatesIn(cell);
      budget.spend(5 + candidates.length);
      return { mark: { cell, index: certain[cell] }, others: candidates.filter((index) => index !== certain[cell]) };
    })
    .sort((a, b) => a.others.length - b.others.length)
    .slice(0, CELLS_WEIGHED)
    .map((choice) => ({ ...choice, blanks: blanksAfter(runner, choice.mark) }))
    .sort((a, b) => a.blanks - b.blanks);
  if (!best) return undefined;

  const { cell, index } = best.mark;
  const named = best.others.length <= MAX_LISTED ? best.others : [];
  const deduction: Deduction = {
    technique: 'trial',
    rating: TRIAL_RATING,
    placed: [best.mark],
    removed: named.map((other) => ({ cell, index: other })),
    explain() {
      const values = named.map((other) => valueAt(model, other));
      const wrong = `${listed(values, 'or') || 'any other value'} in ${cellName(cell, model.shape)}`;
      return {
        text: `No technique applies. A search finds no solution with ${wrong}, so it holds ${valueAt(model, index)}.`,
        because: [{ cell, index: 0 }],
      };
    },
  };
  return { deduction };
}

function blanksAfter({ ladder, board, budget }: Runner, { cell, index }: Mark): number {
  const runner = new Runner(ladder, withGivens(board.model, board.placed.with(cell, index)), false, budget);
  budget.attempt(WORK_TO_WEIGH, () => {
    while (runner.blanks > 0) {
      const move = runner.easiest(EASY_BELOW);
      if (!move) return;
      runner.apply(move.deduction);
    }
  });
  return runner.blanks;
}
