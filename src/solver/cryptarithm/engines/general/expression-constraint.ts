import type { Budget } from '../../../core/budget.ts';
import { type Comparison, type Domains, lettersOf, relationHolds } from '../../puzzle.ts';
import type { Constraint, Step } from './constraint.ts';
import { holdsExactly, undecidedError } from './exact.ts';
import { IntervalEvaluator } from './intervals.ts';
import { MAX_MODULUS, ResidueEvaluator } from './residues.ts';

type Verdict = 'never' | 'maybe' | 'always';

/** Any comparison: pruned by intervals from the high digits and by residues from the low ones, then checked exactly. */
export class ExpressionConstraint implements Constraint {
  readonly letters: number[];
  readonly cost: number;
  readonly domains: Domains;
  private readonly comparison: Comparison;
  private readonly budget: Budget;
  private readonly left: IntervalEvaluator;
  private readonly right: IntervalEvaluator;
  private readonly leftResidue?: ResidueEvaluator;
  private readonly rightResidue?: ResidueEvaluator;
  /** For each of the last few columns that residues can use, the unfixed letters that stand in it. */
  private readonly lowColumns: number[][] = [];
  private readonly openWidth: number;
  private readonly verdictAtStart: Verdict;

  constructor(comparison: Comparison, domains: Domains, budget: Budget) {
    const { base, least, most } = domains;
    const isOpen = (symbol: number) => symbol >= 0 && least[symbol] < most[symbol];
    const words = [...comparison.left, ...comparison.right].map(({ word }) => word);
    this.comparison = comparison;
    this.domains = domains;
    this.budget = budget;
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
    this.verdictAtStart = this.judge(least, most);
    this.openWidth = this.width();
  }

  /** Then it constrains nothing. */
  get alwaysHolds(): boolean {
    return this.verdictAtStart === 'always';
  }

  isPossible(): boolean {
    if (this.verdictAtStart !== 'maybe' || this.letters.length > 0) return this.verdictAtStart !== 'never';
    const holds = this.holdsExactly();
    if (holds === 'unknown') throw undecidedError();
    return holds;
  }

  /** Each known low column passes one time in `base`; the high digits pass as often as they leave the sides wide. */
  estimateSurvival(isAssigned: readonly number[]): number {
    const { base, least, most } = this.domains;
    const { letters } = this;
    const bounds: number[] = [];
    let open = 0;
    for (let index = 0; index < letters.length; index++) {
      const letter = letters[index];
      bounds.push(least[letter], most[letter]);
      if (isAssigned[letter]) least[letter] = most[letter] = Math.floor((2 * base) / 3);
      else open++;
    }
    this.judge(least, most);
    for (let index = 0; index < letters.length; index++) {
      least[letters[index]] = bounds[2 * index];
      most[letters[index]] = bounds[2 * index + 1];
    }
    if (this.comparison.relation !== '=') return open === 0 ? 0.5 : 0.9 + (0.1 * open) / letters.length;

    let byResidue = 1;
    for (const column of this.lowColumns) {
      let missing = 0;
      for (let index = 0; index < column.length; index++) if (!isAssigned[column[index]]) missing++;
      // A column that is nearly known gets some credit, or no first letter of it would ever look worth taking.
      byResidue *= missing === 0 ? 1 / base : 1 - 0.3 / missing;
      if (missing > 0) break;
    }
    const narrowing = (1 + this.width()) / (1 + this.openWidth);
    const bySize = narrowing > 0 && narrowing <= 1 ? narrowing : open === 0 ? 1 / base : 1;
    return Math.max(byResidue * bySize, 0.5 / (1 + this.openWidth) || 0);
  }

  prepare(order: readonly number[]): Step[] {
    const assigned = new Set<number>();
    const missing = this.lowColumns.map((column) => new Set(column));
    let known = 0;
    return order.map((letter) => {
      assigned.add(letter);
      for (const column of missing) column.delete(letter);
      const before = known;
      while (known < missing.length && missing[known].size === 0) known++;
      return new ExpressionStep(this, known > before ? known : 0, assigned.size === order.length);
    });
  }

  residuesAgree(columns: number, modulus: number): boolean {
    const left = this.leftResidue as ResidueEvaluator;
    const right = this.rightResidue as ResidueEvaluator;
    left.evaluate(this.domains.least, columns, modulus);
    right.evaluate(this.domains.least, columns, modulus);
    return left.agreesWith(right, modulus);
  }

  judge(least: readonly number[], most: readonly number[]): Verdict {
    const { left, right } = this;
    if (!left.evaluate(least, most) || !right.evaluate(least, most)) return 'never';
    const { relation } = this.comparison;
    const mayBeEqual = left.least <= right.most && right.least <= left.most;
    if (!mayBeEqual && relation === '=') return 'never';
    const outcomes =
      (left.least < right.most ? outcomeBit(relationHolds(relation, -1)) : 0) |
      (mayBeEqual ? outcomeBit(relationHolds(relation, 0)) : 0) |
      (left.most > right.least ? outcomeBit(relationHolds(relation, 1)) : 0);
    if (outcomes === outcomeBit(false)) return 'never';
    return outcomes === outcomeBit(true) && left.surelyDefined && right.surelyDefined ? 'always' : 'maybe';
  }

  holdsExactly(): boolean | 'unknown' {
    return holdsExactly(this.comparison, this.domains.least, this.domains.base, this.budget);
  }

  private width(): number {
    return this.left.most - this.left.least + (this.right.most - this.right.least);
  }
}

const outcomeBit = (holds: boolean) => (holds ? 2 : 1);

class ExpressionStep implements Step {
  undecided = false;
  private readonly constraint: ExpressionConstraint;
  /** How many low columns this step completes, or 0 if no more than the step before. */
  private readonly columns: number;
  private readonly modulus: number;
  private readonly isLast: boolean;

  constructor(constraint: ExpressionConstraint, columns: number, isLast: boolean) {
    this.constraint = constraint;
    this.columns = columns;
    this.modulus = Math.round(constraint.domains.base ** columns);
    this.isLast = isLast;
  }

  filter(_digits: number[], count: number): number {
    return count;
  }

  accepts(): boolean {
    const { constraint } = this;
    if (this.columns > 0 && !constraint.residuesAgree(this.columns, this.modulus)) return false;
    const verdict = constraint.judge(constraint.domains.least, constraint.domains.most);
    if (verdict !== 'maybe' || !this.isLast) return verdict !== 'never';
    const holds = constraint.holdsExactly();
    this.undecided = holds === 'unknown';
    return holds !== false;
  }

  release(): void {
    this.undecided = false;
  }
}
