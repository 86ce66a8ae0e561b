import { range } from '../../core/numbers.ts';
import { type Draft, entriesIn, type Strip } from '../form.ts';
import { greatestOf, isNumber, isWrittenBlank, valueLimit } from '../marks.ts';
import type { Page } from '../page.ts';

// What a table has besides its grid: labels, spare rows and columns, and totals.

const NUMBERED = /^([a-z_]{0,12})(\d{1,4})[:.)]?$/i;
/** Many people pass over I, which looks like 1. */
const ALPHABETS = ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'ABCDEFGHJKLMNOPQRSTUVWXYZ'];
/** With more places than this for the grid, a question would be no help. */
const MAX_PLACES = 6;

export interface Area {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export const crop = (strips: Strip[], { top, left, rows, columns }: Area): Strip[] =>
  strips.slice(top, top + rows).map((strip) => ({ ...strip, entries: strip.entries.slice(left, left + columns) }));

export const widthOf = (strips: Strip[]): number => Math.max(...strips.map(({ entries }) => entries.length));

export const isEven = (strips: Strip[]): boolean =>
  strips.every(({ entries }) => entries.length === strips[0].entries.length);

export const padded = (strips: Strip[], width: number, entry: string): Strip[] =>
  strips.map((strip) => ({ ...strip, entries: range(width).map((column) => strip.entries[column] ?? entry) }));

export const draftOf = (strips: Strip[], about?: string): Draft => ({ strips, columns: widthOf(strips), about });

/** The part of a table that is a grid, and where it stands. */
export const partOf = (strips: Strip[], area: Area): Draft =>
  draftOf(crop(strips, area), `that starts at row ${area.top + 1}, column ${area.left + 1} of the table`);

/** The smallest area that holds every cell that is not empty. */
export function usedArea(strips: Strip[]): Area {
  const used = strips.filter(({ entries }) => entries.some(Boolean));
  if (used.length === 0) return { top: 0, left: 0, rows: 0, columns: 0 };
  const top = strips.indexOf(used[0]);
  const left = Math.min(...used.map(({ entries }) => entries.findIndex(Boolean)));
  const right = Math.max(...used.map(({ entries }) => entries.findLastIndex(Boolean)));
  return { top, left, rows: strips.indexOf(used[used.length - 1]) + 1 - top, columns: right + 1 - left };
}

/** 0, 1, 2 or 1, 2, 3, also with a prefix as in r1, r2, r3; or A, B, C. */
export function areLabels(entries: string[]): boolean {
  const [, prefix, first] = NUMBERED.exec(entries[0]) ?? [];
  const isLabel = (entry: string, index: number) => {
    const label = NUMBERED.exec(entry);
    return label?.[1] === prefix && Number(label?.[2]) === Number(first) + index;
  };
  const spells = (letters: string) => entries.every((entry, index) => entry.toUpperCase() === letters[index]);
  return entries.length > 1 && (first ? Number(first) <= 1 && entries.every(isLabel) : ALPHABETS.some(spells));
}

/** Where spaces part the cells, a row of labels has nothing in its corner, and so is one short. */
export function withCorner(strips: Strip[]): Strip[] {
  const [first, ...rest] = strips;
  const isShort = first.entries.length === rest[0].entries.length - 1 && areLabels(first.entries);
  const hasLabelsBeside = isShort && areLabels(rest.map(({ entries }) => entries[0]));
  return hasLabelsBeside ? [{ ...first, entries: ['', ...first.entries] }, ...rest] : strips;
}

/** The table without labels on both sides of an empty corner, and then without those on one side that `mayDrop`. */
export function unlabelled(
  strips: Strip[],
  mayDrop: (labels: string[], rest: Strip[]) => boolean,
): Strip[] | undefined {
  const { top, left, rows, columns } = usedArea(strips);
  if (Math.min(rows, columns) < 2) return undefined;
  const above = strips[top].entries.slice(left, left + columns);
  const beside = strips.slice(top, top + rows).map(({ entries }) => entries[left]);
  const isCorner = above[0] === '' || /^[^\d.*_?-]/.test(above[0]);
  if (isCorner && Math.max(rows, columns) > 3 && areLabels(above.slice(1)) && areLabels(beside.slice(1))) {
    return crop(strips, { top: top + 1, left: left + 1, rows: rows - 1, columns: columns - 1 });
  }
  const below = areLabels(above) && crop(strips, { top: top + 1, left, rows: strips.length, columns });
  if (below && mayDrop(above, below)) return below;
  const after = areLabels(beside) && crop(strips, { top, left: left + 1, rows, columns: widthOf(strips) });
  return after && mayDrop(beside, after) ? after : undefined;
}

/** Whether rows may have lost the empty cells at their ends, as some programs save them. One short row is a slip. */
export function areTrimmed(strips: Strip[]): boolean {
  const width = widthOf(strips);
  const lacking = strips.reduce((sum, { entries }) => sum + width - entries.length, 0);
  const entries = entriesIn(strips);
  const isTrimmed = ({ entries: row, note, line }: Strip) => row.at(-1) !== '' && !note && !line.body.includes('|');
  const isOneLong =
    lacking === strips.length - 1 && strips.filter(({ entries }) => entries.length === width).length === 1;
  return lacking > 1 && !isOneLong && strips.every(isTrimmed) && entries.includes('') && !entries.some(isWrittenBlank);
}

/** A row of empty cells that was trimmed is a blank line. */
export function withEmptyRows(strips: Strip[]): Strip[] {
  const gapAbove = (index: number) => (index ? strips[index].line.number - strips[index - 1].line.number - 1 : 0);
  return strips.flatMap((strip, index) => [
    ...range(Math.min(gapAbove(index), 3)).map(() => ({ ...strip, entries: [] })),
    strip,
  ]);
}

/** Each square that these rows may be. */
export function squaresIn(block: Strip[], page: Page): Draft[] {
  const strips = withCorner(block);
  const totalled = withoutTotals(strips, page);
  if (!isEven(strips)) return [...totalled, ...repaired(strips, page)];
  const [height, width] = [strips.length, widthOf(strips)];
  const others = [...totalled, ...withoutSpacers(strips, page)];
  const packed = height === width || others.length > 0 ? [] : repaired(strips, page);
  if (packed.length > 0) return packed;
  const inner = unlabelled(strips, (labels, rest) => height !== width && mayBeLabels(labels, rest, strips));
  const labelled = inner ? withinMargins(inner, page) : [];
  if (labelled.length > 0) return labelled;
  return height !== width && totalled.length > 0 ? others : [...withinMargins(strips, page), ...others];
}

/** A line that counts may be the grid's own. */
function mayBeLabels(labels: string[], rest: Strip[], table: Strip[]): boolean {
  const entries = entriesIn(rest);
  if (/^[a-z]$/i.test(labels[0]))
    return table[0].line.words.length > 1 || !entries.some((entry) => /^[a-wyz]$/i.test(entry));
  const endsInDelimiter = table.every((strip) => strip.entries.length === table.length + 1 && !strip.entries.at(-1));
  const isLabelled = labels[0] === '0' && entries.filter((entry) => entry === '').length > table.length;
  return rest[0].line.tokens.length > 1 && (!endsInDelimiter || isLabelled);
}

function repaired(strips: Strip[], page: Page): Draft[] {
  // Where blanks are written, empty cells only space the entries out.
  const packed = strips
    .map((strip) => ({ ...strip, entries: strip.entries.filter(Boolean) }))
    .filter(({ entries }) => entries.length > 0);
  const isWhole = packed.length > 2 && packed.every(({ entries }) => entries.length === packed.length);
  if (isWhole && entriesIn(packed).some(isWrittenBlank)) return [draftOf(packed)];
  if (!areTrimmed(strips)) return [];
  const width = widthOf(strips);
  const table = strips.length < width ? withEmptyRows(strips) : strips;
  // The last column may have been lost whole, if the givens need it.
  const hasLostColumn =
    table.length === width + 1 && greatestOf(entriesIn(table)) > (page.notation.zeroIsBlank ? width * width : width);
  return squaresIn(padded(table, hasLostColumn ? table.length : width, ''), page);
}

/** The empty rows and columns that a spreadsheet leaves round a grid. The grid's own may be empty too. */
function withinMargins(strips: Strip[], { notation, solves }: Page): Draft[] {
  const [height, width] = [strips.length, widthOf(strips)];
  const isOffset = solves && !strips[0].entries.some(Boolean) && strips.every(({ entries }) => !entries[0]);
  if (height === width && !(isOffset && ![4, 9, 16, 25, 36].includes(notation.statesRules ? width : 0)))
    return [draftOf(strips)];
  const used = usedArea(strips);
  const [least, largest] = [Math.max(used.rows, used.columns), Math.min(height, width)];
  if (least > largest) return [];
  if (least === 0 && height === width) return [draftOf(strips)];
  const entries = entriesIn(crop(strips, used));
  const isWhole = used.rows === used.columns && least >= 3 && !entries.includes('');
  if (isWhole && entries.some(isWrittenBlank)) return [partOf(strips, used)];
  const endsInDelimiter = width === height + 1 && used.left + used.columns < width;
  if (endsInDelimiter) return [draftOf(crop(strips, { top: 0, left: 0, rows: height, columns: height }))];

  const greatest = greatestOf(entries);
  const suits = (side: number) =>
    (!notation.zeroIsBlank && greatest === side) ||
    (!notation.statesRules && (side - 1) ** 2 < greatest && greatest <= side ** 2) ||
    (side === largest && (least === largest || height === width));
  const startsOf = (side: number, first: number, length: number, total: number) =>
    range(Math.min(first, total - side) + 1).filter((start) => start + side >= first + length);
  const areas = range(Math.min(largest, least + MAX_PLACES) + 1)
    .filter((side) => side >= Math.min(largest, Math.max(least, 3)) && suits(side))
    .flatMap((side) =>
      startsOf(side, used.top, used.rows, height).flatMap((top) =>
        startsOf(side, used.left, used.columns, width).map((left) => ({ top, left, rows: side, columns: side })),
      ),
    );
  return areas.length <= MAX_PLACES
    ? areas.map((area) => partOf(strips, area))
    : height === width
      ? [draftOf(strips)]
      : [];
}

/** Empty rows and columns between the boxes of a Sudoku. */
function withoutSpacers(strips: Strip[], { notation, solves }: Page): Draft[] {
  if (solves ? !notation.statesRules : strips.length === widthOf(strips)) return [];
  if (!strips[0].entries.includes('')) return [];
  const spacersAmong = (count: number, isEmpty: (index: number) => boolean, side: number) => {
    const box = side / (count - side + 1);
    const places = range(count).filter((index) => index % (box + 1) === box);
    return Number.isInteger(box) && box > 1 && places.every(isEmpty) ? places : undefined;
  };
  return range(Math.min(strips.length, 36) + 1).flatMap((side) => {
    const rows = side > 3 && spacersAmong(strips.length, (row) => !strips[row].entries.some(Boolean), side);
    const columns =
      rows && spacersAmong(widthOf(strips), (column) => strips.every(({ entries }) => !entries[column]), side);
    if (
      !rows ||
      !columns ||
      columns.length === 0 ||
      (rows.length > 0 && (rows.length + 1) * (columns.length + 1) !== side)
    )
      return [];
    const kept = strips
      .filter((_, row) => !rows.includes(row))
      .map((strip) => ({ ...strip, entries: strip.entries.filter((_, column) => !columns.includes(column)) }));
    return { ...draftOf(kept, 'with empty cells between its boxes'), rules: { boxRows: columns.length + 1 } };
  });
}

/** A magic square may have the total of each line in its right margin, in its bottom one or in both. */
function withoutTotals(strips: Strip[], { notation }: Page): Draft[] {
  if (notation.isBoard || !(notation.zeroIsBlank || notation.isSigned)) return [];
  return [strips.length, strips.length - 1].flatMap((side) => {
    const square = crop(strips, { top: 0, left: 0, rows: side, columns: side });
    const beside = strips
      .slice(0, side)
      .map(({ entries }) => entries.slice(side).filter((entry) => !/^(?:=|[-=]>|→)?$/.test(entry)));
    const below = (strips[side]?.entries ?? []).filter(Boolean);
    const [total, other] = new Set([...beside.flat(), ...below]);
    const areWhole =
      beside.every(({ length }) => length === beside[0].length && length < 2) &&
      (side === strips.length || below.length >= side);
    const isTotal =
      total && !other && isNumber(total) && Number(total) > (notation.isSigned ? 0 : valueLimit(notation, side));
    if (side < 3 || !areWhole || !isTotal || widthOf(square) !== side || !isEven(square)) return [];
    return { ...draftOf(square, `with the total, ${total}, in its margin`), rules: { sum: Number(total) } };
  });
}
