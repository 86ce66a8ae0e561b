/** 0, 1, …, length - 1. */
export function range(length: number): number[] {
  const values: number[] = [];
  for (let value = 0; value < length; value++) values.push(value);
  return values;
}

/** Plain arrays are several times cheaper to create than typed ones, which matters to searches of microseconds. */
export function filled(length: number, value: number): number[] {
  const values: number[] = [];
  for (let index = 0; index < length; index++) values.push(value);
  return values;
}

/** As `filled`, for fractions and large numbers: V8 would slow every array from one place to suit the widest. */
export function doubles(length: number, value: number): number[] {
  const values = [0.5];
  values.pop();
  for (let index = 0; index < length; index++) values.push(value);
  return values;
}

export function copyOf(source: ArrayLike<number>): number[] {
  const values: number[] = [];
  for (let index = 0; index < source.length; index++) values.push(source[index]);
  return values;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const isSquare = (count: number): boolean => Number.isInteger(Math.sqrt(count));

/** Term `index` (from 0) of 1, 1, 2, 1, 1, 2, 4, …: restart lengths that suit an unknown run time. */
export function luby(index: number): number {
  let position = index + 1;
  while ((position & (position + 1)) !== 0) position -= (1 << highestBit(position)) - 1;
  return (position + 1) / 2;
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

export const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
