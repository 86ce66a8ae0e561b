// Turns a conflict into a clause that rules out its cause. Every literal here is false.
import { bump } from './branching';
import { clauseAt } from './clauses';
import { about, NO_REASON, variables } from './literals';
import { charge, Ints, zeros } from './memory';
import { assigned, level, trail } from './trail';

const IN_CLAUSE: u16 = 1;
const IMPLIED: u16 = 2;
const NEEDED: u16 = 3;
const MAX_DEPTH = 40;
/** A clause that spans no more levels than this earns twice the credit by being used. */
const GOOD_GLUE: u16 = 6;

/** The first literal is the one to assert, and the second is from the level to go back to. */
export let learned = changetype<Ints>(0);
export let length = 0;
/** How many decision levels the clause spans. The fewer, the more it is worth. */
export let glue = 0;

let marked = changetype<Ints>(0);
let markedCount = 0;
/** By level: the last conflict whose clause had a literal there. */
let levelStamps = changetype<Ints>(0);
let stamp = 0;

export function startAnalysis(): void {
  learned = zeros<i32>(variables + 1);
  marked = zeros<i32>(variables);
  levelStamps = zeros<i32>(variables + 1);
  markedCount = stamp = 0;
}

/** Returns the level to go back to. */
export function analyse(conflict: i32): i32 {
  resolve(conflict);
  replaceRivals();
  stampLevels();
  minimise();
  stampLevels();
  charge(16 * markedCount);
  while (markedCount > 0) about(marked[--markedCount]).mark = 0;
  if (length === 1) return 0;

  let deepest = 1;
  for (let index = 2; index < length; index++) {
    if (about(learned[index]).level > about(learned[deepest]).level) deepest = index;
  }
  const second = learned[deepest];
  learned[deepest] = learned[1];
  learned[1] = second;
  return about(second).level;
}

/** Replaces literals of the current level by their reasons, latest first, until only one is left. */
function resolve(conflict: i32): void {
  let place = assigned;
  let unresolved = 0;
  let reason = conflict;
  let literal = -1;
  length = 1;
  do {
    if (reason > 0) {
      const clause = clauseAt(reason);
      if (clause.glue > 0) clause.credit = clause.glue <= GOOD_GLUE ? 2 : 1;
      for (let at = clause.start, end = clause.end; at < end; at += 4) {
        if (load<i32>(at) !== (literal ^ 1)) unresolved += inline.always(meet(load<i32>(at)));
      }
    } else {
      unresolved += meet(~reason);
    }
    do literal = trail[--place];
    while (about(literal).mark === 0);
    reason = about(literal).reason;
  } while (--unresolved > 0);
  learned[0] = literal;
}

/** Returns 1 if the literal is new and from the current level. */
function meet(literal: i32): i32 {
  const record = about(literal);
  if (record.mark !== 0 || record.level === 0) return 0;
  mark(literal, IN_CLAUSE);
  bump(literal >> 1);
  if (record.level === level) return 1;
  learned[length++] = literal;
  return 0;
}

function mark(literal: i32, state: u16): void {
  about(literal).mark = state;
  marked[markedCount++] = literal;
}

/** One true literal rules out many rivals. Where the clause has several of them, it names their cause instead. */
function replaceRivals(): void {
  for (let index = 1; index < length; index++) {
    if (about(learned[index]).reason < 0) about(~about(learned[index]).reason).effects = 0;
  }
  for (let index = 1; index < length; index++) {
    if (about(learned[index]).reason < 0) about(~about(learned[index]).reason).effects++;
  }
  let kept = 1;
  for (let index = 1; index < length; index++) {
    let literal = learned[index];
    const reason = about(literal).reason;
    if (reason < 0 && about(~reason).effects > 1) {
      while (literal >= 0 && about(literal).reason < 0) {
        const cause = ~about(literal).reason;
        about(literal).mark = IMPLIED;
        literal = about(cause).mark === 0 && about(cause).level > 0 ? cause : -1;
        if (literal >= 0) mark(cause, IN_CLAUSE);
      }
    }
    if (literal >= 0) learned[kept++] = literal;
  }
  length = kept;
}

function stampLevels(): void {
  stamp++;
  glue = 0;
  for (let index = 1; index < length; index++) {
    const own = about(learned[index]).level;
    glue += i32(levelStamps[own] !== stamp);
    levelStamps[own] = stamp;
  }
}

/** Drops each literal that the others imply. */
function minimise(): void {
  let kept = 1;
  for (let index = 1; index < length; index++) {
    if (!hasImpliedReason(learned[index], 0)) learned[kept++] = learned[index];
  }
  length = kept;
}

function hasImpliedReason(literal: i32, depth: i32): bool {
  const reason = about(literal).reason;
  if (reason === NO_REASON || depth > MAX_DEPTH) return false;
  if (reason < 0) return isImplied(~reason, depth);
  for (let at = clauseAt(reason).start, end = clauseAt(reason).end; at < end; at += 4) {
    if (load<i32>(at) !== (literal ^ 1) && !inline.always(isImplied(load<i32>(at), depth))) return false;
  }
  return true;
}

function isImplied(literal: i32, depth: i32): bool {
  const record = about(literal);
  if (record.mark !== 0) return record.mark !== NEEDED;
  if (record.level === 0) return true;
  const implied = levelStamps[record.level] === stamp && hasImpliedReason(literal, depth + 1);
  mark(literal, implied ? IMPLIED : NEEDED);
  return implied;
}
