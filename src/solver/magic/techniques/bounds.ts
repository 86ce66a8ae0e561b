// The other blanks of a line hold unplaced values, so together they make no less than the smallest of those do, and no
// more than the largest. A value that would leave them more or less than that to make cannot stand in the line.

import { techniqueOver } from '../../explain/position.ts';
import type { Deduction, Mark } from '../../model/deduction.ts';
import { type Sum, valueAt } from '../../model/model.ts';
import type { MagicPosition } from './position.ts';
import { sumText, wordsFor } from './words.ts';

export const bounds = techniqueOver(
  'bounds',
  2.6,
  (position: MagicPosition) => (position.hasSupply ? position.lines : []),
  findBound,
);

function findBound(position: MagicPosition, line: Sum): Deduction | undefined {
  const { model, spare, unplaced } = position;
  const blanks = position.blanksIn(line);
  if (blanks.length < 3) return undefined;
  const need = position.needOf(line);
  const rising: number[] = [];
  for (const index of unplaced) for (let copy = 0; copy < spare[index]; copy++) rising.push(valueAt(model, index));
  position.budget.spend(10 * rising.length);
  for (const sign of [1, -1]) {
    const extremes = sign > 0 ? rising.slice(0, blanks.length - 1) : rising.slice(1 - blanks.length);
    const limit = extremes.reduce((left, value) => left - value, need);
    const removed: Mark[] = [];
    for (const cell of blanks) {
      for (const index of position.candidatesIn(cell)) {
        if (sign * (valueAt(model, index) - limit) > 0) removed.push({ cell, index });
      }
    }
    if (removed.length === 0) continue;
    const explain = () => {
      const say = wordsFor(position);
      const [bound, beyond] = sign > 0 ? ['smallest', 'over'] : ['largest', 'under'];
      const reach = `The ${extremes.length} ${bound} unplaced values make ${sumText(extremes)} = ${need - limit}`;
      return {
        text: `${say.total()}${say.need(line)}. ${reach}, so none of these cells is ${beyond} ${limit}.`,
        because: say.marks(line.cells),
      };
    };
    return { rating: 2.6, placed: [], removed, explain };
  }
  return undefined;
}
