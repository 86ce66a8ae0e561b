// Exactly one member of a group is true. The members are laid out as a clause, which serves as a reason but is not
// watched. Instead the group keeps a bit for each member that is not false.
import { clauseAt } from './clauses';
import { about, variables } from './literals';
import { chargeAndPoll, reserve, top } from './memory';

/** Set once a member is true. They are two bits, so that such a group never seems to be down to its last member. */
export const SETTLED = 3 << 30;

@unmanaged
export class Group {
  possible: i32;
  clause: i32;
}

/** A membership is one word: the address of the group, and in its low five bits the place among the members. */
export function groupOf(membership: i32): Group {
  return changetype<Group>((membership >>> 5) << 3);
}

export function memberAt(group: Group, place: i32): i32 {
  return load<i32>(clauseAt(group.clause).start + (place << 2));
}

/** Makes a group of each clause between two addresses, and tells each literal its memberships. */
export function indexGroups(start: i32, end: i32): void {
  for (let clause = start; clause < end; clause = clauseAt(clause).end) {
    for (let at = clauseAt(clause).start; at < clauseAt(clause).end; at += 4) about(load<i32>(at)).groupsEnd += 4;
    chargeAndPoll(2 * clauseAt(clause).length);
  }
  for (let literal = 0; literal < 2 * variables; literal++) {
    about(literal).groupsStart = about(literal).groupsEnd = reserve(about(literal).groupsEnd);
    chargeAndPoll(2);
  }
  // A membership has room only for an address that is a multiple of eight.
  reserve(top & 4);
  for (let clause = start; clause < end; clause = clauseAt(clause).end) {
    const group = changetype<Group>(reserve(8));
    const length = clauseAt(clause).length;
    group.possible = (1 << length) - 1;
    group.clause = clause;
    for (let place = 0; place < length; place++) {
      const member = about(memberAt(group, place));
      store<i32>(member.groupsEnd, (changetype<i32>(group) << 2) | place);
      member.groupsEnd += 4;
    }
    chargeAndPoll(3 * length);
  }
}
