// A cage, or the innies or outies of an area, can make their total in only some ways, and the solution uses one of them. So
// a candidate that every way rules out can go: one that no way uses, or one that sees every place of a value that all the
// ways hold. A way that would leave a cell, a house or another cage with no possibility is not the solution's, and is left
// out first (a clash). When one cell of a sum is blank, there is one way.
import type { Budget } from '../../../core/budget.ts';
import { groupBy, listed } from '../../../core/words.ts';
import { type Deduction, type Mark, placing, removing } from '../../../model/deduction.ts';
import type { Group } from '../../../model/model.ts';
import type { SudokuBoard, SudokuTechnique } from '../board.ts';
import type { House } from '../geometry.ts';
import { type Bits, both, either, has, least, membersOf, only, rest, without } from '../sets.ts';
import { marksAt, marksIn, wordsFor } from '../words.ts';
import { ordersOf, showSum, tellSum, tellWays } from './tell.ts';
import { hasOneBlank, type KillerSum, type Remainder, remainderOf, sumsOf, type Way } from './ways.ts';

/** An argument from the ways to make one sum. */
interface SumRule {
  argue(board: SudokuBoard, remainder: Remainder, rating: number, budget: Budget): Deduction | undefined;
  needsOneBlank?: boolean;
  /** It also reads cells outside the sum, so it may find something new though the sum is unchanged. */
  looksOutside?: boolean;
}

const lastCell: SumRule = {
  needsOneBlank: true,
  argue: (board, remainder, rating) =>
    placing(rating, { cell: remainder.cells[0], index: least(remainder.ways[0].values) }, () => ({
      text: `${tellSum(board, remainder)}.`,
      ...showSum(board, { ...remainder, cells: [] }),
    })),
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
    const holders = (index: number) => ways.flatMap((way) => holdersOf(remainder, way, index));
    const byPlaces = groupBy(new Set(removed.map(({ index }) => index)), (index) => say.cells(holders(index), 'or'));
    const held = [...byPlaces].map(
      ([places, indexes]) => `${listed(indexes.map(say.value))} ${indexes.length > 1 ? 'are' : 'is'} in ${places}`,
    );
    return `${told}, so ${held.join(', and ')}: ${say.removal(removed)}`;
  }
  const used = ways.reduce((all, way) => either(all, way.values), 0);
  if (!remainder.isSet || !removed.some(({ index }) => has(used, index))) return `${told}: ${say.removal(removed)}`;
  const orders = ordersOf(ways);
  if (orders) return `${tellWays(board, remainder, orders, false)}, in that order of cells: ${say.removal(removed)}`;
  return `${told}, so ${say.removal(removed)}, which no arrangement of those uses`;
}

const fromWays = (findRemoved: typeof unused): SumRule => ({
  argue(board, remainder, rating) {
    const { ways } = remainder;
    const removed = findRemoved(board, remainder, ways);
    return removing(rating, removed, () => ({
      text: `${tellSum(board, remainder)}. With their candidates, that can only be ${tellResult(board, remainder, ways, removed)}.`,
      ...showSum(board, remainder),
    }));
  },
});

const unusedOrExcluded: typeof unused = (board, remainder, ways) => {
  const removed = unused(board, remainder, ways);
  return removed.length > 0 ? removed : excluded(board, remainder, ways);
};

function argueFromClashes(board: SudokuBoard, remainder: Remainder, rating: number, budget: Budget) {
  const clashes = new Map<Way, Clash>();
  for (const way of remainder.ways) {
    const clash = clashOf(board, remainder, way, budget);
    if (clash) clashes.set(way, clash);
  }
  const waysLeft = () => remainder.ways.filter((way) => !clashes.has(way));
  if (clashes.size === 0 || clashes.size === remainder.ways.length) return undefined;
  const removed = unusedOrExcluded(board, remainder, waysLeft());
  return removing(rating, removed, () => {
    const byReason = groupBy(clashes.keys(), (way) => clashes.get(way)?.tell());
    const failures = [...byReason].map(([reason, ways]) => `${tellWays(board, remainder, ways)} would leave ${reason}`);
    const ways = waysLeft();
    const { because, areas } = showSum(board, remainder);
    return {
      text: `${tellSum(board, remainder)}. Of the ways that their candidates allow, ${failures.join('; ')}; that leaves ${tellResult(board, remainder, ways, removed)}.`,
      because: [...because, ...[...clashes.values()].flatMap((clash) => clash.because())],
      areas,
    };
  });
}

const afterClashes: SumRule = { argue: argueFromClashes, looksOutside: true };

/** Tries the sums with the fewest ways first, since those are the easiest to check. */
function killer(name: string, rating: number, kind: keyof ReturnType<typeof sumsOf>, rule: SumRule): SudokuTechnique {
  function remainderToArgue(board: SudokuBoard, sum: KillerSum, budget: Budget): Remainder | undefined {
    if (rule.needsOneBlank && !hasOneBlank(board, sum)) return undefined;
    const remainder = remainderOf(board, sum, budget);
    return remainder.ways.length > 0 && !remainder.spentFor.includes(name) ? remainder : undefined;
  }
  function deduce(board: SudokuBoard, remainder: Remainder, budget: Budget): Deduction | undefined {
    budget.spend(20 + remainder.cells.length * remainder.ways.length);
    const deduction = rule.argue(board, remainder, rating, budget);
    if (deduction) {
      deduction.again = (other) => {
        const same = remainderToArgue(other as SudokuBoard, remainder.sum, budget);
        return same && deduce(other as SudokuBoard, same, budget);
      };
    } else if (!rule.looksOutside) remainder.spentFor = remainder.spentFor.concat(name);
    return deduction;
  }
  return {
    name,
    leastRating: rating,
    needsClues: true,
    find(board, budget) {
      if (!board.geometry.hasCages) return undefined;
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

export const cageLastCell = killer('cage_last_cell', 1.3, 'cages', lastCell);
export const ruleOf45 = killer('rule_of_45', 2.2, 'areas', lastCell);
export const cageCombination = killer('cage_combination', 2.4, 'cages', fromWays(unused));
export const cagePointing = killer('cage_pointing', 2.7, 'cages', fromWays(excluded));
export const inniesOrOuties = killer('innies_or_outies', 3.3, 'sides', fromWays(unusedOrExcluded));
export const cageClash = killer('cage_clash', 3.5, 'cages', afterClashes);
export const inniesLessOuties = killer('innies_less_outies', 3.9, 'differences', fromWays(unusedOrExcluded));
export const areaClash = killer('innie_outie_clash', 5, 'areas', afterClashes);

const holdersOf = ({ cells }: Remainder, { options }: Way, index: number): number[] =>
  cells.filter((_, place) => has(options[place], index));

/** The candidates of every cell after a way, and the cells that lose some: its own, and those that see every place where it may put a value. */
function marksAfter(board: SudokuBoard, remainder: Remainder, way: Way): { marks: Bits[]; losers: number[] } {
  const marks = board.marks.slice();
  const losers: number[] = [];
  for (let left = way.values; left !== 0; left = rest(left)) {
    const index = least(left);
    const holders = holdersOf(remainder, way, index);
    for (let at = 0; at < (remainder.isSet ? 1 : holders.length); at++) {
      const peers = board.geometry.peers[holders[at]];
      for (let next = 0; next < peers.length; next++) {
        const cell = peers[next];
        if (!has(marks[cell], index) || (remainder.isSet && !board.seesAll(cell, holders))) continue;
        if (marks[cell] === board.marks[cell]) losers.push(cell);
        marks[cell] -= only(index);
      }
    }
  }
  for (let place = 0; place < remainder.cells.length; place++) {
    const cell = remainder.cells[place];
    if (marks[cell] === board.marks[cell] && way.options[place] !== marks[cell]) losers.push(cell);
    marks[cell] = way.options[place];
  }
  return { marks, losers };
}

function hasPlace(board: SudokuBoard, marks: Bits[], house: House, index: number): boolean {
  for (let left = board.placesIn(house, index); left !== 0; left = rest(left)) {
    if (has(marks[house.cells[least(left)]], index)) return true;
  }
  return false;
}

function fits(marks: Bits[], cells: number[], { values, options }: Way): boolean {
  let offered = 0;
  for (let place = 0; place < cells.length; place++) {
    const left = both(options[place], marks[cells[place]]);
    if (left === 0) return false;
    offered = either(offered, left);
  }
  return offered === values;
}

const survives = (marks: Bits[], { cells, ways }: Remainder) => ways.some((way) => fits(marks, cells, way));

/** Something that a way would make impossible. `tell` goes on from "would leave". */
export interface Clash {
  tell(): string;
  because(): Mark[];
}

const noValue = (board: SudokuBoard, cell: number): Clash => ({
  tell: () => `nothing for ${wordsFor(board).cell(cell)}`,
  because: () => marksIn(board, [cell]),
});

const noPlace = (board: SudokuBoard, house: House, index: number): Clash => ({
  tell: () => `no place for ${wordsFor(board).value(index)} in ${house.name}`,
  because: () => marksAt(board.cellsFor(house, index), index),
});

const noWay = (board: SudokuBoard, { cells, total }: Remainder, cage: Group): Clash => ({
  tell: () => `no way to make ${total} in ${wordsFor(board).cells(cells)}, of ${cage.name}`,
  because: () => marksIn(board, cells),
});

/** A cell or a house that has no possibility once `losers` are down to their `marks`. */
export function clashAmong(board: SudokuBoard, marks: Bits[], losers: number[]): Clash | undefined {
  for (const cell of losers) if (marks[cell] === 0) return noValue(board, cell);
  for (const cell of losers) {
    for (let lost = board.marks[cell] - marks[cell]; lost !== 0; lost = rest(lost)) {
      const index = least(lost);
      for (const { house } of board.geometry.memberships[cell]) {
        if (!hasPlace(board, marks, house, index)) return noPlace(board, house, index);
      }
    }
  }
  return undefined;
}

// Its loops make no closures, for which V8 would allocate on every turn.
function clashOf(board: SudokuBoard, own: Remainder, way: Way, budget: Budget): Clash | undefined {
  const { marks, losers } = marksAfter(board, own, way);
  budget.spend(5 * board.side * own.cells.length + 10 * losers.length);
  const clash = clashAmong(board, marks, losers);
  if (clash) return clash;
  const hasLost = (cell: number) => marks[cell] !== board.marks[cell];
  for (const sum of sumsOf(board.model).cages) {
    if (sum === own.sum || !sum.plus.some(hasLost)) continue;
    const other = remainderOf(board, sum, budget);
    if (other.ways.length > 0 && !survives(marks, other)) return noWay(board, other, sum.cage);
  }
  return undefined;
}
