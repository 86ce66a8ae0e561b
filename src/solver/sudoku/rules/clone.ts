import { binary } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const clone = defineRule({
  type: 'clone',
  noun: 'clone',
  fpuzzles: { key: 'clone' },
  form: anyCells,
  needs: 'copy',
  faultOf: ({ cells, copy }) => (copy.length === cells.length ? undefined : 'a copy with as many cells as it has'),
  sentence: () => 'Clones hold the same values in the same places.',
  draw({ cells, copy }, pen) {
    const isShifted = cells.every(
      (cell, place) =>
        copy[place] - cell === copy[0] - cells[0] && pen.apart(cell, copy[place]) === pen.apart(cells[0], copy[0]),
    );
    if (!isShifted || !pen.isJoined(cells) || !pen.shade([cells, copy], 'hatched')) {
      return pen.note(`${cells.map((cell, place) => `${pen.name(cell)} = ${pen.name(copy[place])}`).join(', ')}.`);
    }
    pen.tag([Math.min(...cells), Math.min(...copy)]);
    pen.sentence =
      'Two hatched shapes with the same small letter are clones, which hold the same values in the same places.';
  },
  compile: ({ cells, copy }) => cells.map((cell, place) => binary(cell, copy[place], (a, b) => a === b)),
});
