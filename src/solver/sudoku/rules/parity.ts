import { domain } from '../../model/primitives.ts';
import { box, circle } from '../drawing/paths.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

/** The rim sets it apart from a bulb, and from any line or shading under it. */
const GREY = { fill: 'shade', stroke: 'pencil', width: 0.6 } as const;

export const even = defineRule({
  type: 'even',
  noun: 'square',
  tool: 'Even',
  aliases: ['even/odd', 'odd/even'],
  fpuzzles: { key: 'even', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with a grey square is even.',
  draw: ({ cells }, pen) => pen.stamp(cells, (at) => box(at, 25), GREY),
  compile: ({ cells }) => [domain(cells, (value) => value % 2 === 0)],
});

export const odd = defineRule({
  type: 'odd',
  noun: 'circle',
  tool: 'Odd',
  aliases: ['even/odd', 'odd/even'],
  fpuzzles: { key: 'odd', layout: 'cell' },
  form: anyCells,
  sentence: () => 'A cell with a grey circle is odd.',
  draw: ({ cells }, pen) => pen.stamp(cells, (at) => circle(at, 12.5), GREY),
  compile: ({ cells }) => [domain(cells, (value) => value % 2 === 1)],
});
