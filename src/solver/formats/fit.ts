import { type Dialect, hasEmptyCsvCell, SPACED, tableDialects } from './dialects.ts';
import { entryValue, hasOnlyGridCharacters, isNumberOrBlank, wordsOf } from './entries.ts';
import type { Row, Rows } from './rows.ts';
import type { GridFormat } from './sheet.ts';
import { type Grid, requireReadableSide } from './square.ts';
import { isSizeLine, isTitle, shapeOf } from './titles.ts';

/** A row if it has the right number of entries, and otherwise a ruled line. */
const ROW_OR_RULE = /^[-*\s,;|]*$/;
/** Sides from which a title may stand above a grid, and from which separated entries are taken for numbers. */
const LEAST_CLEAR_SIDE = 3;
/** Below this side, a Sudoku has no use for X as a value. */
const X_IS_BLANK_BELOW = 16;

export const mayBeRule = ({ text }: Row): boolean => ROW_OR_RULE.test(text);

export interface FitOptions {
  /** Read only as numbers. */
  numbers?: boolean;
  /** Let an X stand among numbers, as the value that it has as a character. */
  allowX?: boolean;
}

interface Reading {
  format: GridFormat;
  dialect: Dialect;
  leastSide: number;
}

/** Looks for n rows of n entries. Tables come first, or their empty cells would be passed over as spacing. */
export function fitSquare({ rows, arrays }: Rows, { numbers = false, allowX = false }: FitOptions): Grid | undefined {
  if (arrays?.some(({ text }) => wordsOf(text).length !== arrays.length)) return undefined;
  const formats: GridFormat[] = numbers ? ['numbers'] : ['chars', 'numbers'];
  const leastSideAs = (format: GridFormat) => (format === 'chars' || arrays ? 1 : LEAST_CLEAR_SIDE);
  const tables = tableDialects(rows);
  const readings: Reading[] = [
    ...formats.flatMap((format) =>
      tables.map((dialect) => ({ format, dialect, leastSide: numbers ? 2 : leastSideAs(format) })),
    ),
    ...formats.map((format) => ({
      format,
      dialect: SPACED,
      leastSide: rows.some(hasEmptyCsvCell) ? LEAST_CLEAR_SIDE : leastSideAs(format),
    })),
  ];
  const lastSureRow = rows.findLast((row) => !mayBeRule(row));
  const rules = rows.filter(mayBeRule);
  for (const reading of readings) {
    const widths = (lastSureRow ? [lastSureRow] : rules.slice(0, 2)).map((row) => widthOf(row, reading));
    for (const size of new Set(widths)) {
      if (size < reading.leastSide || size > rows.length) continue;
      const grid = fitSide(rows, size, reading, allowX && size < X_IS_BLANK_BELOW);
      if (grid) return grid;
    }
  }
  return undefined;
}

const widthOf = (row: Row, { dialect, format }: Reading) => dialect(row.text, format)?.length ?? 0;

/** Works upwards, so that whatever is left above n good rows can be judged as a heading. */
function fitSide(rows: Row[], size: number, reading: Reading, allowX: boolean): Grid | undefined {
  const { format, dialect } = reading;
  const isEntry = (entry: string) => isNumberOrBlank(entry, allowX);
  const found: { row: Row; entries: string[] }[] = [];
  let above = rows.length;
  while (found.length < size) {
    if (above === 0) return undefined;
    const row = rows[--above];
    const entries = dialect(row.text, format);
    if (entries?.length !== size) {
      if (mayBeRule(row)) continue;
      return undefined;
    }
    if (format === 'chars' ? !hasOnlyGridCharacters(row.text) : !entries.every(isEntry)) return undefined;
    found.push({ row, entries });
  }

  const headings = rows.slice(0, above).filter((row) => !mayBeRule(row) || widthOf(row, reading) === size);
  if (headings.length > 0) {
    const texts = found.map(({ row }) => row.text);
    const shape = shapeOf(texts, size, format);
    const isHeading = ({ text }: Row) => isSizeLine(text, size) || isTitle(text, shape);
    if (size < LEAST_CLEAR_SIDE || !headings.every(isHeading)) return undefined;
  }
  requireReadableSide(size);
  const values: number[] = [];
  for (const { row, entries } of found.reverse()) for (const entry of entries) values.push(entryValue(entry, row));
  const mayHaveX = found.some(({ row }) => /x/i.test(row.text));
  return { size, format, values, mayHaveX, ignoredLines: headings.map(({ line }) => line) };
}
