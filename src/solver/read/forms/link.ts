import { PuzzleError, quote } from '../../core/errors.ts';
import { type Form, squareDraft } from '../form.ts';
import { manyPuzzlesError } from '../one-line.ts';
import { isProse } from '../prose.ts';
import { syntaxError } from '../rows.ts';

export const LINK_SIGN = /https?:\/\/|\bwww\.[a-z]/;
const CELLS = 81;
const OTHER_RULES = /killer|jigsaw|windoku|diagonal|sudoku-?x\b|x-?sudoku/i;

const runsIn = (url: string, pattern: RegExp) => (url.match(pattern) ?? []).filter(({ length }) => length === CELLS);

/** A URL that holds one run of 81 grid characters. Beside a grid, it is only a title. */
export const link: Form = ({ lines, solves }) => {
  const linked = lines.filter(({ text }) => LINK_SIGN.test(text));
  const others = lines.filter((row) => !LINK_SIGN.test(row.text) && row.text.trim() !== '');
  if (linked.length === 0 || !others.every(isProse)) return undefined;
  const [found, second] = linked.flatMap((row) => {
    const [url] = row.text.slice(row.text.search(LINK_SIGN)).split(/\s/, 1);
    // A run may touch a dot or a dash that is no part of it, as in `-003…300.html`.
    const runs = [/[\d.*_-]+/g, /[\d.]+/g, /\d+/g].map((pattern) => runsIn(url, pattern));
    const isWhole = (run: string) => runs[0].includes(run) || run.includes('0');
    return [...new Set(runs.find((some) => some.length > 0))].filter(isWhole).map((run) => ({ row, url, run }));
  });
  if (second) throw manyPuzzlesError(second.row.line);
  if (!found) {
    const message = `This link has no run of ${CELLS} grid characters, and links are not followed. Send the grid itself.`;
    throw new PuzzleError('not_square', message, { line: linked[0].line });
  }
  const { row, url, run } = found;
  const variant = OTHER_RULES.exec(url.replace(/^(?:https?:\/\/)?[^/?#]*/, ''));
  if (solves && variant) {
    throw syntaxError(
      `This link says ${quote(variant[0])}, but only its givens can be read. Send those, and the rules as options.`,
      row,
    );
  }
  return squareDraft('chars', [{ row, entries: [...run] }], [...others, ...linked.filter((other) => other !== row)]);
};
