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
    const partners = (value: number) => Math.max(0, value - gap) + Math.max(0, side + 1 - gap - value);
    const having = (count: number) =>
      [...new Set(lost)].filter((value) => partners(value) === count).sort((a, b) => a - b);
    const [none, one] = [listed(having(0), 'or'), listed(having(1), 'or')];
    const facts = [
      none && `a ${none} cannot stand on a whisper line, as no value is ${gap} or more away`,
      one && `a ${one} has only one value ${gap} or more away, so its neighbours on a whisper line must be equal`,
    ].filter(Boolean);
    return facts.length > 0 && lost.every((value) => partners(value) < 2) ? `${facts.join('; ')}.` : undefined;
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
