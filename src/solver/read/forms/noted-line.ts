import { isSquare } from '../../core/numbers.ts';
import { type Field, gridAmong, longFields } from '../fields.ts';
import { type Form, squareDraft } from '../form.ts';
import { hasOnlyGridCharacters } from '../marks.ts';
import { manyPuzzlesError } from '../one-line.ts';
import { countCellMarks, hasCapitalisedWord, hasWord, isFooter, isProse, isTitle, shapeOf } from '../prose.ts';
import { charactersOf, type Row } from '../rows.ts';
import { isHeader } from '../size-line.ts';

const MIN_CELLS = 16;
const MAX_LINES = 40;

/** A whole grid on one line, with a rating, a comment or its solution beside it, or a title above. */
export const notedLine: Form = (page) => {
  const { rows } = page;
  if (page.format !== 'auto' || rows.length > MAX_LINES) return undefined;
  const row = rows.find((each) => !isProse(each) && charactersOf(each.text).length >= MIN_CELLS);
  if (!row) return undefined;
  // Characters that make a square are the grid, unless some are plainly words, or stand beside a grid to solve.
  const all = rows.map(({ text }) => text).join(' ');
  const fields = longFields(row.text.replaceAll('=', ' '));
  const field = gridAmong(fields);
  const isLong = field !== undefined && field.text.length >= 81;
  const hasNotes =
    hasCapitalisedWord(all) ||
    (isLong && (page.solves || (hasWord(all) && !/[a-wyz]/i.test(field.text) && /[h-wyz]/.test(all))));
  if (isSquare(charactersOf(all).length) && hasOnlyGridCharacters(all) && !hasNotes) return undefined;

  const grid = field && standsAlone(field, fields, row) ? field.text : withoutWords(row.text);
  if (!isSquare(grid.length) || grid.length < MIN_CELLS || ![...grid].every(page.marks.isCharacter)) return undefined;
  const side = Math.sqrt(grid.length);
  const shape = shapeOf([grid], side, 'chars');
  const isHeading = (other: Row) => isProse(other) || isHeader(other.text, side) || isTitle(other.text, shape);
  const skipped = rows.filter((other) => other !== row);
  if (
    !skipped.every((other) =>
      other.line < row.line ? isHeading(other) : isProse(other) || isFooter(other.text, shape),
    )
  )
    return undefined;
  return squareDraft('chars', [{ row, entries: [...grid] }], skipped);
};

/** Whether the rest of the line is the solution and notes, and not more of the grid. */
function standsAlone(grid: Field, fields: Field[], row: Row): boolean {
  const twins = fields.filter((field) => field !== grid && field.text.length === grid.text.length);
  if (twins.some(({ text }) => !solves(text, grid.text))) throw manyPuzzlesError(row.line);
  const marksElsewhere = [grid, ...twins].reduce(
    (count, { text }) => count - countCellMarks(text),
    countCellMarks(row.text),
  );
  return marksElsewhere <= (grid.text.length >= 81 ? 60 : 7);
}

const solves = (solution: string, puzzle: string) =>
  !/[.*_?-]/.test(solution) && [...puzzle].every((entry, cell) => entry === solution[cell] || /[0.*_?x-]/i.test(entry));

/** A spaced grid ends where words or a sign such as `ED=` or `(` begin. */
function withoutWords(text: string): string {
  const end = text.search(/\s(?:\p{Lu}\p{Ll}{2}|[A-Z]{2}=|[#(])/u);
  return charactersOf(end < 0 ? text : text.slice(0, end));
}
