import { LIMITS } from '../../../core/limits.ts';

/** The denominator is positive. Fractions are not reduced: that would cost more than it saves. */
interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** A non-zero value too long to compute, known by its sign and by bounds on log2 of its size. */
interface Outsize {
  sign: number;
  leastLog: number;
  mostLog: number;
  isInteger: boolean;
}

/** `undefined` is no value at all, as after a division by zero. `unknown` is a value that its size cannot tell. */
export type Value = Fraction | Outsize | 'unknown' | undefined;

export const integer = (numerator: bigint): Fraction => ({ numerator, denominator: 1n });

export const isFraction = (value: Fraction | Outsize): value is Fraction => 'numerator' in value;

export const signOf = (value: Fraction | Outsize): number =>
  isFraction(value) ? Number(value.numerator > 0n) - Number(value.numerator < 0n) : value.sign;

/** The logarithm of the absolute value, which must not be zero. It works beyond the range of a double. */
function log2(value: bigint): number {
  const rounded = Math.abs(Number(value));
  if (rounded < Infinity) return Math.log2(rounded);
  const hex = (value < 0n ? -value : value).toString(16);
  return Math.log2(Number.parseInt(hex.slice(0, 13), 16)) + 4 * (hex.length - 13);
}

export const bitsOf = ({ numerator, denominator }: Fraction): number =>
  Math.max(numerator === 0n ? 0 : log2(numerator), log2(denominator));

function outsize(sign: number, leastLog: number, mostLog: number, isInteger: boolean): Outsize {
  const least = Math.min(leastLog, 1e300);
  const most = Math.max(mostLog, -1e300);
  return { sign, leastLog: least - Math.abs(least) * 1e-12, mostLog: most + Math.abs(most) * 1e-12, isInteger };
}

function sizeOf(value: Fraction | Outsize): Outsize {
  if (!isFraction(value)) return value;
  const log = log2(value.numerator) - log2(value.denominator);
  const error = 1e-13 * (1 + bitsOf(value));
  return outsize(signOf(value), log - error, log + error, value.denominator === 1n);
}

const withinLimit = (value: Fraction): Value =>
  value.numerator === 0n ? integer(0n) : bitsOf(value) > LIMITS.valueBits ? sizeOf(value) : value;

export const negate = (value: Fraction | Outsize): Fraction | Outsize =>
  isFraction(value) ? { ...value, numerator: -value.numerator } : { ...value, sign: -value.sign };

export function invert(value: Fraction | Outsize): Fraction | Outsize {
  if (!isFraction(value)) return outsize(value.sign, -value.mostLog, -value.leastLog, false);
  const sign = BigInt(signOf(value));
  return { numerator: sign * value.denominator, denominator: sign * value.numerator };
}

export function add(a: Fraction | Outsize, b: Fraction | Outsize): Value {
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
    return outsize(large.sign, large.leastLog, mostLog + 1e-9, isInteger);
  }
  if (!(gap > 1e-6)) return 'unknown';
  return outsize(large.sign, large.leastLog + Math.log2(1 - 2 ** -gap) - 1e-9, large.mostLog, isInteger);
}

export function multiply(a: Fraction | Outsize, b: Fraction | Outsize): Value {
  if (signOf(a) === 0 || signOf(b) === 0) return integer(0n);
  if (isFraction(a) && isFraction(b)) {
    return withinLimit({ numerator: a.numerator * b.numerator, denominator: a.denominator * b.denominator });
  }
  const [x, y] = [sizeOf(a), sizeOf(b)];
  return outsize(x.sign * y.sign, x.leastLog + y.leastLog, x.mostLog + y.mostLog, x.isInteger && y.isInteger);
}

/** The value with a denominator of 1, or `undefined` if it is not an integer. */
export function asInteger(value: Fraction | Outsize): Value {
  if (!isFraction(value)) return value.isInteger ? value : value.mostLog < 0 ? undefined : 'unknown';
  if (value.denominator === 1n) return value;
  return value.numerator % value.denominator === 0n ? integer(value.numerator / value.denominator) : undefined;
}

/** Takes integers and a divisor that is not zero. */
export function floorDivide(a: Fraction | Outsize, b: Fraction | Outsize): [quotient: Value, remainder: Value] {
  if (isFraction(a) && isFraction(b)) {
    const truncated = a.numerator / b.numerator;
    const rest = a.numerator - truncated * b.numerator;
    const wraps = rest !== 0n && rest < 0n !== b.numerator < 0n;
    return [integer(wraps ? truncated - 1n : truncated), integer(wraps ? rest + b.numerator : rest)];
  }
  if (signOf(a) === 0) return [a, a];
  const ratio = multiply(a, invert(b)) as Outsize;
  if (ratio.mostLog < 0) return ratio.sign > 0 ? [integer(0n), a] : [integer(-1n), add(a, b)];
  if (ratio.leastLog < 64) return ['unknown', 'unknown'];
  return [outsize(ratio.sign, ratio.leastLog, ratio.mostLog, true), 'unknown'];
}

/** Takes an integer exponent. */
export function power(base: Fraction | Outsize, exponent: Fraction | Outsize): Value {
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
  return outsize(
    sign,
    scaled(leastLog, leastLog > 0 ? fewest : most),
    scaled(mostLog, mostLog > 0 ? most : fewest),
    isInteger,
  );
}
