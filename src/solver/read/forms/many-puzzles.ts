import { isSquare } from '../../core/numbers.ts';
import { gridField } from '../fields.ts';
import type { Form } from '../form.ts';
import { manyPuzzlesError } from '../one-line.ts';
import { isProse } from '../prose.ts';
import { charactersOf, type Row, wordsOf } from '../rows.ts';

const MIN_CELLS = 81;
const SAMPLE = 20;

/** Refuses lines that are each a whole grid, which would otherwise be run together into a larger one. */
export const manyPuzzles: Form = ({ rows, solves, format, notation }) => {
  if (!solves || format !== 'auto' || rows.length < 2) return undefined;
  const isGrid = ({ text }: Row) => {
    if (text.length < MIN_CELLS) return false;
    if ((gridField(text)?.text.length ?? 0) >= MIN_CELLS) return true;
    const words = wordsOf(text);
    // One row of a board may have this many entries, and one row of numbers this many digits.
    if (notation.isBoard || (words.length > 9 && words.length < MIN_CELLS && !/[.*_]\d/.test(text))) return false;
    const cells = words.length < MIN_CELLS ? charactersOf(text).length : words.length;
    return cells >= MIN_CELLS && isSquare(cells) && (words.length >= MIN_CELLS || words.length !== rows.length);
  };
  const sample = rows.slice(0, SAMPLE).filter((row) => !isProse(row));
  const grids = sample.filter(isGrid);
  if (grids.length > 1 && 2 * grids.length > sample.length) throw manyPuzzlesError(grids[1].line);
  return undefined;
};
