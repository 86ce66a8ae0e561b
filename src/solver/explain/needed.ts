import { constraintsOf } from '../grid/model.ts';
import type { Board, Deduction, Mark } from './deduction.ts';
import { HALF_STEP, type Move, type Runner } from './runner.ts';
import type { GridStep } from './schema.ts';
import { toStep } from './steps.ts';

export interface Told extends Move {
  step: GridStep;
  /** False if it would hold had that candidate not been removed. */
  mayRestOn(removed: Mark): boolean;
}

/** Takes note of a move, while the board is as it found it. */
export function tell(board: Board, move: Move): Told {
  const words = move.deduction.explain();
  const step = toStep(board.model, move.deduction, words);
  return { ...move, step, mayRestOn: premisesOf(board, move, words.because) };
}

/**
 * Of moves that end in a placement, those that it needs. From the last but one backwards, a move is left out if each
 * later one that may rest on it can be found again without it. `open` gives a runner as it was before the first.
 */
export function neededMoves(moves: Told[], open: () => Runner): Told[] {
  let kept = moves.slice(-1);
  for (let at = moves.length - 2; at >= 0; at--) {
    const runner = open();
    for (const { deduction } of moves.slice(0, at)) runner.apply(deduction);
    const without: Told[] = [];
    for (const move of kept) {
      const redone = moves[at].deduction.removed.some(move.mayRestOn) ? redo(runner, move) : move;
      if (!redone) break;
      without.push(redone);
      runner.apply(redone.deduction);
    }
    kept = without.length === kept.length ? without : [moves[at], ...kept];
  }
  return kept;
}

function redo({ board, budget }: Runner, { deduction, technique }: Move): Told | undefined {
  const found = deduction.again
    ? deduction.again(board, budget)
    : technique?.find(board, budget, deduction.rating + HALF_STEP);
  const isAsGood = found && found.rating <= deduction.rating && effectOf(found) === effectOf(deduction);
  return isAsGood ? tell(board, { deduction: found, technique }) : undefined;
}

const keyOf = (marks: Mark[]) => marks.map(({ cell, index }) => `${cell},${index}`).sort();
const effectOf = ({ placed, removed }: Deduction) => `${keyOf(placed).join(' ')};${keyOf(removed).join(' ')}`;

/**
 * Where values differ within groups, an argument counts all the candidates of some cells, or all the places for a value
 * in some groups, and it names those. So only a removal from such a cell or group can matter to it. An argument from
 * uniqueness, or about another kind of puzzle, may rest on any.
 */
function premisesOf(board: Board, { deduction, technique }: Move, because: Mark[]): Told['mayRestOn'] {
  const groups = constraintsOf(board.model, 'allDifferent');
  // A trial answers only for the candidates of its own cell.
  if (!technique) return ({ cell }) => cell === deduction.placed[0].cell;
  if (technique.assumesUniqueness || groups.length === 0) return () => true;
  const named = new Map<number, number[]>();
  for (const { cell, index } of [...because, ...deduction.placed]) {
    if (board.placed[cell] === 0) named.set(cell, [...(named.get(cell) ?? []), index]);
  }
  const countedCells = [...named]
    .filter(
      ([cell, indexes]) => indexes.includes(0) || board.candidatesIn(cell).every((each) => indexes.includes(each)),
    )
    .map(([cell]) => cell);
  const countedGroups = groups.flatMap(({ cells }) => {
    const within = cells.flatMap((cell) => named.get(cell) ?? []);
    if (within.length === 0) return [];
    const elsewhere = cells.flatMap((cell) => (named.has(cell) || board.placed[cell] ? [] : board.candidatesIn(cell)));
    return { cells, indexes: within.filter((index) => !elsewhere.includes(index)) };
  });
  return ({ cell, index }) =>
    countedCells.includes(cell) ||
    countedGroups.some(({ cells, indexes }) => indexes.includes(index) && cells.includes(cell));
}
