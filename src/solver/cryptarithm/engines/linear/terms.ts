import { doubles, gcd } from '../../../core/numbers.ts';
import type { Word } from '../../layout.ts';
import type { Comparison, Expression } from '../../puzzle.ts';

export interface Term {
  factor: number;
  word: Word;
}

/** Factors stay below this so that column sums, over the longest puzzle, are exact in doubles. */
const MAX_FACTOR = 2 ** 30;

interface FractionalTerm extends Term {
  divisor: number;
}

/** Rewrites an equation as whole multiples of words that add up to zero, if it is linear. */
export function linearTerms({ left, relation, right }: Comparison, base: number): Term[] | undefined {
  const terms: FractionalTerm[] = [];
  if (relation !== '=' || !collect(left, 1, base, terms) || !collect(right, -1, base, terms)) return undefined;

  let common = 1;
  for (const { divisor } of terms) {
    if (divisor !== 1) common *= divisor / gcd(common, divisor);
    if (common > MAX_FACTOR) return undefined;
  }
  for (const term of terms) {
    term.factor *= common / term.divisor;
    if (Math.abs(term.factor) > MAX_FACTOR) return undefined;
  }
  return terms;
}

/** Pushes a factor down from the root to each word. Returns false at the first operation that is not linear. */
function collect(nodes: Expression, sign: number, base: number, terms: FractionalTerm[]): boolean {
  let constants: number[] | undefined;
  // Three numbers for each node still to visit: its index, factor and divisor.
  const pending = [nodes.length - 1, sign, 1];
  while (pending.length > 0) {
    const divisor = pending.pop() as number;
    const factor = pending.pop() as number;
    const index = pending.pop() as number;
    const { kind, word, left, right } = nodes[index];
    if (Math.abs(factor) > MAX_FACTOR || divisor > MAX_FACTOR) return false;

    if (kind === 'word') {
      terms.push({ factor, word, divisor });
    } else if (kind === 'add' || kind === 'subtract') {
      pending.push(left, factor, divisor, right, kind === 'add' ? factor : -factor, divisor);
    } else {
      constants ??= smallConstants(nodes, base);
      if (!Number.isNaN(constants[index])) {
        terms.push({ factor: factor * constants[index], word: [~1], divisor });
      } else if (kind === 'multiply' && !Number.isNaN(constants[right])) {
        pending.push(left, factor * constants[right], divisor);
      } else if (kind === 'multiply' && !Number.isNaN(constants[left])) {
        pending.push(right, factor * constants[left], divisor);
      } else if (kind === 'divide' && constants[right]) {
        pending.push(left, factor * Math.sign(constants[right]), divisor * Math.abs(constants[right]));
      } else {
        return false;
      }
    }
  }
  return true;
}

/** The value of each node that is a small whole number whatever the letters are, and NaN for the others. */
export function smallConstants(nodes: Expression, base: number): number[] {
  const values = doubles(nodes.length, Number.NaN);
  for (let index = 0; index < nodes.length; index++) {
    const { kind, word, left, right } = nodes[index];
    let value = Number.NaN;
    if (kind === 'word') value = word.reduce((sum, symbol) => (symbol < 0 ? sum * base + ~symbol : Number.NaN), 0);
    else if (kind === 'add') value = values[left] + values[right];
    else if (kind === 'subtract') value = values[left] - values[right];
    else if (kind === 'multiply') value = values[left] * values[right];
    else if (kind === 'power' && values[right] > 0) value = Math.round(values[left] ** values[right]);
    if (Math.abs(value) <= MAX_FACTOR) values[index] = value;
  }
  return values;
}
