import { PuzzleError, quote } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { toRows } from '../../model/cells.ts';
import { type Form, squareDraft } from '../form.ts';
import { findAnnounced } from '../one-line.ts';
import { syntaxError } from '../rows.ts';

export const HODOKU_SIGN = /^ {0,9}:\d{4}(?:-\w{1,4}){0,2}:\w{0,9}:/;

/** `:technique:digits:grid:deleted:…`, where + marks a placed digit, and 411 rules out a 4 in r1c1. */
export const hodoku: Form = (page) => {
  const found = findAnnounced(page, HODOKU_SIGN);
  if (!found) return undefined;
  const { row, skipped } = found;
  const [, , , grid, deletions = ''] = row.text.trimEnd().split(':', 5);
  const cells = grid.replaceAll('+', '');
  if (/[^\d.]/.test(cells)) throw syntaxError('The grid of a HoDoKu line holds only digits, dots and +.', row);
  if (cells.length !== 81) {
    const message = `The grid of this HoDoKu line has ${cells.length} entries, and needs 81.`;
    throw new PuzzleError('not_square', message, { line: row.line });
  }

  const deleted = new Set(deletions.split(' ').filter(Boolean));
  const stray = [...deleted].find((candidate) => !/^[1-9]{3}$/.test(candidate));
  if (stray)
    throw syntaxError(`A deleted candidate is a digit, a row and a column, such as 411, and not ${quote(stray)}.`, row);
  const digits = range(9).map((index) => index + 1);
  const leftIn = (cell: number) =>
    digits.filter((digit) => !deleted.has(`${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`));
  const rules = deleted.size > 0 ? { candidates: toRows({ rows: 9, columns: 9 }, leftIn) } : undefined;
  return squareDraft('chars', [{ row, entries: [...cells] }], skipped, rules);
};
