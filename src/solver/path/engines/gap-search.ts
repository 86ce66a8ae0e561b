import type { Budget } from '../../core/budget.ts';
import { filled, range } from '../../core/numbers.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import type { Givens } from '../../model/model.ts';
import { type Gap, gapsOf, NOWHERE } from '../gaps.ts';
import type { Lattice } from '../lattice.ts';
import { Board } from './board.ts';
import { Survey } from './survey.ts';

const MAX_NEIGHBOURS = 8;
/** With fewer free cells than this, finishing the search is cheaper than a survey. */
const MIN_SURVEYED = 10;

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
 * Walks one gap at a time, the most cramped first, and tries the cell with the fewest exits first. It turns back at a
 * dead end, when the far side is out of reach, or when a survey finds a gap or a cell cut off.
 */
class GapSearch implements Run {
  private readonly lattice: Lattice;
  private readonly report: Report;
  private readonly budget: Budget;
  private readonly board: Board;
  private readonly survey: Survey;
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

  constructor(givens: Givens, lattice: Lattice, report: Report, budget: Budget) {
    this.lattice = lattice;
    this.report = report;
    this.budget = budget;
    this.gaps = gapsOf(givens);
    this.board = new Board(givens, this.gaps, lattice);
    this.survey = new Survey(lattice, budget);
    const { free } = this.board;
    [this.ranks, this.lengths, this.heads, this.counts] = range(4).map(() => filled(free, 0));
    this.options = filled(MAX_NEIGHBOURS * free, 0);
    budget.spend(20 * lattice.area);
  }

  advance(until: number): boolean {
    const { budget, counts } = this;
    if (!this.isBegun) {
      this.isBegun = true;
      if (this.board.isViable) this.beginGap(0);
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
    const { board } = this;
    const rank = this.ranks[depth];
    const gap = this.gaps[rank];
    const left = this.lengths[depth] - 1;
    const head = this.heads[depth];
    const cell = this.options[MAX_NEIGHBOURS * depth + this.counts[depth]];
    board.step(head, cell, gap.value + gap.direction * (gap.length - left));
    if (left === 0) board.close(cell, gap.to);
    if (!board.isViable) return;
    if (left === 0) {
      this.beginGap(rank + 1);
      return;
    }
    // A cut shows a step late if the head could still go to either side of it.
    if (board.free >= MIN_SURVEYED && (board.mayCut(cell) || board.mayCut(head))) {
      this.survey.begin();
      if (this.survey.explore(board, cell, gap.to, left) < left || this.surveyFrom(rank + 1) < 0) return;
    }
    this.descend(rank, cell, left);
  }

  private undo(depth: number): void {
    const cell = this.options[MAX_NEIGHBOURS * depth + this.counts[depth]];
    if (this.lengths[depth] === 1) this.board.reopen(cell, this.gaps[this.ranks[depth]].to);
    this.board.unstep(this.heads[depth], cell);
  }

  private beginGap(rank: number): void {
    const { gaps, board, survey } = this;
    if (rank === gaps.length) {
      this.report(board.values.slice(0, -1));
      return;
    }
    survey.begin();
    const chosen = this.surveyFrom(rank);
    if (chosen < 0) return;
    const gap = gaps[chosen];
    gaps[chosen] = gaps[rank];
    gaps[rank] = gap;
    this.distances[rank] ??= new Int16Array(this.lattice.area);
    survey.explore(board, gap.from, gap.to, gap.length);
    survey.copyDistances(this.distances[rank]);
    this.descend(rank, gap.from, gap.length);
  }

  /** Surveys the gaps not yet begun. Returns the place of the most cramped, or -1 if the board cannot be finished. */
  private surveyFrom(first: number): number {
    const { gaps, board, survey } = this;
    let best = first;
    let leastRoom = Infinity;
    for (let rank = first; rank < gaps.length; rank++) {
      const { from, to, length } = gaps[rank];
      const cells = survey.explore(board, from, to, length);
      if (cells < length) return -1;
      const room = cells + (to === NOWHERE ? 2 : 1) * length;
      if (room >= leastRoom) continue;
      leastRoom = room;
      best = rank;
    }
    return survey.covered === board.free ? best : -1;
  }

  private descend(rank: number, head: number, length: number): void {
    const { options } = this;
    const { values, exits } = this.board;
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
