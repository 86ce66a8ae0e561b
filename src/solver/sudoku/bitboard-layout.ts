// A set of cells is three words of 27 bits. A board has such a set for each value, of the cells that may take it.
import { hasOnly, type Model, perRules } from '../model/model.ts';
import { unitsOf } from './units.ts';

const MAX_SIDE = 9;
export const WORD = 27;
/** A board is, for each value, its places and the units that still lack it; and then the blanks. */
export const STRIDE = 4;
export const LACKING = 3;
export const BLANKS = MAX_SIDE * STRIDE;
/** Last, for each value, the sum of its words when it was last searched for hidden singles. */
export const SWEPT = BLANKS + 3;
export const BOARD = SWEPT + MAX_SIDE;

/** Each guess copies the board. No search is under way while another starts, so all share the stack. */
export const stack = new Int32Array(BOARD * (3 * WORD + 2));

export const suitsBitboard = (model: Model): boolean =>
  model.values.length <= MAX_SIDE && hasOnly(model, 'allDifferent');

/** The cells of each unit, what each placement rules out, and a board with no givens. */
export const tablesOf = perRules((model) => {
  const { groups, groupsOf } = unitsOf(model);
  const units = new Int32Array(STRIDE * groups.length);
  for (const [unit, cells] of groups.entries()) {
    for (const cell of cells) units[STRIDE * unit + Math.floor(cell / WORD)] |= 1 << (cell % WORD);
  }
  // By cell: what a value keeps when it is placed there, laid out as in a board.
  const kept = new Int32Array(STRIDE * groupsOf.length).fill(-1);
  const empty = new Int32Array(BOARD).fill(-1, SWEPT);
  for (const [cell, own] of groupsOf.entries()) {
    empty[BLANKS + Math.floor(cell / WORD)] |= 1 << (cell % WORD);
    for (const unit of own) {
      for (let word = 0; word < 3; word++) kept[STRIDE * cell + word] &= ~units[STRIDE * unit + word];
      kept[STRIDE * cell + LACKING] &= ~(1 << unit);
    }
  }
  for (let value = 0; value < model.values.length; value++) {
    empty.copyWithin(STRIDE * value, BLANKS, BLANKS + 3)[STRIDE * value + LACKING] = (1 << groups.length) - 1;
  }
  return { units, kept, empty };
});
