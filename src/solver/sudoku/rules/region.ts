import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** Stated in `regions`, which take the place of the boxes. Its `value` is its number. */
export const region = defineRule({
  type: 'region',
  noun: 'region',
  aliases: ['jigsaw', 'irregular'],
  form: anyCells,
  sentence: () => 'No value repeats in a region with a heavy outline.',
  draw({ cells }, pen) {
    pen.border(cells);
    pen.unite(cells, 'region');
  },
  compile: ({ cells, value }) => [{ type: 'allDifferent', role: 'region', name: `region ${value}`, cells }],
});
