import { automaton } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { rowOrColumn } from './forms.ts';

/** Until then, the state is 64 times the sum so far, plus X. */
const MET = -1;

export const xSum = defineRule({
  type: 'xSum',
  noun: 'X-sum',
  fpuzzles: { key: 'xsum', look: { ends: 'circle' } },
  form: rowOrColumn,
  value: { min: 0 },
  sentence: () => 'An X-sum clue is the sum of the first X values in its row or column, where X is the first.',
  draw({ cells }, pen) {
    pen.sentence = `Circled number outside: ${pen.sentence}`;
    pen.outside(cells, 'circle');
  },
  gist: ({ cells, value }, { cell, line }) =>
    `${line(cells)} starts at ${cell(cells[0])}, which says how many cells from there add up to ${value}.`,
  compile({ cells, value: total }, { side }) {
    const next = (state: number, value: number, place: number) => {
      if (state === MET) return MET;
      const [sum, x] = [(state >> 6) + value, place === 0 ? value : state & 63];
      if (place + 1 === x) return sum === total ? MET : undefined;
      // The rest differ, so they make at least 1 + 2 + …, and at most as much counted down from the side.
      const left = x - place - 1;
      const least = (left * (left + 1)) / 2;
      return sum + least <= total && total <= sum + left * (side + 1) - least ? 64 * sum + x : undefined;
    };
    return [automaton(cells, next, (state) => state === MET, `xSum ${total}`)];
  },
});
