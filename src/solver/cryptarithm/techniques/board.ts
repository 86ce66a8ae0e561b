import type { Budget } from '../../core/budget.ts';
import type { Problem } from './problem.ts';

/** The values that an unknown is left with, rising. */
export interface Narrowing {
  unknown: number;
  values: readonly number[];
}

export interface UsedUp {
  letters: readonly number[];
  digits: readonly number[];
}

/** What an argument shows: new narrowings, or that the board cannot be completed. */
export interface Finding {
  technique: string;
  /** What it takes to follow, where filling in a column's one missing digit takes a little over half a unit. */
  effort: number;
  narrowed: Narrowing[];
  /** Digits that some letters take between them, so that no other letter can. */
  usedUp?: UsedUp;
  impossible?: boolean;
  /** Why those narrowings that are shown hold, as a clause that starts with a word. Asked before the board changes. */
  reason(shown: Finding): string;
  /** If it is impossible for want of one digit, such as "A = 4, which is taken". */
  need?(): string | undefined;
  /** The reason says what follows, too. */
  concludes?: boolean;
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
  /** How many suppositions it rests on. */
  depth = 0;

  constructor(problem: Problem, budget: Budget, original?: LetterBoard) {
    this.problem = problem;
    this.budget = budget;
    this.candidates = original?.candidates.slice() ?? problem.unknowns.map(({ values }) => values);
    this.settled = original?.settled.slice() ?? problem.unknowns.map(() => undefined);
    this.mustDiffer = original?.mustDiffer ?? problem.unknowns.map((_, index) => problem.distinct.includes(index));
    this.isBroken = original?.isBroken ?? false;
    this.depth = original?.depth ?? 0;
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

  /** The greatest value that an unknown has left if `end` is positive, or else the least. */
  endOf(unknown: number, end: number): number {
    const values = this.candidates[unknown];
    return values[end > 0 ? values.length - 1 : 0];
  }

  /** In bits: a rough measure of how much is still to be found. */
  uncertainty(): number {
    return this.candidates.reduce((bits, { length }) => bits + Math.log2(length || 1), 0);
  }

  /** Adds a narrowing to a list, unless every candidate passes. */
  keep(narrowed: Narrowing[], unknown: number, passes: (value: number) => boolean): Narrowing[] {
    const before = this.candidates[unknown];
    const values: number[] = [];
    for (const value of before) if (passes(value)) values.push(value);
    if (values.length < before.length) narrowed.push({ unknown, values });
    return narrowed;
  }

  /** The same, unless no other letter has any of those digits left. */
  ifNew(usedUp: UsedUp): UsedUp | undefined {
    const { letters, digits } = usedUp;
    const isRival = (letter: number) =>
      !letters.includes(letter) && digits.some((digit) => this.candidates[letter].includes(digit));
    return digits.length > 0 && this.problem.distinct.some(isRival) ? usedUp : undefined;
  }

  /** Settles what is left with one value, and takes that digit from the other letters. Returns what has changed. */
  apply({ narrowed, usedUp, impossible }: Pick<Finding, 'narrowed' | 'usedUp' | 'impossible'>): number[] {
    const changed: number[] = [];
    for (const { unknown, values } of narrowed) {
      this.candidates[unknown] = values;
      changed.push(unknown);
    }
    for (const { unknown, values } of narrowed) {
      if (values.length > 1) continue;
      // Its one value may have just been taken by another letter of the same finding.
      this.isBroken ||= this.candidates[unknown].length === 0;
      if (this.isBroken) break;
      this.settled[unknown] = values[0];
      if (this.mustDiffer[unknown]) this.take(values[0], [unknown], changed);
    }
    if (usedUp) for (const digit of usedUp.digits) this.take(digit, usedUp.letters, changed);
    if (impossible) this.isBroken = true;
    return changed;
  }

  private take(digit: number, takers: readonly number[], changed: number[]): void {
    for (const other of this.problem.distinct) {
      const before = this.candidates[other];
      if (!before.includes(digit) || takers.includes(other)) continue;
      this.candidates[other] = before.filter((candidate) => candidate !== digit);
      changed.push(other);
    }
  }
}
