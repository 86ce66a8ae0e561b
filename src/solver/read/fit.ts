import { isSquare } from '../core/numbers.ts';
import { type Board, fitBoard, requireAlignedRows } from './board.ts';
import { LINE_WORK, MAX_ENTRIES, MAX_ROWS } from './bounds.ts';
import { type Cut, hasEmptyCsvCell, SPACED, tableCuts, toCharacters } from './cuts.ts';
import type { Draft, Page, Strip } from './form.ts';
import { entriesIn } from './margins.ts';
import { isBlankMark, isNumber, MISSING, valueLimit } from './marks.ts';
import { hasWord } from './prose.ts';
import { mayBeRule, most, type Row } from './rows.ts';
import { fitSquare, MIN_CLEAR_SIDE } from './square.ts';

/** Lines that are the rows. Tables come first, or their empty cells would be passed over as spacing. */
export const fitLines = (rows: Row[], page: Page): Draft | undefined =>
  rows.length > MAX_ROWS ? undefined : fitRows(withoutStrayTabs(rows), [...tableCuts(rows), SPACED], page);

/** Among n rows of n cells, a line with some other number of tabs and nothing else is a blank line. */
function withoutStrayTabs(rows: Row[]): Row[] {
  const isEmpty = ({ text }: Row) => text.trim() === '';
  if (!rows.some(isEmpty)) return rows;
  const widthOf = ({ text }: Row) => text.split('\t', MAX_ENTRIES).length;
  const first = rows.find((row) => !isEmpty(row));
  const width = first && widthOf(first);
  const kept = rows.filter((row) => !isEmpty(row) || widthOf(row) === width);
  return kept.length === width && kept.every((row) => widthOf(row) === width) ? kept : rows;
}

/** The grid that the first of these cuts makes of the rows, as characters or else as numbers. */
export function fitRows(rows: Row[], cuts: Cut[], page: Page, leastNumbers = MIN_CLEAR_SIDE): Draft | undefined {
  if (rows.length > MAX_ROWS) return undefined;
  let doubtful: Draft | undefined;
  let hasEmptyCells = false;
  for (const cut of cuts) {
    // Passing over empty cells would make another puzzle.
    if (hasEmptyCells || (cut === SPACED && page.solves && hasScatteredGaps(rows))) break;
    const cells = rows.map((row) => {
      page.spend(LINE_WORK + 3 * row.text.length);
      return { row, entries: cut(row.text) };
    });
    const board: Board | undefined = page.notation.isBoard ? fitBoard(cells, page) : undefined;
    const draft = board && isTakenAsBoard(board.draft, page) ? board.draft : undefined;
    if (draft && board?.isSound) return draft;
    doubtful ??= draft;
    hasEmptyCells = board?.draft.strips.some(({ entries }) => entries.slice(0, -1).includes('')) ?? false;

    const chars = page.format === 'numbers' ? undefined : fitCharacters(cells, page);
    if (chars && (chars.rows >= MIN_CLEAR_SIDE || cut !== SPACED || !rows.some(hasEmptyCsvCell))) return chars;
    const numbers = fitSquare(cells, 'numbers', page);
    if (numbers && numbers.rows >= (page.format === 'numbers' && cut !== SPACED ? 2 : leastNumbers)) return numbers;
  }
  if (doubtful) requireAlignedRows(doubtful);
  return doubtful;
}

/**
 * Whether some gaps must be cells. Gaps in the same places in every row may only part the boxes, and where blanks are
 * written, tabs and bars may only space the entries out.
 */
function hasScatteredGaps(rows: Row[]): boolean {
  const sure = rows.filter((row) => !hasWord(row.text) && !mayBeRule(row));
  const writesBlanks = sure.some(({ text }) => /[0.*_?-]/.test(text));
  if (!writesBlanks && rows.some(({ text }) => text.includes('| ') && !/[^| ]/.test(text))) return true;
  const delimiter = rows.some(hasEmptyCsvCell) ? /[,;]/ : writesBlanks ? undefined : '\t';
  if (!delimiter) return false;
  const gapsIn = ({ text }: Row) =>
    text
      .split(delimiter, MAX_ENTRIES)
      .map((field) => +(field.trim() === ''))
      .join('');
  const patterns = new Set(sure.map(gapsIn));
  return patterns.size > 1 && [...patterns].some((gaps) => gaps.includes('010') || delimiter !== '\t');
}

/** With format=numbers, entries that make a square are one, wherever the lines break. */
const isTakenAsBoard = ({ rows, columns, strips }: Draft, { format }: Page) =>
  format === 'auto' || rows === columns || !isSquare(entriesIn(strips).filter((entry) => entry !== MISSING).length);

function fitCharacters(cells: Strip[], page: Page): Draft | undefined {
  const characters = cells.map(({ row, entries }) => ({ row, entries: toCharacters(entries) }));
  const draft = fitSquare(characters, 'chars', page);
  if (!draft || !page.solves) return draft;
  // Among separated entries, 12 in a row that is one short is twelve.
  const skipped = new Set(draft.skipped);
  const rows = cells.filter(({ row }) => !skipped.has(row) && !mayBeRule(row));
  const isSeparated = page.notation.isSigned
    ? rows.some(({ entries }) => entries.length > 1)
    : most(rows, ({ entries }) => entries.length === draft.rows);
  const limit = page.notation.isBoard ? 99 : valueLimit(page.notation, draft.rows);
  const isValue = (entry: string) =>
    isNumber(entry) && Number(entry) <= limit && (page.notation.isSigned || /^(?:-1|[1-9]\d+)$/.test(entry));
  const entries = isSeparated ? entriesIn(rows) : [];
  const hasShortBlanks = entries.some((entry) => entry.length === 1 && isBlankMark(entry));
  const isOneEntry = (entry: string) => entry.length > 1 && (isValue(entry) || (!hasShortBlanks && isBlankMark(entry)));
  return entries.some(isOneEntry) ? undefined : draft;
}
