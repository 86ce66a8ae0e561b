// A literal is twice its variable, plus one if negated. What is known of each lies at fixed addresses, which are the
// quickest to read. Pages that a small formula never touches take no memory.
import { resetMemory, zeros } from './memory';

export const MAX_VARIABLES = 1 << 21;
/** A byte for each literal: 1 if it is true, -1 if it is false, 0 if it is open. */
export const TRUTHS = 1024;
const RECORDS = TRUTHS + 2 * MAX_VARIABLES;
const RECORD_BITS = 5;

/** A reason is the address of a clause, or this, or `~other` for the other literal of a clause of two, which is false. */
export const NO_REASON = 0;

@unmanaged
export class Literal {
  /** While it is false: since which decision level, and why. */
  level: i32;
  reason: i32;
  /** Its memberships of groups lie between these addresses. */
  groupsStart: i32;
  groupsEnd: i32;
  /** The clauses that watch it lie between the first two addresses, with room up to the third. */
  watchersStart: i32;
  watchersEnd: i32;
  watchersLimit: i32;
  /** For the analysis of a conflict: its standing there, or zero, and how many of the clause's literals it caused. */
  mark: u16;
  effects: u16;
}

export let variables = 0;

/** Frees all memory first. */
export function startLiterals(count: i32): void {
  variables = count;
  resetMemory(RECORDS);
  zeros<u8>((2 * count) << RECORD_BITS);
  memory.fill(TRUTHS, 0, 2 * count);
}

export function about(literal: i32): Literal {
  return changetype<Literal>(RECORDS + (literal << RECORD_BITS));
}

export function truthOf(literal: i32): i32 {
  return load<i8>(literal, TRUTHS);
}

export function setFalse(literal: i32): void {
  store<i8>(literal, -1, TRUTHS);
  store<i8>(literal ^ 1, 1, TRUTHS);
}

export function setOpen(literal: i32): void {
  store<i16>(literal & ~1, 0, TRUTHS);
}
