import { sumTo } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { diagonal } from './forms.ts';

export const littleKiller = defineRule({
  type: 'littleKiller',
  noun: 'little killer',
  fpuzzles: { key: 'littlekillersum' },
  form: diagonal,
  value: { min: 0 },
  sentence: () => 'A number with an arrow outside the grid is the sum of that diagonal, on which values may repeat.',
  compile: ({ cells, value }) => [sumTo(cells, value)],
});
