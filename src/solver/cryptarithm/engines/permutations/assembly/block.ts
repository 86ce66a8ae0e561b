// What the search holds at each depth: a block of partial assignments, and the choices that extend them by one letter.
// Then the tests that prune a block.
import { Shorts, Table } from '../../../../core/assembly/table';
import { MAX_DIGITS, MAX_FORMS, signs } from './equations';

/** Partial assignments held for each depth. Not a power of two, which would crowd the forms into a few cache sets. */
export const BLOCK = 264;
/** Choices are written eight at a time, and read two at a time. */
const ROOM = BLOCK + 8;
const DEPTHS = MAX_DIGITS + 1;

const CHOICES = changetype<Shorts>(memory.data(2 * DEPTHS * ROOM, 16));
const SPARES = changetype<Shorts>(memory.data(2 * DEPTHS * BLOCK, 16));
const VALUES = changetype<Table<f64>>(memory.data(8 * DEPTHS * MAX_FORMS * BLOCK, 16));
const COEFFICIENTS = memory.data(offsetof<Coefficients>() * DEPTHS * MAX_FORMS, 16);

export function choicesAt(depth: i32): Shorts {
  return CHOICES.from(depth * ROOM);
}

/** A choice gives a digit to the letter of a depth, in the assignment whose index is `parent`. */
export function choiceOf(parent: i32, digit: i32): i32 {
  return (parent << 4) + digit;
}

export function parentOf(choice: i32): i32 {
  return choice >> 4;
}

export function digitOf(choice: i32): i32 {
  return choice & 15;
}

/** By assignment, the set of digits that it has not used. */
export function sparesAt(depth: i32): Shorts {
  return SPARES.from(depth * BLOCK);
}

/** By assignment, what the form is so far. */
export function valuesAt(depth: i32, form: i32): Table<f64> {
  return VALUES.from((depth * MAX_FORMS + form) * BLOCK);
}

/** A form at one depth. */
@unmanaged
class Coefficients {
  /** Of the letter at this depth. */
  weight: f64;
  /** The bounds on what the later letters add. */
  low: f64;
  high: f64;
}

export function coefficientsAt(depth: i32, form: i32): Coefficients {
  return changetype<Coefficients>(COEFFICIENTS + offsetof<Coefficients>() * (depth * MAX_FORMS + form));
}

// Tests of one equation on a whole block. No branch in them depends on a digit, so none is mispredicted.

/** Widens a range of digits by far more than any rounding error. */
const SLACK = 1e-6;
/** Adding this rounds a double to an integer, which is then in its low bits. */
export const ROUNDER = 6755399441055744.0;

/** For an equation of one form: takes from each assignment's options the digits that the later letters cannot make up for. */
export function narrowOptions(depth: i32, form: i32, options: Shorts, count: i32): void {
  const own = coefficientsAt(depth, form);
  const values = valuesAt(depth, form);
  const scale = -1 / own.weight;
  const from = scale * (scale > 0 ? own.low : own.high);
  const to = scale * (scale > 0 ? own.high : own.low);
  const slack = SLACK * (1 + SLACK * (abs(from) + abs(to)));
  const offsets = f64x2(from + 0.5 - slack, to + 0.5 + slack);
  const scales = f64x2.splat(scale);
  const floor = f64x2.splat(0);
  const ceiling = f64x2.splat(MAX_DIGITS);
  const rounder = f64x2.splat(ROUNDER);
  for (let index = 0; index < count; index++) {
    // The first digit in range, and the first past it.
    const edges = f64x2.add(f64x2.mul(f64x2.splat(values[index]), scales), offsets);
    const digits = f64x2.add(f64x2.pmin(f64x2.pmax(edges, floor), ceiling), rounder);
    options[index] &= (1 << i32x4.extract_lane(digits, 2)) - (1 << i32x4.extract_lane(digits, 0));
  }
}

/** For an equation of one form: keeps the choices that make it a multiple of the modulus. */
export function keepMultiples(depth: i32, form: i32, modulus: f64, count: i32): i32 {
  const choices = choicesAt(depth);
  const values = valuesAt(depth, form);
  const weight = coefficientsAt(depth, form).weight;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const value = values[parentOf(choice)] + weight * digitOf(choice);
    choices[kept] = choice;
    kept += i32(floor(value / modulus) * modulus === value);
  }
  return kept;
}

/**
 * Keeps the choices that leave zero between the bounds on an equation, and give it the right last digits. Its least
 * values have those digits, so one evaluation serves both tests. It is exact once the equation has no open letter.
 */
export function keepPossible(depth: i32, firstForm: i32, endForm: i32, modulus: f64, count: i32): i32 {
  const choices = choicesAt(depth);
  const moduli = f64x2.splat(modulus);
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  choices[count] = 0;
  let kept = 0;
  for (let index = 0; index < count; index += 2) {
    const first = choices[index];
    const second = choices[index + 1];
    const digits = f64x2(digitOf(first), digitOf(second));
    let middle = zero;
    let width = zero;
    let atLows = zero;
    let low = one;
    let high = one;
    for (let form = firstForm; form < endForm; form++) {
      const own = coefficientsAt(depth, form);
      const values = valuesAt(depth, form);
      const before = f64x2(values[parentOf(first)], values[parentOf(second)]);
      const value = f64x2.add(before, f64x2.mul(f64x2.splat(own.weight), digits));
      low = f64x2.mul(low, f64x2.add(value, f64x2.splat(own.low)));
      high = f64x2.mul(high, f64x2.add(value, f64x2.splat(own.high)));
      if (signs[form] === 0) continue;
      const sign = f64x2.splat(signs[form]);
      middle = f64x2.add(middle, f64x2.mul(sign, f64x2.add(low, high)));
      width = f64x2.add(width, f64x2.sub(high, low));
      atLows = f64x2.add(atLows, f64x2.mul(sign, low));
      low = one;
      high = one;
    }
    const fits = f64x2.le(f64x2.abs(middle), width);
    const divides = f64x2.eq(f64x2.mul(f64x2.floor(f64x2.div(atLows, moduli)), moduli), atLows);
    const passes = i64x2.bitmask(v128.and(fits, divides));
    choices[kept] = first;
    kept += passes & 1;
    choices[kept] = second;
    kept += (passes >> 1) & i32(index + 1 < count);
  }
  return kept;
}
