// The 45 rule. Each unit adds up to the total of the values, which is 45 on a 9x9, and so an area of whole units has a
// known total. Take away the cages that lie inside it, and its other cells, the innies, make up the rest. Or add up all
// the cages that touch it, and their cells outside it, the outies, make up the excess. Counting some cages one way and
// some the other gives the difference between innies and outies.
import { filled, range, sumOf } from '../../core/numbers.ts';
import { Random } from '../../core/random.ts';
import { cagesOf, type Group, groupsWithRole, type Model, perRules, type Sum } from '../../model/model.ts';

/** The values of `plus`, less those of `minus`, come to `total`. */
export interface CellSum {
  plus: readonly number[];
  minus: readonly number[];
  total: number;
}

/** Innies, outies, or the greater of those less the other. As literals, V8 would at times put them all in its old generation. */
export class AreaSum implements CellSum {
  constructor(
    readonly plus: readonly number[],
    readonly minus: readonly number[],
    readonly total: number,
    readonly units: readonly Group[],
  ) {}
}

/** A person does not work with more innies and outies than this, even when most are filled in. */
const MAX_CELLS = 12;

/** The smallest areas come first, and no two sums have the same cells. */
export const areaSumsOf = perRules((model): AreaSum[] => {
  const cages = cagesOf(model);
  if (cages.length === 0) return [];
  const finder = new AreaSumFinder(model, cages);
  for (const units of areasOf(model)) finder.addArea(units);
  return finder.sums;
});

/** A class, since V8 would compile closures afresh after each full garbage collection. */
class AreaSumFinder {
  readonly sums: AreaSum[] = [];
  private readonly cages: Sum[];
  private readonly unitTotal: number;
  /** The cells that have no cage count as one more, which is never taken away. */
  private readonly cageOf: number[];
  /** Zobrist hashing: a sum of random keys tells a repeat before its cells are listed. A collision would only lose a sum. */
  private readonly cellKeys: number[] = [];
  private readonly cageKeys: number[] = [];
  private readonly seen = new Set([0]);
  /** By cell: 1 if it is in the area. */
  private readonly isInside: number[];
  /** By cage: how many of its cells are in the area, and 1 if it is taken away from it. */
  private readonly shares: number[];
  private readonly isTaken: number[];
  private readonly innies = filled(MAX_CELLS, 0);
  private readonly outies = filled(MAX_CELLS, 0);
  // Of the innies and outies, as cages are taken away from an area and put back.
  private key = 0;
  private size = 0;
  private total = 0;
  private taken = 0;

  constructor({ givens, values }: Model, cages: Sum[]) {
    this.cages = cages;
    this.unitTotal = sumOf(values);
    this.cageOf = filled(givens.length, cages.length);
    const random = new Random(0);
    for (let cell = 0; cell < givens.length; cell++) this.cellKeys.push(random.below(2 ** 30));
    for (const [cage, { cells }] of cages.entries()) {
      for (const cell of cells) this.cageOf[cell] = cage;
      this.cageKeys.push(sumOf(cells.map((cell) => this.cellKeys[cell])) | 0);
    }
    this.isInside = filled(givens.length, 0);
    this.shares = filled(cages.length + 1, 0);
    this.isTaken = filled(cages.length + 1, 0);
  }

  addArea(units: Group[]): void {
    const { cages, cageOf, isInside, shares, isTaken } = this;
    const loose = cages.length;
    for (const counts of [isInside, shares, isTaken]) counts.fill(0);
    this.key = this.size = this.taken = 0;
    this.total = units.length * this.unitTotal;
    const touching: number[] = [];
    for (const { cells } of units) {
      for (let at = 0; at < cells.length; at++, this.size++) {
        const cell = cells[at];
        isInside[cell] = 1;
        this.key = (this.key + this.cellKeys[cell]) | 0;
        if (shares[cageOf[cell]]++ === 0 && cageOf[cell] !== loose) touching.push(cageOf[cell]);
      }
    }
    const crossing = touching.filter((cage) => shares[cage] < cages[cage].cells.length);
    if (shares[loose] + crossing.length > MAX_CELLS) return;
    // All innies, all outies, the fewest cells, and the fewest but for one cage.
    for (const cage of touching) this.take(cage, shares[cage] === cages[cage].cells.length);
    this.note(units);
    for (const cage of crossing) this.take(cage, true);
    this.note(units);
    for (const cage of crossing) this.take(cage, 2 * shares[cage] > cages[cage].cells.length);
    this.note(units);
    for (const cage of crossing) {
      this.take(cage, !isTaken[cage]);
      this.note(units);
      this.take(cage, !isTaken[cage]);
    }
  }

  private take(cage: number, isToBeTaken: boolean): void {
    const change = +isToBeTaken - this.isTaken[cage];
    if (change === 0) return;
    const { cells, total = 0 } = this.cages[cage];
    const growth = cells.length - 2 * this.shares[cage];
    this.isTaken[cage] += change;
    this.taken += change;
    this.key = (this.key - change * this.cageKeys[cage]) | 0;
    this.size += isToBeTaken ? growth : 0 - growth;
    this.total += isToBeTaken ? 0 - total : total;
  }

  private note(units: Group[]): void {
    const { cageOf, isInside, isTaken, innies, outies, seen, key, size, total } = this;
    if (this.taken === 0 || size > MAX_CELLS || seen.has(Math.abs(key))) return;
    seen.add(Math.abs(key));
    let inCount = 0;
    let outCount = 0;
    for (let cell = 0; inCount + outCount < size; cell++) {
      if (isInside[cell] > isTaken[cageOf[cell]]) innies[inCount++] = cell;
      else if (isInside[cell] < isTaken[cageOf[cell]]) outies[outCount++] = cell;
    }
    const inside = innies.slice(0, inCount);
    const outside = outies.slice(0, outCount);
    const isOutward = inCount === 0 || (outCount > 0 && total < 0);
    if (isOutward) this.sums.push(new AreaSum(outside, inside, 0 - total, units));
    else this.sums.push(new AreaSum(inside, outside, total, units));
  }
}

/** Each diagonal, runs of rows and of columns, and a few boxes that touch. The smallest come first. */
export function areasOf(model: Model): Group[][] {
  const side = model.shape.rows;
  const areas: Group[][] = groupsWithRole(model, 'diagonal').map((diagonal) => [diagonal]);
  for (const lines of [groupsWithRole(model, 'row'), groupsWithRole(model, 'column')]) {
    for (let first = 0; first < side; first++) {
      for (let end = first + 1; end <= side; end++) areas.push(lines.slice(first, end));
    }
  }
  const boxes = groupsWithRole(model, 'box', 'region');
  for (const clump of clumpsOf(boxes, side)) areas.push(clump.map((box) => boxes[box]));
  return areas.sort((a, b) => a.length - b.length);
}

/** The sets of up to four boxes that hang together, or two on a large grid, by their places in the list. */
function clumpsOf(boxes: Group[], side: number): number[][] {
  const boxOf = filled(side * side, 0);
  for (const [box, { cells }] of boxes.entries()) for (const cell of cells) boxOf[cell] = box;
  const touches = boxes.map(() => filled(boxes.length, 0));
  const join = (a: number, b: number) => {
    touches[boxOf[a]][boxOf[b]] = touches[boxOf[b]][boxOf[a]] = 1;
  };
  for (let cell = 0; cell < boxOf.length && boxes.length > 0; cell++) {
    if (cell % side > 0) join(cell, cell - 1);
    if (cell >= side) join(cell, cell - side);
  }
  const clumps = new Map(range(boxes.length).map((box) => [2 ** box, [box]]));
  for (const [bits, clump] of clumps) {
    if (clump.length === (side <= 9 ? 4 : 2)) break;
    for (let box = 0; box < boxes.length; box++) {
      if (clump.includes(box) || !clump.some((member) => touches[member][box]) || clumps.has(bits + 2 ** box)) continue;
      const grown = [...clump, box].sort((a, b) => a - b);
      clumps.set(bits + 2 ** box, grown);
    }
  }
  return [...clumps.values()];
}
