import { filled } from '../../core/numbers.ts';
import type { Givens } from '../../model/model.ts';
import { type Gap, NOWHERE } from '../gaps.ts';
import type { Lattice } from '../lattice.ts';

/** More than the two ends that a path has. */
const ISOLATED = 3;
const DEAD_END_WEIGHTS = [ISOLATED, 1, 0, 0, 0, 0, 0, 0, 0];

/** For each set of blocked places in a ring: whether they form two runs or more, so that the centre may join them. */
const JOINS_WALLS = Uint8Array.from({ length: 256 }, (_, ring) => {
  const runStarts = ring & ~((ring << 1) | (ring >> 7));
  return +((runStarts & (runStarts - 1)) !== 0);
});

/**
 * A partly filled path that keeps count of its dead ends. A free cell needs two neighbours that can still take a link,
 * unless the path ends there.
 */
export class Board {
  /** With one more entry, never free, for places off the grid. */
  readonly values: number[];
  /** By cell: neighbours that are free or still lack a link. */
  readonly exits: number[];
  free = 0;
  private readonly lattice: Lattice;
  /** By cell: links still to be made. */
  private readonly unlinked: number[];
  private deadEnds = 0;
  private looseEnds = 0;

  constructor(givens: Givens, gaps: Gap[], lattice: Lattice) {
    this.lattice = lattice;
    this.values = [...givens, -1];
    this.unlinked = filled(givens.length, 0);
    for (const { from, to } of gaps) {
      this.unlinked[from]++;
      if (to === NOWHERE) this.looseEnds++;
      else this.unlinked[to]++;
    }
    const isOpen = (cell: number) => givens[cell] === 0 || this.unlinked[cell] > 0;
    this.exits = lattice.neighbours.map((cells) => cells.reduce((count, cell) => count + +isOpen(cell), 0));
    for (let cell = 0; cell < givens.length; cell++) {
      if (givens[cell] !== 0) continue;
      this.free++;
      this.deadEnds += DEAD_END_WEIGHTS[this.exits[cell]];
    }
  }

  get isViable(): boolean {
    return this.deadEnds <= this.looseEnds;
  }

  /** Extends the path from `head` into a free cell. */
  step(head: number, cell: number, value: number): void {
    this.values[cell] = value;
    this.free--;
    this.deadEnds -= DEAD_END_WEIGHTS[this.exits[cell]];
    this.unlinked[cell] = 1;
    if (--this.unlinked[head] === 0) this.changeExits(head, -1);
  }

  unstep(head: number, cell: number): void {
    if (this.unlinked[head]++ === 0) this.changeExits(head, 1);
    this.deadEnds += DEAD_END_WEIGHTS[this.exits[cell]];
    this.free++;
    this.values[cell] = 0;
  }

  /** Links the last cell of a gap to its far side. */
  close(cell: number, to: number): void {
    this.changeExits(cell, -1);
    if (to === NOWHERE) this.looseEnds--;
    else if (--this.unlinked[to] === 0) this.changeExits(to, -1);
  }

  reopen(cell: number, to: number): void {
    if (to === NOWHERE) this.looseEnds++;
    else if (this.unlinked[to]++ === 0) this.changeExits(to, 1);
    this.changeExits(cell, 1);
  }

  /** Whether filling this cell may have cut the free cells in two. */
  mayCut(cell: number): boolean {
    const { rings } = this.lattice;
    let ring = 0;
    for (let index = 0; index < 8; index++) ring |= +(this.values[rings[8 * cell + index]] !== 0) << index;
    return JOINS_WALLS[ring] === 1;
  }

  private changeExits(cell: number, change: number): void {
    const { exits, values } = this;
    const neighbours = this.lattice.neighbours[cell];
    for (let index = 0; index < neighbours.length; index++) {
      const other = neighbours[index];
      if (values[other] === 0)
        this.deadEnds += DEAD_END_WEIGHTS[exits[other] + change] - DEAD_END_WEIGHTS[exits[other]];
      exits[other] += change;
    }
  }
}
