import { PuzzleError } from '../core/errors.ts';
import type { Draft, Page, Strip } from './form.ts';
import { withCorner, withoutBothLabels, withoutOneSide } from './labels.ts';
import { crop, entriesIn, usedArea, writesBlanks } from './margins.ts';
import { greatestOf, isCross, isNumber, MISSING } from './marks.ts';
import { isFooter, isTitle, shapeOf } from './prose.ts';
import { commonest, mayBeRule } from './rows.ts';
import { sizesOn } from './size-line.ts';
import { formatOf, isRuledLine } from './square.ts';

/** A letter that no option names may still prove to be a hole. */
const isLetter = (entry: string) => /^[a-z]$/i.test(entry);

export interface Board {
  draft: Draft;
  /** Its rows are of one length, and hold only what such a board can. */
  isSound: boolean;
}

/** Looks for r rows of c numbers, or of fewer where the rows are short. */
export function fitBoard(strips: Strip[], page: Page): Board | undefined {
  const { marks } = page;
  const lines = withoutSizeLine(withoutProse(strips, page));
  if (lines.length < 2) return undefined;
  const isEvenFrom = (first: number) =>
    lines.slice(first).every(({ entries }) => entries.length === lines[first].entries.length);
  const header = isEvenFrom(1) ? withCorner(lines[0], lines[1].entries.length) : undefined;
  const table = isEvenFrom(0)
    ? withoutLabels(lines, page)
    : header && withoutBothLabels([header, ...lines.slice(1)], marks.isEntry);
  const isEven = table !== undefined;
  const body = table ? withoutMargins(table) : lines;
  const [rows, columns] = [body.length, Math.max(...body.map(({ entries }) => entries.length))];
  const entries = entriesIn(body);
  const strays = new Set(entries.filter((entry) => !marks.isEntry(entry)));
  const fitsValues = greatestOf(entries.filter((entry) => !marks.namedAs(entry))) <= rows * columns;
  if (rows < 2 || columns < 2 || strays.size > 1 || ![...strays].every(isLetter)) return undefined;
  if (!isEven && !fitsValues) return undefined;

  const kept = new Set(body.map(({ row }) => row));
  const isListed = ({ row, entries }: Strip) => !kept.has(row) && (!mayBeRule(row) || entries.every((entry) => !entry));
  const draft: Draft = {
    rows,
    columns,
    format: (isEven && strays.size === 0 && formatOf(body, page)) || 'numbers',
    strips: body.map(({ row, entries }) => ({
      row,
      entries: entries.concat(Array(columns - entries.length).fill(MISSING)),
    })),
    skipped: strips.filter(isListed).map(({ row }) => row),
  };
  return { draft, isSound: isEven && fitsValues && strays.size === 0 };
}

/** Only cells at the end of a row can be left out: an indented row would be shifted. */
export function requireAlignedRows({ strips }: Draft): void {
  const indentOf = ({ row }: Strip) => row.text.search(/[^ ]/);
  const isShort = ({ entries }: Strip) => entries.includes(MISSING);
  const margin = Math.max(...strips.filter((strip) => !isShort(strip)).map(indentOf));
  const widest = entriesIn(strips).reduce((most, entry) => Math.max(most, entry.length), 1);
  const shifted = strips.findIndex((strip) => isShort(strip) && indentOf(strip) - margin >= widest);
  if (shifted < 0) return;
  const message = `Row ${shifted + 1} is short and indented, so its columns are not known. Write # for each hole.`;
  throw new PuzzleError('not_square', message, { line: strips[shifted].row.line });
}

function withoutProse(strips: Strip[], page: Page): Strip[] {
  const { marks } = page;
  const { value: width } = commonest(strips.filter(({ row }) => !mayBeRule(row)).map(({ entries }) => entries.length));
  const shape = shapeOf([], width, 'numbers');
  const lines = strips.filter((strip) => width === 0 || !isRuledLine(strip, width, page));
  const first = lines.findIndex(({ row }) => !isTitle(row.text, shape));
  const last = lines.findLastIndex(
    ({ row, entries }) => !isFooter(row.text, shape) || (entries.length > 0 && entries.every(marks.isEntry)),
  );
  return first < 0 ? [] : lines.slice(first, last + 1);
}

/** `5`, `5x7`, `5 7`, or the side and the number of cells on the board. */
function withoutSizeLine(strips: Strip[]): Strip[] {
  const [first, ...rest] = strips;
  const sizes = first && sizesOn(first.row.text);
  if (!sizes || sizes.length > 2) return strips;
  const [rows, columns] = [rest.length, Math.max(...rest.map(({ entries }) => entries.length))];
  const [a, b = a] = sizes;
  // With about as many cells as a row, it could be one.
  const mayBeRow = first.entries.length >= (a === b ? columns : columns - 1) && !/[x×Q]/i.test(first.row.text);
  const countsCells = a === rows && a === columns && b === greatestOf(entriesIn(rest));
  return !mayBeRow && ((a === rows && b === columns) || (a === columns && b === rows) || countsCells) ? rest : strips;
}

/** A first row that counts is the board's own, unless its numbers come again. */
function withoutLabels(strips: Strip[], { marks }: Page): Strip[] {
  const both = withoutBothLabels(strips, marks.isEntry);
  const isSquareOfCharacters = strips.length === strips[0].entries.length && entriesIn(strips).every(marks.isCharacter);
  if (both || isSquareOfCharacters) return both ?? strips;
  const unlabelled = withoutOneSide(strips).find(({ strips: rest, labels }) => {
    const isSquare = rest.length === rest[0].entries.length && strips.length !== strips[0].entries.length;
    const repeats = entriesIn(rest).some((entry) => Number(entry) > 0 && labels.includes(String(Number(entry))));
    return !isNumber(labels[0]) || (isSquare && repeats);
  });
  return unlabelled?.strips ?? strips;
}

function withoutMargins(strips: Strip[]): Strip[] {
  const [height, width] = [strips.length, strips[0].entries.length];
  if (height === width) return strips;
  const used = usedArea(strips);
  const entries = entriesIn(crop(strips, used));
  const holes = entries.filter((entry) => entry.startsWith('#') || isCross(entry)).length;
  const [side, greatest] = [Math.min(height, width), greatestOf(entries)];
  const isWithinSquare =
    used.top + used.rows <= side && used.left + used.columns <= side && greatest <= side * side - holes;
  if (Math.abs(height - width) === 1 && isWithinSquare && !writesBlanks(entries)) {
    return crop(strips, { top: 0, left: 0, rows: side, columns: side });
  }
  const isWhole = writesBlanks(entries) ? greatest <= entries.length : greatest === entries.length - holes;
  return isWhole && used.rows > 1 && used.columns > 1 ? crop(strips, used) : strips;
}
