/** Most significant first. A symbol is a letter's index, or `~digit` (so, negative) for a literal digit. */
export type Word = readonly number[];

/** A puzzle that is set out as it would be on paper. */
export type Layout = Columns | Working;

/** A long multiplication, division or square root, with the rows that lead to its answer. */
export type Working = Multiplication | Division | Root;

/** Numbers under one another. A calculation that runs on has more rows, and another result, under a result. */
export interface Columns {
  operation: 'columns';
  rows: ColumnRow[];
}

export interface ColumnRow {
  /** A row that is printed with no sign is added. */
  sign: 'add' | 'subtract' | 'multiply' | 'divide';
  word: Word;
  /** It stands under a rule, and equals what the rows from the last result down make. */
  isResult: boolean;
}

/** The row that one digit of a multiplier, quotient or root gives. A digit that has no row is zero. */
export interface Row {
  word: Word;
  /** The place of its digit, from 0 for the units. The row ends as many columns from the right, or twice that in a root. */
  shift: number;
  /** It is printed as zeros would be, so its digit may be zero. The digit of any other row is not. */
  mayBeZero: boolean;
}

interface PartialProduct extends Row {
  /** What is printed after `word` to fill the columns on its right. It stands for zeros, and is usually empty. */
  padding: Word;
}

/** One subtraction: `word` is taken from `minuend`. */
interface Subtraction extends Row {
  /** What the step above left, and the digits brought down. In the first step, the start of the dividend or radicand. */
  minuend: Word;
}

export interface Multiplication {
  operation: 'multiplication';
  multiplicand: Word;
  multiplier: Word;
  /** From the top, so with rising shifts. */
  rows: PartialProduct[];
  product: Word;
}

export interface Division {
  operation: 'division';
  divisor: Word;
  dividend: Word;
  quotient: Word;
  /** From the top, so with falling shifts. */
  rows: Subtraction[];
  /** A literal 0 if none is printed. */
  remainder: Word;
}

export interface Root {
  operation: 'root';
  radicand: Word;
  root: Word;
  /** From the top, so with falling shifts. */
  rows: Subtraction[];
  /** A literal 0 if none is printed. */
  remainder: Word;
}

/** Bounds the rows of long working times the digits of its longest number, which is what solving it holds in memory. */
export const MAX_WORKING_SIZE = 200_000;

export const isWorking = (layout: Layout | undefined): layout is Working =>
  layout !== undefined && layout.operation !== 'columns';

/** The number whose digits give the rows. */
export function rowDigitsOf(working: Working): Word {
  if (working.operation === 'multiplication') return working.multiplier;
  return working.operation === 'division' ? working.quotient : working.root;
}

/** The number that the rows, shifted, add up to, with the remainder if there is one. */
export function totalOf(working: Working): Word {
  if (working.operation === 'multiplication') return working.product;
  return working.operation === 'division' ? working.dividend : working.radicand;
}

/** How many columns a row moves for each place of its digit. */
export const strideOf = ({ operation }: Pick<Working, 'operation'>): number => (operation === 'root' ? 2 : 1);

/** The symbol of a word at a place, from 0 for the units. */
export const symbolAt = (word: Word, place: number): number => word[word.length - 1 - place];

/** What follows a subtraction: the next minuend or the remainder, whose last `places` digits are `broughtDown`. */
export function afterSubtraction(working: Division | Root, index: number) {
  const { rows, remainder } = working;
  const [total, stride] = [totalOf(working), strideOf(working)];
  const next = rows[index + 1] ?? { minuend: remainder, shift: 0 };
  const places = stride * (rows[index].shift - next.shift);
  const end = Math.max(0, total.length - stride * next.shift);
  return { next: next.minuend, places, broughtDown: total.slice(Math.max(0, end - places), end) };
}
