// Take blank cells that all have the candidates a and b, such that each house or cage that they touch holds two of them.
// If they held only a and b, swapping those values would keep every rule and every sum, and give a second solution. So in
// a puzzle with one solution, one of the cells holds an extra candidate. Four such cells make a unique rectangle.
import type { Budget } from '../../core/budget.ts';
import type { Deduction } from '../../model/deduction.ts';
import { unitsOf } from '../units.ts';
import type { SudokuBoard, SudokuTechnique } from './board.ts';
import { inTenths, removing } from './deductions.ts';
import { type Escape, nakedWithExtras, sameExtra } from './escapes.ts';
import { cellsAt, type House } from './layout.ts';
import { type Bits, both, either, has, isSingle, membersOf, only, setOf, sizeOf, without } from './sets.ts';
import { findSubset } from './subsets.ts';
import { marksIn, wordsFor } from './words.ts';

/** Longer loops are past a person's sight, and their number grows steeply with the side. */
const MAX_CELLS = 18;

const rateLoop = (length: number) => (length >= 10 ? 5 : 4.3 + length / 20);

/** Visits each loop whose first cell with just the two values is `start`, if its extras are of a kind that can be used. */
function forEachLoop(board: SudokuBoard, start: number, budget: Budget, visit: (loop: number[]) => void): void {
  const { groups, groupsOf } = unitsOf(board.model);
  const { marks } = board;
  const pair = marks[start];
  const loop: number[] = [];
  const held = new Uint8Array(groups.length);
  const lacksPartner = (group: number) => held[group] === 1;
  const add = (cell: number, extraCells: number, extras: Bits) => {
    loop.push(cell);
    for (const group of groupsOf[cell]) held[group]++;
    budget.spend(2 * board.side);
    // The group that has waited longest goes first, which ends a hopeless loop early.
    const lonely = loop.find((one) => groupsOf[one].some(lacksPartner));
    if (lonely === undefined) visit(loop.slice());
    else if (loop.length < MAX_CELLS) {
      for (const next of groups[groupsOf[lonely].find(lacksPartner) as number]) {
        if (both(marks[next], pair) !== pair || (marks[next] === pair && next < start) || loop.includes(next)) continue;
        if (groupsOf[next].some((group) => held[group] === 2)) continue;
        const more = either(extras, marks[next] - pair);
        const count = extraCells + (marks[next] === pair ? 0 : 1);
        if (count <= 2 || isSingle(more)) add(next, count, more);
      }
    }
    for (const group of groupsOf[cell]) held[group]--;
    loop.pop();
  };
  add(start, 0, 0);
}

/** Type 4: one of the two cells holds a loop value, so the other value in either would complete the pattern. */
function lockedValue(board: SudokuBoard, house: House, cells: number[], pair: Bits): Escape | undefined {
  const index = membersOf(pair).find((one) => sizeOf(board.placesIn(house, one)) === 2);
  if (index === undefined) return undefined;
  const other = pair - only(index);
  const argue = () => {
    const say = wordsFor(board);
    return `one of ${say.cells(cells)} holds some other value, and the other holds ${say.value(index)}, which has no other place in ${house.name}`;
  };
  return { removed: marksIn(board, cells, other), helpers: [], argue };
}

/** Type 3, hidden: at most one of the two cells holds a loop value, so they count as one place in a hidden set. */
function hiddenWithPair(
  board: SudokuBoard,
  house: House,
  cells: number[],
  pair: Bits,
  extras: Bits,
  size: number,
  budget: Budget,
) {
  const own = setOf(cells.map((cell) => house.cells.indexOf(cell)));
  const forPair = membersOf(pair).reduce((all, index) => either(all, board.placesIn(house, index)), 0);
  const conclude = (others: Bits, positions: Bits): Escape | undefined => {
    const values = pair + others;
    const helpers = cellsAt(house, without(positions, own));
    const removed = marksIn(board, helpers).filter(({ index }) => !has(values, index));
    const argue = () => {
      const say = wordsFor(board);
      return `${say.cells(cells)} hold at most one of ${say.values(values)}, whose only other ${helpers.length > 1 ? 'places' : 'place'} in ${house.name}, ${say.cells(helpers)}, must take the rest`;
    };
    return removed.length > 0 ? { removed, helpers, argue } : undefined;
  };
  if (size === 2) return sizeOf(forPair) === 3 ? conclude(0, forPair) : undefined;
  const sets = board
    .placesByIndex(house)
    .map((places, index) => (places === 0 || has(pair + extras, index) ? 0 : either(places, forPair)));
  return findSubset(sets, size - 2, size + 1, budget, conclude);
}

type Offer = (type: number, bonus: number, found: Escape | undefined) => void;

function offerEscapes(board: SudokuBoard, loop: number[], pair: Bits, budget: Budget, offer: Offer): void {
  const cells = loop.filter((cell) => board.marks[cell] !== pair);
  const extras = cells.reduce((all, cell) => either(all, board.marks[cell] - pair), 0);
  if (cells.length === 1) {
    const argue = () => `${wordsFor(board).cell(cells[0])}, the only one with other candidates, holds one of those`;
    offer(1, 0, { removed: marksIn(board, cells, pair), helpers: [], argue });
  } else if (isSingle(extras)) offer(2, 0, sameExtra(board, cells, extras));
  if (cells.length !== 2) return;
  for (const house of board.housesOf(cells)) {
    offer(4, 0, lockedValue(board, house, cells, pair));
    const blanks = board.blanks[house.id];
    for (let size = 2; size <= 4 && 2 * size <= blanks && !isSingle(extras); size++) {
      offer(3, (size - 1) / 10, nakedWithExtras(board, house, cells, extras, size, budget));
      if (2 * size < blanks) offer(3, (size - 2) / 10, hiddenWithPair(board, house, cells, pair, extras, size, budget));
    }
  }
}

function explain(board: SudokuBoard, loop: number[], pair: Bits, { removed, argue, helpers }: Escape) {
  const say = wordsFor(board);
  return {
    text: `If ${say.cells(loop)} held only ${say.values(pair)}, those could swap places, and the puzzle would have two solutions. So ${argue()}: ${say.removal(removed)}.`,
    because: [...marksIn(board, loop), ...marksIn(board, helpers)],
  };
}

export const uniqueLoop: SudokuTechnique = {
  name: 'unique_loop',
  leastRating: 4.5,
  assumesUniqueness: true,
  find(board, budget) {
    let best: Deduction | undefined;
    let bestType = 0;
    for (const start of board.cellsWith(2, 2)) {
      const pair = board.marks[start];
      forEachLoop(board, start, budget, (loop) =>
        offerEscapes(board, loop, pair, budget, (type, bonus, found) => {
          const rating = inTenths(rateLoop(loop.length) + bonus);
          if (!found?.removed.length || (best && (rating - best.rating || type - bestType) >= 0)) return;
          best = removing('unique_loop', rating, found.removed, () => explain(board, loop, pair, found));
          bestType = type;
        }),
      );
    }
    return best;
  },
};
