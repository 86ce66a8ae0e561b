import { listed } from '../../core/words.ts';
import { atLeast } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { corner } from './forms.ts';

export const quadruple = defineRule({
  type: 'quadruple',
  noun: 'quadruple',
  fpuzzles: { key: 'quadruple' },
  form: corner,
  needs: 'values',
  sentence: () => 'The values in a circle on a corner stand in the four cells round it.',
  draw: ({ cells, values }, pen) => pen.corner(cells, values) || pen.note(),
  gist: ({ name, values }) => `The four cells of ${name} must hold ${listed(values)}.`,
  compile: ({ cells, values }) =>
    [...new Set(values)].map((value) => atLeast(cells, value, values.filter((other) => other === value).length)),
});
