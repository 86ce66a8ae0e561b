import { PuzzleError } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { describeCell } from '../../model/cells.ts';
import { PENCIL_MARKS } from '../bare.ts';
import { isWrittenBlank } from '../marks.ts';

// Entries that are the pencil marks of a Sudoku, and not its values.

/** Where the mark for a digit, from 0, of a cell stands: nine in a row, or three rows of three in a 27x27 picture. */
const LAYOUTS = [
  (cell: number, digit: number) => 9 * cell + digit,
  (cell: number, digit: number) =>
    81 * Math.floor(cell / 9) + 27 * Math.floor(digit / 3) + 3 * (cell % 9) + (digit % 3),
];
/** Fewer digits than this in their places could be chance. */
const MIN_DIGITS = 17;

/** Sukaku: nine characters for each cell, of which the d-th is d if the cell may hold it. */
export function marksIn(entries: string[], line?: number): number[][] | undefined {
  if (entries.length !== PENCIL_MARKS) return undefined;
  const digits = entries.filter((entry) => !isWrittenBlank(entry)).length;
  for (const placeOf of LAYOUTS) {
    const isPlaced = (cell: number, digit: number) => entries[placeOf(cell, digit)] === String(digit + 1);
    const lists = range(81).map((cell) => range(9).flatMap((digit) => (isPlaced(cell, digit) ? digit + 1 : [])));
    if (lists.flat().length < Math.max(MIN_DIGITS, 0.9 * digits)) continue;
    const isStray = (cell: number) =>
      range(9).some((digit) => !isPlaced(cell, digit) && !isWrittenBlank(entries[placeOf(cell, digit)]));
    const stray = range(81).find(isStray);
    if (stray === undefined) return lists;
    const where = describeCell(stray, { rows: 9, columns: 9 });
    const message = `These are pencil marks, but a digit of ${where} is out of its place. The d-th of nine is d or a dot.`;
    throw new PuzzleError('syntax_error', message, line ? { line } : undefined);
  }
  return undefined;
}

/** A group of candidates for each cell, as in `1567 3 1567`. Above side 9, 12 is a number. */
export function groupsIn(entries: string[], side: number, isSudoku = false): number[][] | undefined {
  if (side < 4 || side > 9 || !entries.some((entry) => entry.length > 1 && !isWrittenBlank(entry))) return undefined;
  const digits = range(side).map((index) => index + 1);
  const isOpen = (group: string) => group === '' || isWrittenBlank(group);
  const lists = entries.map((group) => digits.filter((digit) => isOpen(group) || group.includes(String(digit))));
  if (entries.some((group, cell) => !isOpen(group) && lists[cell].length !== group.length)) return undefined;
  if (isSudoku) return lists;
  // With blanks, short groups are more likely the numbers of another kind of puzzle.
  return entries.some(isOpen) && !entries.some((group) => group.length > 2 && !isOpen(group)) ? undefined : lists;
}
