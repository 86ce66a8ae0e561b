import { listed } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Deduction, Mark } from '../model/deduction.ts';
import { type Givens, indexOfInteger, valueAt, withGivens } from '../model/model.ts';
import { EASY_BELOW, type Move, Runner, TRIAL_RATING } from './runner.ts';
import { EXTRA_WORK, type Survey } from './survey.ts';
import { MAX_LISTED } from './words.ts';

/** Where any integer will do, a free cell moves in steps of some small number. Each of 1 to 10 divides this. */
const STRIDE = 2520;

/**
 * Yields each move before it is made, until only ambiguous cells are blank. Where no technique applies the move is a
 * trial, so a puzzle with one solution is always filled.
 */
export function* walk(runner: Runner, survey: Survey): Generator<Move> {
  if (!survey.isUnique) {
    // The easy moves cost little, and leave the survey less to search.
    yield* moves(runner, survey, EXTRA_WORK, () => runner.easiest(EASY_BELOW));
    const { board } = runner;
    const strideFrom = (cell: number) => [indexOfInteger(valueAt(board.model, survey.solutions[0][cell]) + STRIDE)];
    survey.settle(board.placed);
    survey.sample();
    if (board.model.values.length > 0) survey.widen((cell) => board.candidatesIn(cell));
    else survey.widen(strideFrom, false);
  }
  const allowance = survey.isUnique ? Infinity : 2 * EXTRA_WORK;
  yield* moves(runner, survey, allowance, () => runner.easiest() ?? findTrial(runner, survey.certain));
}

// Not nested in `walk`: V8 keeps all that a nested generator closes over until its next full garbage collection.
function* moves(runner: Runner, survey: Survey, allowance: number, next: () => Move | undefined): Generator<Move> {
  const { budget } = runner;
  const end = budget.work + allowance;
  while (runner.blanks > survey.ambiguous.size) {
    const move = budget.attempt(end - budget.work, next);
    if (!move) return;
    yield move;
    runner.apply(move.deduction);
  }
}

const CELLS_WEIGHED = 12;
const WORK_TO_WEIGH = 1_000_000;

/**
 * The one step that is no reasoning: it reports what a search has proved. `certain` holds the values that every solution
 * has. Of the cells with the fewest candidates, it settles the one that lets easy steps fill the most.
 */
function findTrial(runner: Runner, certain: Givens): Move | undefined {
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
