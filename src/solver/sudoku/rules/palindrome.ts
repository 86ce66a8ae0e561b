import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';

export const palindrome = defineRule({
  type: 'palindrome',
  noun: 'palindrome',
  fpuzzles: { key: 'palindrome' },
  form: line(),
  sentence: () => 'A palindrome reads the same from both ends.',
  draw: ({ cells }, pen) => pen.band(cells, 'grey', 'double'),
  compile: ({ cells }) =>
    cells
      .slice(0, cells.length >> 1)
      .map((cell, place) => binary(cell, cells[cells.length - 1 - place], (a, b) => a === b)),
});
