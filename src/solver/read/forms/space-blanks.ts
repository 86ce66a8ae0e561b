import { PuzzleError } from '../../core/errors.ts';
import { type Form, squareDraft } from '../form.ts';
import { type Row, wordsOf } from '../rows.ts';

/** A 9x9 with a space for each blank, in one line of 81 or nine of 9. Trimmed lines cannot be told from broken. */
export const spaceBlanks: Form = ({ lines, format, notation, solves }) => {
  if (format !== 'auto' || notation.zeroIsBlank || notation.isSigned || ![1, 9].includes(lines.length))
    return undefined;
  if (lines.some(({ text }) => /[^1-9 ]/.test(text))) return undefined;
  if (lines.some(({ text }) => text.length !== 81 / lines.length)) {
    if (solves && lines.length === 1) refuseTrimmed(lines[0]);
    return undefined;
  }
  // Evenly spaced digits are only spaced.
  const whole = lines.map(({ text }) => text).join('\n');
  if (!/\d\d/.test(whole) && !/\d {2}(?: {2})*\d/.test(whole)) return undefined;
  const strips = lines.map((row) => ({ row, entries: Array.from(row.text, (character) => character.trim()) }));
  return squareDraft('chars', strips);
};

function refuseTrimmed({ text, line }: Row): void {
  const isUneven = new Set(wordsOf(text).map(({ length }) => length)).size > 2 && /\d {2}/.test(text);
  if (text.length < 60 || text.length > 85 || !isUneven) return;
  const message = `This looks like a 9x9 with spaces for blanks, but it has ${text.length} characters, not 81. Write - for each blank.`;
  throw new PuzzleError('not_square', message, { line });
}
