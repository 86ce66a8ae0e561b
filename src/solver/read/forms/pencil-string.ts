import { range } from '../../core/numbers.ts';
import { toRows } from '../../model/cells.ts';
import { PENCIL_MARKS } from '../bare.ts';
import { gridField } from '../fields.ts';
import { type Form, squareDraft } from '../form.ts';
import { splitProse } from '../prose.ts';
import { charactersOf, mayBeRule, syntaxError } from '../rows.ts';

/** Where the mark for a digit, from 0, of a cell stands: nine in a row, or three rows of three in a 27x27 picture. */
const LAYOUTS = [
  (cell: number, digit: number) => 9 * cell + digit,
  (cell: number, digit: number) =>
    81 * Math.floor(cell / 9) + 27 * Math.floor(digit / 3) + 3 * (cell % 9) + (digit % 3),
];
/** Fewer digits than this in their places could be chance. */
const MIN_DIGITS = 17;

/** Sukaku: nine characters for each cell, of which the d-th is d if the cell may hold it. */
export const pencilString: Form = ({ rows, notation, format }) => {
  const length = rows.reduce((sum, { text }) => sum + text.length, 0);
  if (!notation.statesRules || format !== 'auto' || length < PENCIL_MARKS) return undefined;
  const { body, skipped } = splitProse(rows.filter((row) => !mayBeRule(row) || !row.text.includes('---|')));
  const field = body.length === 1 ? gridField(body[0].text)?.text : undefined;
  const marks = field?.length === PENCIL_MARKS ? field : body.map(({ text }) => charactersOf(text)).join('');
  if (marks.length !== PENCIL_MARKS || /[^\d.*_-]/.test(marks)) return undefined;

  const digits = marks.replace(/[^1-9]+/g, '').length;
  for (const placeOf of LAYOUTS) {
    const lists = range(81).map((cell) =>
      range(9).flatMap((digit) => (marks[placeOf(cell, digit)] === String(digit + 1) ? [digit + 1] : [])),
    );
    const placed = lists.flat().length;
    if (placed < Math.max(MIN_DIGITS, 0.9 * digits)) continue;
    if (placed < digits) {
      const isStray = (cell: number) =>
        range(9).some((digit) => !`${digit + 1}0.*_-`.includes(marks[placeOf(cell, digit)]));
      const cell = range(81).findIndex(isStray);
      const where = `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
      throw syntaxError(
        `These are pencil marks, but a digit of ${where} is out of its place. The d-th of nine is d or a dot.`,
        body[0],
      );
    }
    const entries = lists.map((list) => (list.length === 1 ? String(list[0]) : ''));
    const candidates = toRows({ rows: 9, columns: 9 }, (cell) => lists[cell]);
    return squareDraft('numbers', [{ row: body[0], entries }], skipped, { candidates });
  }
  return undefined;
};
