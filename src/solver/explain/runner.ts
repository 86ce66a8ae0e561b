import type { Budget } from '../core/budget.ts';
import type { Board, Deduction, Ladder, Technique, Words } from '../model/deduction.ts';
import { type Model, perRules, rulesOf } from '../model/model.ts';
import type { Pattern } from '../model/patterns.ts';

/** The step that reports a search, where no technique applies. */
export const TRIAL = 'trial';
/** A trial is always at hand, so no deduction that is rated higher is ever the easiest. */
export const TRIAL_RATING = 9.5;
/** Singles, and what is as quick to find. */
export const EASY_BELOW = 2.5;
/** Ratings go in tenths, so adding this to one makes a bound that is just above it. */
export const HALF_STEP = 0.05;

/** A deduction, and the technique that found it. A trial has none. */
export interface Move {
  deduction: Deduction;
  technique?: Technique;
}

export const patternOf = ({ technique }: Move, { pattern = technique?.patterns?.[0] }: Words): Pattern | undefined =>
  pattern ?? undefined;

export function blanksOf({ shape, givens }: Model): number[] {
  const holes = new Set(shape.holes);
  return [...givens.keys()].filter((cell) => givens[cell] === 0 && !holes.has(cell));
}

const hasRules = perRules((model) => rulesOf(model).some(({ type }) => type !== 'region' && type !== 'diagonals'));

/** Works through one puzzle with the techniques of a ladder. */
export class Runner {
  readonly ladder: Ladder;
  readonly board: Board;
  readonly budget: Budget;
  blanks: number;
  /** Those of the ladder that suit the puzzle. */
  readonly techniques: readonly Technique[];

  constructor(ladder: Ladder, model: Model, isUnique: boolean, budget: Budget) {
    this.ladder = ladder;
    this.board = ladder.open(model, budget);
    this.budget = budget;
    this.blanks = blanksOf(model).length;
    const hasClues = hasRules(model);
    this.techniques = ladder.techniques.filter(
      ({ assumesUniqueness, needsClues }) => (isUnique || !assumesUniqueness) && (hasClues || !needsClues),
    );
  }

  /** The easiest deduction that is rated under `below`. Of equals, that of the earlier technique. */
  easiest(below = TRIAL_RATING + HALF_STEP, among = this.techniques): Move | undefined {
    let best: Move | undefined;
    for (const technique of among) {
      const toBeat = best?.deduction.rating ?? below;
      if (technique.leastRating >= toBeat) continue;
      const deduction = technique.find(this.board, this.budget, toBeat);
      if (deduction && deduction.rating < toBeat) best = { deduction, technique };
      if (deduction && this.ladder.takesFirst) break;
    }
    return best;
  }

  apply({ placed, removed }: Pick<Deduction, 'placed' | 'removed'>): void {
    this.budget.spend(10 * placed.length + removed.length);
    for (const mark of removed) this.board.remove(mark);
    for (const mark of placed) this.board.place(mark);
    this.blanks -= placed.length;
  }
}
