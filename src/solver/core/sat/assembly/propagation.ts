import { clashOf, clauseAt, PAIR, WATCHER, watch } from './clauses';
import { about, truthOf } from './literals';
import { charge, chargeAndPoll } from './memory';
import { assigned, falsify, NO_CONFLICT, settleGroups, trail } from './trail';

/** Assigns all that follows from the trail after a place. Returns a clause with every literal false, or NO_CONFLICT. */
export function propagate(from: i32): i32 {
  let place = from;
  // Groups go first: they are cheaper, and give shorter reasons.
  let conflict = settleGroups();
  while (conflict === NO_CONFLICT && place < assigned) {
    const literals = trail;
    const end = assigned;
    chargeAndPoll(0);
    while (conflict === NO_CONFLICT && place < end && assigned === end) {
      const literal = literals[place++];
      if (about(literal).watchersStart !== about(literal).watchersEnd) conflict = visitWatchers(literal);
    }
    if (conflict === NO_CONFLICT) conflict = settleGroups();
  }
  charge(12 * (assigned - from));
  return conflict;
}

/** Each clause that watches a literal now false finds another to watch, or has one left, or has none. */
function visitWatchers(falsified: i32): i32 {
  const record = about(falsified);
  let end = record.watchersEnd;
  let at = record.watchersStart;
  let effort = 4 + ((end - at) >> 2);
  let conflict = NO_CONFLICT;
  for (; at < end; at += WATCHER) {
    let other = load<i32>(at);
    if (truthOf(other) > 0) continue;
    const address = load<i32>(at, 4);
    if (address !== PAIR) {
      const clause = clauseAt(address);
      effort += 20;
      other = load<i32>(clause.start) ^ load<i32>(clause.start, 4) ^ falsified;
      if (truthOf(other) > 0) {
        store<i32>(at, other);
        continue;
      }
      const third = clause.start + 8;
      const stop = clause.end;
      const middle = third + clause.searched;
      let place = middle;
      while (place < stop && truthOf(load<i32>(place)) < 0) place += 4;
      if (place === stop) {
        place = third;
        while (place < middle && truthOf(load<i32>(place)) < 0) place += 4;
        if (place === middle) place = 0;
      }
      if (place !== 0) {
        const replacement = load<i32>(place);
        clause.searched = place - third;
        if (truthOf(replacement) > 0) {
          store<i32>(at, replacement);
          continue;
        }
        store<i32>(clause.start, other);
        store<i32>(clause.start, replacement, 4);
        store<i32>(place, falsified);
        watch(replacement, address, other);
        end -= WATCHER;
        store<i32>(at, load<i32>(end));
        store<i32>(at, load<i32>(end, 4), 4);
        at -= WATCHER;
        continue;
      }
    }
    if (truthOf(other) < 0) {
      conflict = address === PAIR ? clashOf(falsified, other) : address;
      break;
    }
    falsify(other ^ 1, address === PAIR ? ~falsified : address);
  }
  record.watchersEnd = end;
  charge(effort);
  return conflict;
}
