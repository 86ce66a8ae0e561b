// Clauses, and lists of those that watch each literal, share one heap. Each block on it starts with its length: in
// literals for a clause, and in bytes, negated, for lists.

import { about, Literal, variables } from './literals';
import { chargeAndPoll, Ints, reserve, top, zeros } from './memory';

const HEADER = 12;

/** As formula.ts writes it. The literals follow, and the first two are the ones that it watches. */
@unmanaged
export class Clause {
  length: i32;
  /** How many decision levels it spanned when it was learned, or 0 for a rule of the puzzle. */
  glue: u16;
  /** How many more forgettings it may sit through unused. */
  credit: u16;
  /** Where the last search for a literal to watch ended, in bytes after the third. */
  searched: i32;

  @inline get start(): i32 {
    return changetype<i32>(this) + HEADER;
  }
  @inline get end(): i32 {
    return this.start + (this.length << 2);
  }
}

export function clauseAt(address: i32): Clause {
  return changetype<Clause>(address);
}

/** A clause of two needs no reading at all, so its watchers have this in place of its address. */
export const PAIR = 0;
/** In bytes: another literal of the clause, which often shows it satisfied unread, and then its address. */
export const WATCHER = 8;

export let heapStart = 0;
let clash = 0;

/** A clause of two false literals, good until the next call. */
export function clashOf(first: i32, second: i32): i32 {
  store<i32>(clauseAt(clash).start, first);
  store<i32>(clauseAt(clash).start, second, 4);
  return clash;
}

export function startClauses(): void {
  clash = changetype<i32>(zeros<u8>(HEADER + 8));
  clauseAt(clash).length = 2;
}

export function startHeap(address: i32): void {
  heapStart = address;
}

export function nextBlock(block: i32): i32 {
  const length = clauseAt(block).length;
  return length < 0 ? block - length : clauseAt(block).end;
}

export function addClause(literals: Ints, length: i32, glue: i32): i32 {
  const address = reserve(HEADER + 4 * length);
  const clause = clauseAt(address);
  clause.length = length;
  clause.glue = <u16>min(glue, 255);
  clause.credit = 1;
  clause.searched = 0;
  for (let index = 0; index < length; index++) store<i32>(clause.start + 4 * index, literals[index]);
  attach(address);
  return address;
}

function attach(address: i32): void {
  const clause = clauseAt(address);
  const first = load<i32>(clause.start);
  const second = load<i32>(clause.start, 4);
  const watcher = clause.length === 2 ? PAIR : address;
  watch(first, watcher, second);
  watch(second, watcher, first);
}

export function watch(literal: i32, clause: i32, other: i32): void {
  const record = about(literal);
  if (record.watchersEnd === record.watchersLimit) widen(record);
  const at = record.watchersEnd;
  store<i32>(at, other);
  store<i32>(at, clause, 4);
  record.watchersEnd = at + WATCHER;
}

function widen(record: Literal): void {
  const bytes = record.watchersEnd - record.watchersStart;
  const start = reserveLists(2 * bytes + 4 * WATCHER);
  for (let at = 0; at < bytes; at += 4) store<i32>(start + at, load<i32>(record.watchersStart + at));
  record.watchersStart = start;
  record.watchersEnd = start + bytes;
  record.watchersLimit = top;
}

function reserveLists(bytes: i32): i32 {
  const block = reserve(4 + bytes);
  store<i32>(block, -4 - bytes);
  return block + 4;
}

/** Lays the lists out afresh, on a heap that holds only clauses. It first counts each list in its limit. */
export function attachAll(): void {
  const end = top;
  for (let literal = 0; literal < 2 * variables; literal++) about(literal).watchersLimit = 0;
  for (let clause = heapStart; clause < end; clause = clauseAt(clause).end) {
    about(load<i32>(clauseAt(clause).start)).watchersLimit++;
    about(load<i32>(clauseAt(clause).start, 4)).watchersLimit++;
    chargeAndPoll(6);
  }
  const block = reserve(4);
  for (let literal = 0; literal < 2 * variables; literal++) {
    const record = about(literal);
    const count = record.watchersLimit;
    record.watchersStart = record.watchersEnd = reserve(WATCHER * (count + (count >> 1) + 1));
    record.watchersLimit = top;
    chargeAndPoll(4);
  }
  store<i32>(block, block - top);
  for (let clause = heapStart; clause < end; clause = clauseAt(clause).end) {
    attach(clause);
    chargeAndPoll(12);
  }
}
