import type { Rule } from '../../model/model.ts';
import { binary, sumTo } from '../../model/primitives.ts';
import { defineRule, unmarkedNeighbours } from './define.ts';
import { anyCells } from './forms.ts';
import { freePairs } from './propose.ts';

const makeNoXV = (a: number, b: number) => a + b !== 5 && a + b !== 10;
const isXV = ({ type, cells, value }: Rule) => type === 'sum' && cells.length === 2 && (value === 5 || value === 10);

export const sum = defineRule({
  type: 'sum',
  noun: 'sum',
  tool: 'Sum, X or V',
  aliases: ['XV'],
  fpuzzles: { key: 'xv', layout: 'edge', words: { 5: 'V', 10: 'X' } },
  form: anyCells,
  value: { min: 0 },
  sentence: () => 'Cells marked with a sum add up to it, and may repeat. V is 5, and X is 10.',
  draw({ cells, value }, pen) {
    const numeral = { 5: 'V', 10: 'X' }[value];
    if (cells.length === 2 && pen.between(cells, numeral ?? String(value), !numeral)) {
      pen.sentence = numeral
        ? 'Two cells with a V between them add up to 5, and with an X to 10.'
        : 'A boxed number between two cells is their sum.';
    } else if (pen.isJoined(cells) && pen.enclose(cells, value)) {
      pen.sentence = 'The values in a thin, unbroken outline add up to its small number, and may repeat.';
    } else {
      pen.note(`${cells.map(pen.name).join(' + ')} = ${value}.`);
    }
  },
  gist: ({ cells, value }, { cell }) =>
    cells.length === 2
      ? `The mark on ${cell(cells[0])} and ${cell(cells[1])} says that they add up to ${value}.`
      : undefined,
  compile: ({ cells, value }) => [
    cells.length === 2 ? binary(cells[0], cells[1], (a, b) => a + b === value) : sumTo(cells, value),
  ],
  variant: 'xv',
  propose: (solution, _, drawing) =>
    freePairs(drawing)
      .map((cells) => ({ cells, value: solution[cells[0]] + solution[cells[1]] }))
      .filter(({ value }) => value === 5 || value === 10),
});

export const noXV = defineRule({
  type: 'noXV',
  noun: 'no-XV rule',
  inWords: '(?:cannot|can.t|not|never|no) .{0,40}5 or 10',
  fpuzzles: { key: 'xv', layout: 'negative' },
  sentence: () => 'Cells that share an edge with no X or V on it do not add up to 5 or 10.',
  compile: (_, puzzle) => unmarkedNeighbours(puzzle, isXV).map(([a, b]) => binary(a, b, makeNoXV)),
  variant: 'xv',
});
