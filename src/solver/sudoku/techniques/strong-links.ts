// A strong link is a house whose places for a value fall into two ends, so that one end or the other holds the value.
// Let links follow each other, with the last end of one and the first end of the next in one house, which cannot have the
// value twice. If the very first end lacks the value, then the far end of each link has it in turn. So one of the two
// outer ends has it, and a cell that sees all of both does not. With two links these are the skyscraper, the two-string
// kite, the turbot crane and the empty rectangle.
import type { Budget } from '../../core/budget.ts';
import { lowestBit } from '../../core/numbers.ts';
import { type Mark, removing } from '../../model/deduction.ts';
import { perRules } from '../../model/model.ts';
import { Easiest, type SudokuBoard, type SudokuTechnique } from './board.ts';
import { cellsAt, geometryOf, type House } from './geometry.ts';
import { overlapsOf } from './intersections.ts';
import { type Bits, both, has, rest, sizeOf, without } from './sets.ts';
import { marksAt, wordsFor } from './words.ts';

const isGrouped = ({ from, to }: StrongLink) => from.length + to.length > 2;

function rateTwo([a, b]: StrongLink[]): number | undefined {
  if (a.house.isBox && b.house.isBox) return undefined;
  if (isGrouped(a) || isGrouped(b)) return 4.3;
  if (a.house.isBox || b.house.isBox) return 4.2;
  return a.house.role === b.house.role ? 4 : 4.1;
}

function rateThree(links: StrongLink[]): number {
  if (links.some(isGrouped)) return 5.7;
  if (links.some(({ house }) => house.isBox)) return 5.5;
  return links.every(({ house }) => house.role === links[0].house.role) ? 5.4 : 5.6;
}

function overlap(some: number[], others: number[]): boolean {
  for (const cell of some) if (others.includes(cell)) return true;
  return false;
}

function sharesCell(chain: StrongLink[], length: number, { from, to }: StrongLink): boolean {
  for (let place = 0; place < length; place++) {
    const link = chain[place];
    if (overlap(from, link.from) || overlap(from, link.to) || overlap(to, link.from) || overlap(to, link.to))
      return true;
  }
  return false;
}

type Visit = (links: StrongLink[], joins: House[], removed: Mark[]) => void;

/** Visits each chain of `count` links for a value that removes something, with the houses that join the links. */
function forEachChain(board: SudokuBoard, index: number, count: number, budget: Budget, visit: Visit): void {
  const { side } = board;
  const { houses } = board.geometry;
  const suspects = outsideTemplates(board, index, budget);
  if (suspects?.every((columns) => columns === 0)) return;
  const isTarget = (cell: number) =>
    suspects ? has(suspects[Math.floor(cell / side)], cell % side) : board.allows(cell, index);
  const links = linksFor(board, index, count > 2);
  budget.spend(3 * houses.length + side * links.length);
  if (links.length < count) return;
  const startingIn = new Array<StrongLink[] | undefined>(houses.length).fill(undefined);
  for (const link of links) {
    for (const { id } of link.entries) {
      const starting = startingIn[id];
      if (starting) starting.push(link);
      else startingIn[id] = [link];
    }
  }

  const chain: StrongLink[] = [];
  const joins: House[] = [];
  /** The first `targetCount` are the candidates that see the chain's first end. */
  const targets: number[] = [];
  let targetCount = 0;
  const isOutside = (cell: number) =>
    !chain.some(({ house }) => board.isIn(cell, house)) &&
    (count === 2 || !joins.some((house) => board.isIn(cell, house)));
  function finish(last: StrongLink): void {
    chain[count - 1] = last;
    const cells = targets.slice(0, targetCount).filter((cell) => board.seesAll(cell, last.to) && isOutside(cell));
    if (cells.length > 0) visit(chain.slice(), joins.slice(), marksAt(cells, index));
  }
  function isSeenByTarget({ to }: StrongLink): boolean {
    for (let place = 0; place < targetCount; place++) if (board.seesAll(targets[place], to)) return true;
    return false;
  }
  function extend(length: number): void {
    for (const join of chain[length - 1].exits) {
      const following = startingIn[join.id];
      if (!following) continue;
      joins[length - 1] = join;
      budget.spend(3 * following.length);
      for (const next of following) {
        if (next.house === chain[length - 1].house) continue;
        if (length === count - 1) {
          if (isSeenByTarget(next) && !sharesCell(chain, length, next)) finish(next);
        } else if (!sharesCell(chain, length, next)) {
          chain[length] = next;
          extend(length + 1);
        }
      }
    }
  }
  for (const link of links) {
    targetCount = 0;
    for (const cell of link.commonPeers) if (isTarget(cell)) targets[targetCount++] = cell;
    chain[0] = link;
    if (targetCount > 0) extend(1);
  }
}

function explain(board: SudokuBoard, links: StrongLink[], joins: House[], removed: Mark[]) {
  const say = wordsFor(board);
  const { index } = removed[0];
  const end = (cells: number[]) => (cells.length > 1 ? `one of ${say.cells(cells)}` : say.cell(cells[0]));
  const steps = links.map(({ house, from, to }, place) => {
    const missing = place === 0 ? `If ${say.value(index)} is not in` : `so along ${joins[place - 1].name} it is not in`;
    return `${missing} ${say.cells(from, 'or')}, ${place === 0 ? 'then' : 'and'} ${house.name} has it in ${end(to)}`;
  });
  const outer = [...links[0].from, ...links[links.length - 1].to];
  return {
    text: `${steps.join('; ')}. So ${say.oneHolds(outer, index)}: ${say.removal(removed)}.`,
    because: links.flatMap(({ from, to }) => marksAt([...from, ...to], index)),
  };
}

const strongLinks = (
  name: string,
  leastRating: number,
  count: number,
  rate: (links: StrongLink[]) => number | undefined,
): SudokuTechnique => ({
  name,
  leastRating,
  find(board, budget, since) {
    const easiest = new Easiest();
    for (let index = 1; index <= board.side; index++) {
      if (board.valueChanged[index] <= since) continue;
      forEachChain(board, index, count, budget, (links, joins, removed) => {
        const rating = rate(links);
        if (rating) easiest.offer(removing(rating, removed, () => explain(board, links, joins, removed)));
      });
    }
    return easiest.deduction;
  },
});

export const twoStrongLinks = strongLinks('two_strong_links', 4, 2, rateTwo);
export const threeStrongLinks = strongLinks('three_strong_links', 5.4, 3, rateThree);

/** A house whose places for a value fall into two ends, so that if `from` lacks the value, `to` has it. */
interface StrongLink {
  house: House;
  from: number[];
  to: number[];
  /** The other houses that hold all of `from`, and all of `to`. */
  entries: House[];
  exits: House[];
  /** The cells outside the house that see all of `from`. */
  commonPeers: number[];
  /** Its ends lie on parallel lines of a box. */
  isParallel: boolean;
}

/** All that a house of a 9x9 can have. */
const MAX_KEPT = 512;

const keptOf = perRules((model) => geometryOf(model).houses.map(() => new Map<Bits, StrongLink[]>()));

/** A value's links in every house, in both directions. Those of some places are the same for every value and board. */
function linksFor(board: SudokuBoard, index: number, allowsParallel: boolean): StrongLink[] {
  const keptByHouse = keptOf(board.model);
  const all: StrongLink[] = [];
  for (const house of board.geometry.houses) {
    const places = board.placesIn(house, index);
    if (rest(places) === 0) continue;
    const kept = keptByHouse[house.id];
    let links = kept.get(places);
    if (!links) {
      if (kept.size === MAX_KEPT) kept.clear();
      links = findLinks(board, house, places);
      kept.set(places, links);
    }
    for (const link of links) if (allowsParallel || !link.isParallel) all.push(link);
  }
  return all;
}

/** With more than two places, each end of a line lies in a box, and each end of a box on a line. */
function findLinks(board: SudokuBoard, house: House, places: Bits): StrongLink[] {
  const overlaps = overlapsOf(board.model).byBase[house.id].filter(({ cover }) => cover.isBox !== house.isBox);
  const holding = (some: Bits) => overlaps.filter(({ inBase }) => both(some, inBase) === some);
  const linkTo = (last: Bits, isParallel = false): StrongLink => {
    const [from, to] = [places - last, last].map((end) => cellsAt(house, end));
    const [entries, exits] = [from, to].map((end) => board.housesOf(end).filter((other) => other !== house));
    const commonPeers = board.geometry.peers[from[0]].filter(
      (cell) => !board.isIn(cell, house) && board.seesAll(cell, from),
    );
    return { house, from, to, entries, exits, commonPeers, isParallel };
  };
  // Places that a box shares with a line are the line's link.
  if (house.isBox && holding(places).length > 0) return [];
  if (sizeOf(places) === 2) return [linkTo(rest(places)), linkTo(places - rest(places))];
  return overlaps.flatMap(({ cover, inBase }) => {
    const last = without(places, inBase);
    const seconds = last === 0 || last === places ? [] : holding(last);
    const isParallel = house.isBox && seconds.every((second) => second.cover.role === cover.role);
    return seconds.length > 0 && (!isParallel || sizeOf(places) > 3) ? [linkTo(last, isParallel)] : [];
  });
}

// A template is a way to put one value in every row, column and box at once. An argument about that value alone holds in
// each of its templates, so it can remove only a candidate that is in none. Most values have no such candidate, and
// finding that out is much quicker than looking for the argument.

/** Past this side, showing that a candidate has no template may take long. */
const MAX_SIDE = 9;

/** By row, the columns in which a value's candidate may be removable. Undefined if any may be. */
function outsideTemplates(board: SudokuBoard, index: number, budget: Budget): number[] | undefined {
  const { geometry, side } = board;
  if (!geometry.isPlain || side > MAX_SIDE) return undefined;
  const places = geometry.rows.map((row) => board.placesIn(row, index));
  const unused = places.slice();
  let tries = 0;
  /** Fills the rows from one on, and takes a template that it finds out of `unused`. */
  const fill = (row: number, columns: number, boxes: number): boolean => {
    if (row === side) return true;
    if (places[row] === 0) return fill(row + 1, columns, boxes);
    for (let left = places[row] & ~columns; left !== 0; left &= left - 1, tries++) {
      const column = left & -left;
      const box = 1 << geometry.memberships[row * side + lowestBit(left)][0].house.id;
      if (boxes & box || !fill(row + 1, columns | column, boxes | box)) continue;
      unused[row] &= ~column;
      return true;
    }
    return false;
  };
  for (let row = 0; row < side; row++) {
    const all = places[row];
    for (let left = all; left !== 0; left &= left - 1) {
      places[row] = left & -left;
      if (unused[row] & places[row]) fill(0, 0, 0);
    }
    places[row] = all;
  }
  budget.spend(50 + tries);
  return unused;
}
