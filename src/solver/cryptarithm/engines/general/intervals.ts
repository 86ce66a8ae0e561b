import { doubles } from '../../../core/numbers.ts';
import type { Expression, Node } from '../../puzzle.ts';

const EXACT_BELOW = 2 ** 53;
/** Far more than the error of Math.pow, or of the thousand roundings in the longest word that a double holds. */
const ROUNDING = 2 ** -38;

/** Moves a lower bound down past any rounding error. One that overflowed becomes a large finite number. */
const down = (value: number) =>
  value === Infinity ? Number.MAX_VALUE / 2 : value - Math.abs(value) * ROUNDING - 1e-300;
const up = (value: number) => -down(-value);

/** An infinite bound stands for some finite value, so zero times it is zero, not NaN. */
const times = (a: number, b: number) => (a === 0 || b === 0 ? 0 : a * b);

/**
 * Bounds the value of an expression while its letters range over intervals of digits.
 *
 * Bounds always err outward. They are exact while they are integers below 2^53, so that most full assignments are
 * decided here without big integers. They hold for the assignments under which the expression has a value at all.
 */
export class IntervalEvaluator {
  least = 0.5;
  most = 0.5;
  /** No assignment in the ranges divides by zero or gives a fraction where an integer is needed. */
  surelyDefined = true;
  private readonly lows: number[];
  private readonly highs: number[];
  /** 1 where a node is an integer under every assignment. */
  private readonly integral: number[] = [];

  constructor(
    private readonly nodes: Expression,
    private readonly base: number,
  ) {
    this.lows = doubles(nodes.length, 0);
    this.highs = doubles(nodes.length, 0);
    for (const node of nodes) this.integral.push(this.isIntegral(node) ? 1 : 0);
  }

  private isIntegral({ kind, left, right }: Node): boolean {
    if (kind === 'word' || kind === 'floorDivide' || kind === 'remainder') return true;
    if (kind === 'divide' || (kind === 'power' && this.nodes[right].kind !== 'word')) return false;
    return this.integral[left] === 1 && this.integral[right] === 1;
  }

  /** Returns false if no assignment in the ranges gives the expression a value. */
  evaluate(least: readonly number[], most: readonly number[]): boolean {
    const { nodes, lows, highs, base } = this;
    this.surelyDefined = true;
    for (let index = 0; index < nodes.length; index++) {
      const { kind, word, left, right } = nodes[index];
      let low = 0;
      let high = 0;
      let exact = this.integral[index] === 1;
      if (kind === 'word') {
        for (let place = 0; place < word.length; place++) {
          const symbol = word[place];
          low = low * base + (symbol < 0 ? ~symbol : least[symbol]);
          high = high * base + (symbol < 0 ? ~symbol : most[symbol]);
        }
      } else if (kind === 'add') {
        low = lows[left] + lows[right];
        high = highs[left] + highs[right];
      } else if (kind === 'subtract') {
        low = lows[left] - highs[right];
        high = highs[left] - lows[right];
      } else if (kind === 'multiply' && lows[left] > 0 && lows[right] > 0) {
        low = lows[left] * lows[right];
        high = highs[left] * highs[right];
      } else {
        if (!this.combine(nodes[index])) return false;
        low = this.least;
        high = this.most;
        exact ||= kind !== 'multiply';
      }
      lows[index] = exact && Math.abs(low) < EXACT_BELOW ? low : down(low);
      highs[index] = exact && Math.abs(high) < EXACT_BELOW ? high : up(high);
    }
    this.least = lows[nodes.length - 1];
    this.most = highs[nodes.length - 1];
    return true;
  }

  /** Of operands in [a, b] and [c, d]. It leaves its result in `least` and `most`. All but products do their own rounding. */
  private combine({ kind, left, right }: Node): boolean {
    const a = this.lows[left];
    const b = this.highs[left];
    const c = this.lows[right];
    const d = this.highs[right];
    if (kind === 'multiply') return this.span(times(a, c), times(a, d), times(b, c), times(b, d));
    if (kind === 'power') return this.needInteger(right) && this.power(a, b, c, d);

    if (c === 0 && d === 0) return false;
    if (c <= 0 && d >= 0) this.surelyDefined = false;
    if (kind === 'divide') return this.divide(a, b, c, d, this.integral[right] === 1);
    if (!this.needInteger(left) || !this.needInteger(right)) return false;
    if (isSmallInteger(a, b) && isSmallInteger(c, d)) {
      const truncated = a % c;
      const wraps = truncated !== 0 && truncated < 0 !== c < 0;
      return this.point(kind === 'remainder' ? truncated + (wraps ? c : 0) : (a - truncated) / c - (wraps ? 1 : 0));
    }
    if (kind === 'remainder') return this.between(Math.min(0, Math.floor(c) + 1), Math.max(0, Math.ceil(d) - 1));
    return this.divide(a, b, c, d, true) && this.between(Math.floor(this.least), Math.floor(this.most));
  }

  private divide(a: number, b: number, from: number, to: number, byInteger: boolean): boolean {
    if (isSmallInteger(a, b) && isSmallInteger(from, to) && a % from === 0) return this.point(a / from);
    const c = byInteger && from === 0 ? 1 : from;
    const d = byInteger && to === 0 ? -1 : to;
    if (c <= 0 && d >= 0) return this.between(-Infinity, Infinity);
    this.span(a / c, a / d, b / c, b / d);
    if (Number.isNaN(this.least)) return this.between(a >= 0 && c > 0 ? 0 : -Infinity, Infinity);
    return this.between(down(this.least), up(this.most));
  }

  private power(a: number, b: number, from: number, to: number): boolean {
    const c = Math.ceil(from);
    const d = Math.floor(to);
    if (a === 0 && b === 0 && d < 0) return false;
    if (c < 0 && a <= 0 && b >= 0) {
      this.surelyDefined = false;
      return this.between(-Infinity, Infinity);
    }
    if (isSmallInteger(a, b) && c === d && c >= 0 && c < 53) {
      let product = 1;
      for (let count = 0; count < c; count++) product *= a;
      if (Math.abs(product) < EXACT_BELOW) return this.point(product);
    }
    const far = Math.max(Math.abs(a), Math.abs(b));
    const near = a <= 0 && b >= 0 ? 0 : Math.min(Math.abs(a), Math.abs(b));
    this.span(raise(near, c), raise(near, d), raise(far, c), raise(far, d));
    const [smallest, largest] = [down(this.least), up(this.most)];
    const knownExponent = isSmallInteger(c, d);
    if (a >= 0 || (knownExponent && c % 2 === 0)) return this.between(smallest, largest);
    return this.between(-largest, knownExponent && b <= 0 ? -smallest : largest);
  }

  /** Returns false if the node cannot be an integer. */
  private needInteger(index: number): boolean {
    if (this.integral[index] === 1 || isSmallInteger(this.lows[index], this.highs[index])) return true;
    this.surelyDefined = false;
    return Math.ceil(this.lows[index]) <= this.highs[index];
  }

  private span(w: number, x: number, y: number, z: number): true {
    return this.between(Math.min(w, x, y, z), Math.max(w, x, y, z));
  }

  private point(value: number): true {
    return this.between(value, value);
  }

  private between(least: number, most: number): true {
    this.least = least;
    this.most = most;
    return true;
  }
}

const isSmallInteger = (least: number, most: number) => least === most && Number.isSafeInteger(least);

/** JavaScript makes 1 to an infinite power NaN. */
const raise = (base: number, exponent: number) => (base === 1 ? 1 : base ** exponent);
