import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import { NOWHERE } from '../gaps.ts';
import type { Lattice } from '../lattice.ts';
import type { Board } from './board.ts';

const UNREACHED = 30_000;

/** Floods the free cells from each gap in turn, to see that every gap can be crossed and every cell be reached. */
export class Survey {
  /** Free cells that some gap has reached since `begin`. */
  covered = 0;
  private readonly lattice: Lattice;
  private readonly budget: Budget;
  /** The last flood: its cells in order after its start, and their distances. */
  private readonly queue: number[];
  private readonly distances: number[];
  private reached = 0;
  /** By cell: the last flood that reached it. */
  private readonly floods: number[];
  private flood = 0;
  private firstFlood = 0;

  constructor(lattice: Lattice, budget: Budget) {
    this.lattice = lattice;
    this.budget = budget;
    this.queue = filled(lattice.area + 1, 0);
    this.distances = filled(lattice.area + 1, 0);
    this.floods = filled(lattice.area, 0);
  }

  begin(): void {
    if (this.flood > 2 ** 29) {
      this.floods.fill(0);
      this.flood = 0;
    }
    this.firstFlood = this.flood + 1;
    this.covered = 0;
  }

  /** How many cells a walk of so many cells, from `head` to `to`, could use. Less than `length` if there is no walk. */
  explore({ values }: Board, head: number, to: number, length: number): number {
    const { lattice, queue, distances, floods } = this;
    const flood = ++this.flood;
    let isCrossed = to === NOWHERE;
    let count = 1;
    queue[0] = to === NOWHERE ? head : to;
    for (let next = 0; next < count; next++) {
      const neighbours = lattice.neighbours[queue[next]];
      const distance = distances[next] + 1;
      for (let index = 0; index < neighbours.length; index++) {
        const cell = neighbours[index];
        if (cell === head && next > 0) isCrossed = true;
        if (values[cell] !== 0 || floods[cell] === flood) continue;
        if (distance + (to === NOWHERE ? 1 : lattice.distance(cell, head)) > length + 1) continue;
        if (floods[cell] < this.firstFlood) this.covered++;
        floods[cell] = flood;
        distances[count] = distance;
        queue[count++] = cell;
      }
    }
    this.reached = count;
    this.budget.spend(2 * count);
    return isCrossed ? count - 1 : 0;
  }

  /** By cell: the distances of the last flood. */
  copyDistances(target: Int16Array): void {
    target.fill(UNREACHED);
    for (let index = 1; index < this.reached; index++) target[this.queue[index]] = this.distances[index];
  }
}
