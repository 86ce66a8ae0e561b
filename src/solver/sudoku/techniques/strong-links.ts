// Chains of two or three links for one value, as named-chains.ts describes them, found and rated as Sudoku Explainer does.
// An end of a link may be a group of cells, and each link joins the next within a house.
import type { Budget } from '../../core/budget.ts';
import { type Mark, removing } from '../../model/deduction.ts';
import { perRules } from '../../model/model.ts';
import type { Pattern } from '../../model/patterns.ts';
import { easiestOf, type SudokuBoard } from './board.ts';
import { cellsAt, geometryOf, type House } from './geometry.ts';
import { overlapsOf } from './intersections.ts';
import { isGrouped, tellChain } from './named-chains.ts';
import { type Bits, both, has, rest, sizeOf, without } from './sets.ts';
import { mayLoseAlone, outsideTemplates } from './templates.ts';
import { marksAt } from './words.ts';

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

type Visit = (links: StrongLink[], removed: Mark[]) => void;

/** Visits each chain of `count` links for a value that removes something. */
function forEachChain(board: SudokuBoard, index: number, count: number, budget: Budget, visit: Visit): void {
  const { side } = board;
  const { houses } = board.geometry;
  const suspects = outsideTemplates(board, index, budget);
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
    if (cells.length > 0) visit(chain.slice(), marksAt(cells, index));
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

const strongLinks = (
  name: string,
  leastRating: number,
  count: number,
  rate: (links: StrongLink[]) => number | undefined,
  patterns: Pattern[],
) =>
  easiestOf({ name, leastRating, patterns }, (board, budget, offer, since) => {
    for (let index = 1; index <= board.side; index++) {
      if (!mayLoseAlone(board, index, budget, since)) continue;
      const toStrong = ({ house, from, to }: StrongLink) => ({
        house,
        from: marksAt(from, index),
        to: marksAt(to, index),
      });
      forEachChain(board, index, count, budget, (links, removed) => {
        const rating = rate(links);
        if (rating)
          offer(removing(rating, removed, (wanted) => tellChain(board, links.map(toStrong), removed, wanted)));
      });
    }
  });

export const twoStrongLinks = strongLinks('two_strong_links', 4, 2, rateTwo, [
  'skyscraper',
  'two_string_kite',
  'turbot_fish',
  'empty_rectangle',
  'finned_x_wing',
  'remote_pair',
]);
export const threeStrongLinks = strongLinks('three_strong_links', 5.4, 3, rateThree, [
  'x_chain',
  'simple_colouring',
  'finned_swordfish',
]);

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
