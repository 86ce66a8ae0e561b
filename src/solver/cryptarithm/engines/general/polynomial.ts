import { doubles } from '../../../core/numbers.ts';
import type { Word } from '../../layout.ts';
import type { Comparison, Domains, Expression } from '../../puzzle.ts';
import { smallConstants } from '../linear/terms.ts';
import type { Constraint, Propagator } from './backtrack.ts';

/** A sum of products of words, each product with a sign. */
interface Monomial {
  sign: number;
  words: Word[];
}

/** An equation as `sum of monomials = 0`, which holds only where no word in `divisors` is zero. */
export interface Polynomial {
  monomials: Monomial[];
  divisors: Word[];
}

interface Quotient {
  over: Monomial[];
  under: Word[];
}

/** Leaves room for the difference of two bounds to be exact too. */
export const MAX_MAGNITUDE = 2 ** 51;
const MAX_NODES = 200;
const MAX_FACTORS = 12;

/**
 * Rewrites an equation by clearing its denominators. Gives up wherever two sums would have to be multiplied out, or a
 * sum divided by, because bounds on the result would be looser than bounds on the tree.
 */
export function toPolynomial({ left, relation, right }: Comparison, base: number): Polynomial | undefined {
  if (relation !== '=' || left.length + right.length > MAX_NODES) return undefined;
  const divisors: Word[] = [];
  const one = toQuotient(left, base, divisors);
  const other = one && toQuotient(right, base, divisors);
  return one && other && { monomials: combine(one, other, -1).over, divisors };
}

/** Whether doubles hold its every value, and no assignment divides by zero. */
export function isPlain({ monomials, divisors }: Polynomial, { base, least }: Domains): boolean {
  let magnitude = 0;
  for (const { words } of monomials) {
    let most = 1;
    for (const word of words) for (let place = 0; place < word.length; place++) most *= base;
    magnitude += most;
  }
  const mayBeZero = (word: Word) => word.every((symbol) => (symbol < 0 ? ~symbol : least[symbol]) === 0);
  return magnitude <= MAX_MAGNITUDE && !divisors.some(mayBeZero);
}

function toQuotient(nodes: Expression, base: number, divisors: Word[]): Quotient | undefined {
  const values: Quotient[] = [];
  for (const { kind, word, left, right } of nodes) {
    const a = values[Math.max(left, 0)];
    const b = values[Math.max(right, 0)];
    let value: Quotient;
    if (kind === 'word') {
      value = { over: [{ sign: 1, words: [word] }], under: [] };
    } else if (kind === 'add' || kind === 'subtract') {
      value = combine(a, b, kind === 'add' ? 1 : -1);
    } else if (kind === 'multiply' && a.over.length === 1 && b.over.length === 1) {
      value = { over: scale(a.over, b.over[0].sign, b.over[0].words), under: a.under.concat(b.under) };
    } else if (kind === 'divide' && b.over.length === 1) {
      value = { over: scale(a.over, b.over[0].sign, b.under), under: a.under.concat(b.over[0].words) };
      divisors.push(...b.over[0].words);
    } else if (kind === 'power' && nodes[left].kind === 'word') {
      const exponent = smallConstants(nodes, base)[right];
      if (!(exponent >= 1 && exponent <= MAX_FACTORS)) return undefined;
      value = { over: [{ sign: 1, words: new Array<Word>(exponent).fill(nodes[left].word) }], under: [] };
    } else {
      return undefined;
    }
    if (value.under.length > MAX_FACTORS || value.over[0].words.length > MAX_FACTORS) return undefined;
    values.push(value);
  }
  return values[values.length - 1];
}

const scale = (monomials: Monomial[], by: number, factors: Word[]): Monomial[] =>
  by === 1 && factors.length === 0
    ? monomials
    : monomials.map(({ sign, words }) => ({ sign: sign * by, words: words.concat(factors) }));

const combine = (a: Quotient, b: Quotient, sign: number): Quotient => ({
  over: scale(a.over, 1, b.under).concat(scale(b.over, sign, a.under)),
  under: a.under.concat(b.under),
});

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
    return new PolynomialPropagator(this, this.zeros, 0, 0, 1).filter([0], 1) === 1;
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

  prepare(order: readonly number[]): Propagator[] {
    const { base, least, most } = this.domains;
    const propagators: Propagator[] = [];
    let lowestOpen = Infinity;
    for (let place = order.length - 1; place >= 0; place--) {
      const letter = order[place];
      const index = this.letters.indexOf(letter);
      let modulus = 1;
      if (lowestOpen > this.lowestColumns[index] && lowestOpen < Infinity) modulus = Math.round(base ** lowestOpen);
      propagators.push(new PolynomialPropagator(this, this.weights[index], least[letter], most[letter], modulus));
      lowestOpen = Math.min(lowestOpen, this.lowestColumns[index]);
    }
    return propagators.reverse();
  }
}

class PolynomialPropagator implements Propagator {
  constructor(
    private readonly polynomial: PolynomialConstraint,
    private readonly weights: number[],
    private readonly least: number,
    private readonly most: number,
    private readonly modulus: number,
  ) {}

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
      // `middle` and `width` are both doubled. There is no branch here, since it would often be mispredicted.
      const spansZero = Math.abs(middle) <= width;
      const endsInZeros = Math.floor(atLows / modulus) * modulus === atLows;
      kept += +spansZero & +endsInZeros;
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
