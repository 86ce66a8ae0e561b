import type { Budget } from '../../../core/budget.ts';
import { formatCount, PuzzleError } from '../../../core/errors.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { Word } from '../../layout.ts';
import { type Comparison, type Expression, type Operator, relationHolds } from '../../puzzle.ts';

/** The denominator is positive. Fractions are not reduced: that would cost more than it saves. */
interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** A non-zero value too long to compute, known by its sign and by bounds on log2 of its size. */
interface Magnitude {
  sign: number;
  leastLog: number;
  mostLog: number;
  isInteger: boolean;
}

/** `undefined` is no value at all, as after a division by zero. `unknown` is a value that its size cannot tell. */
type Value = Fraction | Magnitude | 'unknown' | undefined;

const integer = (numerator: bigint): Fraction => ({ numerator, denominator: 1n });

const isFraction = (value: Fraction | Magnitude): value is Fraction => 'numerator' in value;

const signOf = (value: Fraction | Magnitude): number =>
  isFraction(value) ? Number(value.numerator > 0n) - Number(value.numerator < 0n) : value.sign;

/** The logarithm of the absolute value, which must not be zero. It works beyond the range of a double. */
function log2(value: bigint): number {
  const rounded = Math.abs(Number(value));
  if (rounded < Infinity) return Math.log2(rounded);
  const hex = (value < 0n ? -value : value).toString(16);
  return Math.log2(Number.parseInt(hex.slice(0, 13), 16)) + 4 * (hex.length - 13);
}

const bitsOf = ({ numerator, denominator }: Fraction): number =>
  Math.max(numerator === 0n ? 0 : log2(numerator), log2(denominator));

/** Widens the bounds past any rounding error, and keeps them finite. */
function magnitude(sign: number, leastLog: number, mostLog: number, isInteger: boolean): Magnitude {
  const least = Math.min(leastLog, 1e300);
  const most = Math.max(mostLog, -1e300);
  return { sign, leastLog: least - Math.abs(least) * 1e-12, mostLog: most + Math.abs(most) * 1e-12, isInteger };
}

function sizeOf(value: Fraction | Magnitude): Magnitude {
  if (!isFraction(value)) return value;
  const log = log2(value.numerator) - log2(value.denominator);
  const error = 1e-13 * (1 + bitsOf(value));
  return magnitude(signOf(value), log - error, log + error, value.denominator === 1n);
}

const withinLimit = (value: Fraction): Value =>
  value.numerator === 0n ? integer(0n) : bitsOf(value) > LIMITS.valueBits ? sizeOf(value) : value;

const negate = (value: Fraction | Magnitude): Fraction | Magnitude =>
  isFraction(value) ? { ...value, numerator: -value.numerator } : { ...value, sign: -value.sign };

function invert(value: Fraction | Magnitude): Fraction | Magnitude {
  if (!isFraction(value)) return magnitude(value.sign, -value.mostLog, -value.leastLog, false);
  const sign = BigInt(signOf(value));
  return { numerator: sign * value.denominator, denominator: sign * value.numerator };
}

function add(a: Fraction | Magnitude, b: Fraction | Magnitude): Value {
  if (isFraction(a) && isFraction(b)) {
    if (a.denominator === b.denominator) return withinLimit({ ...a, numerator: a.numerator + b.numerator });
    const numerator = a.numerator * b.denominator + b.numerator * a.denominator;
    return withinLimit({ numerator, denominator: a.denominator * b.denominator });
  }
  if (signOf(a) === 0 || signOf(b) === 0) return signOf(a) === 0 ? b : a;
  const [x, y] = [sizeOf(a), sizeOf(b)];
  const [large, small] = x.leastLog >= y.leastLog ? [x, y] : [y, x];
  const isInteger = x.isInteger && y.isInteger;
  const gap = large.leastLog - small.mostLog;
  if (large.sign === small.sign) {
    const mostLog = gap > 0 ? large.mostLog + Math.log2(1 + 2 ** -gap) : Math.max(x.mostLog, y.mostLog) + 1;
    return magnitude(large.sign, large.leastLog, mostLog + 1e-9, isInteger);
  }
  if (!(gap > 1e-6)) return 'unknown';
  return magnitude(large.sign, large.leastLog + Math.log2(1 - 2 ** -gap) - 1e-9, large.mostLog, isInteger);
}

function multiply(a: Fraction | Magnitude, b: Fraction | Magnitude): Value {
  if (signOf(a) === 0 || signOf(b) === 0) return integer(0n);
  if (isFraction(a) && isFraction(b)) {
    return withinLimit({ numerator: a.numerator * b.numerator, denominator: a.denominator * b.denominator });
  }
  const [x, y] = [sizeOf(a), sizeOf(b)];
  return magnitude(x.sign * y.sign, x.leastLog + y.leastLog, x.mostLog + y.mostLog, x.isInteger && y.isInteger);
}

/** The value with a denominator of 1, or `undefined` if it is not an integer. */
function asInteger(value: Fraction | Magnitude): Value {
  if (!isFraction(value)) return value.isInteger ? value : value.mostLog < 0 ? undefined : 'unknown';
  if (value.denominator === 1n) return value;
  return value.numerator % value.denominator === 0n ? integer(value.numerator / value.denominator) : undefined;
}

/** Takes integers and a divisor that is not zero. */
function floorDivide(a: Fraction | Magnitude, b: Fraction | Magnitude): [quotient: Value, remainder: Value] {
  if (isFraction(a) && isFraction(b)) {
    const truncated = a.numerator / b.numerator;
    const rest = a.numerator - truncated * b.numerator;
    const wraps = rest !== 0n && rest < 0n !== b.numerator < 0n;
    return [integer(wraps ? truncated - 1n : truncated), integer(wraps ? rest + b.numerator : rest)];
  }
  if (signOf(a) === 0) return [a, a];
  const ratio = multiply(a, invert(b)) as Magnitude;
  if (ratio.mostLog < 0) return ratio.sign > 0 ? [integer(0n), a] : [integer(-1n), add(a, b)];
  if (ratio.leastLog < 64) return ['unknown', 'unknown'];
  return [magnitude(ratio.sign, ratio.leastLog, ratio.mostLog, true), 'unknown'];
}

/** Takes an integer exponent. */
function power(base: Fraction | Magnitude, exponent: Fraction | Magnitude): Value {
  if (signOf(exponent) === 0) return integer(1n);
  if (signOf(base) === 0) return signOf(exponent) > 0 ? base : undefined;
  if (signOf(exponent) < 0) return power(invert(base), negate(exponent));
  if (signOf(base) < 0 && !isFraction(exponent)) return 'unknown';

  const sign = signOf(base) < 0 && isFraction(exponent) && exponent.numerator % 2n === 1n ? -1 : 1;
  if (isFraction(base)) {
    const { numerator, denominator } = base;
    if (numerator === denominator || numerator === -denominator) return integer(BigInt(sign));
    if (isFraction(exponent) && bitsOf(base) * Number(exponent.numerator) <= LIMITS.valueBits) {
      return { numerator: numerator ** exponent.numerator, denominator: denominator ** exponent.numerator };
    }
  }
  const { leastLog, mostLog, isInteger } = sizeOf(base);
  const times = sizeOf(exponent);
  const [fewest, most] = [2 ** Math.min(times.leastLog, 990), 2 ** times.mostLog];
  const scaled = (log: number, factor: number) => (log === 0 ? 0 : log * factor);
  return magnitude(
    sign,
    scaled(leastLog, leastLog > 0 ? fewest : most),
    scaled(mostLog, mostLog > 0 ? most : fewest),
    isInteger,
  );
}

/** Well under the work between two polls of the budget. */
const INSTALMENT = 5000;

/**
 * Pays for a step that cannot be interrupted, before it starts. It pays by instalments, so that the budget is polled as
 * often as the step is worth, and a caller who allows only a few polls can stop it in time.
 */
export function payAhead(budget: Budget, work: number): void {
  for (let owed = Math.ceil(work); owed > 0; owed -= INSTALMENT) budget.spend(Math.min(owed, INSTALMENT));
}

const bitsIn = (value: Value) => (typeof value === 'object' && isFraction(value) ? bitsOf(value) : 0);

/** The work of an operation on big integers: about one unit for each bit that it reads or writes. */
function workOf(operator: Operator, left: Value, right: Value): number {
  const leftBits = bitsIn(left);
  let bits = leftBits + bitsIn(right);
  if (operator === 'power' && typeof right === 'object' && isFraction(right)) {
    const resultBits = leftBits * Math.abs(Number(right.numerator) / Number(right.denominator));
    // A longer power is never computed. An exponent that overflows a double gives NaN, and is taken for the worst.
    if (Number.isNaN(resultBits)) bits += leftBits && LIMITS.valueBits;
    else if (resultBits <= 1.01 * LIMITS.valueBits) bits += resultBits;
  }
  return 30 + bits;
}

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
