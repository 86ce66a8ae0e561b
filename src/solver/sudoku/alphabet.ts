import { invalidRequest, PuzzleError, quote } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { tidy } from '../core/text.ts';
import { describeCell, SYMBOLS } from '../model/cells.ts';
import type { Model } from '../model/model.ts';
import type { Sheet } from '../model/sheet.ts';

export const MIN_SIDE_FROM_ZERO = 16;
const runs: number[][] = [];

/**
 * Works out how a Sudoku spells its values, as docs/grids.md describes. `marked` holds the values of its pencil marks,
 * which choose among the alphabets that its givens allow.
 */
export function numberSudoku(sheet: Sheet, symbols?: string, marked?: Set<number>): Pick<Model, 'values' | 'givens'> {
  const { rows: side, entries } = sheet;
  const spelled = symbols === undefined ? undefined : parseSymbols(symbols, side);
  const zeroIsBlank = spelled
    ? !spelled.includes(0)
    : side < MIN_SIDE_FROM_ZERO || (!entries.includes(null) && zeroActsAsBlank(sheet));

  let firsts = [1, 10];
  if (!zeroIsBlank) firsts = sheet.format === 'chars' ? [0, 1, 10] : [1, 0, 10];
  if (marked) {
    const holdsMarks = (first: number) => +[...marked].every((value) => value >= first && value < first + side);
    firsts.sort((a, b) => holdsMarks(b) - holdsMarks(a));
  }
  const alphabets = spelled ? [spelled] : firsts.map((first) => runFrom(first, side));
  for (const values of alphabets) {
    const givens = new Array<number>(entries.length);
    const shift = 1 - values[0];
    let cell = 0;
    for (; cell < entries.length; cell++) {
      const entry = entries[cell];
      const isBlank = entry === null || (entry === 0 && zeroIsBlank);
      const index = isBlank ? 0 : spelled ? spelled.indexOf(entry) + 1 : entry + shift;
      if (!isBlank && (index < 1 || index > side)) break;
      givens[cell] = index;
    }
    if (cell === entries.length) return { values, givens };
  }
  throw outOfRangeError(sheet, alphabets, zeroIsBlank);
}

function runFrom(first: number, side: number): number[] {
  runs[64 * first + side] ??= range(side).map((index) => first + index);
  return runs[64 * first + side];
}

function zeroActsAsBlank({ rows: side, entries }: Sheet): boolean {
  if (entries.includes(side)) return true;
  const zeros = range(entries.length).filter((cell) => entries[cell] === 0);
  const sharesLine = (lineOf: (cell: number) => number) => new Set(zeros.map(lineOf)).size < zeros.length;
  return sharesLine((cell) => cell % side) || sharesLine((cell) => Math.floor(cell / side));
}

/** Below side 16, 0 is a blank. But beside another blank mark, it may be the first of the values 0 to n - 1. */
export function countedFromZero(sheet: Sheet): Sheet | undefined {
  const { rows: side, entries, rules } = sheet;
  if (side >= MIN_SIDE_FROM_ZERO || !entries.includes(0) || zeroActsAsBlank(sheet) || !entries.includes(null)) return;
  const about = `in which 0 is a value, and the values are 0 to ${side - 1}`;
  return { ...sheet, rules: { ...rules, symbols: SYMBOLS.slice(0, side) }, about };
}

function parseSymbols(symbols: string, side: number): number[] {
  const values = Array.from(tidy(symbols), (symbol) => Number.parseInt(symbol, 36));
  if (values.length === side && new Set(values).size === side && values.every((value) => value >= 0)) return values;
  throw invalidRequest(
    `symbols must be ${side} different characters from 0-9 and A-Z for a grid of side ${side}, not ${quote(symbols)}.`,
  );
}

/** Blames the first cell that is outside the alphabet that fits best. */
function outOfRangeError(sheet: Sheet, alphabets: number[][], zeroIsBlank: boolean): PuzzleError {
  const { rows: side, entries, format } = sheet;
  const given = entries.filter((entry): entry is number => entry !== null && !(entry === 0 && zeroIsBlank));
  const strays = alphabets.map((values) => given.filter((entry) => !values.includes(entry)));
  const best = strays.reduce((least, each, index) => (each.length < strays[least].length ? index : least), 0);
  const show = (value: number) => (format === 'chars' ? value.toString(36).toUpperCase() : String(value));
  const [stray] = strays[best];
  const values = alphabets[best];
  const allowed =
    alphabets.length === 1 ? values.map(show).join(' ') : `${show(values[0])} to ${show(values[side - 1])}`;
  const mayBeOtherKind = new Set(given).size === given.length && given.every((entry) => entry <= side * side);
  const cure = mayBeOtherKind
    ? 'No value repeats, so this may be another puzzle: set kind to numbrix, hidato or magic.'
    : `Mend the cell, or spell all ${side} values in the symbols option. If it is a blank, set blank=${show(stray)}.`;
  const where = describeCell(entries.indexOf(stray), sheet);
  return new PuzzleError(
    'value_out_of_range',
    `The value at ${where} is ${show(stray)}, but this Sudoku uses ${allowed}. ${cure}`,
  );
}
