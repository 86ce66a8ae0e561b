import type { Primitive } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** Stated in `cages`, which never overlap. */
export const cage = defineRule({
  type: 'cage',
  noun: 'cage',
  aliases: ['killer'],
  form: anyCells,
  sentence: () => 'The values in a cage differ, and add up to its sum.',
  draw({ cells, value }, pen) {
    pen.enclose(cells, value, [2.4, 1.6]);
    pen.sentence = Number.isNaN(value)
      ? 'No value repeats in a dashed cage.'
      : 'A dashed cage has no repeats, and adds up to its small number.';
    pen.unite(cells, 'cage');
  },
  compile({ cells, value: total }) {
    const group: Primitive = { type: 'allDifferent', role: 'cage', cells };
    return Number.isNaN(total) ? [group] : [group, { type: 'sum', role: 'cage', cells, total }];
  },
});
