import { distinct, pairwise } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const renban = defineRule({
  type: 'renban',
  noun: 'renban line',
  fpuzzles: { key: 'renban', layout: 'lines', look: { colour: 'purple' } },
  form: anyCells,
  sentence: () => 'A renban line holds a run of consecutive values, in any order.',
  compile: ({ cells }, { side }) => [
    distinct(cells),
    ...pairwise(cells.slice(0, side), (a, b) => a !== b && Math.abs(a - b) < cells.length, side),
  ],
});
