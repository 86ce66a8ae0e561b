// A SAT solver that lists every model once, by conflict-driven clause learning (CDCL). ../solver.ts drives it.
//
// It decides a variable and propagates, until every variable has a value or a clause is false. From such a conflict it
// learns a 1-UIP clause, and backjumps to the level at which that clause becomes unit. It has two watched literals a
// clause, VSIDS, phase saving, Luby restarts and clause deletion guided by LBD. Two things are less usual: exactly-one
// groups are propagated natively, and models are enumerated with no blocking clauses.
//
// It uses no SIMD, so that the build can also translate it to JavaScript.

// ## Memory and work

/** Records work with the host's budget, which may throw through the search. Only `prepare` may follow that. */
declare function spend(work: i32): void;

/** Arrays have no length and no bounds checks: they are addresses. */
type Ints = StaticArray<i32>;
type Floats = StaticArray<f32>;

const PAGE_BITS = 16;
const EFFORT_PER_WORK = 8;
const MAX_UNSPENT = 1 << 14;

/** The end of the memory in use. Nothing is freed, except by moving this back. */
let top = 0;
let effort = 0;

/** Returns the address of so many bytes, which may hold anything. */
function reserve(bytes: i32): i32 {
  const address = top;
  top += bytes;
  const missing = (top >>> PAGE_BITS) + 1 - memory.size();
  if (missing > 0 && memory.grow(missing + (memory.size() >> 2)) < 0) unreachable();
  return address;
}

function zeros<Item>(length: i32): StaticArray<Item> {
  const bytes = (length * <i32>sizeof<Item>() + 15) & ~15;
  const address = reserve(bytes);
  memory.fill(address, 0, bytes);
  return changetype<StaticArray<Item>>(address);
}

/** Counts effort, in units of about a nanosecond. */
function charge(amount: i32): void {
  effort += amount;
}

/** Counts effort in a long loop, where the budget must get its say. */
function chargeAndPoll(amount: i32): void {
  effort += amount;
  if (effort > MAX_UNSPENT) spend(takeWork());
}

function takeWork(): i32 {
  const work = effort / EFFORT_PER_WORK;
  effort = 0;
  return work;
}

// ## Literals
//
// A literal is twice its variable, plus one if negated. What is known of each lies at a fixed address, which is the
// quickest to read. Pages that a small formula never touches take no memory.

export const MAX_VARIABLES = 1 << 21;
/** A byte for each literal: 1 if it is true, -1 if it is false, 0 if it is unassigned. */
export const TRUTHS = 1024;
const RECORDS = TRUTHS + 2 * MAX_VARIABLES;
const RECORD_BITS = 5;

/** A reason is the address of a clause, or this, or `~other` for the other literal of a binary clause. */
const NO_REASON = 0;

@unmanaged
class Literal {
  /** While it is false: since which decision level, and why. */
  level: i32;
  reason: i32;
  /** Its memberships of groups lie between these addresses. */
  groupsStart: i32;
  groupsEnd: i32;
  /** Its watch list lies between the first two addresses, with room up to the third. */
  watchersStart: i32;
  watchersEnd: i32;
  watchersLimit: i32;
  /** During conflict analysis: IN_CLAUSE, IMPLIED, NEEDED, or 0 if it has not been seen. */
  mark: u16;
  /** During conflict analysis: how many literals of the learned clause have it as their binary reason. */
  effects: u16;
}

let variables = 0;

function recordOf(literal: i32): Literal {
  return changetype<Literal>(RECORDS + (literal << RECORD_BITS));
}

function truthOf(literal: i32): i32 {
  return load<i8>(literal, TRUTHS);
}

// ## Clauses and watch lists
//
// They share one arena. Each block in it starts with its length: in literals for a clause, and in bytes, negated, for
// watch lists.

const HEADER = 12;

/** As formula.ts writes it. The literals follow, and the first two are the ones that it watches. */
@unmanaged
class Clause {
  length: i32;
  /** Literal block distance: how many decision levels it spanned when it was learned. 0 for a clause of the formula. */
  lbd: u16;
  /** How many more reductions it may survive unused. */
  credit: u16;
  /** Where the last search for a literal to watch ended, in bytes after the third. */
  searchFrom: i32;

  @inline get start(): i32 {
    return changetype<i32>(this) + HEADER;
  }
  @inline get end(): i32 {
    return this.start + (this.length << 2);
  }
}

function clauseAt(address: i32): Clause {
  return changetype<Clause>(address);
}

/** A binary clause is never read, so its watchers have this in place of its address. */
const BINARY = 0;
/** The bytes of a watcher: a blocking literal, which often shows the clause satisfied unread, and the clause's address. */
const WATCHER = 8;

let arenaStart = 0;
let scratchClause = 0;

/** A clause of two false literals, good until the next call. */
function binaryConflict(first: i32, second: i32): i32 {
  store<i32>(clauseAt(scratchClause).start, first);
  store<i32>(clauseAt(scratchClause).start, second, 4);
  return scratchClause;
}

function nextBlock(block: i32): i32 {
  const length = clauseAt(block).length;
  return length < 0 ? block - length : clauseAt(block).end;
}

/** The first two literals are watched, so they must be the last to have become false. */
function addClause(literals: Ints, length: i32, lbd: i32): i32 {
  const address = reserve(HEADER + 4 * length);
  const clause = clauseAt(address);
  clause.length = length;
  clause.lbd = <u16>min(lbd, 255);
  clause.credit = 1;
  clause.searchFrom = 0;
  for (let index = 0; index < length; index++) store<i32>(clause.start + 4 * index, literals[index]);
  attach(address);
  return address;
}

function attach(address: i32): void {
  const clause = clauseAt(address);
  const first = load<i32>(clause.start);
  const second = load<i32>(clause.start, 4);
  const watcher = clause.length === 2 ? BINARY : address;
  watch(first, watcher, second);
  watch(second, watcher, first);
}

function watch(literal: i32, clause: i32, other: i32): void {
  const record = recordOf(literal);
  if (record.watchersEnd === record.watchersLimit) growWatchList(record);
  const at = record.watchersEnd;
  store<i32>(at, other);
  store<i32>(at, clause, 4);
  record.watchersEnd = at + WATCHER;
}

function growWatchList(record: Literal): void {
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

/** Builds every watch list afresh, first counting its length in `watchersLimit`. The arena must hold only clauses. */
function attachAll(): void {
  const end = top;
  for (let literal = 0; literal < 2 * variables; literal++) recordOf(literal).watchersLimit = 0;
  for (let clause = arenaStart; clause < end; clause = clauseAt(clause).end) {
    recordOf(load<i32>(clauseAt(clause).start)).watchersLimit++;
    recordOf(load<i32>(clauseAt(clause).start, 4)).watchersLimit++;
    chargeAndPoll(6);
  }
  const block = reserve(4);
  for (let literal = 0; literal < 2 * variables; literal++) {
    const record = recordOf(literal);
    const count = record.watchersLimit;
    record.watchersStart = record.watchersEnd = reserve(WATCHER * (count + (count >> 1) + 1));
    record.watchersLimit = top;
    chargeAndPoll(4);
  }
  store<i32>(block, block - top);
  for (let clause = arenaStart; clause < end; clause = clauseAt(clause).end) {
    attach(clause);
    chargeAndPoll(12);
  }
}

// ## Exactly-one groups
//
// The members of a group are laid out as a clause, which serves as a reason but is not watched. Instead the group keeps a
// bit for each member that is not false.

/** Set once a member is true. They are two bits, so that such a group never seems to be down to its last member. */
const SETTLED = 3 << 30;

@unmanaged
class Group {
  possible: i32;
  clause: i32;
}

/** A membership is one word: the address of the group, and in its low five bits the place among the members. */
function groupOf(membership: i32): Group {
  return changetype<Group>((membership >>> 5) << 3);
}

function memberAt(group: Group, place: i32): i32 {
  return load<i32>(clauseAt(group.clause).start + (place << 2));
}

/** Makes a group of each clause between two addresses, and tells each literal its memberships. */
function indexGroups(start: i32, end: i32): void {
  for (let clause = start; clause < end; clause = clauseAt(clause).end) {
    for (let at = clauseAt(clause).start; at < clauseAt(clause).end; at += 4) recordOf(load<i32>(at)).groupsEnd += 4;
    chargeAndPoll(2 * clauseAt(clause).length);
  }
  for (let literal = 0; literal < 2 * variables; literal++) {
    recordOf(literal).groupsStart = recordOf(literal).groupsEnd = reserve(recordOf(literal).groupsEnd);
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
      const member = recordOf(memberAt(group, place));
      store<i32>(member.groupsEnd, (changetype<i32>(group) << 2) | place);
      member.groupsEnd += 4;
    }
    chargeAndPoll(3 * length);
  }
}

// ## Decisions: VSIDS
//
// A variable's activity grows with each conflict that it takes part in, and decays with the others.

const RESCALE_AT: f32 = 1e20;
const MIN_ACTIVITY: f32 = 1e-9;
/** So many variables at the top of the heap are weighed for each decision. */
const TOP_WEIGHED = 100;

/** By variable: its saved phase, which is the literal to try first. */
let phases = changetype<Ints>(0);
let activities = changetype<Floats>(0);
/** A max-heap by activity. It holds every unassigned variable, and loses an assigned one only when that is at the top. */
let heap = changetype<Ints>(0);
/** By variable: its place in the heap, or -1. */
let heapPlaces = changetype<Ints>(0);
/** By the number of members that a group has left: the weight that it gives them in a decision. */
let urgencies = changetype<Floats>(0);
let heapSize = 0;
let increment: f32 = 1;
let decayRate: f32 = 1;

/** Returns -1 if every variable has a value. */
function pickBranchLiteral(): i32 {
  const best = bestNearTop();
  if (best >= 0) return phases[best];
  while (heapSize > 0) {
    const variable = heap[0];
    if (truthOf(2 * variable) === 0) return phases[variable];
    heapPlaces[variable] = -1;
    if (--heapSize > 0) siftDown(heap[heapSize]);
    charge(40);
  }
  return -1;
}

/** A variable in groups with few members left has strong consequences either way, so it counts for more. */
function bestNearTop(): i32 {
  const order = heap;
  const end = min(TOP_WEIGHED, heapSize);
  let best = -1;
  let bestScore: f32 = 0;
  for (let place = 0; place < end; place++) {
    const variable = order[place];
    if (truthOf(2 * variable) !== 0) continue;
    let urgency: f32 = 0;
    for (let at = recordOf(2 * variable).groupsStart; at < recordOf(2 * variable).groupsEnd; at += 4) {
      urgency += urgencies[popcnt(groupOf(load<i32>(at)).possible)];
    }
    const score = urgency * (activities[variable] + MIN_ACTIVITY);
    if (score <= bestScore) continue;
    bestScore = score;
    best = variable;
  }
  charge(4 * end);
  return best;
}

function reinsert(variable: i32): void {
  if (heapPlaces[variable] < 0) siftUp(variable, heapSize++);
}

function bumpActivity(variable: i32): void {
  activities[variable] += increment;
  if (heapPlaces[variable] > 0) siftUp(variable, heapPlaces[variable]);
}

function decayActivities(): void {
  increment /= decayRate;
  if (increment < RESCALE_AT) return;
  increment /= RESCALE_AT;
  for (let variable = 0; variable < variables; variable++) activities[variable] /= RESCALE_AT;
}

function siftUp(variable: i32, from: i32): void {
  const activity = activities[variable];
  let place = from;
  while (place > 0) {
    const parent = heap[(place - 1) >> 1];
    if (activities[parent] >= activity) break;
    heap[place] = parent;
    heapPlaces[parent] = place;
    place = (place - 1) >> 1;
  }
  heap[place] = variable;
  heapPlaces[variable] = place;
}

function siftDown(variable: i32): void {
  const activity = activities[variable];
  let place = 0;
  for (let child = 1; child < heapSize; child = 2 * place + 1) {
    if (child + 1 < heapSize) child += i32(activities[heap[child + 1]] > activities[heap[child]]);
    if (activities[heap[child]] <= activity) break;
    heap[place] = heap[child];
    heapPlaces[heap[child]] = place;
    place = child;
  }
  heap[place] = variable;
  heapPlaces[variable] = place;
}

// ## The trail
//
// It lists the literals that are false, in the order that they became so. Watch lists and groups both act on those.

const NO_CONFLICT = 0;

let trail = changetype<Ints>(0);
let assigned = 0;
let level = 0;
/** By level: where the next one starts on the trail. */
let levelEnds = changetype<Ints>(0);

/** A queue of true literals whose groups' other members are still to be made false, and of groups, negated, that are unit. */
let groupQueue = changetype<Ints>(0);
let groupQueueLength = 0;
/** A clause that the groups have found false. */
let groupConflict = NO_CONFLICT;

/** The literal must be unassigned. */
function assignFalse(literal: i32, reason: i32): void {
  const record = recordOf(literal);
  store<i8>(literal, -1, TRUTHS);
  store<i8>(literal ^ 1, 1, TRUTHS);
  record.level = level;
  record.reason = reason;
  trail[assigned++] = literal;
  for (let at = record.groupsStart, end = record.groupsEnd; at < end; at += 4) {
    const membership = load<i32>(at);
    const group = groupOf(membership);
    // A rotation uses only the low five bits of the membership, so this clears the member's bit.
    const possible = group.possible & rotl(~1, membership);
    group.possible = possible;
    if ((possible & (possible - 1)) !== 0) continue;
    if (possible !== 0) groupQueue[groupQueueLength++] = -changetype<i32>(group);
    else if (groupConflict === NO_CONFLICT) groupConflict = group.clause;
  }
  if (recordOf(literal ^ 1).groupsStart !== recordOf(literal ^ 1).groupsEnd)
    groupQueue[groupQueueLength++] = literal ^ 1;
}

/** Assigns all that follows from the groups. Returns a clause with every literal false, or NO_CONFLICT. */
function propagateGroups(): i32 {
  for (let next = 0; next < groupQueueLength && groupConflict === NO_CONFLICT; next++) {
    const item = groupQueue[next];
    if (item >= 0) {
      falsifyOtherMembers(item);
      continue;
    }
    const group = changetype<Group>(-item);
    if ((group.possible & SETTLED) !== 0) continue;
    const last = memberAt(group, ctz(group.possible));
    if (truthOf(last) === 0) assignFalse(last ^ 1, group.clause);
  }
  charge(12 * groupQueueLength);
  groupQueueLength = 0;
  return groupConflict;
}

function falsifyOtherMembers(literal: i32): void {
  for (let at = recordOf(literal).groupsStart, end = recordOf(literal).groupsEnd; at < end; at += 4) {
    const membership = load<i32>(at);
    const group = groupOf(membership);
    let rivals = group.possible & rotl(~1, membership) & ~SETTLED;
    group.possible |= SETTLED;
    for (; rivals !== 0; rivals &= rivals - 1) {
      const rival = memberAt(group, ctz(rivals));
      if (truthOf(rival) > 0) {
        groupConflict = binaryConflict(literal ^ 1, rival ^ 1);
        return;
      }
      inline.always(assignFalse(rival, ~(literal ^ 1)));
    }
  }
}

function openLevel(): void {
  levelEnds[level++] = assigned;
}

/** Unassigns every literal above a level. */
function backjump(target: i32): void {
  if (level <= target) return;
  const start = levelEnds[target];
  const literals = trail;
  for (let place = start, last = assigned; place < last; place++) {
    const literal = literals[place];
    store<i16>(literal & ~1, 0, TRUTHS);
    for (let at = recordOf(literal).groupsStart, end = recordOf(literal).groupsEnd; at < end; at += 4) {
      groupOf(load<i32>(at)).possible |= 1 << load<i32>(at);
    }
    for (let at = recordOf(literal ^ 1).groupsStart, end = recordOf(literal ^ 1).groupsEnd; at < end; at += 4) {
      groupOf(load<i32>(at)).possible &= ~SETTLED;
    }
    reinsert(literal >> 1);
  }
  charge(8 * (assigned - start));
  assigned = start;
  level = target;
  groupQueueLength = 0;
  groupConflict = NO_CONFLICT;
}

// ## Unit propagation

/** Assigns all that follows from the trail after a place. Returns a clause with every literal false, or NO_CONFLICT. */
function propagate(from: i32): i32 {
  let place = from;
  // Groups go first: they are cheaper, and give shorter reasons.
  let conflict = propagateGroups();
  while (conflict === NO_CONFLICT && place < assigned) {
    const literals = trail;
    const end = assigned;
    chargeAndPoll(0);
    while (conflict === NO_CONFLICT && place < end && assigned === end) {
      const literal = literals[place++];
      if (recordOf(literal).watchersStart !== recordOf(literal).watchersEnd) conflict = visitWatchers(literal);
    }
    if (conflict === NO_CONFLICT) conflict = propagateGroups();
  }
  charge(12 * (assigned - from));
  return conflict;
}

/**
 * Each clause that watches a literal now false is satisfied, finds another literal to watch, is unit, or is the conflict.
 * Unless it is satisfied, its watched literals are its first two before and after.
 */
function visitWatchers(falsified: i32): i32 {
  const record = recordOf(falsified);
  let end = record.watchersEnd;
  let at = record.watchersStart;
  let cost = 4 + ((end - at) >> 2);
  let conflict = NO_CONFLICT;
  for (; at < end; at += WATCHER) {
    let other = load<i32>(at);
    if (truthOf(other) > 0) continue;
    const address = load<i32>(at, 4);
    if (address !== BINARY) {
      const clause = clauseAt(address);
      cost += 20;
      other = load<i32>(clause.start) ^ load<i32>(clause.start, 4) ^ falsified;
      if (truthOf(other) > 0) {
        store<i32>(at, other);
        continue;
      }
      // Looks for a literal that is not false, round from where the last search ended.
      const third = clause.start + 8;
      const stop = clause.end;
      const middle = third + clause.searchFrom;
      let place = middle;
      while (place < stop && truthOf(load<i32>(place)) < 0) place += 4;
      if (place === stop) {
        place = third;
        while (place < middle && truthOf(load<i32>(place)) < 0) place += 4;
        if (place === middle) place = 0;
      }
      if (place !== 0) {
        const replacement = load<i32>(place);
        clause.searchFrom = place - third;
        if (truthOf(replacement) > 0) {
          store<i32>(at, replacement);
          continue;
        }
        store<i32>(clause.start, other);
        store<i32>(clause.start, replacement, 4);
        store<i32>(place, falsified);
        watch(replacement, address, other);
        // The last watcher takes this one's place, and is visited next.
        end -= WATCHER;
        store<i32>(at, load<i32>(end));
        store<i32>(at, load<i32>(end, 4), 4);
        at -= WATCHER;
        continue;
      }
    }
    if (truthOf(other) < 0) {
      conflict = address === BINARY ? binaryConflict(falsified, other) : address;
      break;
    }
    assignFalse(other ^ 1, address === BINARY ? ~falsified : address);
  }
  record.watchersEnd = end;
  charge(cost);
  return conflict;
}

// ## Conflict analysis
//
// It turns a conflict into a clause that rules out its cause. Every literal here is false.

/** A seen literal is in the learned clause, or follows from those that are, or is known not to. */
const IN_CLAUSE: u16 = 1;
const IMPLIED: u16 = 2;
const NEEDED: u16 = 3;
const MAX_DEPTH = 40;
/** A clause with no higher an LBD earns twice the credit by being used. */
const GOOD_LBD: u16 = 6;

/** The first literal is the asserting one, and the second is from the level to backjump to. */
let learned = changetype<Ints>(0);
let learnedLength = 0;
let learnedLbd = 0;

let marked = changetype<Ints>(0);
let markedCount = 0;
/** By level: the last conflict whose clause had a literal there. */
let levelStamps = changetype<Ints>(0);
let stamp = 0;

/** Fills `learned`, and returns the level to backjump to. The current level must be above 0. */
function analyse(conflict: i32): i32 {
  resolveToFirstUip(conflict);
  replaceByCauses();
  computeLbd();
  minimise();
  computeLbd();
  charge(16 * markedCount);
  while (markedCount > 0) recordOf(marked[--markedCount]).mark = 0;
  if (learnedLength === 1) return 0;

  let deepest = 1;
  for (let index = 2; index < learnedLength; index++) {
    if (recordOf(learned[index]).level > recordOf(learned[deepest]).level) deepest = index;
  }
  const second = learned[deepest];
  learned[deepest] = learned[1];
  learned[1] = second;
  return recordOf(second).level;
}

/** Resolves on literals of the current level, latest first, until one is left: the first unique implication point. */
function resolveToFirstUip(conflict: i32): void {
  let place = assigned;
  let unresolved = 0;
  let reason = conflict;
  let literal = -1;
  learnedLength = 1;
  do {
    if (reason > 0) {
      const clause = clauseAt(reason);
      if (clause.lbd > 0) clause.credit = clause.lbd <= GOOD_LBD ? 2 : 1;
      for (let at = clause.start, end = clause.end; at < end; at += 4) {
        if (load<i32>(at) !== (literal ^ 1)) unresolved += inline.always(visit(load<i32>(at)));
      }
    } else {
      unresolved += visit(~reason);
    }
    do literal = trail[--place];
    while (recordOf(literal).mark === 0);
    reason = recordOf(literal).reason;
  } while (--unresolved > 0);
  learned[0] = literal;
}

/** Marks a literal of a reason. Returns 1 if it is new and from the current level. */
function visit(literal: i32): i32 {
  const record = recordOf(literal);
  if (record.mark !== 0 || record.level === 0) return 0;
  mark(literal, IN_CLAUSE);
  bumpActivity(literal >> 1);
  if (record.level === level) return 1;
  learned[learnedLength++] = literal;
  return 0;
}

function mark(literal: i32, state: u16): void {
  recordOf(literal).mark = state;
  marked[markedCount++] = literal;
}

/** One true literal makes many members of its groups false. Where the clause has several, it names their cause instead. */
function replaceByCauses(): void {
  for (let index = 1; index < learnedLength; index++) {
    if (recordOf(learned[index]).reason < 0) recordOf(~recordOf(learned[index]).reason).effects = 0;
  }
  for (let index = 1; index < learnedLength; index++) {
    if (recordOf(learned[index]).reason < 0) recordOf(~recordOf(learned[index]).reason).effects++;
  }
  let kept = 1;
  for (let index = 1; index < learnedLength; index++) {
    let literal = learned[index];
    const reason = recordOf(literal).reason;
    if (reason < 0 && recordOf(~reason).effects > 1) {
      while (literal >= 0 && recordOf(literal).reason < 0) {
        const cause = ~recordOf(literal).reason;
        recordOf(literal).mark = IMPLIED;
        literal = recordOf(cause).mark === 0 && recordOf(cause).level > 0 ? cause : -1;
        if (literal >= 0) mark(cause, IN_CLAUSE);
      }
    }
    if (literal >= 0) learned[kept++] = literal;
  }
  learnedLength = kept;
}

/** Counts the levels of the learned clause, and stamps them. */
function computeLbd(): void {
  stamp++;
  learnedLbd = 0;
  for (let index = 1; index < learnedLength; index++) {
    const own = recordOf(learned[index]).level;
    learnedLbd += i32(levelStamps[own] !== stamp);
    levelStamps[own] = stamp;
  }
}

/** Recursive minimisation: drops each literal that the others imply. The clause's levels must be stamped. */
function minimise(): void {
  let kept = 1;
  for (let index = 1; index < learnedLength; index++) {
    if (!isRedundant(learned[index], 0)) learned[kept++] = learned[index];
  }
  learnedLength = kept;
}

function isRedundant(literal: i32, depth: i32): bool {
  const reason = recordOf(literal).reason;
  if (reason === NO_REASON || depth > MAX_DEPTH) return false;
  if (reason < 0) return isImplied(~reason, depth);
  for (let at = clauseAt(reason).start, end = clauseAt(reason).end; at < end; at += 4) {
    if (load<i32>(at) !== (literal ^ 1) && !inline.always(isImplied(load<i32>(at), depth))) return false;
  }
  return true;
}

function isImplied(literal: i32, depth: i32): bool {
  const record = recordOf(literal);
  if (record.mark !== 0) return record.mark !== NEEDED;
  if (record.level === 0) return true;
  const implied = levelStamps[record.level] === stamp && isRedundant(literal, depth + 1);
  mark(literal, implied ? IMPLIED : NEEDED);
  return implied;
}

// ## Clause deletion

const LENGTH_CLASSES = 256;
/** Glue clauses, with no higher an LBD than this, are kept while there is room. */
const CORE_LBD: u16 = 2;
/** Of the arena, in bytes. Beyond it, any learned clause may be deleted. */
const MAX_GROWTH = 48_000_000;

/** By length: how many clauses to delete. */
let quotas = changetype<Ints>(0);
let arenaLimit = 0;

function isArenaFull(): bool {
  return top > arenaLimit;
}

function isIdle(clause: Clause): bool {
  const isLearned = clause.lbd > 0;
  return isLearned && (isArenaFull() || (clause.credit === 0 && clause.lbd > CORE_LBD));
}

function lengthClassOf(clause: Clause): i32 {
  return min(clause.length, LENGTH_CLASSES - 1);
}

/**
 * Deletes three in four of the learned clauses that have not been used lately, longest first, and closes the gaps. The
 * trail must be at level 0, where no reason is ever consulted, with nothing left to propagate.
 */
function reduceClauses(): void {
  memory.fill(changetype<usize>(quotas), 0, 4 * LENGTH_CLASSES);
  let idle = 0;
  for (let block = arenaStart; block < top; block = nextBlock(block)) {
    chargeAndPoll(4);
    if (clauseAt(block).length < 0 || !isIdle(clauseAt(block))) continue;
    quotas[lengthClassOf(clauseAt(block))]++;
    idle++;
  }
  let toDelete = idle - (idle >> 2);
  for (let length = LENGTH_CLASSES - 1; length >= 0; length--) {
    quotas[length] = min(quotas[length], toDelete);
    toDelete -= quotas[length];
  }

  let to = arenaStart;
  for (let block = arenaStart; block < top; ) {
    const clause = clauseAt(block);
    block = nextBlock(block);
    if (clause.length < 0) continue;
    if (isIdle(clause) && quotas[lengthClassOf(clause)] > 0) quotas[lengthClassOf(clause)]--;
    else to = compact(clause, clauseAt(to));
  }
  top = to;
  attachAll();
}

/** Copies a clause down without its false literals, unless it is satisfied. Returns where the next one goes. */
function compact(clause: Clause, copy: Clause): i32 {
  const end = clause.end;
  let to = copy.start;
  chargeAndPoll(8 + 2 * clause.length);
  copy.lbd = clause.lbd;
  copy.credit = <u16>max(0, <i32>clause.credit - 1);
  copy.searchFrom = 0;
  for (let at = clause.start; at < end; at += 4) {
    const literal = load<i32>(at);
    if (truthOf(literal) > 0) return changetype<i32>(copy);
    store<i32>(to, literal);
    if (truthOf(literal) === 0) to += 4;
  }
  copy.length = (to - copy.start) >> 2;
  return to;
}

// ## The search
//
// After a model, its decisions become the path. The last of them that has not been flipped yet is flipped, those after it
// are dropped, and the search goes on with the path as its first decisions. When the path proves impossible, the same
// happens again. So memory stays bounded however many models there are.

/** As solver.ts reads them. */
const SEARCHING = 0;
const FOUND = 1;
const EXHAUSTED = 2;

const RESTART_UNIT = 300;
const FIRST_REDUCTION = 2000;
const REDUCTION_GROWTH = 10;

let savesPhases = false;
let isExhausted = false;
let path = changetype<Ints>(0);
let isFlipped = changetype<StaticArray<bool>>(0);
let pathLength = 0;
let hasModel = false;
let restarts = 0;
let reductions = 0;
/** In conflicts. */
let untilRestart = 0;
let untilReduction = 0;
let longestTrail = 0;
let groupsStart = 0;
/** How much of the trail has been propagated, unless it has since been cut shorter. */
let propagated = 0;

/** Forgets any earlier formula. The caller then fills the room for groups and for clauses, in that order, and begins. */
export function prepare(variableCount: i32, groups: i32, decay: f32, saves: bool): void {
  variables = heapSize = variableCount;
  decayRate = decay;
  savesPhases = saves;
  top = RECORDS;
  zeros<u8>((2 * variables) << RECORD_BITS);
  memory.fill(TRUTHS, 0, 2 * variables);
  trail = zeros<i32>(variables);
  levelEnds = zeros<i32>(variables + 1);
  groupQueue = zeros<i32>(variables + groups);
  scratchClause = changetype<i32>(zeros<u8>(HEADER + 8));
  clauseAt(scratchClause).length = 2;
  phases = zeros<i32>(variables);
  activities = zeros<f32>(variables);
  heap = zeros<i32>(variables);
  heapPlaces = zeros<i32>(variables);
  urgencies = zeros<f32>(32);
  learned = zeros<i32>(variables + 1);
  marked = zeros<i32>(variables);
  levelStamps = zeros<i32>(variables + 1);
  quotas = zeros<i32>(LENGTH_CLASSES);
  path = zeros<i32>(variables + 1);
  isFlipped = zeros<bool>(variables + 1);
  for (let left = 1; left < 32; left++) urgencies[left] = 1 / sqrt(f32(left * left * left));
  for (let variable = 0; variable < variables; variable++) {
    heap[variable] = heapPlaces[variable] = variable;
    phases[variable] = 2 * variable;
  }
  // Effort left from the last formula is dropped too, so that work does not depend on what ran before.
  effort = assigned = propagated = level = groupQueueLength = markedCount = stamp = 0;
  pathLength = restarts = reductions = longestTrail = 0;
  isExhausted = hasModel = false;
  groupConflict = NO_CONFLICT;
  increment = 1;
  untilRestart = RESTART_UNIT;
  untilReduction = FIRST_REDUCTION;
}

export function roomForGroups(bytes: i32): i32 {
  groupsStart = top;
  return reserve(bytes);
}

export function roomForClauses(bytes: i32): i32 {
  indexGroups(groupsStart, top);
  arenaStart = top;
  return reserve(bytes);
}

export function begin(): void {
  attachAll();
  arenaLimit = top + MAX_GROWTH;
}

/** Adds a clause of one literal. It must come after `begin`, and before the first `step`. */
export function addUnit(literal: i32): void {
  if (truthOf(literal) < 0) isExhausted = true;
  else if (truthOf(literal) === 0) assignFalse(literal ^ 1, NO_REASON);
}

/** Propagates, and then learns or decides once. Returns the work done, times four, plus the outcome. */
export function step(): i32 {
  if (hasModel) leaveModel();
  if (!isExhausted) {
    const conflict = propagate(min(propagated, assigned));
    propagated = assigned;
    if (conflict !== NO_CONFLICT) learn(conflict);
    else if (untilReduction <= 0 || isArenaFull()) reduce();
    else if (untilRestart <= 0) restart();
    else decide();
  }
  charge(24);
  return (takeWork() << 2) | (isExhausted ? EXHAUSTED : hasModel ? FOUND : SEARCHING);
}

function learn(conflict: i32): void {
  if (level === 0) {
    isExhausted = true;
    return;
  }
  untilRestart--;
  untilReduction--;
  if (savesPhases) saveTargetPhases();
  backjump(analyse(conflict));
  propagated = assigned;
  const clause = learnedLength > 1 ? addClause(learned, learnedLength, learnedLbd) : NO_REASON;
  assignFalse(learned[0] ^ 1, learnedLength === 2 ? ~learned[1] : clause);
  decayActivities();
}

/** Phase saving, with target phases: those of the longest trail without a conflict since the last reduction. */
function saveTargetPhases(): void {
  const end = levelEnds[level - 1];
  if (end <= longestTrail) return;
  longestTrail = end;
  for (let place = 0; place < end; place++) phases[trail[place] >> 1] = trail[place] ^ 1;
  charge(end);
}

function restart(): void {
  backjump(pathLength);
  untilRestart = RESTART_UNIT * luby(++restarts);
}

/** 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8 and so on. */
function luby(index: i32): i32 {
  let rest = index + 1;
  while ((rest & (rest + 1)) !== 0) rest -= (1 << (31 - clz(rest))) - 1;
  return (rest + 1) >> 1;
}

function reduce(): void {
  backjump(0);
  longestTrail = 0;
  reduceClauses();
  untilReduction = FIRST_REDUCTION + REDUCTION_GROWTH * ++reductions;
}

function decide(): void {
  const literal = level < pathLength ? path[level] : pickBranchLiteral();
  if (literal < 0) {
    hasModel = true;
  } else if (truthOf(literal) < 0) {
    flipDecision(level + 1);
  } else {
    // A decision of the path that already holds still gets a level, to keep the two in line.
    openLevel();
    if (truthOf(literal) === 0) assignFalse(literal ^ 1, NO_REASON);
  }
}

function leaveModel(): void {
  hasModel = false;
  for (; pathLength < level; pathLength++) {
    path[pathLength] = trail[levelEnds[pathLength]] ^ 1;
    isFlipped[pathLength] = false;
  }
  flipDecision(level);
}

/** Moves on, once every model under the first so many decisions of the path is known. */
function flipDecision(steps: i32): void {
  let last = steps - 1;
  while (last >= 0 && isFlipped[last]) last--;
  isExhausted = last < 0;
  if (isExhausted) return;
  pathLength = last + 1;
  path[last] ^= 1;
  isFlipped[last] = true;
  backjump(last);
}
