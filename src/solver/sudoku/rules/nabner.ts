import { mutual } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const nabner = defineRule({
  type: 'nabner',
  noun: 'nabner line',
  fpuzzles: { key: 'nabner', layout: 'lines', look: { colour: 'yellow' } },
  form: anyCells,
  sentence: () => 'No two values on a nabner line are equal or consecutive.',
  draw: ({ cells }, pen) => pen.band(pen.walk(cells), 'yellow', 'beaded'),
  compile: ({ cells }, { side }) => mutual(cells, side, (a, b) => Math.abs(a - b) > 1),
});
