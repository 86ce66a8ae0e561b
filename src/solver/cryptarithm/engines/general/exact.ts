import type { Budget } from '../../../core/budget.ts';
import { formatCount, PuzzleError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Word } from '../../layout.ts';
import { type Comparison, type Expression, type Operator, relationHolds } from '../../puzzle.ts';
import { payAhead, workOf } from './bigint-work.ts';
import {
  add,
  asInteger,
  floorDivide,
  integer,
  invert,
  multiply,
  negate,
  power,
  signOf,
  type Value,
} from './exact-value.ts';

export const undecidedError = () =>
  new PuzzleError(
    'too_large',
    `The puzzle needs a value of over ${formatCount(LIMITS.valueBits)} bits, and its size alone does not decide it. ` +
      'Use smaller powers.',
  );

/** Decides a comparison in exact arithmetic, once all its letters have digits. */
export function holdsExactly(
  { left, relation, right }: Comparison,
  digits: readonly number[],
  base: number,
  budget: Budget,
): boolean | 'unknown' {
  const [leftValue, rightValue] = [evaluate(left, digits, base, budget), evaluate(right, digits, base, budget)];
  const difference = apply('subtract', leftValue, rightValue, budget);
  if (difference === undefined) return false;
  return difference === 'unknown' ? difference : relationHolds(relation, signOf(difference));
}

function evaluate(nodes: Expression, digits: readonly number[], base: number, budget: Budget): Value {
  const values: Value[] = [];
  for (const { kind, word, left, right } of nodes) {
    let value: Value;
    if (kind === 'word') {
      value = integer(valueOfWord(word, digits, base, budget));
    } else {
      value = apply(kind, values[left], values[right], budget);
      values[left] = values[right] = undefined;
    }
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values.at(-1);
}

export function valueOfWord(word: Word, digits: readonly number[], base: number, budget: Budget): bigint {
  payAhead(budget, 30 + 2 * word.length * Math.log2(base));
  return spell(word, 0, word.length, digits, base);
}

/** Halves a long word, since adding one digit at a time takes quadratic time. */
function spell(word: Word, from: number, to: number, digits: readonly number[], base: number): bigint {
  if (to - from > 10) {
    const middle = (from + to) >> 1;
    const shift = BigInt(base) ** BigInt(to - middle);
    return spell(word, from, middle, digits, base) * shift + spell(word, middle, to, digits, base);
  }
  let value = 0;
  for (let place = from; place < to; place++)
    value = value * base + (word[place] < 0 ? ~word[place] : digits[word[place]]);
  return BigInt(value);
}

function apply(operator: Operator, left: Value, right: Value, budget: Budget): Value {
  payAhead(budget, workOf(operator, left, right));
  const divides = operator === 'divide' || operator === 'floorDivide' || operator === 'remainder';
  const needsIntegers = operator === 'floorDivide' || operator === 'remainder';
  const a = needsIntegers && typeof left === 'object' ? asInteger(left) : left;
  const b = (needsIntegers || operator === 'power') && typeof right === 'object' ? asInteger(right) : right;
  if (a === undefined || b === undefined || (divides && b !== 'unknown' && signOf(b) === 0)) return undefined;
  if (a === 'unknown' || b === 'unknown') return 'unknown';
  switch (operator) {
    case 'add':
      return add(a, b);
    case 'subtract':
      return add(a, negate(b));
    case 'multiply':
      return multiply(a, b);
    case 'divide':
      return multiply(a, invert(b));
    case 'floorDivide':
      return floorDivide(a, b)[0];
    case 'remainder':
      return floorDivide(a, b)[1];
    case 'power':
      return power(a, b);
  }
}
