import type { Word } from '../../layout.ts';
import type { Comparison, Domains, Expression } from '../../puzzle.ts';
import { smallConstants } from '../linear/terms.ts';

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
