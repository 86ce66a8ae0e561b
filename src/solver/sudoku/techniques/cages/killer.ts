// A cage, or the innies or outies of an area, can make their total in only some ways, and the solution uses one of them. So
// a candidate that every way rules out can go: one that no way uses, or one that sees every place of a value that all the
// ways hold. A way that would leave a cell, a house or another cage with no possibility is not the solution's, and is left
// out first (a clash). When one cell of a sum is blank, there is one way.

import type { Budget } from '../../../core/budget.ts';
import { listed } from '../../../core/words.ts';
import type { Deduction, Mark } from '../../../model/deduction.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import { placing, removing } from '../deductions.ts';
import { both, either, has, least, membersOf, without } from '../sets.ts';
import { marksIn, wordsFor } from '../words.ts';
import { type Clash, clashOf, holdersOf } from './effects.ts';
import { type Sum, sumsOf } from './sums.ts';
import { marksOfSum, ordersOf, tellSum, tellWays } from './tell.ts';
import { hasOneBlank, type Remainder, remainderOf, type Way } from './ways.ts';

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
function unused(board: SudokuBoard, { cells }: Remainder, ways: Way[]): Mark[] {
  const removed: Mark[] = [];
  for (let place = 0; place < cells.length; place++) {
    let left = board.marks[cells[place]];
    for (let at = 0; at < ways.length && left !== 0; at++) left = without(left, ways[at].options[place]);
    if (left !== 0) removed.push(...marksIn(board, [cells[place]], left));
  }
  return removed;
}

/** The candidates elsewhere that see every place of a value that each way holds. */
function excluded(board: SudokuBoard, remainder: Remainder, ways: Way[]): Mark[] {
  const certain = ways.reduce((all, { values }) => both(all, values), ways[0].values);
  const removed: Mark[] = [];
  for (const index of membersOf(certain)) {
    const holders = remainder.cells.filter((_, place) => ways.some(({ options }) => has(options[place], index)));
    removed.push(...board.seenByAll(holders, index));
  }
  return removed;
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
      text: `${tellSum(board, remainder)}. With their candidates, that can only be ${tellResult(board, remainder, ways, removed)}.`,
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
    const clash = clashOf(board, remainder, way, budget);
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
function killer(name: string, rating: number, kind: keyof ReturnType<typeof sumsOf>, argue: Argue): SudokuTechnique {
  function remainderToArgue(board: SudokuBoard, sum: Sum, budget: Budget): Remainder | undefined {
    if (argue === lastCell && !hasOneBlank(board, sum)) return undefined;
    const remainder = remainderOf(board, sum, budget);
    return remainder.ways.length > 0 && !remainder.spentFor.includes(name) ? remainder : undefined;
  }
  function deduce(board: SudokuBoard, remainder: Remainder, budget: Budget): Deduction | undefined {
    budget.spend(20 + remainder.cells.length * remainder.ways.length);
    const deduction = argue(board, remainder, name, rating, budget);
    if (deduction) {
      deduction.again = (other) => {
        const same = remainderToArgue(other as SudokuBoard, remainder.sum, budget);
        return same && deduce(other as SudokuBoard, same, budget);
      };
      // Only a clash can come of removals from other cells.
    } else if (argue !== afterClashes) remainder.spentFor = remainder.spentFor.concat(name);
    return deduction;
  }
  return {
    name,
    leastRating: rating,
    find(board, budget) {
      if (!board.layout.hasCages) return undefined;
      const sums = sumsOf(board.model)[kind];
      budget.spend(sums.length);
      const remainders: Remainder[] = [];
      for (const sum of sums) {
        const remainder = remainderToArgue(board, sum, budget);
        if (remainder) remainders.push(remainder);
      }
      for (const remainder of remainders.sort((a, b) => a.ways.length - b.ways.length)) {
        const deduction = deduce(board, remainder, budget);
        if (deduction) return deduction;
      }
      return undefined;
    },
  };
}

export const cageLastCell = killer('cage_last_cell', 1.6, 'cages', lastCell);
export const ruleOf45 = killer('rule_of_45', 2.2, 'areas', lastCell);
export const cageCombination = killer('cage_combination', 2.4, 'cages', fromWays(unused));
export const cagePointing = killer('cage_pointing', 2.7, 'cages', fromWays(excluded));
export const inniesOrOuties = killer('innies_or_outies', 3.3, 'sides', fromWays(unusedOrExcluded));
export const cageClash = killer('cage_clash', 3.5, 'cages', afterClashes);
export const inniesLessOuties = killer('innies_less_outies', 3.9, 'differences', fromWays(unusedOrExcluded));
export const areaClash = killer('innie_outie_clash', 5, 'areas', afterClashes);
