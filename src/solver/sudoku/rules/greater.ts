import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { pair } from './forms.ts';
import { freePairs } from './propose.ts';

const isGreater = (a: number, b: number) => a > b;

export const greater = defineRule({
  type: 'greater',
  noun: 'sign',
  tool: 'Greater than',
  aliases: ['greater than', 'inequality'],
  fpuzzles: { look: { mark: '>' } },
  form: pair,
  sentence: () => 'A sign between two cells points to the smaller value.',
  draw: ({ cells }, pen) => pen.sign(cells) || pen.note(`${cells.map(pen.name).join(' is greater than ')}.`),
  gist: ({ cells: [a, b] }, { cell }) => `By the sign between them, ${cell(a)} is greater than ${cell(b)}.`,
  compile: ({ cells: [a, b] }) => [binary(a, b, isGreater)],
  variant: 'greater',
  // By custom the signs stand within the boxes.
  propose: (solution, _, drawing) =>
    freePairs(drawing)
      .filter(([a, b]) => drawing.areas.some(({ cells }) => cells.includes(a) && cells.includes(b)))
      .map((cells) => ({ cells: cells.sort((a, b) => solution[b] - solution[a]) })),
});
