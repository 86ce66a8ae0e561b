import type { Budget } from '../core/budget.ts';
import type { Model } from './model.ts';

/** A value in a cell, by its index in the model. */
export interface Mark {
  cell: number;
  index: number;
}

/** One step of a person's solution. */
export interface Deduction {
  technique: string;
  rating: number;
  placed: Mark[];
  removed: Mark[];
  /** Made only for a step that is shown, so that rating builds no words. In `because`, index 0 names only the cell. */
  explain(): { text: string; because: Mark[] };
  /** The same argument on a board that has more pencil marks, if it holds there. A hint uses it to leave out steps. */
  again?(board: Board, budget: Budget): Deduction | undefined;
}

/** A puzzle part-way through: the values placed so far, and the pencil marks that are left. */
export interface Board {
  readonly model: Model;
  /** By cell, as `Model.givens` is. */
  readonly placed: readonly number[];
  /** The indexes that a blank cell may still take, rising. */
  candidatesIn(cell: number): number[];
  /** Also rubs out the marks that the rules plainly forbid after it. */
  place(mark: Mark): void;
  remove(mark: Mark): void;
}

export interface Technique<OwnBoard extends Board = Board> {
  name: string;
  /** None of its deductions is rated lower. */
  leastRating: number;
  /** It is sound only if the puzzle has one solution. */
  assumesUniqueness?: boolean;
  /** Its easiest deduction that places or removes something new. It may pass over those rated `below` or more. */
  find(board: OwnBoard, budget: Budget, below: number): Deduction | undefined;
}

/** How a person solves one kind of puzzle. */
export interface Ladder<OwnBoard extends Board = Board> {
  open(model: Model, budget: Budget): OwnBoard;
  /** Easiest first. */
  techniques: readonly Technique<OwnBoard>[];
  /** Each step comes from the first technique that has one, though a later one may have an easier. */
  takesFirst?: boolean;
}
