import type { Warning } from '../core/schema.ts';
import type { Cell } from './cells.ts';
import type { Rules } from './schema.ts';

export const READ_FORMATS = ['auto', 'chars', 'numbers'] as const;
export const LAYOUTS = ['auto', 'lines', 'blocks'] as const;
/** The length of the options `blank` and `hole`. */
export const MAX_NAMED_MARKS = 100;

export type Layout = (typeof LAYOUTS)[number];

export type GridFormat = 'chars' | 'numbers';

/** Text in any of the forms that docs/grids.md lists, or rows of cells with `#` for a hole. */
export type GridInput = string | readonly (readonly (Cell | '#')[])[];

/** A puzzle as it was written down: the step between a text and a `Model`. */
export interface Sheet {
  rows: number;
  columns: number;
  format: GridFormat;
  /** Row by row, as written, with null for a blank or a hole. */
  entries: Cell[];
  /** The entries that are holes, rising. */
  holes: number[];
  /** Those that the text itself states: a killer's cages, pencil marks, a box header. */
  rules?: Rules;
  ignoredLines: number[];
  /** Only of a grid that is shown and not solved. */
  warning?: Warning;
  /** What sets it apart from the other readings of its text, in words that follow "A 9x9 grid". */
  about?: string;
  /** Where that doubt lies, if it is in one line. */
  line?: number;
}

/** How the puzzles of one kind are written, which decides what a mark means. */
export interface Notation {
  /** Below this side, X is a blank. */
  xIsBlankBelow?: number;
  /** 0 is never a value, so it is a blank. */
  zeroIsBlank?: boolean;
  /** 0 and negative numbers are values, and may be as large as `LIMITS.magicValue`. */
  isSigned?: boolean;
  /** The board may be oblong and have holes, and its greatest value is its number of cells. */
  isBoard?: boolean;
  /** Text may state cages, regions and pencil marks. */
  statesRules?: boolean;
  /** It is known to be a Sudoku, so two digits in a cell are pencil marks too. */
  isSudoku?: boolean;
  /** The smallest side that makes a real puzzle. */
  leastSide: number;
}
