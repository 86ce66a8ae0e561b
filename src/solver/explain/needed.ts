import type { Budget } from '../core/budget.ts';
import type { Board, Mark } from '../model/deduction.ts';
import { isSame, type Words } from '../model/deduction.ts';
import { constraintsOf, perRules } from '../model/model.ts';
import { PositionBoard } from './position.ts';
import { HALF_STEP, type Move, type Runner } from './runner.ts';

export interface NotedMove extends Move {
  words(): Words;
  /** False if it would hold had that candidate not been removed. */
  mayRestOn(removed: Mark): boolean;
}

/** Records a move's words and premises. It must come before the move is applied. */
export function noteMove(board: Board, move: Move): NotedMove {
  const { deduction, technique } = move;
  let told: Words | undefined;
  const words = () => (told ??= deduction.explain());
  // A position never changes, so its words can wait until the move is known to be needed.
  const canWordLater = technique && board instanceof PositionBoard;
  return {
    deduction,
    technique,
    words,
    mayRestOn: canWordLater ? () => true : premisesOf(board, move, words().because),
  };
}

/** About two seconds. Each move that is weighed may cost a search for every later one, and a hard variant has hundreds. */
const WORK_TO_TRIM = 200_000_000;

/**
 * Of moves that end in a placement, those that it needs. From the last but one backwards, a move is left out if each
 * later one that may rest on it can be found again without it. `open` gives a runner as it was before the first. The
 * moves that there is no time to weigh stay in.
 */
export function neededMoves(moves: NotedMove[], open: () => Runner, budget: Budget): NotedMove[] {
  let kept = moves.slice(-1);
  let at = moves.length - 2;
  budget.attempt(WORK_TO_TRIM, () => {
    for (; at >= 0; at--) kept = withoutMove(moves, at, kept, open) ?? [moves[at], ...kept];
  });
  return [...moves.slice(0, at + 1), ...kept];
}

/** The `later` moves as they are without one before them, if they all hold. */
function withoutMove(moves: NotedMove[], at: number, later: NotedMove[], open: () => Runner): NotedMove[] | undefined {
  const restored = moves[at].deduction.removed;
  if (!later.some((move) => restored.some(move.mayRestOn))) return later;
  const runner = open();
  for (const { deduction } of moves.slice(0, at)) runner.apply(deduction);
  const without: NotedMove[] = [];
  for (const move of later) {
    const redone = restored.some(move.mayRestOn) ? redo(runner, move, restored) : move;
    if (!redone) return undefined;
    without.push(redone);
    runner.apply(redone.deduction);
  }
  return without;
}

/** The move on a board that has some candidates `restored`, which it may now remove too. */
function redo({ board, budget }: Runner, { deduction, technique }: Move, restored: Mark[]): NotedMove | undefined {
  const found = deduction.again
    ? deduction.again(board, budget)
    : technique?.find(board, budget, deduction.rating + HALF_STEP);
  // No harder, with the same placements, and with no more removals than the restored candidates.
  const isAsGood =
    found &&
    found.rating <= deduction.rating &&
    covers(found.placed, deduction.placed) &&
    covers(deduction.placed, found.placed) &&
    covers(found.removed, deduction.removed) &&
    covers([...deduction.removed, ...restored], found.removed);
  return isAsGood ? noteMove(board, { deduction: found, technique }) : undefined;
}

/** By cell: the groups of different values that it is in. */
const groupsOf = perRules((model) => {
  const groups = model.givens.map((): (readonly number[])[] => []);
  for (const { cells } of constraintsOf(model, 'allDifferent')) for (const cell of cells) groups[cell].push(cells);
  return groups;
});

const covers = (all: Mark[], some: Mark[]) => some.every((mark) => all.some((other) => isSame(mark, other)));

/**
 * Where values differ within groups, an argument counts all the candidates of some cells, or all the places for a value
 * in some groups, and it names those. So only a removal from such a cell or group can matter to it. An argument from
 * uniqueness may rest on any.
 */
function premisesOf(board: Board, { deduction, technique }: Move, because: Mark[]): NotedMove['mayRestOn'] {
  const groups = groupsOf(board.model);
  // A trial answers only for the candidates of its own cell.
  if (!technique) return ({ cell }) => cell === deduction.placed[0].cell;
  if (technique.assumesUniqueness) return () => true;
  const named = new Map<number, number[]>();
  for (const { cell, index } of [...because, ...deduction.placed]) {
    if (board.placed[cell] === 0) named.get(cell)?.push(index) ?? named.set(cell, [index]);
  }
  const marks: number[][] = [];
  const marksOf = (cell: number) => (marks[cell] ??= board.placed[cell] === 0 ? board.candidatesIn(cell) : []);
  const keyOf = (cell: number, index: number) => index * groups.length + cell;
  /** Index 0 stands for every candidate of a cell. */
  const counted = new Set<number>();
  // A hidden set clears its own cells, so it must be told again if they have more to clear.
  const clearsOwn = deduction.removed.some(({ cell }) => named.has(cell));
  for (const [own, indexes] of named) {
    const namesWholeCell = clearsOwn || indexes.includes(0) || marksOf(own).every((each) => indexes.includes(each));
    if (namesWholeCell) counted.add(keyOf(own, 0));
    for (const cells of groups[own]) {
      for (const index of indexes) {
        const namesEveryPlace = index !== 0 && cells.every((cell) => named.has(cell) || !marksOf(cell).includes(index));
        if (namesEveryPlace) for (const cell of cells) counted.add(keyOf(cell, index));
      }
    }
  }
  return ({ cell, index }) => counted.has(keyOf(cell, 0)) || counted.has(keyOf(cell, index));
}
