import { PuzzleError } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { describeCell } from './cells.ts';
import type { Model } from './model.ts';
import type { Sheet } from './sheet.ts';

/** For the kinds whose values run from 1 to `greatest`. `cure` is added to the error for a given beyond it. */
export function numberFromOne(sheet: Sheet, greatest: number, cure = ''): Pick<Model, 'values' | 'givens'> {
  const { rows, columns, entries, format } = sheet;
  const givens = entries.map((entry) => entry ?? 0);
  const cell = givens.findIndex((given) => given < 0 || given > greatest);
  if (cell < 0) return { values: range(greatest).map((index) => index + 1), givens };
  const holes = entries.length - greatest;
  throw new PuzzleError(
    'value_out_of_range',
    `The value at ${describeCell(cell, sheet)} is ${givens[cell]}, but this ${rows}x${columns} grid${holes > 0 ? `, without its holes,` : ''} holds 1 to ` +
      `${greatest}, with - or 0 for a blank.${format === 'chars' && givens[cell] > 9 ? ' Each letter was read as a value, from 10 for A.' : ''}${cure}`,
  );
}
