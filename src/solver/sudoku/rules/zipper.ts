import { equalSums } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';

export const zipper = defineRule({
  type: 'zipper',
  noun: 'zipper line',
  fpuzzles: { key: 'zipperline', look: { colour: 'pink' } },
  form: line(),
  sentence: () => 'Cells equally far from the middle of a zipper line have the same sum, which a middle cell holds.',
  draw: ({ cells }, pen) => pen.band(cells, 'pink', 'toothed'),
  compile({ cells }) {
    const pairs = cells.slice(0, cells.length >> 1).map((cell, place) => [cell, cells[cells.length - 1 - place]]);
    const [middle, ...others] = cells.length % 2 === 1 ? [[cells[pairs.length]], ...pairs] : pairs.toReversed();
    return others.map((other) => equalSums(middle, other));
  },
});
