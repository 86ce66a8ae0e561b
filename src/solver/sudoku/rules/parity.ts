import { domain } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const even = defineRule({
  type: 'even',
  noun: 'square',
  aliases: ['even/odd', 'odd/even'],
  fpuzzles: { key: 'even', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with a grey square is even.',
  compile: ({ cells }) => [domain(cells, (value) => value % 2 === 0)],
});

export const odd = defineRule({
  type: 'odd',
  noun: 'circle',
  aliases: ['even/odd', 'odd/even'],
  fpuzzles: { key: 'odd', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with a grey circle is odd.',
  compile: ({ cells }) => [domain(cells, (value) => value % 2 === 1)],
});
