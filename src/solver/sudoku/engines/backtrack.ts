import { countBits, filled, lowestBit } from '../../core/numbers.ts';
import type { Search } from '../../core/search.ts';
import type { Givens } from '../../grid/rules.ts';
import type { Boxes } from '../boxes.ts';

/**
 * The plain engine, for grids too small to repay any set-up. It keeps the set of values used in each unit, and fills
 * the cell with the fewest candidates, or else a value that has one place left in some unit. Sets are bits of a
 * small integer, so the side is at most 30.
 */
export function backtrackSudoku(givens: Givens, boxes: Boxes, search: Search): void {
  const { size, units, unitsOf } = boxes;
  const all = (1 << size) - 1;
  const values = givens.slice();
  const used = filled(units.length, 0);
  const candidates = filled(values.length, 0);
  const toggle = (cell: number, bit: number) => {
    for (let index = 3 * cell; index < 3 * cell + 3; index++) used[unitsOf[index]] ^= bit;
  };
  values.forEach((value, cell) => {
    if (value !== 0) toggle(cell, 1 << (value - 1));
  });

  const tightestCell = () => {
    let best = -1;
    for (let cell = 0, fewest = size + 1; cell < values.length && fewest > 1; cell++) {
      const taken = used[unitsOf[3 * cell]] | used[unitsOf[3 * cell + 1]] | used[unitsOf[3 * cell + 2]];
      candidates[cell] = values[cell] === 0 ? all & ~taken : 0;
      if (values[cell] !== 0 || countBits(candidates[cell]) >= fewest) continue;
      fewest = countBits(candidates[cell]);
      best = cell;
    }
    return best;
  };

  /** Narrows one cell's candidates to a value that has no other place, or to nothing if one has none. */
  const hiddenSingle = () => {
    for (let unit = 0; unit < units.length; unit++) {
      let once = 0;
      let twice = 0;
      for (const cell of units[unit]) {
        twice |= once & candidates[cell];
        once |= candidates[cell];
      }
      const isStuck = (once | used[unit]) !== all;
      if (!isStuck && once === twice) continue;
      const bit = isStuck ? 0 : 1 << lowestBit(once ^ twice);
      const cell = units[unit].find((each) => (candidates[each] & bit) === bit) as number;
      candidates[cell] = bit;
      return cell;
    }
    return undefined;
  };

  const fill = () => {
    search.budget.spend(1 + (values.length >> 1));
    const tightest = tightestCell();
    if (tightest < 0) {
      search.found(values);
      return;
    }
    const cell = countBits(candidates[tightest]) > 1 ? (hiddenSingle() ?? tightest) : tightest;
    for (let options = candidates[cell]; options !== 0; options &= options - 1) {
      values[cell] = lowestBit(options) + 1;
      toggle(cell, options & -options);
      fill();
      toggle(cell, options & -options);
      values[cell] = 0;
    }
  };
  fill();
}
