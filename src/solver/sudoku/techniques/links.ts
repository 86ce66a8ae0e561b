import { perRules } from '../../model/model.ts';
import type { SudokuBoard } from './board.ts';
import { overlapsOf } from './intersections.ts';
import { cellsAt, type House, layoutOf } from './layout.ts';
import { type Bits, both, rest, sizeOf, without } from './sets.ts';

/** A house whose places for a value fall into two ends, so that if `from` lacks the value, `to` has it. */
export interface Link {
  house: House;
  from: number[];
  to: number[];
  /** The other houses that hold all of `from`, and all of `to`. */
  entries: House[];
  exits: House[];
  /** The cells outside the house that see all of `from`. */
  watchers: number[];
  /** Its ends lie on parallel lines of a box. */
  isParallel: boolean;
}

/** All that a house of a 9x9 can have. */
const MAX_KEPT = 512;

const keptOf = perRules((model) => layoutOf(model).houses.map(() => new Map<Bits, Link[]>()));

/** A value's links in every house, in both directions. Those of some places are the same for every value and board. */
export function linksFor(board: SudokuBoard, index: number, allowsParallel: boolean): Link[] {
  const keptByHouse = keptOf(board.model);
  const all: Link[] = [];
  for (const house of board.layout.houses) {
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
function findLinks(board: SudokuBoard, house: House, places: Bits): Link[] {
  const overlaps = overlapsOf(board.model).byBase[house.id].filter(({ cover }) => cover.isBox !== house.isBox);
  const holding = (some: Bits) => overlaps.filter(({ inBase }) => both(some, inBase) === some);
  const linkTo = (last: Bits, isParallel = false): Link => {
    const [from, to] = [places - last, last].map((end) => cellsAt(house, end));
    const [entries, exits] = [from, to].map((end) => board.housesOf(end).filter((other) => other !== house));
    const watchers = board.layout.peers[from[0]].filter(
      (cell) => !board.isIn(cell, house) && board.seesAll(cell, from),
    );
    return { house, from, to, entries, exits, watchers, isParallel };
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
