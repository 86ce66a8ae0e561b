import { distinct } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const different = defineRule({
  type: 'different',
  noun: 'extra region',
  aliases: ['extra region', 'Windoku', 'window', 'hyper', 'asterisk', 'girandola', 'argyle'],
  fpuzzles: { key: 'extraregion' },
  form: anyCells,
  sentence: () => 'No value repeats in a shaded region, or on a marked diagonal.',
  compile: ({ cells }) => [distinct(cells)],
});
