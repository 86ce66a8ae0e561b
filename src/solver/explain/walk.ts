import { EXTRA_WORK } from './effort.ts';
import type { Move, Runner } from './runner.ts';
import type { Survey } from './survey.ts';
import { findTrial } from './trial.ts';

/** The steps of a puzzle with several solutions are worth more than its other extras. */
const MOST_WORK_IF_AMBIGUOUS = 3 * EXTRA_WORK;

/**
 * Yields each move before it is made, until only ambiguous cells are blank. Where no technique applies the move is a
 * trial, so a puzzle with one solution is always filled.
 */
export function* walk(runner: Runner, survey: Survey): Generator<Move> {
  const { budget, board } = runner;
  if (!survey.isUnique) survey.widen(board);
  const end = survey.isUnique ? Infinity : budget.work + MOST_WORK_IF_AMBIGUOUS;
  const next = () => {
    const move = runner.easiest();
    const deduction = move ? undefined : findTrial(runner, survey.certain);
    return move ?? (deduction && { deduction });
  };
  while (runner.blanks > survey.ambiguous.size) {
    const move = budget.attempt(end - budget.work, next);
    if (!move) return;
    yield move;
    runner.apply(move.deduction);
  }
}
