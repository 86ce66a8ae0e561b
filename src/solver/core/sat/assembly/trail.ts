// The literals that are false, in the order that they became so, and what the groups make of them.
import { reopen } from './branching';
import { clashOf } from './clauses';
import { Group, groupOf, memberAt, SETTLED } from './groups';
import { about, setFalse, setOpen, truthOf, variables } from './literals';
import { charge, Ints, zeros } from './memory';

export const NO_CONFLICT = 0;

export let trail = changetype<Ints>(0);
export let assigned = 0;
export let level = 0;
/** By level: where the next one starts on the trail. */
export let levelEnds = changetype<Ints>(0);

/** A queue of true literals whose rivals are still to be ruled out, and of groups, negated, with one member left. */
let agenda = changetype<Ints>(0);
let agendaLength = 0;
/** A clause that the groups have found false. */
let broken = NO_CONFLICT;

export function startTrail(groups: i32): void {
  trail = zeros<i32>(variables);
  levelEnds = zeros<i32>(variables + 1);
  agenda = zeros<i32>(variables + groups);
  assigned = level = agendaLength = 0;
  broken = NO_CONFLICT;
}

export function falsify(literal: i32, reason: i32): void {
  const record = about(literal);
  setFalse(literal);
  record.level = level;
  record.reason = reason;
  trail[assigned++] = literal;
  for (let at = record.groupsStart, end = record.groupsEnd; at < end; at += 4) {
    const membership = load<i32>(at);
    const group = groupOf(membership);
    const possible = group.possible & rotl(~1, membership);
    group.possible = possible;
    if ((possible & (possible - 1)) !== 0) continue;
    if (possible !== 0) agenda[agendaLength++] = -changetype<i32>(group);
    else if (broken === NO_CONFLICT) broken = group.clause;
  }
  if (about(literal ^ 1).groupsStart !== about(literal ^ 1).groupsEnd) agenda[agendaLength++] = literal ^ 1;
}

/** Assigns all that follows from the groups. Returns a clause with every literal false, or NO_CONFLICT. */
export function settleGroups(): i32 {
  for (let next = 0; next < agendaLength && broken === NO_CONFLICT; next++) {
    const item = agenda[next];
    if (item >= 0) {
      excludeRivals(item);
      continue;
    }
    const group = changetype<Group>(-item);
    if ((group.possible & SETTLED) !== 0) continue;
    const last = memberAt(group, ctz(group.possible));
    if (truthOf(last) === 0) falsify(last ^ 1, group.clause);
  }
  charge(12 * agendaLength);
  agendaLength = 0;
  return broken;
}

function excludeRivals(literal: i32): void {
  for (let at = about(literal).groupsStart, end = about(literal).groupsEnd; at < end; at += 4) {
    const membership = load<i32>(at);
    const group = groupOf(membership);
    let rivals = group.possible & rotl(~1, membership) & ~SETTLED;
    group.possible |= SETTLED;
    for (; rivals !== 0; rivals &= rivals - 1) {
      const rival = memberAt(group, ctz(rivals));
      if (truthOf(rival) > 0) {
        broken = clashOf(literal ^ 1, rival ^ 1);
        return;
      }
      inline.always(falsify(rival, ~(literal ^ 1)));
    }
  }
}

export function openLevel(): void {
  levelEnds[level++] = assigned;
}

export function backtrack(target: i32): void {
  if (level <= target) return;
  const start = levelEnds[target];
  const literals = trail;
  for (let place = start, last = assigned; place < last; place++) {
    const literal = literals[place];
    setOpen(literal);
    for (let at = about(literal).groupsStart, end = about(literal).groupsEnd; at < end; at += 4) {
      groupOf(load<i32>(at)).possible |= 1 << load<i32>(at);
    }
    for (let at = about(literal ^ 1).groupsStart, end = about(literal ^ 1).groupsEnd; at < end; at += 4) {
      groupOf(load<i32>(at)).possible &= ~SETTLED;
    }
    reopen(literal >> 1);
  }
  charge(8 * (assigned - start));
  assigned = start;
  level = target;
  agendaLength = 0;
  broken = NO_CONFLICT;
}
