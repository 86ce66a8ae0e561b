import { capitalised } from '../../core/words.ts';
import { someOf } from '../../explain/words.ts';
import { cellName } from '../../model/cells.ts';
import type { Mark } from '../../model/deduction.ts';
import { type Sum, valueAt } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';

/** "3 + 4 - 2" */
export const sumText = (terms: readonly (number | string)[]): string => terms.join(' + ').replaceAll('+ -', '- ');

/** Phrases about one position. */
export function wordsFor(position: MagicPosition) {
  const { model, placed } = position;
  const cell = (one: number) => cellName(one, model.shape);
  const cells = (some: readonly number[], last?: string) => someOf(some.map(cell), last);
  const value = (index: number) => valueAt(model, index);
  const marks = (some: readonly number[]): Mark[] => some.map((one) => ({ cell: one, index: placed[one] }));
  return {
    cell,
    cells,
    value,
    marks,
    /** As `marks`, but with each candidate of a blank. */
    candidates: (some: readonly number[]): Mark[] =>
      some.flatMap((one) =>
        (placed[one] ? [placed[one]] : position.candidatesIn(one)).map((index) => ({ cell: one, index })),
      ),
    values: (indexes: readonly number[], last?: string) => someOf(indexes.map(value), last),
    /** A sentence on where the total comes from, where a reader may not know. */
    total(): string {
      const { total, hasSupply, lines, fullLine } = position;
      if (lines[0].total === undefined) return `Every line adds up to ${total}, as ${fullLine?.name} does. `;
      if (!hasSupply || !position.isStart) return '';
      const { rows } = model.shape;
      return `All the values add up to ${Number(total) * rows}, so each line makes ${Number(total) * rows} / ${rows} = ${total}. `;
    },
    /** "Row 1 has 20 of its 34, so r1c1 and r1c2 add up to 14" */
    need(line: Sum): string {
      const blanks = position.blanksIn(line);
      const rest = `${cells(blanks)} ${blanks.length > 1 ? 'add up to' : 'is'} ${position.needOf(line)}`;
      const terms = line.cells.filter((one) => placed[one] !== 0).map((one) => value(placed[one]));
      if (terms.length === 0) return `In ${line.name}, ${rest}`;
      const held = terms.length > 1 && terms.length <= 6 ? `${sumText(terms)} = ` : '';
      return `${capitalised(line.name)} has ${held}${position.sumOf(line)} and must make ${position.total}, so ${rest}`;
    },
  };
}
