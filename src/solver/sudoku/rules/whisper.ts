import { range } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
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
  limits({ value: gap }, { side }, lost) {
    const stranded = range(side + 1).filter((value) => value > 0 && value <= gap && value + gap > side);
    const facts = [
      lost.some((value) => stranded.includes(value)) &&
        `a ${listed(stranded, 'or')} cannot stand on a whisper line, as no value is ${gap} or more away`,
      lost.some((value) => !stranded.includes(value)) &&
        `a value that has only one partner ${gap} or more away cannot stand between two cells of a whisper line that see each other`,
    ].filter(Boolean);
    return facts.length > 0 ? `${facts.join('; and ')}.` : undefined;
  },
  compile: ({ cells, value }) => pairwise(cells, (a, b) => Math.abs(a - b) >= value),
  variant: 'whisper',
  propose(solution, random, drawing) {
    const gap = usualGap(drawing.side);
    const canStart = (values: number[]) =>
      values.every((value, place) => place === 0 || Math.abs(value - values[place - 1]) >= gap);
    return walkLines(solution, random, drawing, { longest: 8, canStart }).map((cells) => ({ cells }));
  },
});
