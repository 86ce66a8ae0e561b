import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import type { Engine, Report } from '../../core/portfolio.ts';
import { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';
import { chooseOrder } from './order.ts';

/** Planning may take about this many steps. */
const PLANNING = 400;

/**
 * The complete engine. It fills the blanks in a fixed order. A line with k blanks needs at least the k least spare
 * values and at most the k greatest, which bounds every cell and ends many branches.
 */
export class MagicBacktrack implements Engine {
  private readonly square: Square;
  private readonly report: Report;
  private readonly budget: Budget;
  private readonly order: number[];
  private readonly values: number[];
  /** By line. */
  private readonly needs: number[];
  private readonly blanks: number[];
  /** By value. */
  private readonly isSpare: number[];
  /** By count: the sums of that many least, and greatest, spare values. */
  private readonly least: number[];
  private readonly most: number[];
  /** By depth: the values still to try. */
  private readonly nexts: number[];
  private readonly lasts: number[];
  private depth = 0;

  constructor(square: Square, report: Report, budget: Budget) {
    const { givens, blanks, size } = square;
    this.square = square;
    this.report = report;
    this.budget = budget;
    this.order = chooseOrder(square, Math.min(blanks.length, PLANNING / blanks.length), new Random(0), budget);
    this.values = givens.slice();
    this.needs = square.needs.slice();
    this.blanks = square.blanksIn.map((cells) => cells.length);
    this.isSpare = filled(givens.length + 1, 0);
    for (const value of square.spare) this.isSpare[value] = 1;
    this.least = filled(size + 1, 0);
    this.most = filled(size + 1, 0);
    this.nexts = filled(blanks.length + 1, 1);
    this.lasts = filled(blanks.length + 1, 0);
    if (blanks.length > 0) this.bound(0);
  }

  advance(until: number): boolean {
    const { order, nexts, lasts, isSpare, values, budget } = this;
    if (order.length === 0) this.report(values);
    while (order.length > 0 && this.depth >= 0) {
      if (budget.work >= until) return false;
      budget.spend(3);
      const { depth } = this;
      const cell = order[depth];
      if (values[cell] !== 0) this.shift(cell, -values[cell], 1);
      let value = nexts[depth];
      while (value <= lasts[depth] && isSpare[value] === 0) value++;
      if (value > lasts[depth]) {
        this.depth--;
        continue;
      }
      nexts[depth] = value + 1;
      this.shift(cell, value, -1);
      if (depth + 1 === order.length) this.report(values);
      else if (this.bound(depth + 1)) this.depth++;
    }
    return true;
  }

  /** Fills a cell, or with a negated value empties it. */
  private shift(cell: number, value: number, blanks: number): void {
    const lines = this.square.linesOf[cell];
    this.values[cell] += value;
    this.isSpare[Math.abs(value)] += blanks;
    for (let index = 0; index < lines.length; index++) {
      this.needs[lines[index]] -= value;
      this.blanks[lines[index]] += blanks;
    }
  }

  /** Sets the range of values to try at a depth. False if it is plainly empty. */
  private bound(depth: number): boolean {
    const { needs, blanks, least, most } = this;
    const lines = this.square.linesOf[this.order[depth]];
    let low = 1;
    let high = this.values.length;
    for (let index = 0; index < lines.length; index++) {
      if (blanks[lines[index]] !== 1) continue;
      low = Math.max(low, needs[lines[index]]);
      high = Math.min(high, needs[lines[index]]);
    }
    if (low > high || (low === high && this.isSpare[low] === 0)) return false;
    if (low < high) {
      if (!this.allLinesInReach(this.order.length - depth)) return false;
      for (let index = 0; index < lines.length; index++) {
        low = Math.max(low, needs[lines[index]] - most[blanks[lines[index]] - 1]);
        high = Math.min(high, needs[lines[index]] - least[blanks[lines[index]] - 1]);
      }
    }
    this.nexts[depth] = low;
    this.lasts[depth] = high;
    return true;
  }

  private allLinesInReach(spareCount: number): boolean {
    const { needs, blanks, least, most, isSpare } = this;
    const counts = Math.min(spareCount, this.square.size);
    let low = 0;
    let high = isSpare.length;
    for (let count = 1; count <= counts; count++) {
      do low++;
      while (isSpare[low] === 0);
      do high--;
      while (isSpare[high] === 0);
      least[count] = least[count - 1] + low;
      most[count] = most[count - 1] + high;
    }
    this.budget.spend((needs.length + low + isSpare.length - high) >> 2);
    for (let line = 0; line < needs.length; line++) {
      if (needs[line] < least[blanks[line]] || needs[line] > most[blanks[line]]) return false;
    }
    return true;
  }
}
