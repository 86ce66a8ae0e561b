import { formatCount, PuzzleError } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import type { Warning } from '../../core/schema.ts';
import type { Word } from '../layout.ts';
import { type Layout, MAX_WORKING_SIZE, symbolAt, type Working } from '../layout.ts';
import { endColumnOf, type Mark, misfit } from './marks.ts';

/** What a recogniser makes of the text that is its own. */
export interface Recognised {
  layout: Layout;
  placements?: () => Iterable<Working>;
  warning?: Warning;
}

/** Whether a row may belong to the digit at a place. Rows count from the one nearest the units. */
export type Fits = (row: number, shift: number) => boolean;

export const isZeros = (word: Word): boolean => word.every((symbol) => symbol === ~0);

/** A row of zeros is printed with 0, or with the letter that its own digit has. */
export const mayBeZero = (word: Word, digit: number | undefined): boolean =>
  isZeros(word) || (digit !== undefined && digit >= 0 && word.every((symbol) => symbol === digit));

export function requireRoom(rows: Mark[], digits: Mark, name: string, numbers: Mark[]): void {
  const most = digits.cells.length;
  if (rows.length > most) {
    const digitCount = `${most} digit${most === 1 ? '' : 's'}`;
    throw misfit(
      rows[most],
      `The ${name} has ${digitCount}, and each gives one row at most. This row is one too many.`,
    );
  }
  const longest = numbers.reduce((length, { cells }) => Math.max(length, cells.length), 0);
  if (rows.length * longest <= MAX_WORKING_SIZE) return;
  throw new PuzzleError(
    'too_large',
    `In long working, the rows times the digits of the longest number make at most ${formatCount(MAX_WORKING_SIZE)}. ` +
      'Send the equation without its working.',
  );
}

/** A written 0 gives only a row of zeros, and no other digit does. The first digit gives a row, unless it may be zero. */
export function fitsDigits(words: Word[], digits: Word, leadingZeros: boolean): Fits {
  const zeroRows = words.map(isZeros);
  const firstHasRow = digits[0] >= 0 ? !leadingZeros : digits[0] !== ~0;
  return (row, shift) => {
    if (firstHasRow && row === words.length - 1 && shift !== digits.length - 1) return false;
    const digit = symbolAt(digits, shift);
    return digit >= 0 || (digit === ~0) === zeroRows[row];
  };
}

/** The place in `total` under which each row ends, if that gives the rows rising shifts that fit their digits. */
export function shiftsByColumn(rows: Mark[], total: Mark, digits: Word, fits: Fits, stride = 1): number[] | undefined {
  const places = new Map(total.cells.map(({ column }, index) => [column, total.cells.length - 1 - index]));
  const shifts = rows.map((row) => (places.get(endColumnOf(row)) ?? Number.NaN) / stride);
  const isSound = (shift: number, row: number) =>
    Number.isInteger(shift) && shift > (shifts[row - 1] ?? -1) && shift < digits.length && fits(row, shift);
  const withRow = new Set(shifts);
  const lacksRow = (place: number) => symbolAt(digits, place) < ~0 && !withRow.has(place);
  return shifts.every(isSound) && !range(digits.length).some(lacksRow) ? shifts : undefined;
}

/** Every way to give the rows rising shifts that fit. It meets no dead end, so each way takes linear time. */
export function* allShifts(rows: number, places: number, fits: Fits): Generator<number[]> {
  const latest: number[] = range(rows);
  for (let row = rows - 1, shift = places - 1; row >= 0; row--, shift--) {
    while (shift >= 0 && !fits(row, shift)) shift--;
    if (shift < 0) return;
    latest[row] = shift;
  }
  const shifts = range(rows);
  for (let moved = 0, shift = 0; moved >= 0; shift = shifts[moved] + 1) {
    for (let row = moved; row < rows; row++) {
      while (!fits(row, shift)) shift++;
      shifts[row] = shift++;
    }
    yield shifts.slice();
    moved = shifts.findLastIndex((last, row) => last < latest[row]);
  }
}

/** Working whose rows the text does not place. If no placement is possible, `fallback` shows that it has no solution. */
export function unplaced(placements: () => Iterable<Working>, fallback: Working): Recognised {
  const [layout = fallback, second] = placements();
  return { layout, placements: second && placements };
}

export const columnsIgnored = ({ line }: Mark, message: string): Warning => ({
  code: 'columns_ignored',
  message,
  line: line.number,
});

export const zerosAnywhere = (row: Mark, name: string): Warning =>
  columnsIgnored(
    row,
    `The rows do not line up, so the zeros of the ${name} were allowed anywhere. ` +
      'Indent each row so that it ends in the column of its own digit.',
  );
