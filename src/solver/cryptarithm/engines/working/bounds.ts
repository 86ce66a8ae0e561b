import type { Budget } from '../../../core/budget.ts';
import { afterSubtraction, symbolAt, type Word, type Working } from '../../layout.ts';
import type { Domains } from '../../puzzle.ts';
import { payAhead, valueOfWord } from '../general/exact.ts';

type Interval = readonly [least: bigint, most: bigint];

/** Narrowing converges in a few rounds, or creeps. Stopping early is always sound. */
const MAX_ROUNDS = 8;

/**
 * The domains, narrowed by what a person sees from the sizes of the rows: eight times a divisor has three digits, so the
 * divisor starts with 1. The search works from the right, and would learn that last. Undefined if a domain is left empty.
 */
export function narrowDomains(working: Working, domains: Domains, budget: Budget): Domains | undefined {
  const bounds = new Bounds(domains, budget);
  const { digits } = working;
  const rowAt = new Map(working.rows.map((row) => [row.shift, row]));
  for (let place = 0; place < digits.length; place++) {
    const row = rowAt.get(place);
    if (!row?.mayBeZero) bounds.narrow([symbolAt(digits, place)], row ? [1n, bounds.base] : [0n, 0n]);
  }
  for (const { padding } of working.rows) if (padding.length > 0) bounds.narrow(padding, [0n, 0n]);

  for (let round = 0; round < MAX_ROUNDS && (round === 0 || bounds.hasChanged) && !bounds.isEmpty; round++) {
    bounds.hasChanged = false;
    narrowBySize(working, bounds);
  }
  return bounds.isEmpty ? undefined : bounds.domains;
}

function narrowBySize(working: Working, bounds: Bounds): void {
  const { factor, digits } = working;
  const total = bounds.of(working.total);
  if (working.operation === 'root') {
    bounds.narrow(digits, [squareRoot(total[0], bounds.budget), squareRoot(total[1], bounds.budget)]);
    return;
  }
  const remainder = bounds.of(working.remainder);
  bounds.narrowFactors(factor, digits, [total[0] - remainder[1], total[1] - remainder[0]]);
  let rows = working.rows.map(({ word }) => bounds.of(word));
  if (working.operation === 'division') {
    bounds.narrow(working.remainder, [0n, bounds.of(factor)[1] - 1n]);
    rows = working.rows.map(({ minuend }, index) => {
      const { next, places } = afterSubtraction(working, index);
      const scale = bounds.base ** BigInt(places);
      const [leastLeft, mostLeft] = bounds.of(next).map((value) => value / scale);
      const [least, most] = bounds.of(minuend);
      bounds.narrow(factor, [leastLeft + 1n, bounds.of(factor)[1]]);
      return [max(rows[index][0], least - mostLeft), min(rows[index][1], most - leastLeft)];
    });
  }
  working.rows.forEach(({ shift }, index) => {
    bounds.narrowFactors(factor, [symbolAt(digits, shift)], rows[index]);
  });
}

class Bounds {
  readonly domains: Domains;
  readonly base: bigint;
  hasChanged = false;
  isEmpty = false;
  readonly budget: Budget;

  constructor({ base, isDistinct, least, most }: Domains, budget: Budget) {
    this.domains = { base, isDistinct, least: least.slice(), most: most.slice() };
    this.base = BigInt(base);
    this.budget = budget;
  }

  of(word: Word): Interval {
    const { base, least, most } = this.domains;
    return [valueOfWord(word, least, base, this.budget), valueOfWord(word, most, base, this.budget)];
  }

  narrowFactors(one: Word, other: Word, [least, most]: Interval): void {
    for (const [word, by] of [
      [one, other],
      [other, one],
    ]) {
      const [small, large] = this.of(by);
      if (large > 0n) this.narrow(word, [(least + large - 1n) / large, small > 0n ? most / small : this.of(word)[1]]);
    }
  }

  /** Fixes the leading digits that both ends of an interval share, and bounds the digit after them. */
  narrow(word: Word, interval: Interval): void {
    const own = this.of(word);
    const ends = [max(own[0], interval[0]), min(own[1], interval[1])];
    if (ends[0] > ends[1]) this.isEmpty = true;
    if (this.isEmpty) return;
    const { base, least, most } = this.domains;
    const [low, high] = ends.map((end) => end.toString(base).padStart(word.length, '0'));
    for (let index = 0; index < word.length && (index === 0 || low[index - 1] === high[index - 1]); index++) {
      const symbol = word[index];
      const from = Math.max(Number.parseInt(low[index], 36), symbol < 0 ? ~symbol : least[symbol]);
      const to = Math.min(Number.parseInt(high[index], 36), symbol < 0 ? ~symbol : most[symbol]);
      if (from > to) this.isEmpty = true;
      if (from > to || symbol < 0) continue;
      this.hasChanged ||= from > least[symbol] || to < most[symbol];
      least[symbol] = from;
      most[symbol] = to;
    }
  }
}

const max = (a: bigint, b: bigint) => (a > b ? a : b);
const min = (a: bigint, b: bigint) => (a < b ? a : b);

/** Rounded down, by Newton's method. */
function squareRoot(value: bigint, budget: Budget): bigint {
  const halfBits = 2 * value.toString(16).length;
  let root = 1n << BigInt(halfBits);
  while (root * root > value) {
    payAhead(budget, 4 * halfBits);
    root = (root + value / root) / 2n;
  }
  return root;
}
