import { listed } from '../core/words.ts';
import { cellName } from '../grid/grid.ts';
import { type Model, valueAt } from '../grid/model.ts';
import type { Mark } from './deduction.ts';

/** A reader loses the thread of a longer list. */
export const MOST_LISTED = 8;

/** As `listed`, but a long list is cut short: "a, b, c and 20 others". */
export const someOf = (items: readonly (string | number)[], last = 'and'): string =>
  items.length <= MOST_LISTED
    ? listed(items, last)
    : `${items.slice(0, MOST_LISTED - 2).join(', ')} ${last} ${items.length - MOST_LISTED + 2} others`;

/** "5 in r1c2" */
export const markName = (model: Model, { cell, index }: Mark): string =>
  `${valueAt(model, index)} in ${cellName(cell, model.shape)}`;
