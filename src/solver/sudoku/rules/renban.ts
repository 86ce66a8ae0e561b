import { mutual } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';
import { walkLines } from './propose.ts';

/** The longer a line that we set, the less it would say. */
const LONGEST_SET = 5;

const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;

export const renban = defineRule({
  type: 'renban',
  noun: 'renban line',
  fpuzzles: { key: 'renban', layout: 'lines', look: { colour: 'purple' } },
  form: anyCells,
  sentence: () => 'A renban line holds a run of consecutive values, in any order.',
  draw: ({ cells }, pen) => pen.band(pen.walk(cells), 'purple', 'spotted'),
  gist: ({ name, cells }) => `${name} holds a run of ${cells.length} consecutive values, in any order.`,
  compile: ({ cells }, { side }) => mutual(cells, side, (a, b) => a !== b && Math.abs(a - b) < cells.length),
  variant: 'renban',
  propose: (solution, random, drawing) =>
    walkLines(solution, random, drawing, {
      longest: LONGEST_SET,
      canStart: (values) => new Set(values).size === values.length && spanOf(values) <= LONGEST_SET,
      canEnd: (values) => spanOf(values) === values.length,
    }).map((cells) => ({ cells })),
});
