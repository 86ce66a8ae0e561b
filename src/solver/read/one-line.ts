import { PuzzleError } from '../core/errors.ts';
import { MANY_GRIDS_CURE } from './bounds.ts';
import type { Page } from './form.ts';
import { isProse } from './prose.ts';
import { joinRows, type Row, syntaxError } from './rows.ts';

// For the forms that hold a whole puzzle in one string.

export const manyPuzzlesError = (line: number): PuzzleError =>
  new PuzzleError('multiple_puzzles', `This text holds more than one puzzle. ${MANY_GRIDS_CURE}`, { line });

export interface Announced {
  /** From the line that has the sign to the last that `continues` it. */
  row: Row;
  skipped: Row[];
}

/** Finds the one string that has a form's sign. Any other line must be prose. */
export function findAnnounced({ lines }: Page, sign: RegExp, continues?: RegExp): Announced | undefined {
  const first = lines.findIndex(({ text }) => sign.test(text));
  if (first < 0) return undefined;
  const second = lines.find(({ text }, index) => index > first && sign.test(text));
  if (second) throw manyPuzzlesError(second.line);
  let end = first + 1;
  while (end < lines.length && continues?.test(lines[end].text)) end++;
  const skipped = lines.filter(({ text }, index) => (index < first || index >= end) && text.trim() !== '');
  const stray = skipped.find((row) => !isProse(row));
  if (stray)
    throw syntaxError(`Line ${lines[first].line} holds a whole puzzle. Remove this line, or start it with #.`, stray);
  return { row: joinRows(lines.slice(first, end)), skipped };
}

/** Without its rules, it would be another puzzle. */
export function requireRulesRead({ notation }: Page, what: string, row: Row): void {
  if (notation.statesRules) return;
  throw syntaxError(
    `This is ${what}, which has rules as well as a grid. It can only be solved, with kind sudoku.`,
    row,
  );
}
