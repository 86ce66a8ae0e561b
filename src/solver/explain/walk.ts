import { EXTRA_WORK } from './effort.ts';
import { EASY_BELOW, type Move, type Runner } from './runner.ts';
import type { Survey } from './survey.ts';
import { findTrial } from './trial.ts';

/**
 * Yields each move before it is made, until only ambiguous cells are blank. Where no technique applies the move is a
 * trial, so a puzzle with one solution is always filled.
 */
export function* walk(runner: Runner, survey: Survey): Generator<Move> {
  if (!survey.isUnique) {
    // The easy moves cost little, and leave the survey less to search.
    yield* moves(runner, survey, EXTRA_WORK, () => runner.easiest(EASY_BELOW));
    survey.widen(runner.board);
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
