import type { Budget } from '../../core/budget.ts';
import { filled } from '../../core/numbers.ts';
import type { Report, Run } from '../../core/portfolio.ts';
import { Random } from '../../core/random.ts';
import type { Square } from '../square.ts';
import { chooseOrder } from './order.ts';

/** Planning may take about this many steps. */
const PLANNING = 400;

/**
 * The complete engine. It fills the blanks in a fixed order. A line with k blanks needs at least the k least spare
 * values and at most the k greatest, which bounds every cell and ends many branches.
 */
export class MagicBacktrack implements Run {
  private readonly order: number[];
  private readonly values: number[];
  /** By line. */
  private readonly needs: number[];
  private readonly blanks: number[];
  /** By index: how often it is still to be placed. */
  private readonly spare: number[];
  /** By count: the sums of that many least, and greatest, spare values. */
  private readonly least: number[];
  private readonly most: number[];
  /** By depth: the indexes still to try. The one before `nexts` is in the cell, unless it is blank. */
  private readonly nexts: number[];
  private readonly lasts: number[];
  /** By depth: what a line needs that has only this cell and one more blank, or 0 if there is none. */
  private readonly pairs: number[];
  private depth = 0;

  constructor(
    private readonly square: Square,
    private readonly report: Report,
    private readonly budget: Budget,
  ) {
    const { givens, blanks, size } = square;
    this.order = chooseOrder(square, Math.min(blanks.length, PLANNING / blanks.length), new Random(0), budget);
    this.values = givens.slice();
    this.needs = square.needs.slice();
    this.blanks = square.blanksIn.map((cells) => cells.length);
    this.spare = square.spareCounts.slice();
    this.least = filled(size + 1, 0);
    this.most = filled(size + 1, 0);
    this.nexts = filled(blanks.length + 1, 1);
    this.lasts = filled(blanks.length + 1, 0);
    this.pairs = filled(blanks.length + 1, 0);
    if (blanks.length > 0) this.bound(0);
  }

  advance(until: number): boolean {
    const { order, nexts, lasts, spare, values, budget } = this;
    const { weights } = this.square;
    if (order.length === 0) this.report(values);
    while (order.length > 0 && this.depth >= 0) {
      if (budget.work >= until) return false;
      budget.spend(5);
      const { depth } = this;
      const cell = order[depth];
      const wasFilled = +(values[cell] !== 0);
      spare[nexts[depth] - 1] += wasFilled;
      let index = nexts[depth];
      const pair = this.pairs[depth];
      // Passes over the values that are used up, or whose partner in a line of two blanks is.
      while (index <= lasts[depth] && (spare[index] === 0 || (pair !== 0 && !this.isSpare(pair - weights[index]))))
        index++;
      if (index > lasts[depth]) {
        if (wasFilled) this.set(cell, 0, 1);
        this.depth--;
        continue;
      }
      nexts[depth] = index + 1;
      spare[index]--;
      this.set(cell, weights[index], wasFilled - 1);
      if (depth + 1 === order.length) this.report(values);
      else if (this.bound(depth + 1)) this.depth++;
    }
    return true;
  }

  private isSpare(weight: number): boolean {
    const index = this.square.indexFrom(weight);
    return index < this.spare.length && this.spare[index] > 0 && this.square.weights[index] === weight;
  }

  private set(cell: number, weight: number, moreBlanks: number): void {
    const lines = this.square.linesOf[cell];
    const gain = weight - this.values[cell];
    this.values[cell] = weight;
    for (let place = 0; place < lines.length; place++) {
      this.needs[lines[place]] -= gain;
      this.blanks[lines[place]] += moreBlanks;
    }
  }

  /** Sets the range of values to try at a depth. False if it is plainly empty. */
  private bound(depth: number): boolean {
    const { needs, blanks, least, most, square } = this;
    const { weights } = square;
    const lines = square.linesOf[this.order[depth]];
    let pair = 0;
    let low = 1;
    let high = weights[weights.length - 1];
    for (let index = 0; index < lines.length; index++) {
      if (blanks[lines[index]] === 2) pair = needs[lines[index]];
      if (blanks[lines[index]] !== 1) continue;
      low = Math.max(low, needs[lines[index]]);
      high = Math.min(high, needs[lines[index]]);
    }
    if (low > high) return false;
    this.pairs[depth] = pair;
    if (low === high) {
      this.nexts[depth] = this.lasts[depth] = square.indexFrom(low);
      return this.isSpare(low);
    }
    if (!this.allLinesInReach(this.order.length - depth)) return false;
    for (let index = 0; index < lines.length; index++) {
      low = Math.max(low, needs[lines[index]] - most[blanks[lines[index]] - 1]);
      high = Math.min(high, needs[lines[index]] - least[blanks[lines[index]] - 1]);
    }
    this.nexts[depth] = square.indexFrom(low);
    this.lasts[depth] = square.indexFrom(high + 1) - 1;
    return true;
  }

  /** Renews `least` and `most`, and checks each line's need against them. */
  private allLinesInReach(spareCount: number): boolean {
    const { needs, blanks, least, most, spare } = this;
    const { weights } = this.square;
    const counts = Math.min(spareCount, this.square.size);
    let low = 0;
    let high = spare.length;
    for (let count = 1, lowsLeft = 0, highsLeft = 0; count <= counts; count++, lowsLeft--, highsLeft--) {
      while (lowsLeft === 0) lowsLeft = spare[++low];
      while (highsLeft === 0) highsLeft = spare[--high];
      least[count] = least[count - 1] + weights[low];
      most[count] = most[count - 1] + weights[high];
    }
    this.budget.spend((needs.length + low + spare.length - high) >> 2);
    for (let line = 0; line < needs.length; line++) {
      if (needs[line] < least[blanks[line]] || needs[line] > most[blanks[line]]) return false;
    }
    return true;
  }
}
