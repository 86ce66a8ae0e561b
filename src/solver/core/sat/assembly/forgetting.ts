import { attachAll, Clause, clauseAt, heapStart, nextBlock } from './clauses';
import { truthOf } from './literals';
import { chargeAndPoll, freeFrom, Ints, top, zeros } from './memory';

const RANKS = 256;
/** Clauses that span no more levels than this are kept while there is room. */
const LASTING_GLUE: u16 = 2;
/** Of the heap, in bytes. Beyond it, no clause is spared for its record. */
const MAX_GROWTH = 48_000_000;

/** By rank: how many clauses to forget. */
let quotas = changetype<Ints>(0);
let limit = 0;

export function startForgetting(): void {
  quotas = zeros<i32>(RANKS);
}

export function limitHeap(): void {
  limit = top + MAX_GROWTH;
}

export function isCrowded(): bool {
  return top > limit;
}

function isIdle(clause: Clause): bool {
  return clause.glue > 0 && (isCrowded() || (clause.credit === 0 && clause.glue > LASTING_GLUE));
}

function rankOf(clause: Clause): i32 {
  return min(clause.length, RANKS - 1);
}

/**
 * Forgets three in four of the learned clauses that have not been used lately, longest first, and closes the gaps. The
 * trail must be at level 0, where no reason is ever consulted, with nothing left to propagate.
 */
export function forgetClauses(): void {
  memory.fill(changetype<usize>(quotas), 0, 4 * RANKS);
  let idle = 0;
  for (let block = heapStart; block < top; block = nextBlock(block)) {
    chargeAndPoll(4);
    if (clauseAt(block).length < 0 || !isIdle(clauseAt(block))) continue;
    quotas[rankOf(clauseAt(block))]++;
    idle++;
  }
  let toForget = idle - (idle >> 2);
  for (let rank = RANKS - 1; rank >= 0; rank--) {
    quotas[rank] = min(quotas[rank], toForget);
    toForget -= quotas[rank];
  }

  let to = heapStart;
  for (let block = heapStart; block < top; ) {
    const clause = clauseAt(block);
    block = nextBlock(block);
    if (clause.length < 0) continue;
    if (isIdle(clause) && quotas[rankOf(clause)] > 0) quotas[rankOf(clause)]--;
    else to = move(clause, clauseAt(to));
  }
  freeFrom(to);
  attachAll();
}

/** Copies a clause down without its false literals, unless it is satisfied. Returns where the next one goes. */
function move(clause: Clause, copy: Clause): i32 {
  const end = clause.end;
  let to = copy.start;
  chargeAndPoll(8 + 2 * clause.length);
  copy.glue = clause.glue;
  copy.credit = <u16>max(0, <i32>clause.credit - 1);
  copy.searched = 0;
  for (let at = clause.start; at < end; at += 4) {
    const literal = load<i32>(at);
    if (truthOf(literal) > 0) return changetype<i32>(copy);
    store<i32>(to, literal);
    if (truthOf(literal) === 0) to += 4;
  }
  copy.length = (to - copy.start) >> 2;
  return to;
}
