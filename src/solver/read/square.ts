import type { GridFormat } from '../model/sheet.ts';
import { MAX_ENTRIES, requireReadableSide } from './bounds.ts';
import { fieldsOf } from './cuts.ts';
import type { Draft, Page, Strip } from './form.ts';
import { type Unlabelled, withCorner, withoutBothLabels, withoutOneSide } from './labels.ts';
import { entriesIn, trimToSquare } from './margins.ts';
import { isNumber } from './marks.ts';
import { hasWord, isFooter, isRating, isTitle, shapeOf } from './prose.ts';
import { charactersOf, mayBeRule, type Row } from './rows.ts';
import { boxOn, isHeader, statesSide } from './size-line.ts';

/** Below this side, nothing round a grid is skipped, and separated entries are not taken for numbers. */
export const MIN_CLEAR_SIDE = 3;
const MAX_FOOTERS = 12;

/** A square, and the lines that it was cut from: its own rows, with any labels and margins. */
interface Found {
  body: Strip[];
  block: Strip[];
}

/** A line that is one entry away from a row is a broken row, where to skip it could leave another grid. */
export function isRuledLine({ row, entries }: Strip, width: number, { notation }: Page): boolean {
  if (entries.length === width || entries.length >= MAX_ENTRIES || !mayBeRule(row)) return false;
  const isNearRow = entries.length > 1 && Math.abs(entries.length - width) === 1;
  return !isNearRow || (entries.some(Boolean) && (!notation.isBoard || /---[-|*]/.test(row.text)));
}

/** Looks for n rows of n entries, among headings, labels, margins, ruled lines and footers. */
export function fitSquare(strips: Strip[], cutAs: GridFormat, page: Page): Draft | undefined {
  for (let end = strips.length; end > 0 && end >= strips.length - MAX_FOOTERS; end--) {
    const above = strips.slice(0, end);
    const lastSure = above.findLast(({ row }) => !mayBeRule(row));
    for (const width of new Set((lastSure ? [lastSure] : above.slice(0, 2)).map(({ entries }) => entries.length))) {
      const found = width > 0 ? findSquare(above, width, cutAs, page) : undefined;
      const draft = found && withSurroundings(found, strips, cutAs, page);
      if (draft) return draft;
    }
    const { row } = strips[end - 1];
    if (!hasWord(row.text) && !mayBeRule(row) && !isRating(row.text) && !isRating(charactersOf(row.text))) break;
  }
  return undefined;
}

/** Works upwards, so that whatever is left above the last rows of one width can be judged as a heading. */
function findSquare(strips: Strip[], width: number, cutAs: GridFormat, page: Page): Found | undefined {
  const lines = strips.filter((strip) => !isRuledLine(strip, width, page));
  const shape = shapeOf([], width, cutAs);
  const top = lines.findLastIndex(({ row, entries }, index) => {
    const below = lines.length - 1 - index;
    if (entries.length !== width) return true;
    return (cutAs === 'numbers' && isTitle(row.text, shape)) || (below >= width && isHeader(row.text, below));
  });
  const block = lines.slice(top + 1);
  if (block.length === 0) return undefined;
  page.spend(block.length * width);

  const isEntry = (entry: string) => page.marks.isEntry(entry) || page.marks.isCharacter(entry);
  const header = top >= 0 ? withCorner(lines[top], width) : undefined;
  for (const table of header ? [[header, ...block], block] : [block]) {
    const unlabelled = withoutBothLabels(table, isEntry);
    const body = unlabelled && trimToSquare(unlabelled);
    if (unlabelled) return body && { body, block: table };
  }
  for (const unlabelled of block.length === width ? [] : withoutOneSide(block)) {
    const body = mayBeLabelled(block, unlabelled, cutAs) ? trimToSquare(unlabelled.strips) : undefined;
    if (body && body.length >= MIN_CLEAR_SIDE) return { body, block };
  }
  const body = trimToSquare(block);
  return body && { body, block };
}

/** A line that counts may be the grid's own. */
function mayBeLabelled(block: Strip[], { strips, labels }: Unlabelled, cutAs: GridFormat): boolean {
  const entries = entriesIn(strips);
  if (/^[a-z]/i.test(labels[0])) return cutAs === 'numbers' || !entries.some((entry) => /[a-wyz]/i.test(entry));
  const endsInDelimiter = block.every((strip) => strip.entries.length === block.length + 1 && !strip.entries.at(-1));
  const hasEmptyCells = entries.filter((entry) => entry === '').length > block.length;
  return cutAs === 'numbers' && (!endsInDelimiter || (labels[0] === '0' && hasEmptyCells));
}

/** Single characters are `chars`, however they were cut. */
export function formatOf(body: Strip[], { format, marks }: Page): GridFormat | undefined {
  if (format !== 'numbers' && body.every(({ entries }) => entries.every(marks.isCharacter))) return 'chars';
  return body.every(({ entries }) => entries.every(marks.isEntry)) ? 'numbers' : undefined;
}

/** A word in a row that completes the table's square is a bad cell: to skip that row would leave a smaller grid. */
function hasBrokenRow(notes: Row[], block: Strip[]): boolean {
  const width = block[0].entries.length;
  const rows = notes.filter(({ text }) => {
    const cells = fieldsOf(text);
    return hasWord(text) && cells.length === width && cells.some(isNumber);
  });
  return rows.length > 0 && block.length + rows.length === width;
}

/** Accepts a square only if every other line is accounted for. */
function withSurroundings({ body, block }: Found, all: Strip[], cutAs: GridFormat, page: Page): Draft | undefined {
  const side = body.length;
  const format = formatOf(body, page);
  if (!format || (cutAs === 'chars' && format !== 'chars')) return undefined;
  const [bodyRows, blockRows] = [body, block].map((strips) => new Set(strips.map(({ row }) => row)));
  const lines = all.filter((strip) => !isRuledLine(strip, block[0].entries.length, page)).map(({ row }) => row);
  const skipped = lines.filter((row) => !bodyRows.has(row));
  const draft: Draft = { rows: side, columns: side, format, strips: body, skipped };
  if (skipped.length > 0) {
    const { isBoard, statesRules } = page.notation;
    const shape = shapeOf(
      body.map(({ row }) => row.text),
      side,
      cutAs,
    );
    const first = lines.indexOf(block[0].row);
    const [headings, footers] = [lines.slice(0, first), lines.slice(first).filter((row) => !blockRows.has(row))];
    const isHeading = ({ text }: Row) => (isBoard ? statesSide : isHeader)(text, side) || isTitle(text, shape);
    // A lone number may be the short row of a board, or a last entry that was wrapped after its delimiter.
    const mayLackEntry = isBoard || page.format === 'numbers' || entriesIn(body).indexOf('') === side * side - 1;
    const isBelow = ({ text }: Row) => isFooter(text, shape) && !(mayLackEntry && page.marks.isEntry(text.trim()));
    const isSpare = ({ text }: Row) => charactersOf(text) === '';
    const areNotes = (rows: Row[], isNote: (row: Row) => boolean) =>
      rows.length === 0 || (rows.some(isNote) && rows.every((row) => isNote(row) || isSpare(row)));
    if (side < MIN_CLEAR_SIDE || !areNotes(headings, isHeading) || !areNotes(footers, isBelow)) return undefined;
    if (hasBrokenRow([...headings, ...footers], block)) return undefined;
    const box = headings.map(({ text }) => boxOn(text, side)).find(Boolean);
    if (statesRules && box && box[0] !== box[1]) draft.rules = { boxRows: box[0] };
  }
  requireReadableSide(side);
  return draft;
}
