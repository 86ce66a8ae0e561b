/** Most significant first. A symbol is a letter's index, or `~digit` (so, negative) for a literal digit. */
export type Word = readonly number[];

/** A puzzle that is set out as it would be on paper. */
export type Layout = Columns | Working;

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
interface Row {
  word: Word;
  /** The place of its digit, from 0 for the units. The row ends as many columns from the right, or twice that in a root. */
  shift: number;
  /** It is printed as zeros would be, so its digit may be zero. The digit of any other row is not. */
  mayBeZero: boolean;
  /** In a multiplication: what is printed after `word` to fill the columns on its right. It stands for zeros. */
  padding: Word;
  /**
   * In a division or a root: what `word` is taken from. That is what the step above left, and the digits brought down,
   * or in the first step the start of the total.
   */
  minuend: Word;
}

/** A long multiplication, division or square root: `factor * digits + remainder = total`. A word that it lacks is empty. */
export interface Working {
  operation: 'multiplication' | 'division' | 'root';
  /** The multiplicand or the divisor. A root has none, as it multiplies itself. */
  factor: Word;
  /** The multiplier, the quotient or the root, whose digits give the rows. */
  digits: Word;
  /** The product, the dividend or the radicand. */
  total: Word;
  /** From the top: with rising shifts in a multiplication, and otherwise with falling ones. */
  rows: Row[];
  /** In a division or a root, a literal 0 if none is printed. */
  remainder: Word;
}

/** Bounds the rows of long working times the digits of its longest number, which is what solving it holds in memory. */
export const MAX_WORKING_SIZE = 200_000;

export const isWorking = (layout: Layout | undefined): layout is Working =>
  layout !== undefined && layout.operation !== 'columns';

/** How many columns a row moves for each place of its digit. */
export const strideOf = ({ operation }: Pick<Working, 'operation'>): number => (operation === 'root' ? 2 : 1);

/** The symbol of a word at a place, from 0 for the units. */
export const symbolAt = (word: Word, place: number): number => word[word.length - 1 - place];

/** What follows a subtraction: the next minuend or the remainder, whose last `places` digits are `broughtDown`. */
export function afterSubtraction(working: Working, index: number) {
  const { rows, remainder, total } = working;
  const stride = strideOf(working);
  const next = rows[index + 1] ?? { minuend: remainder, shift: 0 };
  const places = stride * (rows[index].shift - next.shift);
  const end = Math.max(0, total.length - stride * next.shift);
  return { next: next.minuend, places, broughtDown: total.slice(Math.max(0, end - places), end) };
}
