import type { Budget } from '../../core/budget.ts';
import { filled, range } from '../../core/numbers.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import type { Givens } from '../../model/model.ts';
import { type Gap, gapsOf, NOWHERE } from '../gaps.ts';
import type { Lattice } from '../lattice.ts';

const MAX_NEIGHBOURS = 8;
/** With fewer free cells than this, finishing the search is cheaper than a flood fill. */
const MIN_FLOODED = 10;

/** With no givens, there is one search for each place of the 1. */
export function searchGaps(givens: Givens, lattice: Lattice, report: Report, budget: Budget): Run {
  if (givens.some((value) => value !== 0)) return new GapSearch(givens, lattice, report, budget);
  const starts = range(lattice.area).filter((cell) => lattice.colourAllows(cell, 1));
  let current: Run | undefined;
  return {
    advance(until) {
      while (starts.length > 0) {
        current ??= new GapSearch(givens.with(starts[0], 1), lattice, report, budget);
        if (!current.advance(until)) return false;
        current = undefined;
        starts.shift();
      }
      return true;
    },
  };
}

/**
 * Walks one gap at a time, the most cramped first, and tries the cell with the fewest exits first (Warnsdorff's rule).
 * It turns back at a dead end, when the far side is out of reach, or when a flood fill finds a gap or a cell cut off.
 */
class GapSearch implements Run {
  private readonly path: PartialPath;
  private readonly flooder: FloodFill;
  /** Those under way or done come first, in the order that they were begun. */
  private readonly gaps: Gap[];
  /** For each place in `gaps`: by cell, the steps to the far side when that gap was begun. */
  private readonly distances: Int16Array[] = [];
  /** By depth: the place in `gaps`, the cells still to fill there, the cell to step from, and the steps left to try. */
  private readonly ranks: number[];
  private readonly lengths: number[];
  private readonly heads: number[];
  private readonly counts: number[];
  private readonly options: number[];
  private depth = -1;
  private isBegun = false;

  constructor(
    givens: Givens,
    private readonly lattice: Lattice,
    private readonly report: Report,
    private readonly budget: Budget,
  ) {
    this.gaps = gapsOf(givens);
    this.path = new PartialPath(givens, this.gaps, lattice);
    this.flooder = new FloodFill(lattice, budget);
    const { free } = this.path;
    [this.ranks, this.lengths, this.heads, this.counts] = range(4).map(() => filled(free, 0));
    this.options = filled(MAX_NEIGHBOURS * free, 0);
    budget.spend(20 * lattice.area);
  }

  advance(until: number): boolean {
    const { budget, counts } = this;
    if (!this.isBegun) {
      this.isBegun = true;
      if (this.path.isViable) this.beginGap(0);
    }
    while (this.depth >= 0) {
      if (budget.work >= until) return false;
      budget.spend(5);
      const depth = this.depth;
      if (counts[depth] > 0) {
        counts[depth]--;
        this.take(depth);
        if (this.depth === depth) this.undo(depth);
      } else if (--this.depth >= 0) {
        this.undo(this.depth);
      }
    }
    return true;
  }

  private take(depth: number): void {
    const { path } = this;
    const rank = this.ranks[depth];
    const gap = this.gaps[rank];
    const left = this.lengths[depth] - 1;
    const head = this.heads[depth];
    const cell = this.options[MAX_NEIGHBOURS * depth + this.counts[depth]];
    path.step(head, cell, gap.value + gap.direction * (gap.length - left));
    if (left === 0) path.close(cell, gap.to);
    if (!path.isViable) return;
    if (left === 0) {
      this.beginGap(rank + 1);
      return;
    }
    // A cut shows a step late if the head could still go to either side of it.
    if (path.free >= MIN_FLOODED && (path.mayCut(cell) || path.mayCut(head))) {
      this.flooder.begin();
      if (this.flooder.explore(path, cell, gap.to, left) < left || this.floodFrom(rank + 1) < 0) return;
    }
    this.descend(rank, cell, left);
  }

  private undo(depth: number): void {
    const cell = this.options[MAX_NEIGHBOURS * depth + this.counts[depth]];
    if (this.lengths[depth] === 1) this.path.reopen(cell, this.gaps[this.ranks[depth]].to);
    this.path.unstep(this.heads[depth], cell);
  }

  private beginGap(rank: number): void {
    const { gaps, path, flooder } = this;
    if (rank === gaps.length) {
      this.report(path.values.slice(0, -1));
      return;
    }
    flooder.begin();
    const chosen = this.floodFrom(rank);
    if (chosen < 0) return;
    const gap = gaps[chosen];
    gaps[chosen] = gaps[rank];
    gaps[rank] = gap;
    this.distances[rank] ??= new Int16Array(this.lattice.area);
    flooder.explore(path, gap.from, gap.to, gap.length);
    flooder.copyDistances(this.distances[rank]);
    this.descend(rank, gap.from, gap.length);
  }

  /** Floods from the gaps not yet begun. Returns the place of the most cramped, or -1 if the board cannot be filled. */
  private floodFrom(first: number): number {
    const { gaps, path, flooder } = this;
    let best = first;
    let leastRoom = Infinity;
    for (let rank = first; rank < gaps.length; rank++) {
      const { from, to, length } = gaps[rank];
      const cells = flooder.explore(path, from, to, length);
      if (cells < length) return -1;
      const room = cells + (to === NOWHERE ? 2 : 1) * length;
      if (room >= leastRoom) continue;
      leastRoom = room;
      best = rank;
    }
    return flooder.covered === path.free ? best : -1;
  }

  private descend(rank: number, head: number, length: number): void {
    const { options } = this;
    const { values, exits } = this.path;
    const depth = ++this.depth;
    const first = MAX_NEIGHBOURS * depth;
    const neighbours = this.lattice.neighbours[head];
    const distances = this.gaps[rank].to === NOWHERE ? undefined : this.distances[rank];
    let end = first;
    for (let index = 0; index < neighbours.length; index++) {
      const cell = neighbours[index];
      if (values[cell] !== 0 || (distances && distances[cell] > length)) continue;
      let place = end++;
      for (; place > first && exits[options[place - 1]] < exits[cell]; place--) options[place] = options[place - 1];
      options[place] = cell;
    }
    this.ranks[depth] = rank;
    this.lengths[depth] = length;
    this.heads[depth] = head;
    this.counts[depth] = end - first;
  }
}

/** More than the two ends that a path has. */
const ISOLATED = 3;
/** By a free cell's exits: how many ends of the path it would use up. */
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
class PartialPath {
  /** With one more entry, never free, for places off the grid. */
  readonly values: number[];
  /** By cell: neighbours that are free or still lack a link. */
  readonly exits: number[];
  free = 0;
  private readonly lattice: Lattice;
  /** By cell: links still to be made. */
  private readonly unlinked: number[];
  private deadEnds = 0;
  /** The ends of the path that are still to be placed. */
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

const UNREACHED = 30_000;

/** Floods the free cells from each gap in turn, to see that every gap can be crossed and every cell be reached. */
class FloodFill {
  /** Free cells that some gap has reached since `begin`. */
  covered = 0;
  /** The last flood: its cells in order after its start, and their distances. */
  private readonly queue: number[];
  private readonly distances: number[];
  private reached = 0;
  /** By cell: the last flood that reached it. */
  private readonly floods: number[];
  private flood = 0;
  private firstFlood = 0;

  constructor(
    private readonly lattice: Lattice,
    private readonly budget: Budget,
  ) {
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
  explore({ values }: PartialPath, head: number, to: number, length: number): number {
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
