import { distinct, pairwise } from '../../model/primitives.ts';
import { circle } from '../drawing/paths.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';
import { walkLines } from './propose.ts';

export const thermo = defineRule({
  type: 'thermo',
  noun: 'thermometer',
  aliases: ['thermometer'],
  fpuzzles: { key: 'thermometer' },
  form: line(),
  sentence: () => 'Values rise along a thermometer, from its bulb.',
  draw({ cells }, pen) {
    if (pen.line(cells, { ink: 'grey', texture: 'thick', branches: true }))
      pen.stamp([cells[0]], (at) => circle(at, 15), { fill: 'grey' });
    else pen.note();
  },
  limits: ({ cells: { length } }, { side }) =>
    `The bulb of a thermometer of ${length} is at most ${side + 1 - length}, and its tip at least ${length}.`,
  compile: ({ cells }) => [...pairwise(cells, (a, b) => a < b), distinct(cells)],
  variant: 'thermo',
  propose: (solution, random, drawing) =>
    walkLines(solution, random, drawing, {
      longest: 7,
      canStart: (values) => values.every((value, place) => place === 0 || value > values[place - 1]),
    }).map((cells) => ({ cells })),
});

export const slowThermo = defineRule({
  type: 'slowThermo',
  noun: 'slow thermometer',
  fpuzzles: { key: 'slowthermometer', look: { colour: 'lavender', ends: 'bulb' } },
  form: line(),
  sentence: () => 'Values never fall along a slow thermometer, from its bulb.',
  draw({ cells }, pen) {
    if (!pen.line(cells, { ink: 'grey', texture: 'hollow', branches: true, clearance: () => [17, 0] }, 'Hollow line'))
      return pen.note();
    pen.stamp([cells[0]], (at) => circle(at, 13.5), { stroke: 'grey', width: 3 });
  },
  compile: ({ cells }) => pairwise(cells, (a, b) => a <= b),
});
