import { constraintsOf, type Group, perRules } from '../../model/model.ts';
import { type Bits, least, rest } from './sets.ts';

/** A unit: a row, column, box, region or diagonal, which holds each value once. */
export interface House extends Group {
  /** Its place in `Geometry.houses`. */
  id: number;
  /** A jigsaw's regions count as boxes. */
  isBox: boolean;
}

/** Where a cell stands in a house: `house.cells[position]`. */
interface Membership {
  house: House;
  position: number;
}

/** What the rules say about which cells see which. Two cells see each other if they cannot hold the same value. */
export interface Geometry {
  /** In the order that techniques try them: boxes, columns, rows, and then any others. */
  houses: House[];
  boxes: House[];
  /** The houses that are not boxes. */
  lines: House[];
  rows: House[];
  columns: House[];
  hasCages: boolean;
  /** It has rows, columns and boxes, and nothing else. */
  isPlain: boolean;
  /** Its rules are those that the deadly patterns know: houses and cages. Any other may tell two fillings apart. */
  hasDeadlyPatterns: boolean;
  /** By cell: in its box, row, column and any others. */
  memberships: Membership[][];
  /** By cell: the other cells of its houses, in the order of its memberships, and then those of its cage. */
  peers: number[][];
  /** At `a * cells + b`, 1 if a sees b. */
  sight: Uint8Array;
}

export const isStraight = (house?: Group): boolean => house?.role === 'row' || house?.role === 'column';

export function cellsAt(house: House, positions: Bits): number[] {
  const cells: number[] = [];
  for (let left = positions; left !== 0; left = rest(left)) cells.push(house.cells[least(left)]);
  return cells;
}

const HOUSE_ORDER = ['box', 'region', 'column', 'row', 'diagonal', 'cage', 'other'];
const MEMBERSHIP_ORDER = ['box', 'region', 'row', 'column', 'diagonal', 'cage', 'other'];

const inOrder = <Some extends Group>(order: string[], groups: Some[]) =>
  groups.toSorted((a, b) => order.indexOf(a.role) - order.indexOf(b.role));

export const geometryOf = perRules((model): Geometry => {
  const cellCount = model.givens.length;
  const groups = constraintsOf(model, 'allDifferent');
  const units = groups.filter(({ cells }) => cells.length === model.values.length);
  const houses = inOrder(HOUSE_ORDER, units).map(({ role, name, cells }, id) => ({
    role,
    name,
    cells,
    id,
    isBox: role === 'box' || role === 'region',
  }));
  const memberships = Array.from(model.givens, (): Membership[] => []);
  for (const house of inOrder(MEMBERSHIP_ORDER, houses)) {
    for (const [position, cell] of house.cells.entries()) memberships[cell].push({ house, position });
  }
  const peers = Array.from(model.givens, (): number[] => []);
  const sight = new Uint8Array(cellCount * cellCount);
  for (const { cells } of inOrder(MEMBERSHIP_ORDER, groups)) {
    for (const a of cells) {
      for (const b of cells) {
        if (a === b || sight[a * cellCount + b]) continue;
        sight[a * cellCount + b] = 1;
        peers[a].push(b);
      }
    }
  }
  const [rows, columns] = ['row', 'column'].map((role) => houses.filter((house) => house.role === role));
  const hasCages = groups.some(({ role }) => role === 'cage');
  const isPlain = groups.every(({ role }) => role === 'row' || role === 'column' || role === 'box');
  const hasDeadlyPatterns = model.constraints.every((each) => 'role' in each && each.role !== 'other');
  const [boxes, lines] = [true, false].map((isBox) => houses.filter((house) => house.isBox === isBox));
  return { houses, boxes, lines, rows, columns, hasCages, isPlain, hasDeadlyPatterns, memberships, peers, sight };
});
