import type { Budget } from '../core/budget.ts';
import type { Model } from './model.ts';
import type { Pattern } from './patterns.ts';

/** A value in a cell, by its index in the model. */
export interface Mark {
  cell: number;
  index: number;
}

export const isSame = (a: Mark, b: Mark): boolean => a.cell === b.cell && a.index === b.index;

/** An end is true if one of its marks is. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  from: Mark[];
  to: Mark[];
  strong: boolean;
}

/** An argument as a reader gets it. In `because`, index 0 names only the cell. */
export interface Words {
  text: string;
  because: Mark[];
  /** Of a technique that finds several patterns, or that finds more than its pattern: which this is, or null for none. */
  pattern?: Pattern | null;
  links?: Link[];
  /** Cells to light whose candidates do not matter to it: those of its clue, and the houses and cages that it adds up. */
  context?: readonly number[];
  areas?: (readonly number[])[];
}

/** What a technique finds on a board. */
export interface Deduction {
  rating: number;
  placed: Mark[];
  removed: Mark[];
  /** Made only for a step that is shown, so that rating builds no words. If it has several names, it takes the `wanted` one. */
  explain(wanted?: Pattern): Words;
  /** The same argument on a board that has more pencil marks, if it holds there. A hint uses it to leave out steps. */
  again?(board: Board, budget: Budget): Deduction | undefined;
}

/** A range of ratings, both ends included. They are whole tenths. */
export interface Band {
  least: number;
  most: number;
}

/** Ratings are sums of tenths, such as 6.6 + 0.1, which are not exact in binary. */
export const toTenths = (rating: number): number => Math.round(10 * rating) / 10;

export function placing(rating: number, mark: Mark, explain: () => Words): Deduction {
  return { rating: toTenths(rating), placed: [mark], removed: [], explain };
}

/** A pattern that removes nothing is no deduction. */
export function removing(rating: number, removed: Mark[], explain: Deduction['explain']): Deduction | undefined {
  return removed.length === 0 ? undefined : { rating: toTenths(rating), placed: [], removed, explain };
}

/** A puzzle part-way through: the values placed so far, and the pencil marks that are left. */
export interface Board {
  readonly model: Model;
  /** By cell, as `Model.givens` is. */
  readonly placed: readonly number[];
  /** The indexes that a blank cell may still take, rising. */
  candidatesIn(cell: number): number[];
  /** Also removes the candidates that the rules plainly forbid after it. */
  place(mark: Mark): void;
  remove(mark: Mark): void;
}

export interface Technique<OwnBoard extends Board = Board> {
  name: string;
  /** None of its deductions is rated lower. */
  leastRating: number;
  /** In a Sudoku of a smaller side, the rest of the house or the other lines make a smaller pattern that does the same. */
  leastSide?: number;
  /** It is sound only if the puzzle has one solution. */
  assumesUniqueness?: boolean;
  /** It finds nothing in a puzzle that has no cages and no `constraints`. */
  needsClues?: boolean;
  /** A hint offers it before any other technique, even one that is rated lower. */
  isSingle?: boolean;
  /** Its easiest deduction that places or removes something new. It may pass over those rated `below` or more. */
  find(board: OwnBoard, budget: Budget, below: number): Deduction | undefined;
  /** Those that it is asked for. A deduction is the first of them, unless its words say otherwise. */
  patterns?: readonly Pattern[];
  /** Visits all its deductions, if it has `patterns`. */
  forEach?(board: OwnBoard, budget: Budget, visit: (deduction: Deduction) => void): void;
}

/** How a person solves one kind of puzzle. */
export interface Ladder<OwnBoard extends Board = Board> {
  open(model: Model, budget: Budget): OwnBoard;
  /** Easiest first. */
  techniques: readonly Technique<OwnBoard>[];
  /** Each step comes from the first technique that has one, though a later one may have an easier. */
  takesFirst?: boolean;
}
