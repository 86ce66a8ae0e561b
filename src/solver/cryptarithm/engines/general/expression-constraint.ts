import type { Budget } from '../../../core/budget.ts';
import { type Comparison, type Domains, lettersOf, type Relation, relationHolds } from '../../puzzle.ts';
import type { Constraint, Propagator } from './backtrack.ts';
import { holdsExactly, undecidedError } from './exact.ts';
import { IntervalEvaluator } from './intervals.ts';
import { MAX_MODULUS, ResidueEvaluator } from './residues.ts';

type Verdict = 'never' | 'maybe' | 'always';

/** The digits that each letter may still take during a search: its domain, or the one digit that it holds for now. */
interface Ranges {
  low: number[];
  high: number[];
}

export const openRanges = ({ least, most }: Domains): Ranges => ({ low: least.slice(), high: most.slice() });

/** Any comparison: pruned by intervals from the high digits and by residues from the low ones, then checked exactly. */
export class ExpressionConstraint implements Constraint {
  readonly letters: number[];
  readonly cost: number;
  private readonly left: IntervalEvaluator;
  private readonly right: IntervalEvaluator;
  private readonly leftResidue?: ResidueEvaluator;
  private readonly rightResidue?: ResidueEvaluator;
  /** For each of the last few columns that residues can use, the unfixed letters that stand in it. */
  private readonly lowColumns: number[][] = [];
  private readonly openWidth: number;
  private readonly verdictAtStart: Verdict;

  constructor(
    private readonly comparison: Comparison,
    readonly domains: Domains,
    /** Shared by all the expressions of a puzzle. */
    readonly ranges: Ranges,
    private readonly budget: Budget,
  ) {
    const { base, least, most } = domains;
    const isOpen = (symbol: number) => symbol >= 0 && least[symbol] < most[symbol];
    const words = [...comparison.left, ...comparison.right].map(({ word }) => word);
    this.letters = lettersOf(comparison).filter(isOpen);
    this.cost = 1 + (words.reduce((sum, word) => sum + 1 + word.length, 0) >> 2);
    this.left = new IntervalEvaluator(comparison.left, base);
    this.right = new IntervalEvaluator(comparison.right, base);
    this.leftResidue = ResidueEvaluator.of(comparison.left, base);
    this.rightResidue = ResidueEvaluator.of(comparison.right, base);

    const usesResidues = comparison.relation === '=' && this.leftResidue && this.rightResidue;
    for (let column = 1, modulus = base; usesResidues && modulus <= MAX_MODULUS; column++, modulus *= base) {
      const standing = words.filter((word) => word.length >= column).map((word) => word[word.length - column]);
      if (standing.length === 0) break;
      this.lowColumns.push(standing.filter(isOpen));
    }
    this.verdictAtStart = this.judge();
    this.openWidth = this.width();
  }

  /** True if every assignment satisfies it, so that the search can leave it out. */
  get alwaysHolds(): boolean {
    return this.verdictAtStart === 'always';
  }

  isPossible(): boolean {
    if (this.verdictAtStart !== 'maybe' || this.letters.length > 0) return this.verdictAtStart !== 'never';
    const holds = this.holdsExactly();
    if (holds === 'unknown') throw undecidedError();
    return holds;
  }

  /**
   * A low column whose letters all have digits matches one time in `base`. Bounds on the two sides overlap about as often
   * as their width, with middling digits put in, is a share of their width at the start.
   */
  estimateSurvival(isAssigned: readonly number[]): number {
    const { base, least, most } = this.domains;
    const { low, high } = this.ranges;
    const { letters } = this;
    let open = 0;
    for (let index = 0; index < letters.length; index++) {
      const letter = letters[index];
      if (isAssigned[letter]) low[letter] = high[letter] = Math.floor((2 * base) / 3);
      else open++;
    }
    this.judge();
    for (let index = 0; index < letters.length; index++) {
      low[letters[index]] = least[letters[index]];
      high[letters[index]] = most[letters[index]];
    }
    if (this.comparison.relation !== '=') return open === 0 ? 0.5 : 0.9 + (0.1 * open) / letters.length;

    let byResidue = 1;
    for (const column of this.lowColumns) {
      let missing = 0;
      for (let index = 0; index < column.length; index++) if (!isAssigned[column[index]]) missing++;
      // Only a full column prunes, but a partly filled one counts a little, to lead the greedy planner to complete it.
      byResidue *= missing === 0 ? 1 / base : 1 - 0.3 / missing;
      if (missing > 0) break;
    }
    const narrowing = (1 + this.width()) / (1 + this.openWidth);
    const bySize = narrowing > 0 && narrowing <= 1 ? narrowing : open === 0 ? 1 / base : 1;
    return Math.max(byResidue * bySize, 0.5 / (1 + this.openWidth) || 0);
  }

  prepare(order: readonly number[]): Propagator[] {
    const missing = this.lowColumns.map((column) => new Set(column));
    let known = 0;
    return order.map((letter, index) => {
      for (const column of missing) column.delete(letter);
      const before = known;
      while (known < missing.length && missing[known].size === 0) known++;
      return new ExpressionPropagator(this, letter, known > before ? known : 0, index === order.length - 1);
    });
  }

  residuesAgree(columns: number, modulus: number): boolean {
    const left = this.leftResidue as ResidueEvaluator;
    const right = this.rightResidue as ResidueEvaluator;
    left.evaluate(this.ranges.low, columns, modulus);
    right.evaluate(this.ranges.low, columns, modulus);
    return left.agreesWith(right, modulus);
  }

  judge(): Verdict {
    const { low, high } = this.ranges;
    const { left, right } = this;
    if (!left.evaluate(low, high) || !right.evaluate(low, high)) return 'never';
    const { relation } = this.comparison;
    const mayBeEqual = left.least <= right.most && right.least <= left.most;
    if (!mayBeEqual && relation === '=') return 'never';
    // Whether the relation can hold, and can fail, over the signs that left minus right may have.
    const outcomes =
      (left.least < right.most ? outcomeOf(relation, -1) : 0) |
      (mayBeEqual ? outcomeOf(relation, 0) : 0) |
      (left.most > right.least ? outcomeOf(relation, 1) : 0);
    if (outcomes === FAILS) return 'never';
    return outcomes === HOLDS && left.surelyDefined && right.surelyDefined ? 'always' : 'maybe';
  }

  holdsExactly(): boolean | 'unknown' {
    return holdsExactly(this.comparison, this.ranges.low, this.domains.base, this.budget);
  }

  private width(): number {
    return this.left.most - this.left.least + (this.right.most - this.right.least);
  }
}

const [FAILS, HOLDS] = [1, 2];
const outcomeOf = (relation: Relation, sign: number) => (relationHolds(relation, sign) ? HOLDS : FAILS);

class ExpressionPropagator implements Propagator {
  undecided = false;
  private readonly modulus: number;

  constructor(
    private readonly constraint: ExpressionConstraint,
    private readonly letter: number,
    /** How many low columns have all their digits once this letter has, or 0 if it completes none. */
    private readonly columns: number,
    private readonly isLast: boolean,
  ) {
    this.modulus = Math.round(constraint.domains.base ** columns);
  }

  filter(_digits: number[], count: number): number {
    return count;
  }

  accepts(digit: number): boolean {
    const { constraint, letter } = this;
    constraint.ranges.low[letter] = constraint.ranges.high[letter] = digit;
    if (this.columns > 0 && !constraint.residuesAgree(this.columns, this.modulus)) return false;
    const verdict = constraint.judge();
    if (verdict !== 'maybe' || !this.isLast) return verdict !== 'never';
    const holds = constraint.holdsExactly();
    this.undecided = holds === 'unknown';
    return holds !== false;
  }

  release(): void {
    const { ranges, domains } = this.constraint;
    ranges.low[this.letter] = domains.least[this.letter];
    ranges.high[this.letter] = domains.most[this.letter];
    this.undecided = false;
  }
}
