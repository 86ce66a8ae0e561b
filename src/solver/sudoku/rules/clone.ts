import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const clone = defineRule({
  type: 'clone',
  noun: 'clone',
  fpuzzles: { key: 'clone' },
  form: anyCells,
  needs: 'copy',
  faultOf: ({ cells, copy }) => (copy.length === cells.length ? undefined : 'a copy with as many cells as it has'),
  sentence: () => 'Clones, which are shaded alike, hold the same values in the same places.',
  compile: ({ cells, copy }) => cells.map((cell, place) => binary(cell, copy[place], (a, b) => a === b)),
});
