import { range } from '../core/numbers.ts';
import type { Strip } from './form.ts';
import { greatestOf, isBlankMark } from './marks.ts';

// The empty rows and columns that a spreadsheet leaves round a grid. The grid's own may be empty too.

export interface Area {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export const crop = (strips: Strip[], { top, left, rows, columns }: Area): Strip[] =>
  strips.slice(top, top + rows).map(({ row, entries }) => ({ row, entries: entries.slice(left, left + columns) }));

export const entriesIn = (strips: Strip[]): string[] =>
  ([] as string[]).concat(...strips.map(({ entries }) => entries));

/** The smallest area that holds every cell that is not empty. */
export function usedArea(strips: Strip[]): Area {
  const used = strips.filter(({ entries }) => entries.some(Boolean));
  if (used.length === 0) return { top: 0, left: 0, rows: 0, columns: 0 };
  const top = strips.indexOf(used[0]);
  const left = Math.min(...used.map(({ entries }) => entries.findIndex(Boolean)));
  const right = Math.max(...used.map(({ entries }) => entries.findLastIndex(Boolean)));
  return { top, left, rows: strips.indexOf(used[used.length - 1]) + 1 - top, columns: right + 1 - left };
}

/** A grid that writes its blanks has no empty cell of its own. */
export const writesBlanks = (entries: string[]): boolean =>
  !entries.includes('') && entries.some((entry) => isBlankMark(entry) || entry === '0' || entry === '-1');

/** The square within rows of one width, if only one square can be meant. */
export function trimToSquare(strips: Strip[]): Strip[] | undefined {
  const [height, width] = [strips.length, strips[0].entries.length];
  if (height === width) return strips;
  const used = usedArea(strips);
  const [least, largest] = [Math.max(used.rows, used.columns), Math.min(height, width)];
  if (least > largest) return undefined;

  const entries = entriesIn(crop(strips, used));
  const greatest = greatestOf(entries);
  const isWhole = used.rows === used.columns && least >= 3;
  if (isWhole && (writesBlanks(entries) || (least >= 6 && greatest === least))) return crop(strips, used);
  const endsInDelimiter = width === height + 1 && used.left + used.columns < width;
  if (endsInDelimiter) return crop(strips, { top: 0, left: 0, rows: height, columns: height });

  const suits = (side: number) => greatest === side || ((side - 1) ** 2 < greatest && greatest <= side ** 2);
  const sides = range(largest + 1).filter((side) => side >= Math.max(least, 3) && (least === largest || suits(side)));
  if (sides.length !== 1) return undefined;
  const [side] = sides;
  const top = startOf(side, used.top, used.rows, height);
  const left = startOf(side, used.left, used.columns, width);
  return top === undefined || left === undefined ? undefined : crop(strips, { top, left, rows: side, columns: side });
}

/** Where `side` lines start, if there is only one place from which they cover those that are used. */
function startOf(side: number, firstUsed: number, used: number, total: number): number | undefined {
  const earliest = Math.max(0, firstUsed + used - side);
  return earliest === Math.min(firstUsed, total - side) ? earliest : undefined;
}
