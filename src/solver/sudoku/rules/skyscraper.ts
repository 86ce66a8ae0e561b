import { automaton } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { rowOrColumn } from './forms.ts';

export const skyscraper = defineRule({
  type: 'skyscraper',
  noun: 'skyscraper clue',
  fpuzzles: { key: 'skyscraper', look: { ends: 'square' } },
  form: rowOrColumn,
  value: { min: 0 },
  sentence: () => 'A skyscraper clue counts the values in its row or column that are higher than all before them.',
  draw({ cells }, pen) {
    pen.sentence = `Boxed number outside: ${pen.sentence}`;
    pen.outside(cells, 'square');
  },
  gist: ({ cells, value }, { cell, line }) =>
    `Looking along ${line(cells)} from ${cell(cells[0])}, ${value} ${value === 1 ? 'value is' : 'values are'} higher than all before.`,
  compile({ cells, value: count }, { side }) {
    // The state is 64 times the number seen, plus the highest.
    const next = (state: number, value: number, place: number) => {
      const [seen, highest] = [state >> 6, state & 63];
      // The values differ, so the highest of the first five is at least 5.
      if (Math.max(value, highest) <= place) return undefined;
      if (value <= highest) return value < highest ? state : undefined;
      return seen < count ? 64 * (seen + 1) + value : undefined;
    };
    return [automaton(cells, next, (state) => state === 64 * count + side, `skyscraper ${count}`)];
  },
});
