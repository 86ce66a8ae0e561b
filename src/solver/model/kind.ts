import type { Budget } from '../core/budget.ts';
import type { Engine } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import type { ConflictFinder } from './conflicts.ts';
import type { Band, Ladder } from './deduction.ts';
import type { Givens, Model } from './model.ts';
import type { CellPosition, Rules } from './schema.ts';
import type { Notation, Sheet } from './sheet.ts';

/** Whether a puzzle has one solution, given that it had with the `removed` cells given too. */
export type UniquenessTest = (puzzle: Givens, removed: readonly number[]) => boolean;

/** What the generator asks, many times over, of the puzzles of one solution. */
export interface PuzzleTests {
  isUnique: UniquenessTest;
  /** Where a puzzle's rating is sure to lie, if a quick look can tell that it is, or is not, as high as `sought`. */
  ratingsOf?(puzzle: Givens, sought: number): Band | undefined;
}

/** The fields of a result that only some kinds have. */
interface Description {
  boxRows?: number;
  values?: number[];
  rows?: number;
  columns?: number;
  holes?: CellPosition[];
}

/** Everything that sets one kind of puzzle apart. */
export interface Kind extends ConflictFinder {
  /** The options that it takes as rules. Any other is refused. */
  rules: readonly (keyof Rules)[];
  notation(rules: Rules): Notation;
  /** Throws a PuzzleError if the sheet or a rule does not suit. */
  toModel(sheet: Sheet, rules: Rules): Model;
  /** In order of their turns. They are given only models with no conflicts. */
  engines: readonly Engine<Model>[];
  /** How a person solves it. */
  ladder: Ladder;
  /** The same for hints, with patterns that players know and that must not change a rating. */
  hintLadder?: Ladder;
  /** Any solution of a model with no givens, for the generator. Throws a PuzzleError if there is none. */
  randomSolution(model: Model, random: Random, budget: Budget): number[];
  /** Another solution that has much in common with this one, for fitting a pattern. Without one, a given is changed. */
  varySolution?(model: Model, solution: Givens, random: Random, budget: Budget): number[] | undefined;
  /** A very regular solution, which few givens settle. A pattern that no random one fits is tried from there. */
  regularSolution?(model: Model): number[] | undefined;
  /** Quicker tests than a `search` by the engines, on which they may fall back. */
  quickTests?(model: Model, solution: Givens, search: UniquenessTest, budget: Budget): PuzzleTests;
  /** Sets the fields that it adds to a result. */
  describe?(model: Model, result: Description): void;
}
