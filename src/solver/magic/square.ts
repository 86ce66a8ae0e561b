import { copyOf, filled, gcd, range } from '../core/numbers.ts';
import type { Assignment } from '../core/search.ts';
import { constraintsOf, type Model, perRules } from '../model/model.ts';

/** By index less one: how often each value is still to be placed. */
function spareCounts(model: Model): number[] {
  const counts = constraintsOf(model, 'supply')[0].counts.slice();
  for (const given of model.givens) if (given !== 0) counts[given - 1]--;
  return counts;
}

/** The values still to be placed, rising, with their repeats. */
export const spareValues = (model: Model): number[] =>
  spareCounts(model).flatMap((count, index) => filled(count, model.values[index]));

/** V8 computes fastest with the integers that it can keep unboxed. */
const unboxed = (value: number) => ((value | 0) === value ? value | 0 : value);

/**
 * Adding to every value, or scaling them all, keeps a square magic. So the engines work on weights: the values moved to
 * start at 1, and to be as close together as integers can be. For 1 to n², a weight is its value and its index.
 */
const scaleOf = perRules((model) => {
  const { values, shape } = model;
  const lines = constraintsOf(model, 'sum');
  const step = values.reduce((common, value) => gcd(common, value - values[0]), 0) || 1;
  const linesOf = Array.from(model.givens, (): number[] => []);
  for (const [line, { cells }] of lines.entries()) for (const cell of cells) linesOf[cell].push(line);
  return {
    lines: lines.map(({ cells }) => cells),
    linesOf,
    weights: [0, ...values.map((value) => unboxed((value - values[0]) / step + 1))],
    sum: unboxed((Number(lines[0].total) - shape.rows * values[0]) / step + shape.rows),
  };
});

/** What each line adds up to, in weights. There is no solution unless it is an integer. */
export const weightSumOf = (model: Model): number => scaleOf(model).sum;

/** What the givens leave to do in a magic square. A line is a row, a column or a diagonal. */
export class Square {
  readonly size: number;
  /** By index, with 0 for a blank. */
  readonly weights: readonly number[];
  /** By index: how often it is still to be placed. */
  readonly spareCounts: readonly number[];
  /** By cell: its weight, or 0. */
  readonly givens: readonly number[];
  /** The weights still to be placed, rising. */
  readonly spare: number[];
  readonly lines: (readonly number[])[];
  readonly linesOf: number[][];
  readonly blanks: number[];
  /** By line: its blank cells, and what they must add up to. */
  readonly blanksIn: number[][];
  readonly needs: number[];
  private readonly isConsecutive: boolean;

  constructor(model: Model) {
    const { lines, linesOf, weights, sum } = scaleOf(model);
    const givens = model.givens.map((index) => weights[index]);
    this.size = model.shape.rows;
    this.weights = weights;
    this.isConsecutive = weights[weights.length - 1] === weights.length - 1;
    this.spareCounts = [0, ...spareCounts(model)];
    this.givens = givens;
    this.spare = [];
    for (const [index, count] of this.spareCounts.entries()) this.spare.push(...filled(count, weights[index]));
    this.lines = lines;
    this.linesOf = linesOf;
    this.blanks = range(givens.length).filter((cell) => givens[cell] === 0);
    this.blanksIn = lines.map((cells) => cells.filter((cell) => givens[cell] === 0));
    this.needs = lines.map((cells) => unboxed(cells.reduce((need, cell) => need - givens[cell], sum)));
  }

  /** The first index, from 1, whose weight is at least so much. One past the last if there is none. */
  indexFrom(weight: number): number {
    const { weights } = this;
    if (this.isConsecutive) return Math.max(1, Math.min(weight, weights.length));
    let low = 1;
    for (let high = weights.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (weights[middle] < weight) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  toIndexes(weights: Assignment): Assignment {
    return this.isConsecutive ? weights : copyOf(weights).map((weight) => this.indexFrom(weight));
  }
}
