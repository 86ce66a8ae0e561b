import { distinct } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { anyCells } from './forms.ts';

export const different = defineRule({
  type: 'different',
  noun: 'extra region',
  aliases: ['extra region', 'Windoku', 'window', 'hyper', 'asterisk', 'girandola', 'argyle'],
  fpuzzles: { key: 'extraregion' },
  form: anyCells,
  sentence: () => 'No value repeats in an extra region.',
  draw({ cells }, pen) {
    const isOn = (step: number, first: number) =>
      cells.toSorted((a, b) => a - b).every((cell, place) => cell === first + place * step);
    const { side } = pen;
    if (cells.length === side && (isOn(side + 1, 0) || isOn(side - 1, side - 1))) {
      pen.slash(Math.min(...cells), Math.max(...cells));
      pen.sentence = 'No value repeats on a marked diagonal.';
    } else if (pen.shade([cells], 'solid')) {
      pen.sentence = 'No value repeats in a shaded region.';
      pen.unite(cells, 'region');
    } else {
      pen.note(`No value repeats in ${cells.map(pen.name).join(', ')}.`);
    }
  },
  compile: ({ cells }) => [distinct(cells)],
});
