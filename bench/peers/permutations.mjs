import { toPolynomial } from '../../dist/solver/cryptarithm/engines/general/polynomial.js';
import { readCryptarithm } from '../../dist/solver/cryptarithm/read.js';

/** A base-10 puzzle as equations between sums of products, in a notation that both MiniZinc and JavaScript read. */
export function toEquations(text) {
  const { puzzle, domains } = readCryptarithm(text);
  const polynomials = puzzle.comparisons.map((comparison) => toPolynomial(comparison, 10));
  if (polynomials.includes(undefined)) throw new Error(`${text} is not a sum of products`);
  const equations = (nameOf) => {
    const digit = (symbol) => (symbol < 0 ? ~symbol : nameOf(symbol));
    const word = (symbols) => `(${symbols.map((s, i) => `${10 ** (symbols.length - 1 - i)}*${digit(s)}`).join('+')})`;
    const side = (monomials, wanted) =>
      monomials.flatMap(({ sign, words }) => (sign === wanted ? [words.map(word).join('*')] : [])).join('+') || '0';
    return polynomials.map(({ monomials }) => [side(monomials, 1), side(monomials, -1)]);
  };
  const { least } = domains;
  return { letters: least.length, nonZero: [...least.keys()].filter((letter) => least[letter] > 0), equations };
}

/** Tries every permutation without a leading zero, with the test compiled to JavaScript on doubles. */
export function countByPermutation({ letters, nonZero, equations }) {
  const tests = equations((letter) => `x[${letter}]`).map(([left, right]) => `${left} === ${right}`);
  const holds = new Function('x', `return ${tests.join(' && ')}`);
  const least = Array.from({ length: letters }, (_, letter) => +nonZero.includes(letter));
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const count = (depth) => {
    if (depth === letters) return +holds(digits);
    let found = 0;
    const own = digits[depth];
    for (let other = depth; other < 10; other++) {
      const digit = digits[other];
      if (digit < least[depth]) continue;
      digits[other] = own;
      digits[depth] = digit;
      found += count(depth + 1);
      digits[other] = digit;
    }
    digits[depth] = own;
    return found;
  };
  return count(0);
}
