import { constraintsOf, type Model } from '../grid/model.ts';
import type { Deduction, Mark } from './deduction.ts';
import { HALF_STEP, type Move, type Runner } from './runner.ts';
import type { GridStep } from './schema.ts';

/** A move with its words, and the marks that they name. */
export interface Told extends Move {
  step: GridStep;
  because: Mark[];
}

/**
 * Of moves that end in a placement, those that it needs. From the last but one backwards, a move is left out if each
 * later one that may rest on it can be found again without it. `open` gives a runner as it was before the first.
 */
export function neededMoves(moves: Told[], open: () => Runner, tell: (move: Move) => Told): Told[] {
  let kept = moves.slice(-1);
  for (let at = moves.length - 2; at >= 0; at--) {
    const runner = open();
    for (const { deduction } of moves.slice(0, at)) runner.apply(deduction);
    const without: Told[] = [];
    for (const move of kept) {
      const redone = mayRestOn(runner.board.model, move, moves[at].deduction.removed) ? redo(runner, move, tell) : move;
      if (!redone) break;
      without.push(redone);
      runner.apply(redone.deduction);
    }
    kept = without.length === kept.length ? without : [moves[at], ...kept];
  }
  return kept;
}

function redo({ board, budget }: Runner, { deduction, technique }: Move, tell: (move: Move) => Told): Told | undefined {
  const found = deduction.again
    ? deduction.again(board, budget)
    : technique?.find(board, budget, deduction.rating + HALF_STEP);
  const isAsGood = found && found.rating <= deduction.rating && effectOf(found) === effectOf(deduction);
  return isAsGood ? tell({ deduction: found, technique }) : undefined;
}

const keyOf = (marks: Mark[]) => marks.map(({ cell, index }) => `${cell},${index}`).sort();
const effectOf = ({ placed, removed }: Deduction) => `${keyOf(placed).join(' ')};${keyOf(removed).join(' ')}`;

/**
 * Where values differ within groups, an argument counts the candidates of the cells that it names, and the places for
 * the values that it names in their groups. One from uniqueness may count them all, and so may that of another kind.
 */
function mayRestOn(model: Model, { deduction, technique, because }: Told, removed: Mark[]): boolean {
  const groups = constraintsOf(model, 'allDifferent');
  if (!technique || technique.assumesUniqueness || groups.length === 0) return true;
  const named = [...because, ...deduction.placed];
  const indexes = new Set([...named, ...deduction.removed].map(({ index }) => index));
  const cells = new Set(named.map(({ cell }) => cell));
  const isNear = (cell: number) =>
    groups.some((group) => group.cells.includes(cell) && group.cells.some((other) => cells.has(other)));
  return removed.some(({ cell, index }) => cells.has(cell) || (indexes.has(index) && isNear(cell)));
}
