import type { Budget } from '../core/budget.ts';
import type { Engine } from '../core/portfolio.ts';
import type { Random } from '../core/random.ts';
import type { Notation, Sheet } from '../formats/sheet.ts';
import type { Conflicts } from './conflicts.ts';
import type { Model } from './model.ts';
import type { GridResult, Rules } from './schema.ts';

/** Everything that sets one kind of puzzle apart. */
export interface Kind {
  /** The options that it takes as rules. Any other is refused. */
  rules: readonly (keyof Rules)[];
  notation(rules: Rules): Notation;
  /** Throws a PuzzleError if the sheet or a rule does not suit. */
  toModel(sheet: Sheet, rules: Rules): Model;
  /** In order of their turns. They are given only models with no conflicts. */
  engines: readonly Engine<Model>[];
  /** Adds the givens that plainly break its rules. Repeats, and givens against their pencil marks, are found for it. */
  findConflicts?(model: Model, conflicts: Conflicts): void;
  /** Any solution of a model with no givens, for the generator. Throws `invalid_size` if there is none. */
  randomSolution(model: Model, random: Random, budget: Budget): number[];
  /** Whether the givens plainly leave a blank just one value, which spares the generator a search. */
  isForced?(model: Model, cell: number): boolean;
  /** Sets the fields that it adds to a result. */
  describe?(model: Model, result: Pick<GridResult, 'boxRows' | 'values' | 'rows' | 'columns' | 'holes'>): void;
}
