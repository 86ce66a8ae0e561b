// The techniques that assume uniqueness. Each finds a deadly pattern, which would give a second solution, and the extra
// candidates of which one must therefore be true. First come the conclusions that follow from that alone.
import type { Budget } from '../../core/budget.ts';
import { sumOf } from '../../core/numbers.ts';
import { listed } from '../../core/words.ts';
import { type Deduction, type Mark, removing, toTenths } from '../../model/deduction.ts';
import { withGivens } from '../../model/model.ts';
import type { Pattern } from '../../model/patterns.ts';
import { unitsOf } from '../units.ts';
import { easiestOf, SudokuBoard, type SudokuTechnique, unlessVisited } from './board.ts';
import { cellsAt, type House } from './geometry.ts';
import {
  type Bits,
  both,
  either,
  findSubset,
  has,
  isSingle,
  least,
  membersOf,
  only,
  setOf,
  sizeOf,
  without,
} from './sets.ts';
import { marksIn, wordsFor } from './words.ts';

/** What follows once a pattern is avoided. */
interface Conclusion {
  removed: Mark[];
  /** Goes on from "So ", without the removals. */
  argue(): string;
  /** Cells outside the pattern that the argument uses. */
  helpers: number[];
}

/** One of some cells holds a value, so their common peers do not. */
const sameExtra = (board: SudokuBoard, cells: number[], extra: Bits): Conclusion => ({
  removed: board.seenByAll(cells, least(extra)),
  helpers: [],
  argue: () => wordsFor(board).oneHolds(cells, least(extra)),
});

/** One of some cells of a house holds one of `extras`, so they count as one cell in a naked set of `size`. */
function nakedWithExtras(
  board: SudokuBoard,
  house: House,
  cells: number[],
  extras: Bits,
  size: number,
  budget: Budget,
): Conclusion | undefined {
  if (sizeOf(extras) > size) return undefined;
  const sets = house.cells.map((cell) =>
    cells.includes(cell) || board.marks[cell] === 0 ? 0 : either(board.marks[cell], extras),
  );
  return findSubset(sets, size - 1, size, budget, (positions, values) => {
    const helpers = cellsAt(house, positions);
    const others = house.cells.filter((cell) => !cells.includes(cell) && !helpers.includes(cell));
    const removed = marksIn(board, others, values);
    const argue = () => {
      const say = wordsFor(board);
      return `${say.cells(cells, 'or')} is ${say.values(extras, 'or')}, and with ${say.cells(helpers)} it uses up ${say.values(values)} in ${house.name}`;
    };
    return removed.length > 0 ? { removed, helpers, argue } : undefined;
  });
}

// Take blank cells that all have the candidates a and b, such that each house or cage that they touch holds two of them.
// If they held only a and b, swapping those values would keep every rule and every sum, and give a second solution. So in
// a puzzle with one solution, one of the cells holds an extra candidate. Four such cells make a unique rectangle.

/** Longer loops are past a person's sight, and their number grows steeply with the side. */
const MAX_CELLS = 18;
/** The most values of a naked set that a 9x9's rectangle can be part of. */
const MAX_SET = 7;

const rateLoop = (length: number) => (length >= 10 ? 5 : 4.3 + length / 20);

/**
 * Visits each loop whose first cell with just the two values is `start`, if its extras are of a kind that can be
 * used. Its cells have both values among their `open` ones.
 */
function forEachLoop(
  board: SudokuBoard,
  start: number,
  open: Bits[],
  maxCells: number,
  budget: Budget,
  visit: (loop: number[]) => void,
): void {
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
    const unpaired = loop.find((one) => groupsOf[one].some(lacksPartner));
    if (unpaired === undefined) visit(loop.slice());
    else if (loop.length < maxCells) {
      for (const next of groups[groupsOf[unpaired].find(lacksPartner) as number]) {
        const isEarlierStart = marks[next] === pair && next < start;
        if (both(open[next], pair) !== pair || both(marks[next], pair) === 0 || isEarlierStart || loop.includes(next))
          continue;
        if (groupsOf[next].some((group) => held[group] === 2)) continue;
        const own = without(marks[next], pair);
        const more = either(extras, own);
        const count = extraCells + (own === 0 ? 0 : 1);
        if (count <= 2 || isSingle(more)) add(next, count, more);
      }
    }
    for (const group of groupsOf[cell]) held[group]--;
    loop.pop();
  };
  add(start, 0, 0);
}

/** Type 4: one of the two cells holds a loop value, so the other value in either would complete the pattern. */
function lockedValue(board: SudokuBoard, house: House, cells: number[], pair: Bits): Conclusion | undefined {
  const index = membersOf(pair).find((one) => board.cellsFor(house, one).every((cell) => cells.includes(cell)));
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
  const conclude = (others: Bits, positions: Bits): Conclusion | undefined => {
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

type Offer = (type: number, bonus: number, found: Conclusion | undefined) => void;

/** Unless it `isThorough`, it leaves out a naked set where the rest of its house is a smaller hidden one. */
function offerConclusions(
  board: SudokuBoard,
  loop: number[],
  pair: Bits,
  isThorough: boolean,
  budget: Budget,
  offer: Offer,
): void {
  const cells = loop.filter((cell) => without(board.marks[cell], pair) !== 0);
  const extras = cells.reduce((all, cell) => either(all, without(board.marks[cell], pair)), 0);
  if (cells.length === 1) {
    const argue = () => `${wordsFor(board).cell(cells[0])}, the only one with other candidates, holds neither`;
    offer(1, 0, { removed: marksIn(board, cells, pair), helpers: [], argue });
  } else if (isSingle(extras)) offer(2, 0, sameExtra(board, cells, extras));
  if (cells.length !== 2) return;
  for (const house of board.housesOf(cells)) {
    offer(4, 0, lockedValue(board, house, cells, pair));
    const blanks = board.blanks[house.id];
    const largest = isThorough ? Math.min(MAX_SET, blanks - 2) : Math.min(4, blanks / 2);
    for (let size = 2; size <= largest && !isSingle(extras); size++) {
      offer(3, (size - 1) / 10, nakedWithExtras(board, house, cells, extras, size, budget));
      if (2 * size < blanks) offer(3, (size - 2) / 10, hiddenWithPair(board, house, cells, pair, extras, size, budget));
    }
  }
}

const RECTANGLES: Pattern[] = ['unique_rectangle_1', 'unique_rectangle_2', 'unique_rectangle_3', 'unique_rectangle_4'];

function explain(
  board: SudokuBoard,
  loop: number[],
  pair: Bits,
  type: number,
  { removed, argue, helpers }: Conclusion,
) {
  const say = wordsFor(board);
  return {
    text: `If ${say.cells(loop)} held only ${say.values(pair)}, those could swap places, and the puzzle would have two solutions. So ${argue()}: ${say.removal(removed)}.`,
    because: [...marksIn(board, loop), ...marksIn(board, helpers)],
    pattern: loop.length === 4 ? RECTANGLES[type - 1] : null,
  };
}

export const uniqueLoop: SudokuTechnique = {
  name: 'unique_loop',
  leastRating: 4.5,
  assumesUniqueness: true,
  patterns: RECTANGLES,
  find(board, budget, _, visit) {
    // `uniqueRectangle` lists them all.
    if (visit) return undefined;
    let best: Deduction | undefined;
    let bestType = 0;
    for (const start of board.cellsWith(2, 2)) {
      const pair = board.marks[start];
      forEachLoop(board, start, board.marks, MAX_CELLS, budget, (loop) =>
        offerConclusions(board, loop, pair, false, budget, (type, bonus, found) => {
          const rating = toTenths(rateLoop(loop.length) + bonus);
          const isBetter = !best || rating < best.rating || (rating === best.rating && type < bestType);
          if (!found?.removed.length || !isBetter) return;
          best = removing(rating, found.removed, () => explain(board, loop, pair, type, found));
          bestType = type;
        }),
      );
    }
    return best;
  },
};

/**
 * The swap needs only that the rules allow it. So a rectangle is still deadly where a corner has lost one of the two values
 * to an earlier step or to the player, which the scale does not count.
 */
export const uniqueRectangle: SudokuTechnique = easiestOf(
  { name: 'unique_loop', leastRating: 4.5, assumesUniqueness: true, patterns: RECTANGLES },
  (board, budget, offer) => {
    const unmarked = () => new SudokuBoard(withGivens(board.model, board.placed), budget).marks;
    const open = board.kept(uniqueRectangle, 0, sumOf(board.blanks), unmarked);
    for (const start of board.cellsWith(2, 2)) {
      const pair = board.marks[start];
      forEachLoop(board, start, open, 4, budget, (loop) =>
        offerConclusions(board, loop, pair, true, budget, (type, bonus, found) => {
          if (found) offer(removing(rateLoop(4) + bonus, found.removed, () => explain(board, loop, pair, type, found)));
        }),
      );
    }
  },
);

// A bivalue universal grave is a grid in which each blank cell has two candidates, and each missing value has two places
// in each house. From any solution of it, taking the other candidate in every cell gives a second. So if a puzzle with one
// solution would be such a grave but for some extra candidates, one of those is true. The swap could break a cage, so
// puzzles with cages are passed over.

/** The extras of each of `cells`, which are those with more than two candidates, if the rest is a grave. */
function findExtras(board: SudokuBoard, cells: number[]): Bits[] | undefined {
  const { marks, geometry } = board;
  // In a house with just one such cell, its extras are the values that have a third place there.
  const shownByHouse = cells.map((cell) => {
    const alone = geometry.memberships[cell].find(
      ({ house }) => !cells.some((other) => other !== cell && board.isIn(other, house)),
    );
    return alone
      ? setOf(board.candidatesIn(cell).filter((index) => sizeOf(board.placesIn(alone.house, index)) > 2))
      : 0;
  });
  const shared = membersOf(cells.reduce((all, cell) => both(all, marks[cell]), marks[cells[0]]));
  const leavesGrave = (extras: Bits[]) =>
    cells.every((cell, place) => sizeOf(without(marks[cell], extras[place])) === 2) &&
    geometry.houses.every((house) =>
      board.placesByIndex(house).every((places, index) => {
        const taken = cells.filter((cell, place) => has(extras[place], index) && board.isIn(cell, house));
        return places === 0 || sizeOf(places) - taken.length === 2;
      }),
    );
  return [shownByHouse, ...shared.map((index) => cells.map(() => only(index)))].find(leavesGrave);
}

/** The conclusions of types 1, 2, 4 and 3, each with its rating. */
function* conclusionsOf(
  board: SudokuBoard,
  cells: number[],
  extras: Bits[],
  budget: Budget,
): Generator<[number, Conclusion | undefined]> {
  const say = wordsFor(board);
  const all = extras.reduce(either);
  const usual = cells.map((cell, place) => without(board.marks[cell], extras[place]));
  if (cells.length === 1) {
    const argue = () => `${say.cell(cells[0])} is ${say.values(all, 'or')}`;
    yield [5.6, { removed: marksIn(board, cells, usual[0]), helpers: [], argue }];
  }
  if (isSingle(all)) yield [5.7, sameExtra(board, cells, all)];
  const houses = board.housesOf(cells);
  const common = without(usual.reduce(both), all);
  if (cells.length === 2 && houses.length > 0 && isSingle(common)) {
    const removed = cells.flatMap((cell, place) => marksIn(board, [cell], usual[place] - common));
    const argue = () =>
      `one of ${say.cells(cells)} takes its extra value, and the other is ${say.values(common)}, which has no other place in ${houses[0].name}`;
    yield [5.7, { removed, helpers: [], argue }];
  }
  for (let size = 2; size <= 6 && !isSingle(all); size++) {
    for (const house of houses) yield [5.6 + size / 10, nakedWithExtras(board, house, cells, all, size, budget)];
  }
}

export const bug: SudokuTechnique = {
  name: 'bivalue_universal_grave',
  leastRating: 5.6,
  assumesUniqueness: true,
  patterns: ['bug_plus_one'],
  find(board, budget, _, visit) {
    if (board.geometry.hasCages) return undefined;
    const cells = board.cellsWith(3, board.side);
    budget.spend(board.marks.length);
    // A conclusion needs them all in one house, or all seen by one cell.
    if (cells.length === 0 || cells.length > 2 * board.side) return undefined;
    budget.spend(cells.length * board.marks.length);
    const extras = findExtras(board, cells);
    if (!extras) return undefined;
    for (const [rating, found] of conclusionsOf(board, cells, extras, budget)) {
      if (!found?.removed.length) continue;
      const deduction = removing(rating, found.removed, () => {
        const say = wordsFor(board);
        const spare = listed(cells.map((cell, place) => `${say.values(extras[place])} in ${say.cell(cell)}`));
        return {
          text:
            `Without the extra ${spare}, each blank cell would have two candidates and each missing value two places in every house, ` +
            `which never gives just one solution. So ${found.argue()}: ${say.removal(found.removed)}.`,
          because: marksIn(board, [...cells, ...found.helpers]),
          pattern: cells.length === 1 && isSingle(extras[0]) ? 'bug_plus_one' : null,
        };
      });
      return unlessVisited(deduction, visit);
    }
    return undefined;
  },
};
