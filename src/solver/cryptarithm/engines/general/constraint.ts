/** One comparison, as the backtracker sees it. */
export interface Constraint {
  /** The unfixed letters that it depends on. */
  readonly letters: readonly number[];
  /** Roughly the work of one check. */
  readonly cost: number;
  /** False if the domains at the start cannot satisfy it. Exact if it has no letters. */
  isPossible(): boolean;
  /** A guess at the share of assignments to the flagged letters that pass. It guides the order, never the answer. */
  estimateSurvival(isAssigned: readonly number[]): number;
  /** Given its letters in the order of assignment, returns the step to take at each. */
  prepare(order: readonly number[]): Step[];
}

/** What a constraint does when one of its letters takes a digit. Its last step is exact. */
export interface Step {
  /** A cheap test of the first `count` digits at once. Moves those that pass to the front, and says how many. */
  filter(digits: number[], count: number): number;
  /** The full test. Whatever it returns, `release` follows, in stack order. */
  accepts(digit: number): boolean;
  release(digit: number): void;
  /** Set while the accepted digits need a value too large to compute. Absent where that cannot happen. */
  readonly undecided?: boolean;
}
