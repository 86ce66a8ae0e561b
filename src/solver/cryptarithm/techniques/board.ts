import type { Budget } from '../../core/budget.ts';
import type { Problem } from './problem.ts';

/** The values that an unknown is left with, rising. */
export interface Narrowing {
  unknown: number;
  values: readonly number[];
}

/** What an argument shows: new narrowings, or that the board cannot be completed. */
export interface Finding {
  narrowed: Narrowing[];
  impossible?: boolean;
  /** Why those narrowings that are shown hold, as a clause that starts with a word. Asked before the board changes. */
  reason(shown: Narrowing[]): string;
  /** For a supposition: each deduction that follows from it, as a clause. */
  working?(): string[];
  /** The reason says what follows, too. */
  concludes?: boolean;
  /** The unknowns that a reader must look at, if they are not those that the argument reads. */
  because?(shown: Narrowing[]): number[];
}

/** A cryptarithm part-way through: what each letter and each carry may still be. */
export class LetterBoard {
  readonly problem: Problem;
  budget: Budget;
  /** The lists are shared between copies, so they are replaced and never changed. */
  readonly candidates: (readonly number[])[];
  /** The values that a step has stated. A letter with one candidate left has none until a step says so. */
  readonly settled: (number | undefined)[];
  private readonly mustDiffer: readonly boolean[];
  isBroken = false;

  constructor(problem: Problem, budget: Budget, original?: LetterBoard) {
    this.problem = problem;
    this.budget = budget;
    this.candidates = original?.candidates.slice() ?? problem.unknowns.map(({ values }) => values);
    this.settled = original?.settled.slice() ?? problem.unknowns.map(() => undefined);
    this.mustDiffer = original?.mustDiffer ?? problem.unknowns.map((_, index) => problem.distinct.includes(index));
    this.isBroken = original?.isBroken ?? false;
  }

  copy(): LetterBoard {
    this.budget.spend(10 + this.candidates.length);
    return new LetterBoard(this.problem, this.budget, this);
  }

  nameOf(unknown: number): string {
    return this.problem.unknowns[unknown].name;
  }

  isLetter(unknown: number): boolean {
    return unknown < this.problem.letters.length;
  }

  isOpen(unknown: number): boolean {
    return this.settled[unknown] === undefined;
  }

  isDistinct(unknown: number): boolean {
    return this.mustDiffer[unknown];
  }

  /** The letter that has a digit, and so keeps an unknown from having it. */
  ownerOf(unknown: number, digit: number): number | undefined {
    return this.mustDiffer[unknown] ? this.problem.distinct.find((other) => this.settled[other] === digit) : undefined;
  }

  least(unknown: number): number {
    return this.candidates[unknown][0];
  }

  most(unknown: number): number {
    return this.candidates[unknown][this.candidates[unknown].length - 1];
  }

  /** In bits: a rough measure of how much is still to be found. */
  uncertainty(): number {
    return this.isBroken ? 0 : this.candidates.reduce((bits, { length }) => bits + Math.log2(length || 1), 0);
  }

  /** A list of one narrowing, or of none if every candidate passes. */
  keep(unknown: number, passes: (value: number) => boolean): Narrowing[] {
    const before = this.candidates[unknown];
    return before.every(passes) ? [] : [{ unknown, values: before.filter(passes) }];
  }

  /** Settles what is left with one value, and takes that digit from the other letters. Returns what has changed. */
  apply({ narrowed, impossible }: Pick<Finding, 'narrowed' | 'impossible'>): number[] {
    const changed: number[] = [];
    for (const { unknown, values } of narrowed) {
      this.candidates[unknown] = values;
      changed.push(unknown);
    }
    for (const { unknown, values } of narrowed) {
      // Its one value may have just been taken by another letter of the same finding.
      if (this.candidates[unknown].length === 0 && values.length < 2) this.isBroken = true;
      else if (values.length === 1) this.settle(unknown, values[0], changed);
    }
    if (impossible) this.isBroken = true;
    return changed;
  }

  private settle(unknown: number, value: number, changed: number[]): void {
    this.settled[unknown] = value;
    if (!this.mustDiffer[unknown]) return;
    for (const other of this.problem.distinct) {
      if (other === unknown || !this.candidates[other].includes(value)) continue;
      this.candidates[other] = this.candidates[other].filter((candidate) => candidate !== value);
      changed.push(other);
    }
  }
}
