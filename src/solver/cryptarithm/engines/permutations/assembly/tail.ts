// With four digits spare, all 24 ways to hand them out are tried at once, in the 16-bit lanes of three vectors. The
// lanes wrap round, so they tell only whether the equations add up to zero modulo 65,536. That is enough to discard
// nearly every choice, and the search goes on exactly with the rest.

import { Shorts, Table } from '../../../../core/assembly/table';
import { choicesAt, coefficientsAt, digitOf, parentOf, ROUNDER, sparesAt, valuesAt } from './block';
import { base, forms, letters, MAX_DIGITS, MAX_FORMS, signs } from './equations';

export const TAIL = 4;
const VECTORS = 3;
/** The sets of four digits out of ten. */
const SETS = 210;

/** For the lowest digit of a set, and then for each next: in each lane, the two bytes of the weight that it goes to. */
const arrangements = changetype<Table<v128>>(memory.data(16 * TAIL * VECTORS, 16));
/** The weights themselves, for one form. */
const arranged = changetype<Table<v128>>(memory.data(16 * TAIL * VECTORS, 16));
/** By set of four digits, its place in `sums`. */
const ranks = changetype<Shorts>(memory.data(2 << MAX_DIGITS, 16));
/** By form and set: what the last letters add to the form, in each way. */
const sums = changetype<Table<v128>>(memory.data(16 * MAX_FORMS * SETS * VECTORS, 16));

for (let set = 0, rank = 0; set < 1 << MAX_DIGITS; set++) if (popcnt(set) === TAIL) ranks[set] = rank++;

for (let code = 0, lane = 0; code < 1 << (2 * TAIL); code++) {
  let used = 0;
  for (let place = 0; place < TAIL; place++) {
    const letter = (code >> (2 * place)) & 3;
    used |= 1 << letter;
    if (lane < 8 * VECTORS) changetype<Shorts>(arrangements.from(place * VECTORS))[lane] = 0x0100 + 0x0202 * letter;
  }
  if (popcnt(used) === TAIL) lane++;
}

function lowBits(value: f64): i16 {
  return <i16>reinterpret<i64>(value + ROUNDER);
}

function share(place: i32, digit: i32, vector: i32): v128 {
  return i16x8.mul(arranged[place * VECTORS + vector], i16x8.splat(<i16>digit));
}

/** Fills `sums`. The digits of a set are a < b < c < d, and the sets come in the order of `ranks`. */
export function tabulateTail(): void {
  const digits = base;
  for (let form = 0; form < forms; form++) {
    let weights = i16x8.splat(0);
    for (let depth = digits - TAIL; depth < letters; depth++) {
      weights = i16x8.replace_lane(
        i16x8.shuffle(weights, weights, 0, 0, 1, 2, 3, 4, 5, 6),
        0,
        lowBits(coefficientsAt(depth, form).weight),
      );
    }
    for (let index = 0; index < TAIL * VECTORS; index++) arranged[index] = i8x16.swizzle(weights, arrangements[index]);
    let sum = sums.from(form * SETS * VECTORS);
    for (let d = 3; d < digits; d++) {
      for (let c = 2; c < d; c++) {
        for (let b = 1; b < c; b++) {
          let x = i16x8.add(i16x8.add(share(3, d, 0), share(2, c, 0)), share(1, b, 0));
          let y = i16x8.add(i16x8.add(share(3, d, 1), share(2, c, 1)), share(1, b, 1));
          let z = i16x8.add(i16x8.add(share(3, d, 2), share(2, c, 2)), share(1, b, 2));
          for (let a = 0; a < b; a++, sum = sum.from(VECTORS)) {
            sum[0] = x;
            sum[1] = y;
            sum[2] = z;
            x = i16x8.add(x, arranged[0]);
            y = i16x8.add(y, arranged[1]);
            z = i16x8.add(z, arranged[2]);
          }
        }
      }
    }
  }
}

/** Keeps the choices that some arrangement of the four digits left may complete. */
export function keepCompletable(depth: i32, count: i32): i32 {
  if (forms === 1) return keepCompletableSum(depth, count);
  const choices = choicesAt(depth);
  const spares = sparesAt(depth);
  const zero = i16x8.splat(0);
  const one = i16x8.splat(1);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const rank = ranks[spares[parentOf(choice)] ^ (1 << digitOf(choice))];
    const digit: f64 = digitOf(choice);
    let x = zero;
    let y = zero;
    let z = zero;
    let productX = one;
    let productY = one;
    let productZ = one;
    for (let form = 0; form < forms; form++) {
      const value = i16x8.splat(
        lowBits(valuesAt(depth, form)[parentOf(choice)] + coefficientsAt(depth, form).weight * digit),
      );
      const sum = sums.from((form * SETS + rank) * VECTORS);
      productX = i16x8.mul(productX, i16x8.add(value, sum[0]));
      productY = i16x8.mul(productY, i16x8.add(value, sum[1]));
      productZ = i16x8.mul(productZ, i16x8.add(value, sum[2]));
      if (signs[form] === 0) continue;
      const sign = i16x8.splat(<i16>signs[form]);
      x = i16x8.add(x, i16x8.mul(productX, sign));
      y = i16x8.add(y, i16x8.mul(productY, sign));
      z = i16x8.add(z, i16x8.mul(productZ, sign));
      productX = productY = productZ = one;
    }
    choices[kept] = choice;
    kept += i32(v128.any_true(i16x8.eq(i16x8.min_u(i16x8.min_u(x, y), z), zero)));
  }
  return kept;
}

/** The same for a single sum, which has nothing to multiply. */
function keepCompletableSum(depth: i32, count: i32): i32 {
  const choices = choicesAt(depth);
  const spares = sparesAt(depth);
  const values = valuesAt(depth, 0);
  const weight: i32 = lowBits(coefficientsAt(depth, 0).weight);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const sum = sums.from(ranks[spares[parentOf(choice)] ^ (1 << digitOf(choice))] * VECTORS);
    const target = i16x8.splat(<i16>(-weight * digitOf(choice) - lowBits(values[parentOf(choice)])));
    const hits = v128.or(v128.or(i16x8.eq(target, sum[0]), i16x8.eq(target, sum[1])), i16x8.eq(target, sum[2]));
    choices[kept] = choice;
    kept += i32(v128.any_true(hits));
  }
  return kept;
}
