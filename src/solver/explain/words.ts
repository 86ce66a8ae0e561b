import { listed } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Mark } from '../model/deduction.ts';
import { type Model, valueAt } from '../model/model.ts';

/** A reader loses the thread of a longer list. */
export const MAX_LISTED = 8;

/** As `listed`, but a long list is cut short: "a, b, c and 20 others". */
export const someOf = (items: readonly (string | number)[], last = 'and'): string =>
  items.length <= MAX_LISTED
    ? listed(items, last)
    : `${items.slice(0, MAX_LISTED - 2).join(', ')} ${last} ${items.length - MAX_LISTED + 2} others`;

/** "5 in r1c2" */
export const markName = (model: Model, { cell, index }: Mark): string =>
  `${valueAt(model, index)} in ${cellName(cell, model.shape)}`;
