import { EXTRA_WORK } from './effort.ts';
import { EASY_BELOW, type Move, type Runner } from './runner.ts';
import type { Survey } from './survey.ts';
import { findTrial } from './trial.ts';

/**
 * Yields each move before it is made, until only ambiguous cells are blank. Where no technique applies the move is a
 * trial, so a puzzle with one solution is always filled.
 */
export function* walk(runner: Runner, survey: Survey): Generator<Move> {
  const { budget, board } = runner;
  function* moves(allowance: number, next: () => Move | undefined): Generator<Move> {
    const end = budget.work + allowance;
    while (runner.blanks > survey.ambiguous.size) {
      const move = budget.attempt(end - budget.work, next);
      if (!move) return;
      yield move;
      runner.apply(move.deduction);
    }
  }
  if (!survey.isUnique) {
    // The easy moves cost little, and leave the survey less to search.
    yield* moves(EXTRA_WORK, () => runner.easiest(EASY_BELOW));
    survey.widen(board);
  }
  yield* moves(
    survey.isUnique ? Infinity : 2 * EXTRA_WORK,
    () => runner.easiest() ?? findTrial(runner, survey.certain),
  );
}
