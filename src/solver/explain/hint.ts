import type { Budget } from '../core/budget.ts';
import type { Mark } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import type { Model } from '../model/model.ts';
import type { Pattern } from '../model/patterns.ts';
import { type NotedMove, neededMoves, noteMove } from './needed.ts';
import { type Move, patternOf, Runner } from './runner.ts';
import type { GridStep } from './schema.ts';
import { sizeGuard, toStep } from './steps.ts';
import type { Survey } from './survey.ts';
import { walk } from './walk.ts';

/** A move holds on to the pencil marks that it saw. Past so many in all, needless steps are left in a hint. */
const MAX_MARKS_HELD = 3_000_000;

/** A runner for a hint, on a board that lacks the candidates that the player has `removed`. */
export function openHint(kind: Kind, model: Model, isUnique: boolean, removed: Mark[], budget: Budget): Runner {
  const runner = new Runner(kind.hintLadder ?? kind.ladder, model, isUnique, budget);
  runner.apply({ placed: [], removed });
  return runner;
}

/**
 * The steps that the next placement needs, or none if no cell is forced. `open` gives another runner as `runner` is now,
 * with `markCount` candidates. `found` gains each step on the way, which is all there is to show if time runs out.
 */
export function nextSteps(
  runner: Runner,
  open: () => Runner,
  survey: Survey,
  markCount = 0,
  found: GridStep[] = [],
): GridStep[] {
  const show = (move: NotedMove) => toStep(runner.board.model, move, move.words());
  const admit = sizeGuard();
  const moves: NotedMove[] = [];
  // The scale puts some patterns before a naked single, but someone who is stuck wants the single.
  const singles = runner.ladder.techniques.filter(({ isSingle }) => isSingle);
  const single = runner.easiest(Infinity, singles);
  for (const move of single ? [single] : walk(runner, survey)) {
    const told = noteMove(runner.board, move);
    if (moves.length * markCount <= MAX_MARKS_HELD) moves.push(told);
    found.push(admit(show(told)));
    if (move.deduction.placed.length > 0) break;
  }
  if (!found.at(-1)?.placed.length) return [];
  return moves.length > 1 && moves.length === found.length ? neededMoves(moves, open, runner.budget).map(show) : found;
}

/** Every step of a pattern that the board offers, easiest first. Of those that do the same, only the easiest is given. */
export function stepsOf({ board, budget, techniques }: Runner, pattern: Pattern): GridStep[] {
  const keyOf = (marks: Mark[]) => marks.map(({ cell, index }) => `${cell}:${index}`).sort();
  const byEffect = new Map<string, GridStep>();
  for (const technique of techniques) {
    if (!technique.patterns?.includes(pattern)) continue;
    technique.forEach?.(board, budget, (deduction) => {
      const key = `${keyOf(deduction.placed)}/${keyOf(deduction.removed)}`;
      budget.spend(100);
      if (deduction.rating >= (byEffect.get(key)?.rating ?? Infinity)) return;
      const move: Move = { deduction, technique };
      const words = deduction.explain(pattern);
      if (patternOf(move, words) === pattern) byEffect.set(key, toStep(board.model, move, words));
    });
  }
  return [...byEffect.values()].sort((a, b) => a.rating - b.rating);
}
