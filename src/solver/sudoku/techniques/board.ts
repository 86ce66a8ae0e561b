import type { Budget } from '../../core/budget.ts';
import { filled, range } from '../../core/numbers.ts';
import { type Board, type Deduction, type Mark, type Technique, toTenths } from '../../model/deduction.ts';
import type { Model } from '../../model/model.ts';
import { cellsAt, type Geometry, geometryOf, type House } from './geometry.ts';
import { type Bits, has, least, membersOf, only, rest, setOf, sizeOf } from './sets.ts';

export type Visit = (deduction: Deduction) => void;

export interface SudokuTechnique extends Omit<Technique, 'find' | 'forEach'> {
  /**
   * It found nothing when the board's `changes` stood at `since`, so it may skip what is as it was then. 0 skips nothing.
   * One that finds `patterns` also takes `visit`, and then hands every deduction to that.
   */
  find(board: SudokuBoard, budget: Budget, since: number, visit?: Visit): Deduction | undefined;
}

/** What a search returns of a deduction. It stops at the first, unless there is a `visit` for them all. */
export function unlessVisited(found: Deduction | undefined, visit: Visit | undefined): Deduction | undefined {
  if (!found || !visit) return found;
  visit(found);
  return undefined;
}

/** `canWin` tells whether a deduction with some rating is still worth seeking. */
type Search = (
  board: SudokuBoard,
  budget: Budget,
  offer: (found: Deduction | undefined) => void,
  since: number,
  canWin: (rating: number) => boolean,
) => void;

/** A technique that takes the lowest rated of the deductions offered, then the one that removes most, then the first. */
export const easiestOf = (facts: Omit<SudokuTechnique, 'find'>, search: Search): SudokuTechnique => ({
  ...facts,
  find(board, budget, since, visit) {
    let best: Deduction | undefined;
    const offer = (found: Deduction | undefined) => {
      const other = unlessVisited(found, visit);
      if (!other || (best && other.rating > best.rating)) return;
      if (!best || other.rating < best.rating || other.removed.length > best.removed.length) best = other;
    };
    search(board, budget, offer, since, (rating) => !best || toTenths(rating) <= best.rating);
    return best;
  },
});

/** The pencil marks, kept both by cell and by house. Techniques read the arrays, and only the board writes them. */
export class SudokuBoard implements Board {
  readonly model: Model;
  readonly geometry: Geometry;
  /** How many values there are. Their indexes run from 1. */
  readonly side: number;
  readonly placed: number[] = [];
  /** By cell: its candidates. A filled cell has none. */
  readonly marks: Bits[] = [];
  /** By house: how many of its cells are blank. */
  readonly blanks: number[];
  /** Rises with each candidate that goes, so that what is derived from the marks can tell when it is stale. */
  changes = 1;
  /** When each cell, each house, and each value by its index, last lost a candidate. */
  readonly cellChanged: number[];
  readonly houseChanged: number[];
  readonly valueChanged: number[];
  /** By place on the ladder, when a technique last found nothing. */
  readonly lastMiss: number[] = [];
  /** What techniques have worked out, each under a key of its own. */
  readonly cache = new Map<object, unknown>();
  private readonly places: Bits[];

  constructor(model: Model, budget: Budget) {
    const { givens, values, candidates } = model;
    this.model = model;
    this.geometry = geometryOf(model);
    this.side = values.length;
    const { houses, memberships, peers } = this.geometry;
    budget.spend(givens.length * this.side);
    const all = setOf(range(this.side).map((i) => i + 1));
    // Arrays that the techniques read are made by pushing. Once V8 has optimised a `map`, it gives arrays of another
    // kind, and all the code that reads them is compiled again.
    for (let cell = 0; cell < givens.length; cell++) {
      this.placed.push(givens[cell]);
      this.marks.push(givens[cell] !== 0 ? 0 : candidates ? setOf(candidates[cell]) : all);
    }
    this.blanks = filled(houses.length, 0);
    this.cellChanged = filled(givens.length, 1);
    this.houseChanged = filled(houses.length, 1);
    this.valueChanged = filled(this.side + 1, 1);
    this.places = filled(houses.length * this.side, 0);
    const { marks, places, side } = this;
    givens.forEach((given, cell) => {
      if (given !== 0) for (const peer of peers[cell]) if (has(marks[peer], given)) marks[peer] -= only(given);
    });
    givens.forEach((given, cell) => {
      if (given !== 0) return;
      for (const { house, position } of memberships[cell]) {
        this.blanks[house.id]++;
        const [first, bit] = [house.id * side - 1, only(position)];
        for (let left = marks[cell]; left !== 0; left = rest(left)) places[first + least(left)] += bit;
      }
    });
  }

  /** What `derive` gives, which is kept under a key and a number for as long as `changed` stays the same. */
  kept<Derived>(key: object, at: number, changed: number, derive: () => Derived): Derived {
    if (!this.cache.has(key)) this.cache.set(key, []);
    const known = this.cache.get(key) as { changed: number; derived: Derived }[];
    if (known[at]?.changed !== changed) known[at] = { changed, derived: derive() };
    return known[at].derived;
  }

  candidatesIn(cell: number): number[] {
    return membersOf(this.marks[cell]);
  }

  /** The positions in a house where a value is a candidate. */
  placesIn(house: House, index: number): Bits {
    return this.places[house.id * this.side + index - 1];
  }

  /** The cells of a house where a value is a candidate. */
  cellsFor(house: House, index: number): number[] {
    return cellsAt(house, this.placesIn(house, index));
  }

  /** `placesIn` for every value, by its index. */
  placesByIndex(house: House): Bits[] {
    const places = [0];
    for (let index = 1; index <= this.side; index++) places.push(this.placesIn(house, index));
    return places;
  }

  marksByPosition(house: House): Bits[] {
    const marks: Bits[] = [];
    for (const cell of house.cells) marks.push(this.marks[cell]);
    return marks;
  }

  /** A value's places in each of some houses. */
  placesByHouse(houses: House[], index: number): Bits[] {
    const places: Bits[] = [];
    for (const house of houses) places.push(this.placesIn(house, index));
    return places;
  }

  /** The cells with from `fewest` to `most` candidates. */
  cellsWith(fewest: number, most: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.marks.length; cell++) {
      const size = sizeOf(this.marks[cell]);
      if (size >= fewest && size <= most) cells.push(cell);
    }
    return cells;
  }

  isIn(cell: number, house: House): boolean {
    for (const membership of this.geometry.memberships[cell]) if (membership.house === house) return true;
    return false;
  }

  /** The houses that hold all the cells listed. */
  housesOf(cells: readonly number[]): House[] {
    const houses: House[] = [];
    for (const { house } of this.geometry.memberships[cells[0]]) {
      if (cells.every((cell) => this.isIn(cell, house))) houses.push(house);
    }
    return houses;
  }

  allows(cell: number, index: number): boolean {
    return has(this.marks[cell], index);
  }

  sees(a: number, b: number): boolean {
    return this.geometry.sight[a * this.marks.length + b] === 1;
  }

  /** A value's candidates in the cells that see every one of the cells listed. */
  seenByAll(cells: readonly number[], index: number): Mark[] {
    const seen: Mark[] = [];
    for (const cell of this.geometry.peers[cells[0]]) {
      if (this.allows(cell, index) && this.seesAll(cell, cells)) seen.push({ cell, index });
    }
    return seen;
  }

  seesAll(cell: number, others: readonly number[]): boolean {
    for (const other of others) if (!this.sees(cell, other)) return false;
    return true;
  }

  place({ cell, index }: Mark): void {
    this.placed[cell] = index;
    for (const { house } of this.geometry.memberships[cell]) this.blanks[house.id]--;
    while (this.marks[cell] !== 0) this.eliminate(cell, least(this.marks[cell]));
    for (const peer of this.geometry.peers[cell]) if (this.allows(peer, index)) this.eliminate(peer, index);
  }

  remove({ cell, index }: Mark): void {
    if (this.allows(cell, index)) this.eliminate(cell, index);
  }

  private eliminate(cell: number, index: number): void {
    this.valueChanged[index] = ++this.changes;
    this.cellChanged[cell] = this.changes;
    this.marks[cell] -= only(index);
    for (const { house, position } of this.geometry.memberships[cell]) {
      this.places[house.id * this.side + index - 1] -= only(position);
      this.houseChanged[house.id] = this.changes;
    }
  }
}
