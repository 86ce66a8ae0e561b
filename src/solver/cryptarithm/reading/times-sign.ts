import type { ColumnRow } from '../layout.ts';
import { type Cell, groupsOf, type Mark, numberOf } from './marks.ts';

export type Sign = ColumnRow['sign'];

/** A row that is one number. */
export interface SignedRow {
  number: Mark;
  /** The signs printed before it and after it. */
  sign?: Sign;
  after?: Sign;
}

/** Takes a row's cells from one edge inwards, and says whether the first is the times sign. */
type IsSign = (cells: Cell[]) => boolean;

const mayBeSign = ({ character }: Cell) => character === '*' || character === 'x' || character === 'X';
const isSpaced = (cells: Cell[]) => cells.length > 1 && groupsOf(cells).length === cells.length;
const gapAfter = (cells: Cell[], index: number) => Math.abs(cells[index + 1].column - cells[index].column);

/** `*` and `x` are scanned as a blank and a letter. This takes them off their numbers where they are the times sign. */
export function findTimesSigns(sections: SignedRow[][], blanks: string): void {
  takeSignRows(sections, blanks);
  const rows = sections.flat();
  const standsApart = apartTest(rows);
  for (const row of rows.slice(1)) take(row, 'sign', standsApart);
  rows.forEach((row, index) => {
    if (index + 1 < rows.length && !rows[index + 1].sign) take(row, 'after', standsApart);
  });

  const operands = sections.length > 1 ? sections[0] : rows.slice(0, 2);
  if (operands.length < 2 || operands.some(({ sign, after }) => sign || after)) return;
  const isLone = loneTest(rows, blanks);
  if (!take(rows[1], 'sign', isLone)) take(rows[0], 'after', isLone);
}

/** Whether a row such as `A * B` stands among rows whose digits touch, and so is a product and not one number. */
export function hasSpacedProduct(numbers: Cell[][]): boolean {
  const someTouch = numbers.some((cells) => groupsOf(cells).length < cells.length);
  return someTouch && numbers.some((cells) => isSpaced(cells) && cells.slice(1, -1).some(mayBeSign));
}

/** A `*` or an `x` on a line of its own, between two rows with no sign, is the sign, unless there are digits like it. */
function takeSignRows(sections: SignedRow[][], blanks: string): void {
  const textOf = ({ number }: SignedRow) => number.cells.map(({ character }) => character).join('');
  const between = sections.flatMap((rows) =>
    rows.filter(
      (row, index) =>
        index > 0 &&
        index + 1 < rows.length &&
        !(rows[index - 1].after || row.sign || row.after || rows[index + 1].sign),
    ),
  );
  const signs = new Set(between.filter((row) => /^[*x]$/.test(textOf(row)) && !blanks.includes(textOf(row))));
  if (signs.size === 0) return;
  const rest = sections
    .flat()
    .map((row) => (signs.has(row) ? '' : textOf(row)))
    .join('');
  for (const row of signs) {
    if (textOf(row) === '*' ? rest.includes('*') : /[\p{Ll}X]/u.test(rest) || !/\p{Lu}/u.test(rest)) return;
  }
  if (sections.some((rows) => rows.some((row, index) => signs.has(row) && signs.has(rows[index + 1])))) return;
  sections.forEach((rows, section) => {
    rows.forEach((row, index) => {
      if (signs.has(row)) rows[index + 1].sign = 'multiply';
    });
    sections[section] = rows.filter((row) => !signs.has(row));
  });
}

function take(row: SignedRow, edge: 'sign' | 'after', isSign: IsSign): boolean {
  const { line, cells } = row.number;
  const inwards = edge === 'sign' ? cells : cells.toReversed();
  if (row[edge] || cells.length < 2 || !mayBeSign(inwards[0]) || !isSign(inwards)) return false;
  row[edge] = 'multiply';
  row.number = numberOf(line, edge === 'sign' ? cells.slice(1) : cells.slice(0, -1));
  return true;
}

/** It is further from the number than the digits of a number are from each other. */
function apartTest(rows: SignedRow[]): IsSign {
  const digitsAreSpaced = rows.some(
    ({ number: { cells } }, index) =>
      isSpaced(cells) && (cells.length > 2 || index === rows.length - 1 || !cells.some(mayBeSign)),
  );
  return (cells) => {
    if (cells.length > 2) return gapAfter(cells, 0) > gapAfter(cells, 1);
    const pitch = digitsAreSpaced ? rows.find(({ number }) => number.cells.length > 1)?.number.cells : undefined;
    return gapAfter(cells, 0) > (pitch ? gapAfter(pitch, 0) : 1);
  };
}

/** In a puzzle with no other sign: it is the only one of its kind, so it is hardly a digit. */
function loneTest(rows: SignedRow[], blanks: string): IsSign {
  const characters = rows.flatMap(({ number }) => number.cells.map(({ character }) => character));
  const [first, second, product] = [rows[0], rows[1], rows[rows.length - 1]].map(({ number }) => number.cells.length);
  return (cells) => {
    const { character } = cells[0];
    const isOnlyOne = characters.indexOf(character) === characters.lastIndexOf(character);
    if (character === '*') return isOnlyOne;
    if (character === 'x' && characters.filter((other) => /\p{Ll}/u.test(other)).length === 1) return true;
    // Among spaced letters, it is the sign if the last row is long enough to be the product.
    return (
      gapAfter(cells, 0) > 1 &&
      product >= first + second - 2 &&
      (isOnlyOne || (rows.length > 4 && !blanks.includes(character)))
    );
  };
}
