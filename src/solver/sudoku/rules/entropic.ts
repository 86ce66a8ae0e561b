import { LIMITS } from '../../core/limits.ts';
import { binary, pairwise } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { lineOrLoop } from './forms.ts';

export const entropic = defineRule({
  type: 'entropic',
  noun: 'entropic line',
  aliases: ['entropy'],
  fpuzzles: { key: 'entropicline', look: { colour: 'peach' }, mayDiffer: (_, { side }) => side % 3 !== 0 },
  form: lineOrLoop,
  sentence: (_, side) =>
    `Any three cells in a row on an entropic line hold a low value (up to ${Math.floor(side / 3)}), a middle one (up to ${Math.floor((2 * side) / 3)}) and a high one.`,
  draw: ({ cells }, pen) => pen.band(cells, 'orange', 'dashed'),
  compile({ cells }, { side }) {
    const third = (value: number) => Math.ceil((3 * value) / side);
    return cycling(cells, 3, third);
  },
});

export const modular = defineRule({
  type: 'modular',
  noun: 'modular line',
  fpuzzles: { key: 'modularline', look: { colour: 'teal' }, mayDiffer: ({ value = 3 }) => value !== 3 },
  form: lineOrLoop,
  value: { min: 2, max: LIMITS.solveSide, byDefault: () => 3 },
  sentence: ({ value }) =>
    `Any ${value} cells in a row on a modular line leave different remainders when divided by ${value}.`,
  draw: ({ cells }, pen) => pen.band(cells, 'teal', 'zigzag'),
  compile: ({ cells, value: modulus }) => cycling(cells, modulus, (value) => value % modulus),
});

/** Any `period` cells in a row are of different classes. There are just so many classes, so they then repeat. */
const cycling = (cells: readonly number[], period: number, classOf: (value: number) => number) => [
  ...pairwise(cells, (a, b) => classOf(a) !== classOf(b), period - 1),
  ...cells.slice(period).map((cell, place) => binary(cells[place], cell, (a, b) => classOf(a) === classOf(b))),
];
