import { equalSums } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';

export const regionSum = defineRule({
  type: 'regionSum',
  noun: 'region sum line',
  fpuzzles: { key: 'regionsumline', look: { colour: 'blue' } },
  form: line(),
  sentence: () => 'A region sum line has the same sum each time that it passes through a box or region.',
  draw: ({ cells }, pen) => pen.band(cells, 'blue', 'slotted'),
  compile({ cells }, { areas }) {
    const areaOf = (cell: number) => areas.findIndex((area) => area.cells.includes(cell));
    const stretches: number[][] = [];
    for (const [place, cell] of cells.entries()) {
      if (place === 0 || areaOf(cell) !== areaOf(cells[place - 1])) stretches.push([]);
      stretches[stretches.length - 1].push(cell);
    }
    // The shortest says most about the sum.
    const [shortest, ...others] = stretches.sort((a, b) => a.length - b.length);
    return others.map((other) => equalSums(shortest, other));
  },
});
