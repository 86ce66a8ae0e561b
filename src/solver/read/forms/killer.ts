import { PuzzleError, quote } from '../../core/errors.ts';
import { cellPosition } from '../../model/cells.ts';
import type { CellPosition } from '../../model/schema.ts';
import { type Form, squareDraft } from '../form.ts';
import { findAnnounced, requireRulesRead } from '../one-line.ts';
import { syntaxError } from '../rows.ts';

export const KILLER_SIGN = /(\d)x(\d):([a-z]{0,9}):([a-z]{1,9}):/i;
/** A cell's number is this many times the sum of its cage, plus a label. */
const LABELS = 256;

/** `3x3::k:` or, with diagonals, `3x3:d:k:`, and then a number for each cell. */
export const killer: Form = (page) => {
  const found = findAnnounced(page, KILLER_SIGN, /^[\d: ]+$/);
  const header = found && KILLER_SIGN.exec(found.row.text);
  if (!found || !header) return undefined;
  const { row, skipped } = found;
  requireRulesRead(page, 'a killer Sudoku', row);
  const [sign, height, width, options, type] = header;
  if (height !== width || height < '2' || !/^d?:k$/i.test(`${options}:${type}`)) {
    throw syntaxError(
      `${quote(sign)} is not read. A killer starts with 3x3::k: or, with diagonals, 3x3:d:k:.`,
      row,
      header.index,
    );
  }

  const side = Number(height) ** 2;
  const start = header.index + sign.length;
  const [body] = row.text
    .slice(start)
    .split('\n')
    .map((line) => line.trim())
    .join('')
    .split(/\s/, 1);
  const numbers = body.replace(/:$/, '').split(':');
  const stray = numbers.find((number) => !/^\d{1,9}$/.test(number));
  if (stray !== undefined)
    throw syntaxError(`A killer has a number between each two colons, not ${quote(stray)}.`, row);
  if (numbers.length !== side * side) {
    const message = `This killer has ${numbers.length} numbers, and needs one for each of its ${side * side} cells.`;
    throw new PuzzleError('not_square', message, { line: row.line });
  }

  const cellsOf = new Map<number, CellPosition[]>();
  for (const [cell, number] of numbers.map(Number).entries()) {
    if (number < LABELS) continue;
    if (!cellsOf.has(number)) cellsOf.set(number, []);
    cellsOf.get(number)?.push(cellPosition(cell, { rows: side, columns: side }));
  }
  const cages = [...cellsOf].map(([number, cells]) => ({ sum: Math.floor(number / LABELS), cells }));
  return squareDraft('numbers', [{ row, entries: numbers.map(() => '') }], skipped, {
    cages,
    diagonals: options !== '',
  });
};
