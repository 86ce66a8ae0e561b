import type { Warning } from '../core/schema.ts';
import type { Rules } from '../model/schema.ts';
import type { GridFormat, Notation } from '../model/sheet.ts';
import type { Spend } from './bounds.ts';
import type { Marks } from './marks.ts';
import type { Row } from './rows.ts';

/** What is known before the text is looked at. */
export interface Reader {
  format: GridFormat | 'auto';
  notation: Notation;
  marks: Marks;
  /** The grid is to be solved and not only shown, so a doubtful text is refused. */
  solves: boolean;
  spend: Spend;
}

/** A text with its wrappers peeled off. */
export interface Page extends Reader {
  /** As they were written, with their quotes and frames. */
  lines: Row[];
  /** The lines that may be rows: no frames, quotes as spaces, and every upright as a bar. */
  rows: Row[];
  ignoredLines: number[];
}

/** Entries as they were written, and where. An empty cell is an empty string. */
export interface Strip {
  row: Row;
  entries: string[];
}

/** A grid whose entries have been found, but not yet given their meanings. */
export interface Draft {
  rows: number;
  columns: number;
  format: GridFormat;
  /** One after another, they hold every cell. */
  strips: Strip[];
  /** Titles, labels and the like. */
  skipped: Row[];
  rules?: Rules;
  warning?: Warning;
}

/** Recognises one way to write a grid. Undefined says "not mine", and a PuzzleError "mine, but broken here". */
export type Form = (page: Page) => Draft | undefined;

export const squareDraft = (format: GridFormat, strips: Strip[], skipped: Row[] = [], rules?: Rules): Draft => {
  const side = Math.sqrt(strips.reduce((count, { entries }) => count + entries.length, 0));
  return { rows: side, columns: side, format, strips, skipped, rules };
};
