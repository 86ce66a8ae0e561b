// What the search holds at each depth: a block of partial assignments, and the choices that extend them by one letter.

import { Shorts, Table } from '../../../../core/assembly/table';
import { MAX_DIGITS, MAX_FORMS } from './equations';

/** Partial assignments held for each depth. Not a power of two, which would crowd the forms into a few cache sets. */
export const BLOCK = 264;
/** Choices are written eight at a time, and read two at a time. */
const ROOM = BLOCK + 8;
const DEPTHS = MAX_DIGITS + 1;

const CHOICES = changetype<Shorts>(memory.data(2 * DEPTHS * ROOM, 16));
const SPARES = changetype<Shorts>(memory.data(2 * DEPTHS * BLOCK, 16));
const VALUES = changetype<Table<f64>>(memory.data(8 * DEPTHS * MAX_FORMS * BLOCK, 16));
const STEPS = memory.data(offsetof<Step>() * DEPTHS * MAX_FORMS, 16);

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
export class Step {
  /** Of the letter at this depth. */
  weight: f64;
  /** The bounds on what the later letters add. */
  low: f64;
  high: f64;
}

export function stepAt(depth: i32, form: i32): Step {
  return changetype<Step>(STEPS + offsetof<Step>() * (depth * MAX_FORMS + form));
}
