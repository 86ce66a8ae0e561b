import type { Budget } from '../../../core/budget.ts';
import { doubles, filled } from '../../../core/numbers.ts';
import type { Domains } from '../../puzzle.ts';
import type { Constraint, Propagator } from '../general/backtrack.ts';
import type { Term } from './terms.ts';

/** Where one letter stands: its columns, rising from the units, and its net factor in each. */
interface Places {
  columns: number[];
  factors: number[];
}

/**
 * A linear equation as a schoolbook sum: in each column, the digits and the carry in make `base` times the carry out,
 * and nothing is carried out of the top. Each column and each carry keeps the range that it can still take. A carry
 * with an empty range prunes by remainder, in any column; the top carry prunes by size. All numbers stay small, so this
 * is exact at any word length.
 */
export class ColumnConstraint implements Constraint {
  readonly letters: number[] = [];
  readonly cost: number;
  readonly domains: Domains;
  readonly width: number;
  readonly columnLeast: number[];
  readonly columnMost: number[];
  /** The carry into each column, and out of the top. */
  readonly carryLeast: number[];
  readonly carryMost: number[];
  /** For undoing: each change to a carry, as its column and the least and most that it had before. */
  readonly trail = doubles(0, 0);
  private readonly places: Places[] = [];
  private readonly placesByLetter = new Map<number, Places>();
  private readonly spreads: number[];
  private readonly topCarries: number;

  constructor(terms: Term[], domains: Domains, budget: Budget) {
    const { least, most } = domains;
    const longestFirst = terms.toSorted((a, b) => b.word.length - a.word.length);
    const width = longestFirst[0].word.length;
    this.domains = domains;
    this.width = width;
    this.columnLeast = doubles(width, 0);
    this.carryLeast = doubles(width + 1, 0);
    this.carryMost = doubles(width + 1, 0);

    const { placesByLetter } = this;
    for (let column = 0; column < width; column++) {
      for (const { factor, word } of longestFirst) {
        if (column >= word.length) break;
        budget.spend(10);
        const symbol = word[word.length - 1 - column];
        if (symbol < 0) this.columnLeast[column] += factor * ~symbol;
        else if (least[symbol] === most[symbol]) this.columnLeast[column] += factor * least[symbol];
        else addPlace(placesByLetter, symbol, column, factor);
      }
    }

    this.columnMost = this.columnLeast.slice();
    let occurrences = 0;
    for (const [letter, places] of placesByLetter) {
      if (places.columns.length === 0) continue;
      this.letters.push(letter);
      this.places.push(places);
      occurrences += places.columns.length;
      for (let place = 0; place < places.columns.length; place++) {
        const column = places.columns[place];
        const factor = places.factors[place];
        this.columnLeast[column] += factor * (factor > 0 ? least[letter] : most[letter]);
        this.columnMost[column] += factor * (factor > 0 ? most[letter] : least[letter]);
      }
    }
    this.cost = 1 + ((width + occurrences) >> 2);
    this.spreads = doubles(width, 0);
    // The estimate is relative to its value with no letter assigned, which is worked out against 1.
    this.topCarries = 1;
    this.topCarries = this.estimateSurvival([]);
  }

  isPossible(): boolean {
    const { carryLeast, carryMost, width } = this;
    for (let column = 0; column < width; column++) {
      carryLeast[column + 1] = Math.ceil((this.columnLeast[column] + carryLeast[column]) / this.domains.base);
      carryMost[column + 1] = Math.floor((this.columnMost[column] + carryMost[column]) / this.domains.base);
      if (carryLeast[column + 1] > carryMost[column + 1]) return false;
    }
    return carryLeast[width] <= 0 && carryMost[width] >= 0;
  }

  /** A column that can total `n` values hits a multiple of the base with chance `n / base`. */
  estimateSurvival(isAssigned: readonly number[]): number {
    const { spreads, letters } = this;
    const { base } = this.domains;
    for (let column = 0; column < this.width; column++) spreads[column] = 0;
    for (let index = 0; index < letters.length; index++) {
      if (isAssigned[letters[index]]) continue;
      const { columns, factors } = this.places[index];
      for (let place = 0; place < columns.length; place++) spreads[columns[place]] += Math.abs(factors[place]);
    }
    const perBase = 1 / base;
    let survival = 1;
    let carries = 1;
    for (let column = 0; column < this.width; column++) {
      const multiples = (spreads[column] * (base - 1) + carries) * perBase;
      // Only a full column prunes, but a partly filled one counts a little, to lead the greedy planner to complete it.
      survival *= multiples < 1 ? multiples * 0.8 : 1 - 0.2 / (multiples * multiples);
      carries = Math.max(multiples, 1);
    }
    return (survival * carries) / this.topCarries;
  }

  prepare(order: readonly number[]): Propagator[] {
    const openLetters = filled(this.width, 0);
    for (const { columns } of this.places) for (const column of columns) openLetters[column]++;
    return order.map((letter) => {
      const places = this.placesByLetter.get(letter) as Places;
      for (const column of places.columns) openLetters[column]--;
      const closed = places.columns.findIndex((column) => openLetters[column] === 0);
      return new ColumnPropagator(this, letter, places, closed);
    });
  }
}

function addPlace(placesByLetter: Map<number, Places>, letter: number, column: number, factor: number): void {
  let places = placesByLetter.get(letter);
  if (!places) {
    places = { columns: [], factors: doubles(0, 0) };
    placesByLetter.set(letter, places);
  }
  const { columns, factors } = places;
  let net = factor;
  if (columns.length > 0 && columns[columns.length - 1] === column) {
    columns.pop();
    net += factors.pop() as number;
  }
  if (net !== 0) {
    columns.push(column);
    factors.push(net);
  }
}

class ColumnPropagator implements Propagator {
  private readonly sum: ColumnConstraint;
  private readonly columns: number[];
  private readonly factors: number[];
  private readonly least: number;
  private readonly most: number;
  /** The index in `columns` of the first column that this letter completes, or -1. */
  private readonly closed: number;
  private trailLength = 0;

  constructor(sum: ColumnConstraint, letter: number, { columns, factors }: Places, closed: number) {
    this.sum = sum;
    this.columns = columns;
    this.factors = factors;
    this.least = sum.domains.least[letter];
    this.most = sum.domains.most[letter];
    this.closed = closed;
  }

  /** Keeps the digits with which the column that this letter completes can reach a multiple of the base. */
  filter(digits: number[], count: number): number {
    if (this.closed < 0) return count;
    const { sum } = this;
    const { base } = sum.domains;
    const column = this.columns[this.closed];
    const factor = this.factors[this.closed];
    const others = sum.columnLeast[column] - factor * (factor > 0 ? this.least : this.most);
    const least = others + sum.carryLeast[column];
    const most = others + sum.carryMost[column];
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const digit = digits[index];
      digits[kept] = digit;
      kept += +(Math.floor((most + factor * digit) / base) * base >= least + factor * digit);
    }
    return kept;
  }

  accepts(digit: number): boolean {
    const { columns } = this;
    const { columnLeast, columnMost, carryLeast, carryMost, trail, width, domains } = this.sum;
    this.trailLength = trail.length;
    this.narrowColumns(digit, 1);
    // Carries are passed upward from each of the letter's columns, only as far as they change.
    let column = 0;
    for (let place = 0; place < columns.length; place++) {
      if (columns[place] < column) continue;
      for (column = columns[place]; column < width; ) {
        const least = Math.ceil((columnLeast[column] + carryLeast[column]) / domains.base);
        const most = Math.floor((columnMost[column] + carryMost[column]) / domains.base);
        if (least > most) return false;
        column++;
        if (least === carryLeast[column] && most === carryMost[column]) break;
        trail.push(column, carryLeast[column], carryMost[column]);
        carryLeast[column] = least;
        carryMost[column] = most;
      }
    }
    return carryLeast[width] <= 0 && carryMost[width] >= 0;
  }

  release(digit: number): void {
    const { carryLeast, carryMost, trail } = this.sum;
    this.narrowColumns(digit, -1);
    while (trail.length > this.trailLength) {
      const most = trail.pop() as number;
      const least = trail.pop() as number;
      const column = (trail.pop() as number) | 0;
      carryLeast[column] = least;
      carryMost[column] = most;
    }
  }

  private narrowColumns(digit: number, direction: number): void {
    const { columns, factors } = this;
    const { columnLeast, columnMost } = this.sum;
    const aboveLeast = direction * (digit - this.least);
    const belowMost = direction * (digit - this.most);
    for (let place = 0; place < columns.length; place++) {
      const factor = factors[place];
      columnLeast[columns[place]] += factor * (factor > 0 ? aboveLeast : belowMost);
      columnMost[columns[place]] += factor * (factor > 0 ? belowMost : aboveLeast);
    }
  }
}
