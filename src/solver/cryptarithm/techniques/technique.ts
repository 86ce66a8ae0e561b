import type { Board, Finding, Narrowing } from './board.ts';
import type { Problem } from './columns.ts';

/**
 * A technique at one place in a puzzle. It can be put to any board, and what it finds there follows from that board
 * alone. So steps can be left out of an explanation, and the rest put again, with no loss of soundness.
 */
export interface Argument {
  technique: Technique;
  /** The unknowns that it looks at. */
  reads: readonly number[];
  /** Where it looks, such as "column 2". */
  place?: string;
  find(board: Board): Finding | undefined;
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
  next(board: Board, repertoire: Repertoire): Argument[];
  against(board: Board, repertoire: Repertoire, supposed: Narrowing): Argument | undefined;
}

/** Nothing follows from a letter with no candidates, except that it has none, which `only_digit` says. */
export function put(argument: Argument, board: Board): Finding | undefined {
  board.budget.spend(40 + 10 * argument.reads.length);
  const { reads } = argument;
  if (reads.length > 1 && reads.some((unknown) => board.candidates[unknown].length === 0)) return undefined;
  const finding = argument.find(board);
  return finding && (finding.impossible || finding.narrowed.length > 0) ? finding : undefined;
}
