import { distinct, sumTo } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** Stated in `cages`, which never overlap. */
export const cage = defineRule({
  type: 'cage',
  noun: 'cage',
  form: anyCells,
  sentence: () => 'The values in a cage differ, and add up to its sum.',
  compile: ({ cells, value }) =>
    [distinct(cells), ...(Number.isNaN(value) ? [] : [sumTo(cells, value)])].map((primitive) => ({
      ...primitive,
      role: 'cage',
    })),
});
