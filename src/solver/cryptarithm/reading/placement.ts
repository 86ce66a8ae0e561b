import { formatCount, PuzzleError } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { type Layout, MAX_WORKING_SIZE, symbolAt, type Word, type Working } from '../layout.ts';
import type { Pass } from './pass.ts';
import { endColumnOf } from './rows.ts';
import { type Mark, misfit } from './tokens.ts';

export interface Placed {
  layout: Layout;
  /** Present if the rows may belong to any digits that fit them. */
  placements?: () => Iterable<Working>;
}

/** Whether a row may belong to the digit at a place. Rows count from the one nearest the units. */
export type Fits = (row: number, shift: number) => boolean;

/** A question offers this many placements at most, and then all of them together. */
const MAX_OFFERED = 10;

export const isZeros = (word: Word): boolean => word.every((symbol) => symbol === ~0);

/** A row of zeros is printed with 0, or with the letter that its own digit has. */
export const mayBeZero = (word: Word, digit: number | undefined): boolean =>
  isZeros(word) || (digit !== undefined && digit >= 0 && word.every((symbol) => symbol === digit));

export function requireRoom(rows: Mark[], { cells }: Mark, name: string, numbers: Mark[]): void {
  const extra = rows[cells.length];
  if (extra) throw misfit(extra, `Each digit of the ${name} gives one row at most, so this row is one too many.`);
  if (numbers.every((number) => rows.length * number.cells.length <= MAX_WORKING_SIZE)) return;
  const limit = `the rows times the digits of the longest number make at most ${formatCount(MAX_WORKING_SIZE)}`;
  throw new PuzzleError('too_large', `In long working, ${limit}. Send the equation without its working.`);
}

/**
 * A written 0 gives only a row of zeros, and no other digit does. The first digit gives a row, unless it may be zero.
 */
export function fitsDigits(words: Word[], digits: Word, { rules }: Pass): Fits {
  const zeroRows = words.map(isZeros);
  const firstHasRow = digits[0] >= 0 ? !rules.leadingZeros : digits[0] !== ~0;
  return (row, shift) => {
    if (firstHasRow && row === words.length - 1 && shift !== digits.length - 1) return false;
    const digit = symbolAt(digits, shift);
    return digit >= 0 || (digit === ~0) === zeroRows[row];
  };
}

/** The places, from 0 for the units, of the digits that have no row and so are zero. */
function zeroPlaces(shifts: number[], digits: Word): number[] {
  const withRow = new Set(shifts);
  return range(digits.length).filter((place) => !withRow.has(place));
}

const mayBeZeros = (places: number[], digits: Word) => places.every((place) => symbolAt(digits, place) >= ~0);

/** The place in `total` under which each row ends, if that gives the rows rising shifts that fit their digits. */
export function shiftsByColumn(rows: Mark[], total: Mark, digits: Word, fits: Fits, stride = 1): number[] | undefined {
  const places = new Map(total.cells.map(({ column }, index) => [column, total.cells.length - 1 - index]));
  const shifts = rows.map((row) => (places.get(endColumnOf(row)) ?? Number.NaN) / stride);
  const isSound = (shift: number, row: number) =>
    Number.isInteger(shift) && shift > (shifts[row - 1] ?? -1) && shift < digits.length && fits(row, shift);
  return shifts.every(isSound) && mayBeZeros(zeroPlaces(shifts, digits), digits) ? shifts : undefined;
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

/** Working whose rows may stand anywhere. If no placement is possible, `fallback` shows that it has no solution. */
export function anywhere(placements: () => Iterable<Working>, fallback: Working): Placed {
  const [layout = fallback, second] = placements();
  return { layout, placements: second && placements };
}

/** For too few rows, whose columns do not place them. Undefined if the zeros may be anywhere. */
export function chooseShifts(
  rows: Mark[],
  digits: Word,
  fits: Fits,
  hasColumns: boolean,
  pass: Pass,
): number[] | undefined {
  const all: number[][] = [];
  for (const shifts of allShifts(rows.length, digits.length, fits)) if (all.push(shifts) > MAX_OFFERED) break;
  const ways = all.slice(0, MAX_OFFERED).filter((shifts) => mayBeZeros(zeroPlaces(shifts, digits), digits));
  const zeros = ways.map((shifts) => zeroPlaces(shifts, digits));
  if (ways.length > 1 || all.length > MAX_OFFERED) {
    const meanings = zeros.map((places) => places.map((place) => digits.length - place).reverse());
    const sentences = meanings.map((places) => `The rows leave out a 0 at place ${listed(places)} from the left.`);
    return ways[pass.choose(rows[0], ...sentences, 'The zeros that have no row may be anywhere.')];
  }
  // Columns that contradict the only placement are a sign of some other working, unless the zeros are written.
  if (ways.length === 1 && (!hasColumns || isZeros(zeros[0].map((place) => symbolAt(digits, place))))) return ways[0];
  throw misfit(rows[0], 'Expected a row for each digit that is not 0, which ends in the column of that digit.');
}
