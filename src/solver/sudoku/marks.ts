import { invalidRequest } from '../core/errors.ts';
import type { Rules } from '../model/schema.ts';
import { cellsOfTable } from './areas.ts';

type Marks = (readonly number[])[];

const pathTo = (cell: number, side: number) => `candidates[${Math.floor(cell / side)}][${cell % side}]`;

/** The pencil marks of each cell, in the puzzle's own values. */
export const readMarks = (candidates: NonNullable<Rules['candidates']>, side: number): Marks =>
  cellsOfTable('candidates', candidates, side, 'lists');

export function indexMarks(marks: Marks, values: readonly number[]): Marks {
  return marks.map((list, cell) => {
    const stray = list.findIndex((value) => !values.includes(value));
    if (stray < 0) return values.flatMap((value, index) => (list.includes(value) ? [index + 1] : []));
    const path = pathTo(cell, values.length);
    throw invalidRequest(`${path} has ${list[stray]}, and the values of this Sudoku are ${values.join(' ')}.`);
  });
}
