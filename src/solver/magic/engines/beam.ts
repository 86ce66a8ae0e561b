import type { Budget } from '../../core/budget.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import { incompleteRun } from '../../core/portfolio.ts';
import type { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';
import { chooseOrder } from './order.ts';

const FIRST_WIDTH = 64;
const MAX_WIDTH = 100_000;
/** Entries, of two bytes each, in one level of the beam. */
const MAX_ENTRIES = 16_000_000;
/** The greatest line sum that such an entry holds. */
export const MAX_BEAM_SUM = 2 ** 15 - 1;
const ORDER_ATTEMPTS = 30;

/**
 * Beam search, for puzzles too tight for swaps and too large for backtracking. It fills the blanks in a fixed order and
 * keeps only the partial squares most likely to have a completion; then it starts again, twice as wide.
 *
 * If the spare values were dealt at random, a line with k blanks would get a roughly normal sum, with k times their
 * mean and k times their variance. The score is the log of the chance that every line then comes out right. It favours
 * using up extreme values, since values that lie close together have more ways to make the last sums.
 */
export function searchBeams(square: Square, random: Random, report: Report, budget: Budget): Run {
  function* search() {
    const widest = Math.min(MAX_WIDTH, Math.floor(MAX_ENTRIES / (square.lines.length + square.blanks.length)));
    for (let width = FIRST_WIDTH; ; width = Math.min(2 * width, widest)) {
      const order = chooseOrder(square, Math.min(ORDER_ATTEMPTS, width / 16), random, budget);
      yield* new Beam(square, order, width, budget).run(report);
    }
  }
  return incompleteRun(search(), budget);
}

/** Partial squares between pauses. */
const BURST = 32;

class Beam {
  private readonly best: TopK;
  /** A partial square is the need of each line, the values placed in order, and then the spare values, rising. */
  private readonly stride: number;
  private states: Int16Array;
  private children: Int16Array;
  /** By line: the blanks left once the current cell is filled, and one over that, or 0. */
  private readonly blanks: number[];
  private readonly shares: Float64Array;

  constructor(
    private readonly square: Square,
    private readonly order: number[],
    width: number,
    private readonly budget: Budget,
  ) {
    this.best = new TopK(width);
    this.stride = square.lines.length + order.length;
    this.states = new Int16Array(width * this.stride);
    this.children = new Int16Array(width * this.stride);
    this.states.set([...square.needs, ...square.spare]);
    this.blanks = square.blanksIn.map((cells) => cells.length);
    this.shares = Float64Array.from(this.blanks, (count) => count && 1 / count);
  }

  *run(report: Report): Generator<void> {
    const { square, order, best, budget, stride } = this;
    let count = 1;
    for (let depth = 0; depth < order.length && count > 0; depth++) {
      const lines = square.linesOf[order[depth]];
      for (const line of lines) this.shares[line] = --this.blanks[line] && 1 / this.blanks[line];
      best.clear();
      for (let state = 0; state < count; state++) {
        this.expand(state * stride, depth, lines);
        if (state % BURST === 0) yield;
      }
      best.cut();
      count = best.count;
      for (let child = 0; child < count; child++) {
        this.copyChild(best.items[child], child * stride, depth, lines);
        budget.spend(4 + (stride >> 4));
      }
      [this.states, this.children] = [this.children, this.states];
    }
    const values = square.givens.slice();
    for (let state = 0; state < count; state++) {
      for (const [depth, cell] of order.entries())
        values[cell] = this.states[state * stride + square.lines.length + depth];
      report(values);
      budget.spend(values.length);
      yield;
    }
  }

  /** Offers each value that the next cell could take, as its offset among the states. */
  private expand(start: number, depth: number, lines: number[]): void {
    const { states, blanks, shares, best } = this;
    const end = start + this.stride;
    let first = start + blanks.length + depth;
    const left = end - first - 1;

    let low = states[first];
    let high = states[end - 1];
    // The sums named `own` are over the lines through this cell that stay open.
    let ownShares = 0;
    let ownNeeds = 0;
    let ownCount = 0;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      const need = states[start + line];
      low = Math.max(low, need - blanks[line] * states[end - 1]);
      high = Math.min(high, need - blanks[line] * states[first]);
      if (blanks[line] === 0) continue;
      ownShares += shares[line];
      ownNeeds += need * shares[line];
      ownCount++;
    }
    let total = 0;
    let squares = 0;
    for (let at = first; at < end; at++) {
      total += states[at];
      squares += states[at] * states[at];
    }
    const spareStart = first;
    while (first < end && states[first] < low) first++;
    this.budget.spend(2 + (left >> 3));
    if (first === end || states[first] > high) return;

    let needSquares = 0;
    let needs = 0;
    let allBlanks = 0;
    let openLines = 0;
    for (let line = 0; line < blanks.length; line++) {
      if (blanks[line] === 0) continue;
      const need = states[start + line];
      needSquares += need * need * shares[line];
      needs += need;
      allBlanks += blanks[line];
      openLines++;
    }
    // The rows, and the columns, add up to the spare values whatever happens.
    const degreesOfFreedom = Math.max(0, openLines - 2);
    const perValue = 1 / Math.max(1, left);
    let at = first;
    for (; at < end && states[at] <= high; at++) {
      const value = states[at];
      const mean = (total - value) * perValue;
      const variance = (squares - value * value) * perValue - mean * mean + 0.25;
      // The sum, over the open lines, of (need - blanks × mean)² / blanks, multiplied out.
      const misfit =
        needSquares +
        value * (value * ownShares - 2 * ownNeeds) +
        mean * (mean * allBlanks - 2 * (needs - ownCount * value));
      const score = -misfit / variance - degreesOfFreedom * Math.log(variance);
      if (score > best.threshold && this.canFinish(start, spareStart, at, lines)) best.offer(at, score);
    }
    this.budget.spend((blanks.length >> 2) + 2 * (at - first));
  }

  /** A line left with one blank needs a particular value to be spare. */
  private canFinish(start: number, spareStart: number, taken: number, lines: number[]): boolean {
    const { states } = this;
    for (let index = 0; index < lines.length; index++) {
      if (this.blanks[lines[index]] !== 1) continue;
      const wanted = states[start + lines[index]] - states[taken];
      // A binary search with no branches.
      let at = spareStart;
      for (let span = start + this.stride - at; span > 1; span -= span >> 1) {
        at += +(states[at + (span >> 1)] <= wanted) * (span >> 1);
      }
      if (states[at] !== wanted || at === taken) return false;
    }
    return true;
  }

  private copyChild(taken: number, to: number, depth: number, lines: number[]): void {
    const { states, children, stride } = this;
    const start = taken - (taken % stride);
    const slot = this.blanks.length + depth;
    for (let at = 0; at < stride; at++) children[to + at] = states[start + at];
    for (let at = taken - start; at > slot; at--) children[to + at] = children[to + at - 1];
    children[to + slot] = states[taken];
    for (let index = 0; index < lines.length; index++) children[to + lines[index]] -= states[taken];
  }
}

/** Keeps the best `width` of a stream of scored items, by letting twice as many gather and then cutting. */
class TopK {
  readonly items: Int32Array;
  count = 0;
  /** A score no higher than this is not worth offering. */
  threshold = -Infinity;
  private readonly scores: Float64Array;

  constructor(private readonly width: number) {
    this.items = new Int32Array(2 * width);
    this.scores = new Float64Array(2 * width);
  }

  clear(): void {
    this.count = 0;
    this.threshold = -Infinity;
  }

  offer(item: number, score: number): void {
    this.items[this.count] = item;
    this.scores[this.count++] = score;
    if (this.count === this.items.length) this.cut();
  }

  /** Quickselect. */
  cut(): void {
    const { items, scores, width } = this;
    if (this.count <= width) return;
    for (let from = 0, to = this.count - 1; from < to; ) {
      const pivot = scores[width];
      let low = from;
      let high = to;
      while (low <= high) {
        while (scores[low] > pivot) low++;
        while (scores[high] < pivot) high--;
        if (low > high) break;
        const item = items[low];
        const score = scores[low];
        items[low] = items[high];
        scores[low++] = scores[high];
        items[high] = item;
        scores[high--] = score;
      }
      if (high < width) from = low;
      if (low > width) to = high;
    }
    this.count = width;
    this.threshold = scores[width];
  }
}
