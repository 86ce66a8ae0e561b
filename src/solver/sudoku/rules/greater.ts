import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { pair } from './forms.ts';

export const greater = defineRule({
  type: 'greater',
  noun: 'sign',
  aliases: ['greater than', 'inequality'],
  fpuzzles: { look: { mark: '>' } },
  form: pair,
  sentence: () => 'A sign between two cells points to the smaller value.',
  compile: ({ cells: [a, b] }) => [binary(a, b, (x, y) => x > y)],
});
