import { range } from '../../core/numbers.ts';
import { distinct } from '../../model/primitives.ts';
import { defineRule } from './define.ts';

export const disjoint = defineRule({
  type: 'disjoint',
  noun: 'disjoint groups rule',
  inWords: 'same (?:place|position) .{0,30}box(?:es)?',
  aliases: ['disjoint group'],
  fpuzzles: { key: 'disjointgroups', mayDiffer: (_, { isJigsaw }) => isJigsaw },
  sentence: () => 'Cells in the same place of two boxes hold different values.',
  compile: (_, { side, areas }) =>
    range(side).map((place) => ({
      ...distinct(areas.map(({ cells }) => cells[place])),
      name: `place ${place + 1} of the boxes`,
    })),
});
