import { formatCount, type Position, PuzzleError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { GridFormat } from '../model/sheet.ts';
import { LINE_WORK, MAX_ENTRIES, MAX_ROWS, requireReadableSide, type Spend } from './bounds.ts';
import { type Cut, hasEmptyCsvCell, SPACED, tableCuts, toCharacters } from './cuts.ts';
import type { Page } from './form.ts';
import { isNumberOrBlank } from './marks.ts';
import { hasCapitalisedWord, hasWord } from './prose.ts';
import { charactersOf, commonest, mayBeRule, offsetOf, positionIn, type Row, wordsOf } from './rows.ts';
import { statesSide } from './size-line.ts';

/** Rows that nearly make a square: most have the same `width`, of 3 or more, and there are about that many. */
export interface NearSquare {
  format: GridFormat;
  width: number;
  rows: Row[];
  widths: number[];
}

export function findNearSquare(
  all: Row[],
  format: GridFormat,
  spend: Spend,
  cut: Cut = SPACED,
): NearSquare | undefined {
  if (all.length < 2 || all.length > MAX_ROWS) return undefined;
  const allWidths = all.map(({ text }) => {
    spend(LINE_WORK + 3 * text.length);
    return (format === 'chars' ? toCharacters(cut(text)) : cut(text)).length;
  });
  const { value: width } = commonest(allWidths.filter((_, index) => !mayBeRule(all[index])));
  // In a table, a word among numbers is a bad cell.
  const isHeading = ({ text }: Row) =>
    (hasWord(text) && (cut === SPACED || wordsOf(text).filter(isNumberOrBlank).length < 2)) || statesSide(text, width);
  const firstRow = all.findIndex((row, index) => allWidths[index] === width || !(isHeading(row) || mayBeRule(row)));
  for (const first of [firstRow, 0]) {
    const kept = (_: unknown, index: number) =>
      index >= first && (allWidths[index] === width || !mayBeRule(all[index]));
    const [rows, widths] = [all.filter(kept), allWidths.filter(kept)];
    const agree = 2 * widths.filter((each) => each === width).length > rows.length;
    if (width >= 3 && agree && Math.abs(rows.length - width) <= 1) return { format, width, rows, widths };
  }
  return undefined;
}

export function describeFault({ format, width, rows, widths }: NearSquare): { fault: string; position: Position } {
  const odd = widths.findIndex((each) => each !== width);
  if (odd >= 0) {
    const count = widths[odd] > LIMITS.readSide ? `over ${formatCount(LIMITS.readSide)}` : widths[odd];
    const fault = `Most rows have ${width} entries, but row ${odd + 1} has ${count}.`;
    return { fault, position: { line: rows[odd].line } };
  }
  if (rows.length > width && hasWord(rows[0].text)) {
    const fault = 'There is one row too many. If the first is a title, it is as long as a row: start it with #.';
    return { fault, position: { line: rows[0].line } };
  }
  const last = rows[rows.length - 1];
  if (rows.length !== width) {
    const cause = rows.length < width ? `row ${width} is missing` : `row ${rows.length} is one too many`;
    return { fault: `There are ${rows.length} rows of ${width} entries, so ${cause}.`, position: { line: last.line } };
  }
  for (const [index, row] of format === 'numbers' ? rows.entries() : []) {
    const entry = wordsOf(row.text).find((word) => !isNumberOrBlank(word));
    if (entry === undefined) continue;
    const fault = `Row ${index + 1} has ${quote(entry)}, which is neither a number nor a blank.`;
    return { fault, position: positionIn(row, offsetOf(entry, row)) };
  }
  return { fault: 'There are other lines above row 1: start them with #.', position: { line: rows[0].line } };
}

function nearMissError(miss: NearSquare, looksLike: string): PuzzleError {
  const { fault, position } = describeFault(miss);
  const cure = 'Mend it, or set format to numbers or chars to read the entries in order whatever the rows are.';
  return new PuzzleError('not_square', `This looks like ${looksLike}. ${fault} ${cure}`, position);
}

/** Empty cells count only in a whole square, and to pass over them would shift every later entry. */
export function refuseBrokenTable({ rows, spend }: Page): void {
  const withEmpty = rows.find(hasEmptyCsvCell);
  const cells = withEmpty?.text.split(/[,;]/, MAX_ENTRIES).length ?? 0;
  requireReadableSide(cells);
  for (const cut of tableCuts(rows)) {
    const miss = findNearSquare(rows, 'numbers', spend, cut);
    if (!miss) continue;
    const entries = rows.reduce((sum, { text }) => sum + SPACED(text).length, 0);
    // One empty field in each row may be only a closing tab.
    const emptyCells = miss.widths.reduce((sum, width) => sum + width) - entries;
    if (!withEmpty && emptyCells <= miss.rows.length) continue;
    const { fault, position } = describeFault(miss);
    throw new PuzzleError('not_square', `This looks like a table with empty cells. ${fault} ${EMPTY_CURE}`, position);
  }
  if (!withEmpty) return;
  const fault = `This line has ${cells} cells, some empty, but the number of rows is ${rows.length}.`;
  throw new PuzzleError('not_square', `${fault} ${EMPTY_CURE}`, { line: withEmpty.line });
}

/** A row such as `,-` from a table of puzzles would pass for a grid of one cell. */
export function refuseLoneCell({ rows, solves, format }: Page): void {
  if (!solves || format !== 'auto' || rows.length !== 1) return;
  const [{ text, line }] = rows;
  if (text.length > MAX_ENTRIES || !/[,;]/.test(text) || charactersOf(text).length !== 1) return;
  const message = 'This is a row of a table with only one entry, and no grid. Remove it, or start it with #.';
  throw new PuzzleError('not_square', message, { line });
}

const EMPTY_CURE =
  'Empty cells are blanks only in n rows of n. Mend the rows, or write - for each blank and set format.';

/** Refuses text that reads more plausibly as a broken square than as one long run of characters. */
export function refuseNearMiss(page: Page): void {
  const { rows, spend } = page;
  refuseBrokenTable(page);
  const numbers = findNearSquare(rows, 'numbers', spend);
  if (numbers?.rows.some(({ text }) => wordsOf(text).some((entry) => entry.length > 1))) {
    throw nearMissError(numbers, 'a grid of separated numbers');
  }
  const chars = findNearSquare(rows, 'chars', spend);
  const isDressing = (row: Row) =>
    hasCapitalisedWord(row.text) ||
    statesSide(row.text, chars?.width ?? 0) ||
    (mayBeRule(row) && row.text.includes('---|'));
  if (chars && rows.some((row) => isDressing(row) && !chars.rows.includes(row))) {
    throw nearMissError(chars, 'a grid with a title, a size line or ruled lines');
  }
  if (page.solves && chars?.rows.length === chars?.width && chars?.widths.some((width) => width !== chars.width)) {
    throw nearMissError(chars, 'a grid with a broken row');
  }
  const withNull = rows.find(({ text }) => /(?<![^\s,;|])(?:null|None)(?![^\s,;|])/.test(text));
  if (withNull) {
    const message =
      'These are not n rows of n, so null or None could be a blank or four letters. Set format to say which.';
    throw new PuzzleError('not_square', message, { line: withNull.line });
  }
}
