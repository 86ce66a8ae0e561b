import { PuzzleError } from '../core/errors.ts';
import { BLANK, describeCell, type Grid } from './grid.ts';
import { type Conflict, conflict, findRepeats, type Givens } from './rules.ts';

/** For the kinds that use each of 1 to n² once. */
export function interpretNumbers({ size, values, format }: Grid): { givens: Givens } {
  const cell = values.findIndex((value) => value > size * size);
  if (cell < 0) return { givens: values.map((value) => (value === BLANK ? 0 : value)) };
  throw new PuzzleError(
    'value_out_of_range',
    `The value at ${describeCell(cell, size)} is ${values[cell]}, but a ${size}x${size} grid holds 1 to ${size * size}` +
      `, with - or 0 for a blank.${format === 'chars' ? ' Each letter was read as a value, from 10 for A.' : ''}`,
  );
}

export const findRepeatedNumbers = (givens: Givens, size: number): Conflict[] =>
  findRepeats(givens, givens.keys()).map((cells) =>
    conflict(`${givens[cells[0]]} appears ${cells.length} times.`, cells, size),
  );
