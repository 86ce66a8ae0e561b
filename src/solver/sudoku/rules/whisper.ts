import { pairwise } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { lineOrLoop } from './forms.ts';

export const whisper = defineRule({
  type: 'whisper',
  noun: 'whisper line',
  aliases: ['German whisper'],
  fpuzzles: { key: 'whispers', look: { colour: 'green' } },
  form: lineOrLoop,
  value: { min: 1, byDefault: (side) => Math.ceil(side / 2) },
  sentence: ({ value }) => `Neighbours on a whisper line differ by at least ${value}.`,
  compile: ({ cells, value }) => pairwise(cells, (a, b) => Math.abs(a - b) >= value),
});
