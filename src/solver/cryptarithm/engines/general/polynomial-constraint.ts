import { doubles } from '../../../core/numbers.ts';
import type { Word } from '../../layout.ts';
import type { Domains } from '../../puzzle.ts';
import type { Constraint, Step } from './constraint.ts';
import type { Polynomial } from './polynomial.ts';

/**
 * A sum of products whose every value is exact in a double. Words are never negative, so each product lies between
 * that of its words' least values and that of their greatest. The least values also have the right last digits, so one
 * evaluation gives both the bounds and the remainder.
 */
export class PolynomialConstraint implements Constraint {
  readonly letters: number[] = [];
  readonly cost: number;
  readonly domains: Domains;
  /** By monomial: its sign, and where its factors end. */
  readonly signs = doubles(0, 0);
  readonly ends: number[] = [];
  /** By factor: the bounds on its word. */
  readonly lows = doubles(0, 0);
  readonly highs = doubles(0, 0);
  /** For each of `letters`, its weight in each factor. */
  private readonly weights: number[][] = [];
  /** For each of `letters`, the lowest column that it stands in. */
  private readonly lowestColumns: number[] = [];
  private readonly zeros: number[];
  private readonly spreads: number[];
  private openWidth = 0;

  constructor({ monomials }: Polynomial, domains: Domains) {
    const factors = monomials.reduce((count, { words }) => count + words.length, 0);
    this.domains = domains;
    this.cost = 1 + (factors >> 2);
    this.zeros = doubles(factors, 0);
    this.spreads = doubles(factors, 0);
    for (const { sign, words } of monomials) {
      for (const word of words) this.addFactor(word);
      this.signs.push(sign);
      this.ends.push(this.lows.length);
    }
    this.openWidth = this.typicalWidth([]);
  }

  private addFactor(word: Word): void {
    const { base, least, most } = this.domains;
    let low = 0;
    let high = 0;
    for (let column = 0, place = 1; column < word.length; column++, place *= base) {
      const symbol = word[word.length - 1 - column];
      low += place * (symbol < 0 ? ~symbol : least[symbol]);
      high += place * (symbol < 0 ? ~symbol : most[symbol]);
      if (symbol < 0 || least[symbol] === most[symbol]) continue;
      let index = this.letters.indexOf(symbol);
      if (index < 0) {
        index = this.letters.push(symbol) - 1;
        this.weights.push(this.zeros.slice());
        this.lowestColumns.push(column);
      }
      this.weights[index][this.lows.length] += place;
      this.lowestColumns[index] = Math.min(this.lowestColumns[index], column);
    }
    this.lows.push(low);
    this.highs.push(high);
  }

  isPossible(): boolean {
    return new PolynomialStep(this, this.zeros, 0, 0, 1).filter([0], 1) === 1;
  }

  estimateSurvival(isAssigned: readonly number[]): number {
    const { letters, lowestColumns } = this;
    const { base } = this.domains;
    let known = Infinity;
    let missing = 0;
    for (let index = 0; index < letters.length; index++) {
      if (isAssigned[letters[index]] || lowestColumns[index] > known) continue;
      missing = lowestColumns[index] === known ? missing + 1 : 1;
      known = lowestColumns[index];
    }
    if (missing === 0) return 1 / this.openWidth;
    // Only a full column prunes, but a partly filled one counts a little, to lead the greedy planner to complete it.
    let survival = (this.typicalWidth(isAssigned) / this.openWidth) * (1 - 0.3 / missing);
    // Products end in even digits, and in zero, more often than chance.
    for (let column = 0; column < known; column++) survival *= 1.5 / base;
    return Math.max(survival, 1 / this.openWidth);
  }

  /** How far apart the bounds on the whole polynomial are, if the flagged letters have middling digits. */
  private typicalWidth(isAssigned: readonly number[]): number {
    const { letters, spreads, lows, highs, ends } = this;
    for (let factor = 0; factor < spreads.length; factor++) spreads[factor] = 0;
    for (let index = 0; index < letters.length; index++) {
      if (isAssigned[letters[index]]) continue;
      const weights = this.weights[index];
      const digits = this.domains.most[letters[index]] - this.domains.least[letters[index]];
      for (let factor = 0; factor < spreads.length; factor++) spreads[factor] += weights[factor] * digits;
    }
    let width = 1;
    for (let monomial = 0, factor = 0; monomial < ends.length; monomial++) {
      let size = 1;
      let uncertainty = 0;
      for (; factor < ends[monomial]; factor++) {
        const middle = (lows[factor] + highs[factor] + 1) / 2;
        size *= middle;
        uncertainty += spreads[factor] / middle;
      }
      width += size * uncertainty;
    }
    return width;
  }

  prepare(order: readonly number[]): Step[] {
    const { base, least, most } = this.domains;
    const steps: Step[] = [];
    let lowestOpen = Infinity;
    for (let place = order.length - 1; place >= 0; place--) {
      const letter = order[place];
      const index = this.letters.indexOf(letter);
      let modulus = 1;
      if (lowestOpen > this.lowestColumns[index] && lowestOpen < Infinity) modulus = Math.round(base ** lowestOpen);
      steps.push(new PolynomialStep(this, this.weights[index], least[letter], most[letter], modulus));
      lowestOpen = Math.min(lowestOpen, this.lowestColumns[index]);
    }
    return steps.reverse();
  }
}

class PolynomialStep implements Step {
  private readonly polynomial: PolynomialConstraint;
  private readonly weights: number[];
  private readonly least: number;
  private readonly most: number;
  private readonly modulus: number;

  constructor(polynomial: PolynomialConstraint, weights: number[], least: number, most: number, modulus: number) {
    this.polynomial = polynomial;
    this.weights = weights;
    this.least = least;
    this.most = most;
    this.modulus = modulus;
  }

  filter(digits: number[], count: number): number {
    const { signs, ends, lows, highs } = this.polynomial;
    const { weights, modulus } = this;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const digit = digits[index];
      const aboveLeast = digit - this.least;
      const belowMost = digit - this.most;
      let middle = 0;
      let width = 0;
      let atLows = 0;
      for (let monomial = 0, factor = 0; monomial < ends.length; monomial++) {
        let low = 1;
        let high = 1;
        for (const end = ends[monomial]; factor < end; factor++) {
          low *= lows[factor] + weights[factor] * aboveLeast;
          high *= highs[factor] + weights[factor] * belowMost;
        }
        middle += signs[monomial] * (low + high);
        width += high - low;
        atLows += signs[monomial] * low;
      }
      digits[kept] = digit;
      kept += +(Math.abs(middle) <= width) & +(Math.floor(atLows / modulus) * modulus === atLows);
    }
    return kept;
  }

  accepts(digit: number): boolean {
    this.narrow(digit - this.least, digit - this.most);
    return true;
  }

  release(digit: number): void {
    this.narrow(this.least - digit, this.most - digit);
  }

  private narrow(lowBy: number, highBy: number): void {
    const { weights } = this;
    const { lows, highs } = this.polynomial;
    for (let factor = 0; factor < weights.length; factor++) {
      lows[factor] += weights[factor] * lowBy;
      highs[factor] += weights[factor] * highBy;
    }
  }
}
