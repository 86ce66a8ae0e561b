import type { Rule } from '../../model/model.ts';
import { binary } from '../../model/primitives.ts';
import { defineRule, unmarkedNeighbours } from './define.ts';
import { pair } from './forms.ts';
import { freePairs } from './propose.ts';

const inRatio = (a: number, b: number, ratio: number) => a === ratio * b || b === ratio * a;
// Constraints that share a function share a table in the engines.
const areConsecutive = (a: number, b: number) => Math.abs(a - b) === 1;
const areDouble = (a: number, b: number) => inRatio(a, b, 2);
const areNotConsecutive = (a: number, b: number) => Math.abs(a - b) !== 1;
const areNotDouble = (a: number, b: number) => !inRatio(a, b, 2);
const isDot = ({ type }: Rule) => type === 'difference' || type === 'ratio';

export const difference = defineRule({
  type: 'difference',
  noun: 'white dot',
  aliases: ['white dot', 'Kropki', 'consecutive'],
  fpuzzles: { key: 'difference' },
  form: pair,
  value: { min: 0, byDefault: () => 1 },
  sentence: ({ value }) =>
    value === 1
      ? 'Cells joined by a plain white dot are consecutive.'
      : `Cells joined by a white dot marked ${value} differ by ${value}.`,
  draw: ({ cells, value }, pen) => pen.dot(cells, 'white', value === 1 ? '' : String(value)) || pen.note(),
  compile: ({ cells: [a, b], value }) => [
    binary(a, b, value === 1 ? areConsecutive : (x, y) => Math.abs(x - y) === value),
  ],
  variant: 'kropki',
  propose: (solution, _, drawing) =>
    freePairs(drawing)
      .filter(([a, b]) => Math.abs(solution[a] - solution[b]) === 1)
      .map((cells) => ({ cells })),
});

export const ratio = defineRule({
  type: 'ratio',
  noun: 'black dot',
  aliases: ['black dot', 'Kropki'],
  fpuzzles: { key: 'ratio' },
  form: pair,
  value: { min: 1, byDefault: () => 2 },
  sentence: ({ value }) =>
    value === 2
      ? 'Of two cells joined by a plain black dot, one is double the other.'
      : `Of two cells joined by a black dot marked ${value}, one is ${value} times the other.`,
  draw: ({ cells, value }, pen) => pen.dot(cells, 'jet', value === 2 ? '' : String(value)) || pen.note(),
  compile: ({ cells: [a, b], value }) => [binary(a, b, value === 2 ? areDouble : (x, y) => inRatio(x, y, value))],
  variant: 'kropki',
  propose: (solution, _, drawing) =>
    freePairs(drawing)
      .filter(([a, b]) => inRatio(solution[a], solution[b], 2))
      .map((cells) => ({ cells })),
});

export const nonconsecutive = defineRule({
  type: 'nonconsecutive',
  noun: 'nonconsecutive rule',
  inWords: '(?:cannot|can.t|not|never|no) .{0,40}(?<!non.?)consecutive',
  fpuzzles: { key: 'nonconsecutive' },
  sentence: () => 'Cells that share an edge with no dot on it are not consecutive.',
  compile: (_, puzzle) => unmarkedNeighbours(puzzle, isDot).map(([a, b]) => binary(a, b, areNotConsecutive)),
  variant: 'kropki',
});

export const noRatio = defineRule({
  type: 'noRatio',
  noun: 'no-ratio rule',
  inWords: '(?:cannot|can.t|not|never|no) .{0,40}(?:ratio|double)',
  fpuzzles: {
    key: 'ratio',
    layout: 'negative',
    // Some programs then forbid each ratio that a dot shows.
    mayDiffer: (_, { rules }) => rules.some(({ type, value = 2 }) => type === 'ratio' && value !== 2),
  },
  sentence: () => 'Of cells that share an edge with no dot on it, neither is double the other.',
  compile: (_, puzzle) => unmarkedNeighbours(puzzle, isDot).map(([a, b]) => binary(a, b, areNotDouble)),
  variant: 'kropki',
});
