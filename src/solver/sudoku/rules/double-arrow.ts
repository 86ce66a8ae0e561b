import { equalSums } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';

export const doubleArrow = defineRule({
  type: 'doubleArrow',
  noun: 'double arrow',
  fpuzzles: { key: 'doublearrow', look: { colour: 'red', ends: 'circle' } },
  form: line(3),
  sentence: () => 'The values between the circles of a double arrow add up to the sum of the two in them.',
  draw: ({ cells }, pen) => pen.dumbbell(cells, { ink: 'pencil', texture: 'thin', heads: 'both' }),
  compile: ({ cells }) => [equalSums([cells[0], cells[cells.length - 1]], cells.slice(1, -1))],
});
