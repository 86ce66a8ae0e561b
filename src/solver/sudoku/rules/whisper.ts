import { pairwise } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { lineOrLoop } from './forms.ts';
import { walkLines } from './propose.ts';

const usualGap = (side: number) => Math.ceil(side / 2);

export const whisper = defineRule({
  type: 'whisper',
  noun: 'whisper line',
  aliases: ['German whisper'],
  fpuzzles: { key: 'whispers', look: { colour: 'green' } },
  form: lineOrLoop,
  value: { min: 1, byDefault: usualGap },
  sentence: ({ value }) => `Neighbours on a whisper line differ by at least ${value}.`,
  draw: ({ cells }, pen) => pen.band(cells, 'green', 'plain'),
  compile: ({ cells, value }) => pairwise(cells, (a, b) => Math.abs(a - b) >= value),
  variant: 'whisper',
  propose(solution, random, drawing) {
    const gap = usualGap(drawing.side);
    const canStart = (values: number[]) =>
      values.every((value, place) => place === 0 || Math.abs(value - values[place - 1]) >= gap);
    return walkLines(solution, random, drawing, { longest: 8, canStart }).map((cells) => ({ cells }));
  },
});
