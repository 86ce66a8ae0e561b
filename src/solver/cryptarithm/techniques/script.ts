import type { Finding, LetterBoard, Narrowing } from './board.ts';
import type { Source } from './picture.ts';
import type { Problem } from './problem.ts';

/**
 * A technique at one place in a puzzle. It can be tried on any board, and what it finds there follows from that board
 * alone. So steps can be left out of an explanation, and the rest tried again, with no loss of soundness.
 */
export interface Argument {
  technique: Technique;
  /** The unknowns that it looks at. */
  reads: readonly number[];
  /** Where it looks, such as "column 2". */
  place?: string;
  sources?: readonly Source[];
  find(board: LetterBoard): Finding | undefined;
  /** If it supposes something, what; and how many deductions, in all its cases, show that to be false. */
  supposed?: Narrowing;
  length?: number;
}

export interface Technique {
  name: string;
  rating: number;
}

/** One that needs no supposing. */
export interface DirectTechnique extends Technique {
  argumentsFor(problem: Problem): Argument[];
}

/** Every direct argument of a puzzle, easiest first, and for each unknown the indexes of those that read it. */
export interface Repertoire {
  all: Argument[];
  readers: number[][];
}

/** One that tries cases, once no direct argument is left. */
export interface CaseTechnique extends Technique {
  next(board: LetterBoard, repertoire: Repertoire): Argument[];
  against(board: LetterBoard, repertoire: Repertoire, supposed: Narrowing): Argument | undefined;
}

/** What an argument shows on a board, if that is anything new. */
export function findingOf(argument: Argument, board: LetterBoard): Finding | undefined {
  board.budget.spend(40 + 10 * argument.reads.length);
  const { reads } = argument;
  // Nothing follows from a letter with no candidates, except that it has none, which `only_digit` says.
  if (reads.length > 1 && reads.some((unknown) => board.candidates[unknown].length === 0)) return undefined;
  const finding = argument.find(board);
  return finding && (finding.impossible || finding.narrowed.length > 0) ? finding : undefined;
}

// A script is a list of arguments, to be applied to a board in order.

export type Goal = (board: LetterBoard) => boolean;

interface FollowOptions {
  /** Only the arguments that read one of these can have anything new to say. By default, any can. */
  changed?: number[];
  /** The length of script at which to stop. */
  maxLength?: number;
  /** Up to this rating, an argument that settles something goes before an easier one that only narrows. */
  ceiling?: number;
}

/** What is rated so low is said at once. */
const STATED_AT_ONCE = 1;

const settles = ({ impossible, narrowed }: Finding) => impossible || narrowed.some(({ values }) => values.length < 2);

/** Propagates: applies the easiest direct argument that finds something, until none does, and adds each to `script`. */
export function follow(
  board: LetterBoard,
  { all, readers }: Repertoire,
  script: Argument[],
  how: FollowOptions = {},
): void {
  const { changed, maxLength = Infinity, ceiling = 0 } = how;
  /** By argument: 1 if something that it reads has changed since it was tried. */
  const isDue = new Uint8Array(all.length).fill(changed ? 0 : 1);
  /** By argument: a finding that only narrows, and so waits in case another settles something. */
  const waiting = new Map<number, Finding>();
  const wake = (unknowns: number[]) => {
    for (const unknown of unknowns) for (const index of readers[unknown]) isDue[index] = 1;
    for (const index of waiting.keys()) if (isDue[index]) waiting.delete(index);
  };
  const choose = (): number | undefined => {
    for (let index = isDue.indexOf(1); index >= 0; index = isDue.indexOf(1, index)) {
      if (waiting.size > 0 && all[index].technique.rating > ceiling) break;
      isDue[index] = 0;
      const finding = findingOf(all[index], board);
      if (finding) waiting.set(index, finding);
      if (finding && (all[index].technique.rating <= STATED_AT_ONCE || settles(finding))) return index;
    }
    let [best, bestGain]: [number | undefined, number] = [undefined, 0];
    for (const [index, { narrowed }] of waiting) {
      const gain = narrowed.reduce(
        (all, { unknown, values }) => (all * board.candidates[unknown].length) / values.length,
        1,
      );
      if (gain > bestGain) [best, bestGain] = [index, gain];
    }
    return best;
  };
  wake(changed ?? []);
  while (!board.isBroken && script.length < maxLength) {
    board.budget.spend(waiting.size + (all.length >> 4));
    const index = choose();
    if (index === undefined) return;
    waiting.delete(index);
    // Tried afresh: a finding that has waited may narrow letters that its argument does not read, and that have changed.
    const finding = findingOf(all[index], board);
    if (!finding) continue;
    script.push(all[index]);
    wake(board.apply(finding));
  }
}

/** Returns the arguments that found something. */
export function replay(board: LetterBoard, script: readonly Argument[]): Argument[] {
  const used: Argument[] = [];
  for (const argument of script) {
    if (board.isBroken) break;
    const finding = findingOf(argument, board);
    if (!finding) continue;
    board.apply(finding);
    used.push(argument);
  }
  return used;
}

export function after(start: LetterBoard, script: readonly Argument[]): LetterBoard {
  const board = start.copy();
  replay(board, script);
  return board;
}

/** The board before each argument. */
function boardsOf(start: LetterBoard, script: Argument[]): LetterBoard[] {
  const boards = [start.copy()];
  for (const argument of script.slice(0, -1)) boards.push(after(boards[boards.length - 1], [argument]));
  return boards;
}

/** Leaves out, last first, each argument without which the rest still reach the goal. `work` bounds the effort. */
export function trim(start: LetterBoard, script: Argument[], isGoal: Goal, work = Infinity): Argument[] {
  const boards = boardsOf(start, script);
  const end = start.budget.work + work;
  let rest: Argument[] = [];
  for (let index = script.length - 1; index >= 0; index--) {
    const without = start.budget.work < end ? replay(boards[index], rest) : undefined;
    rest = without && isGoal(boards[index]) ? without : [script[index], ...rest];
  }
  return replay(start.copy(), rest);
}

/** Makes each argument silent about the unknowns that the goal does not need it to narrow. */
export function focus(start: LetterBoard, script: Argument[], isGoal: Goal, work = Infinity): Argument[] {
  const boards = boardsOf(start, script);
  const end = start.budget.work + work;
  const focused = script.slice();
  for (let index = script.length - 1; index >= 0 && start.budget.work < end; index--) {
    const narrowed = findingOf(script[index], boards[index])?.narrowed ?? [];
    for (const { unknown, values } of narrowed.length > 1 ? narrowed : []) {
      // A value that is found is always worth saying.
      if (values.length === 1 || start.budget.work >= end) continue;
      const quieter = silentAbout(focused[index], unknown);
      if (isGoal(after(boards[index], [quieter, ...focused.slice(index + 1)]))) focused[index] = quieter;
    }
  }
  return trim(start, focused, isGoal, end - start.budget.work);
}

const silentAbout = (argument: Argument, unknown: number): Argument => ({
  ...argument,
  find(board) {
    const finding = argument.find(board);
    return finding && { ...finding, narrowed: finding.narrowed.filter((one) => one.unknown !== unknown) };
  },
});
