// A cage, or the innies or outies of an area, can make their total in only some ways, and the solution uses one of them. So
// a candidate that every way rules out can go: one that no way uses, or one that sees every place of a value that all the
// ways hold. A way that would leave a cell, a house or another cage with no possibility is not the solution's, and is left
// out first (a clash). When one cell of a sum is blank, there is one way.

import type { Budget } from '../../../core/budget.ts';
import { listed } from '../../../core/words.ts';
import type { Deduction, Mark } from '../../../explain/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { placing, removing } from '../deductions.ts';
import { both, either, has, least, membersOf, without } from '../sets.ts';
import { marksIn, wordsFor } from '../words.ts';
import { type Clash, clashOf, holdersOf, lossesOf } from './effects.ts';
import { sumsOf } from './sums.ts';
import { marksOfSum, ordersOf, tellSum, tellWays } from './tell.ts';
import { blanksIn, type Remainder, remainderOf, type Way } from './ways.ts';

type Argue = (
  board: SudokuBoard,
  remainder: Remainder,
  name: string,
  rating: number,
  budget: Budget,
) => Deduction | undefined;

const lastCell: Argue = (board, remainder, name, rating) => {
  const { cells, ways } = remainder;

  return placing(name, rating, { cell: cells[0], index: least(ways[0].values) }, () => ({
    text: `${tellSum(board, remainder)}.`,
    because: marksOfSum(board, remainder).filter(({ cell }) => cell !== cells[0]),
  }));
};

/** The candidates of a sum's own cells that no way uses. */
const unused = (board: SudokuBoard, { cells }: Remainder, ways: Way[]): Mark[] =>
  cells.flatMap((cell, place) =>
    marksIn(
      board,
      [cell],
      ways.reduce((left, { options }) => without(left, options[place]), board.marks[cell]),
    ),
  );

/** The candidates elsewhere that see every place of a value that each way holds. */
function excluded(board: SudokuBoard, remainder: Remainder, ways: Way[]): Mark[] {
  const certain = ways.reduce((all, { values }) => both(all, values), ways[0].values);
  return membersOf(certain).flatMap((index) =>
    board.seenByAll(
      ways.flatMap((way) => holdersOf(remainder, way, index)),
      index,
    ),
  );
}

/** The ways that are left, and what follows from them. */
function tellResult(board: SudokuBoard, remainder: Remainder, ways: Way[], removed: Mark[]): string {
  const say = wordsFor(board);
  const told = tellWays(board, remainder, ways);
  if (!remainder.cells.includes(removed[0].cell)) {
    const byPlaces = new Map<string, number[]>();
    for (const index of new Set(removed.map((mark) => mark.index))) {
      const places = say.cells(
        ways.flatMap((way) => holdersOf(remainder, way, index)),
        'or',
      );
      byPlaces.set(places, [...(byPlaces.get(places) ?? []), say.value(index)]);
    }
    const held = [...byPlaces].map(
      ([places, values]) => `${listed(values)} ${values.length > 1 ? 'are' : 'is'} in ${places}`,
    );
    return `${told}, so ${held.join(', and ')}: ${say.removal(removed)}`;
  }
  const used = ways.reduce((all, way) => either(all, way.values), 0);
  if (!remainder.isSet || !removed.some(({ index }) => has(used, index))) return `${told}: ${say.removal(removed)}`;
  const orders = ordersOf(ways);
  if (orders) return `${tellWays(board, remainder, orders, false)}, in that order of cells: ${say.removal(removed)}`;
  return `${told}, so ${say.removal(removed)}, which no arrangement of those uses`;
}

const fromWays =
  (findRemoved: typeof unused): Argue =>
  (board, remainder, name, rating) => {
    const { ways } = remainder;
    const removed = findRemoved(board, remainder, ways);
    return removing(name, rating, removed, () => ({
      text: `${tellSum(board, remainder)}. With their candidates that can only be ${tellResult(board, remainder, ways, removed)}.`,
      because: marksOfSum(board, remainder),
    }));
  };

const unusedOrExcluded: typeof unused = (board, remainder, ways) => {
  const removed = unused(board, remainder, ways);
  return removed.length > 0 ? removed : excluded(board, remainder, ways);
};

const afterClashes: Argue = (board, remainder, name, rating, budget) => {
  const clashes = new Map<Way, Clash>();
  for (const way of remainder.ways) {
    const clash = clashOf(board, remainder, lossesOf(board, remainder, way, budget), budget);
    if (clash) clashes.set(way, clash);
  }
  const waysLeft = () => remainder.ways.filter((way) => !clashes.has(way));
  if (clashes.size === 0 || clashes.size === remainder.ways.length) return undefined;
  const removed = unusedOrExcluded(board, remainder, waysLeft());
  return removing(name, rating, removed, () => {
    const byReason = new Map<string, Way[]>();
    for (const [way, { tell }] of clashes) byReason.set(tell(), [...(byReason.get(tell()) ?? []), way]);
    const failures = [...byReason].map(([reason, ways]) => `${tellWays(board, remainder, ways)} would leave ${reason}`);
    const ways = waysLeft();
    return {
      text: `${tellSum(board, remainder)}. Of the ways that their candidates allow, ${failures.join('; ')}; that leaves ${tellResult(board, remainder, ways, removed)}.`,
      because: [...marksOfSum(board, remainder), ...[...clashes.values()].flatMap((clash) => clash.because())],
    };
  });
};

/** Tries the sums with the fewest ways first, since those are the easiest to check. */
const killer = (
  name: string,
  leastRating: number,
  kind: keyof ReturnType<typeof sumsOf>,
  argue: Argue,
  mostBlanks = Infinity,
): SudokuTechnique => ({
  name,
  leastRating,
  find(board, budget) {
    if (!board.layout.hasCages) return undefined;
    const sums = sumsOf(board.model)[kind];
    budget.spend(3 * sums.length);
    const remainders = sums
      .filter((sum) => blanksIn(board, sum) <= mostBlanks)
      .map((sum) => remainderOf(board, sum, budget));
    for (const remainder of remainders
      .filter(({ ways }) => ways.length > 0)
      .sort((a, b) => a.ways.length - b.ways.length)) {
      budget.spend(10 * remainder.cells.length * remainder.ways.length);
      const deduction = argue(board, remainder, name, leastRating, budget);
      if (deduction) return deduction;
    }
    return undefined;
  },
});

export const cageLastCell = killer('cage_last_cell', 1.6, 'cages', lastCell, 1);
export const ruleOf45 = killer('rule_of_45', 2.2, 'areas', lastCell, 1);
export const cageCombination = killer('cage_combination', 2.4, 'cages', fromWays(unused));
export const cagePointing = killer('cage_pointing', 2.7, 'cages', fromWays(excluded));
export const inniesOrOuties = killer('innies_or_outies', 3.3, 'sides', fromWays(unusedOrExcluded));
export const cageClash = killer('cage_clash', 3.5, 'cages', afterClashes);
export const inniesLessOuties = killer('innies_less_outies', 3.9, 'differences', fromWays(unusedOrExcluded));
export const areaClash = killer('innie_outie_clash', 5, 'areas', afterClashes);
