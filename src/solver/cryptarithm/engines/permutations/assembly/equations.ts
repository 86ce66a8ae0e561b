// The puzzle, as the caller writes it. A form is a weighted sum of the letters' digits. An equation is a run of forms,
// which are the factors of one product after another, and the products add up to zero. Only a form that is a product by
// itself may be negative.

import { Table } from '../../../../core/assembly/table';

export const MAX_DIGITS = 10;
export const MAX_EQUATIONS = 16;
export const MAX_FORMS = 48;
/** A form is a weight for each letter, and then a constant. */
export const FORM_LENGTH = MAX_DIGITS + 1;
export const CONSTANT = MAX_DIGITS;

export const weights = changetype<Table<f64>>(memory.data(8 * MAX_FORMS * FORM_LENGTH, 16));
/** By form: the sign of the product that it ends, or 0 if more factors follow. */
export const signs = changetype<Table<i32>>(memory.data(4 * MAX_FORMS, 16));
/** Equation `e` has the forms from `starts[e]` up to `starts[e + 1]`. */
export const starts = changetype<Table<i32>>(memory.data(4 * (MAX_EQUATIONS + 1), 16));
/** By letter, the bounds on its digit. */
export const least = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
export const most = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));

export let base = 0;
export let letters = 0;
export let equations = 0;
export let forms = 0;

export function weightsOf(form: i32): Table<f64> {
  return weights.from(form * FORM_LENGTH);
}

export function setSizes(baseOfPuzzle: i32, letterCount: i32, equationCount: i32): void {
  base = baseOfPuzzle;
  letters = letterCount;
  equations = equationCount;
  forms = starts[equations];
  if (forms === 1 && letters >= base - 1) centreWeights();
}

/**
 * When every digit is used, their total is known, so any amount may be taken off all the weights of a sum. Taking off
 * the median leaves the later letters light, and so narrows the bounds. One more letter takes any digit left over.
 */
function centreWeights(): void {
  if (letters < base) {
    least[letters] = 0;
    most[letters++] = base - 1;
  }
  let median = -Infinity;
  for (let letter = 0; letter < letters; letter++) {
    let lighter = 0;
    for (let other = 0; other < letters; other++) lighter += i32(weights[other] < weights[letter]);
    if (2 * lighter < letters && weights[letter] > median) median = weights[letter];
  }
  for (let letter = 0; letter < letters; letter++) weights[letter] -= median;
  weights[CONSTANT] += median * ((base * (base - 1)) >> 1);
}
