import { automaton, binary } from '../../model/primitives.ts';
import { diamond, type Point } from '../drawing/paths.ts';
import { defineRule } from './define.ts';
import { line } from './forms.ts';

/** For each inner cell, an automaton that reads the two ends and then that cell. */
function againstEnds(
  cells: readonly number[],
  key: string,
  allows: (value: number, low: number, high: number) => boolean,
) {
  const next = (state: number, value: number, place: number) => {
    if (place < 2) return 64 * state + value;
    const ends = [state >> 6, state & 63];
    return allows(value, Math.min(...ends), Math.max(...ends)) ? 0 : undefined;
  };
  return cells
    .slice(1, -1)
    .map((inner) => automaton([cells[0], cells[cells.length - 1], inner], next, () => true, key));
}

export const between = defineRule({
  type: 'between',
  noun: 'between line',
  fpuzzles: { key: 'betweenline' },
  form: line(3),
  sentence: () => 'The values on a between line lie strictly between those in its two circles.',
  draw: ({ cells }, pen) => pen.dumbbell(cells, { ink: 'pencil', texture: 'thin' }),
  gist: ({ name, cells }, { cell }) =>
    `The values on ${name} lie strictly between those in its circles, ${cell(cells[0])} and ${cell(cells[cells.length - 1])}.`,
  compile: ({ cells }) => againstEnds(cells, 'between', (value, low, high) => low < value && value < high),
});

export const lockout = defineRule({
  type: 'lockout',
  noun: 'lockout line',
  fpuzzles: {
    key: 'lockout',
    look: { colour: 'navy', ends: 'diamond' },
    mayDiffer: ({ value = 4 }, { side }) => value !== 4 || side !== 9,
  },
  form: line(),
  value: { min: 0, byDefault: () => 4 },
  sentence: ({ value }) =>
    `The diamonds of a lockout line differ by at least ${value}, and the values on it lie strictly outside them.`,
  draw({ cells }, pen) {
    const clearance = ({ x, y }: Point) => 18 / (Math.abs(x) + Math.abs(y));
    if (!pen.line(cells, { ink: 'blue', texture: 'thin', clearance: (way) => [clearance(way), clearance(way)] }))
      return pen.note();
    pen.stamp([cells[0], cells[cells.length - 1]], (at) => diamond(at, 18), { stroke: 'blue', width: 2 });
  },
  compile: ({ cells, value: gap }) => [
    binary(cells[0], cells[cells.length - 1], (a, b) => Math.abs(a - b) >= gap),
    ...againstEnds(cells, `lockout ${gap}`, (value, low, high) => high - low >= gap && (value < low || value > high)),
  ],
});
