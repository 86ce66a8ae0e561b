import { doubles } from '../../../core/numbers.ts';
import type { Expression } from '../../puzzle.ts';
import { smallConstants } from '../linear/terms.ts';

/** The product of two residues must be exact in a double. */
export const MAX_MODULUS = 2 ** 26;

const reduce = (value: number, modulus: number) => value - Math.floor(value / modulus) * modulus;

/**
 * Evaluates an expression modulo a power of the base, from the last digits of its words alone. A fraction keeps its
 * numerator and denominator apart, since equal fractions have equal cross products in any modulus.
 */
export class ResidueEvaluator {
  numerator = 0;
  denominator = 1;
  private readonly hasFractions: boolean;
  private readonly numerators: number[];
  private readonly denominators: number[];

  /** Floor division, remainders and unknown exponents depend on more than the last digits. */
  static of(nodes: Expression, base: number): ResidueEvaluator | undefined {
    const constants = nodes.some(({ kind }) => kind === 'power') ? smallConstants(nodes, base) : [];
    const suits = nodes.every(({ kind, right }) =>
      kind === 'power' ? constants[right] >= 0 : kind !== 'floorDivide' && kind !== 'remainder',
    );
    return suits ? new ResidueEvaluator(nodes, base, constants) : undefined;
  }

  private constructor(
    private readonly nodes: Expression,
    private readonly base: number,
    private readonly exponents: number[],
  ) {
    this.hasFractions = nodes.some(({ kind }) => kind === 'divide');
    this.numerators = doubles(nodes.length, 0);
    this.denominators = doubles(nodes.length, 1);
  }

  /** `modulus` is the base to the power `columns`. */
  evaluate(digits: readonly number[], columns: number, modulus: number): void {
    const { nodes, numerators, denominators, base } = this;
    for (let index = 0; index < nodes.length; index++) {
      const { kind, word, left, right } = nodes[index];
      let value = 0;
      if (kind === 'word') {
        for (let place = Math.max(0, word.length - columns); place < word.length; place++) {
          const symbol = word[place];
          value = value * base + (symbol < 0 ? ~symbol : digits[symbol]);
        }
      } else if (kind === 'power') {
        value = power(numerators[left], this.exponents[right], modulus);
        if (this.hasFractions) denominators[index] = power(denominators[left], this.exponents[right], modulus);
      } else {
        const a = numerators[left];
        const b = denominators[left];
        const c = numerators[right];
        const d = denominators[right];
        if (kind === 'multiply') value = reduce(a * c, modulus);
        else if (kind === 'divide') value = reduce(a * d, modulus);
        else value = reduce(kind === 'add' ? a * d + c * b : a * d - c * b, modulus);
        if (this.hasFractions) denominators[index] = reduce(b * (kind === 'divide' ? c : d), modulus);
      }
      numerators[index] = value;
    }
    this.numerator = numerators[nodes.length - 1];
    this.denominator = denominators[nodes.length - 1];
  }

  /** Compares the last evaluations of two sides. */
  agreesWith(other: ResidueEvaluator, modulus: number): boolean {
    const difference = this.numerator * other.denominator - other.numerator * this.denominator;
    return difference === 0 || reduce(difference, modulus) === 0;
  }
}

function power(base: number, exponent: number, modulus: number): number {
  let result = 1;
  for (let square = base, rest = exponent; rest > 0; rest >>>= 1, square = reduce(square * square, modulus)) {
    if (rest & 1) result = reduce(result * square, modulus);
  }
  return result;
}
