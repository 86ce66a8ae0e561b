import { type Position, PuzzleError } from '../core/errors.ts';
import { columnAt } from '../core/text.ts';

/** A line, or a part of one. What is peeled from it turns into spaces, so that offsets still hold. */
export interface Row {
  text: string;
  line: number;
  /** Characters before it on its line. */
  indent: number;
}

export const WORDS = /[^\s,;|]+/g;

/** What stands between separators. */
export const wordsOf = (text: string): string[] => text.match(WORDS) ?? [];

export const charactersOf = (text: string): string => text.replace(/[\s,;|]+/g, '');

export const spaces = ({ length }: string): string => ' '.repeat(length);

/** A row if it has the right number of entries, and otherwise a ruled line. */
export const mayBeRule = ({ text }: Row): boolean =>
  !/[^-*\s,;|]/.test(text) || (text.includes('---') && !/[^-*.:'`\s|]/.test(text));

export const most = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  2 * items.filter(test).length > items.length;

export function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

/** Makes one row of several lines, with an empty line for each that was dropped. */
export const joinRows = (rows: Row[]): Row => ({
  ...rows[0],
  text: rows.map(({ line, text }, index) => '\n'.repeat(index && line - rows[index - 1].line) + text).join(''),
});

export const characterAt = (row: Row, offset: number): string =>
  String.fromCodePoint(row.text.codePointAt(offset) ?? 0);

export function offsetOf(entry: string, row: Row): number {
  for (const word of row.text.matchAll(WORDS)) if (word[0] === entry) return word.index;
  return Math.max(0, row.text.indexOf(entry));
}

export function positionIn(row: Row, offset: number): Position {
  const before = row.text.slice(0, offset).split('\n');
  const last = before[before.length - 1];
  const indent = before.length === 1 ? row.indent : 0;
  return { line: row.line + before.length - 1, column: indent + columnAt(last, last.length) };
}

export const syntaxError = (message: string, row: Row, offset?: number): PuzzleError =>
  new PuzzleError('syntax_error', message, offset === undefined ? { line: row.line } : positionIn(row, offset));
