import type { Word } from '../layout.ts';

/** A number of the puzzle, and what a sentence calls it. */
export interface Numeral {
  word: Word;
  name: string;
}

/** One number, or two multiplied, times `factor`, and moved `shift` columns to the left. */
export interface Term {
  numerals: Numeral[];
  factor: number;
  shift: number;
}

/** Something that the puzzle says of its whole numbers: how two sums of terms compare. */
export interface Statement {
  left: Term[];
  relation: '=' | '<' | '<=';
  right: Term[];
  /** What the columns of an equation are said to be of. With none, it is argued from its size alone. */
  title?: string;
}

/** What the way in which a puzzle is written says of some of its digits. */
export interface Fact {
  technique: 'leading_digit' | 'layout';
  letters: number[];
  isZero: boolean;
  reason: string;
}

/** A puzzle, as far as it can be argued. Every solution meets all of it, but it may say less than the puzzle. */
export interface Subject {
  base: number;
  letters: string[];
  /** The letters that must differ from each other. */
  distinct: number[];
  facts: Fact[];
  statements: Statement[];
}

export const term = (numerals: Numeral[], shift = 0, factor = 1): Term => ({ numerals, factor, shift });

/** The factors that a term has besides its numerals, as they are written before them. */
export function scaleText({ factor, shift }: Term, base: number): string {
  const scale = BigInt(factor) * BigInt(base) ** BigInt(shift);
  return scale === 1n ? '' : `${scale} × `;
}

export const sideText = (side: Term[], base: number): string =>
  side.map((one) => scaleText(one, base) + one.numerals.map(({ name }) => name).join(' × ')).join(' + ') || '0';
