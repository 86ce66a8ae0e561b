import { range, sumOf } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { linesOf } from '../../model/lines.ts';
import { automaton } from '../../model/primitives.ts';
import { defineRule } from './define.ts';
import { rowOrColumn } from './forms.ts';
import { freeLines } from './propose.ts';

/** Between the crusts, the state is one more than the sum so far. */
const BEFORE = 0;
const AFTER = -1;

export const sandwich = defineRule({
  type: 'sandwich',
  noun: 'sandwich',
  fpuzzles: { key: 'sandwichsum' },
  form: rowOrColumn,
  value: { min: 0 },
  sentence: (_, side) => `A sandwich clue is the sum of the values between 1 and ${side} in its row or column.`,
  draw({ cells }, pen) {
    pen.sentence = `Bare number outside: ${pen.sentence}`;
    pen.outside(cells);
  },
  gist: ({ cells, value }, { line, side }) => `In ${line(cells)}, the values between 1 and ${side} add up to ${value}.`,
  limits({ cells, value: total }, { line, side }) {
    const fits = (count: number) => (count * (count + 3)) / 2 <= total && total <= (count * (2 * side - 1 - count)) / 2;
    const counts = range(side - 1).filter(fits);
    const width =
      total === 0 ? 'those two touch' : `they fill ${listed(counts, 'or')} ${counts.at(-1) === 1 ? 'cell' : 'cells'}`;
    return `In ${line(cells)}, the values between 1 and ${side} add up to ${total}, so ${width}.`;
  },
  compile({ cells, value: total }, { side }) {
    const next = (state: number, value: number) => {
      const isCrust = value === 1 || value === side;
      if (state === BEFORE) return isCrust ? 1 : BEFORE;
      if (state === AFTER) return isCrust ? undefined : AFTER;
      if (isCrust) return state === total + 1 ? AFTER : undefined;
      return state + value <= total + 1 ? state + value : undefined;
    };
    return [automaton(cells, next, (state) => (side === 1 ? total === 0 : state === AFTER), `sandwich ${total}`)];
  },
  variant: 'sandwich',
  propose(solution, _, drawing) {
    const lines = linesOf(drawing.side).map(({ cells }) => cells);
    return freeLines(lines, drawing).map((cells) => {
      const values = cells.map((cell) => solution[cell]);
      const crusts = [values.indexOf(1), values.indexOf(drawing.side)];
      return { cells, value: sumOf(values.slice(Math.min(...crusts) + 1, Math.max(...crusts))) };
    });
  },
});
