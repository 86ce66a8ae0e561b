// Conflict-driven clause learning, which lists every model once. It decides a variable and assigns all that follows,
// until every variable has a value or some rule is broken. From a broken rule it learns a clause that rules out the
// cause, and goes back to the first level at which that clause has something to say.
//
// After a model, its decisions become a path. The last step that has not been reversed yet is reversed, the steps after
// it are dropped, and the search goes on with the path as its first decisions. When the path proves impossible, the
// same happens again. So no clause is needed for each model, and memory stays bounded however many there are.
//
// It uses no SIMD, so that the build can also translate it to JavaScript.
import { analyse, glue, learned, length, startAnalysis } from './analysis';
import { decay, phases, pick, startBranching } from './branching';
import { addClause, attachAll, startClauses, startHeap } from './clauses';
import { forgetClauses, isCrowded, limitHeap, startForgetting } from './forgetting';
import { indexGroups } from './groups';
import { NO_REASON, startLiterals, truthOf } from './literals';
import { charge, Ints, reserve, takeWork, top, zeros } from './memory';
import { propagate } from './propagation';
import { assigned, backtrack, falsify, level, levelEnds, NO_CONFLICT, openLevel, startTrail, trail } from './trail';

export { MAX_VARIABLES, TRUTHS } from './literals';

/** As solver.ts reads them. */
const SEARCHING = 0;
const FOUND = 1;
const EXHAUSTED = 2;

const RESTART_UNIT = 300;
const FIRST_FORGETTING = 2000;
const FORGETTING_GROWTH = 10;

let keepsBestTrail = false;
let isExhausted = false;
let path = changetype<Ints>(0);
let isReversed = changetype<StaticArray<bool>>(0);
let pathLength = 0;
let hasModel = false;
let restarts = 0;
let forgettings = 0;
/** In conflicts. */
let untilRestart = 0;
let untilForgetting = 0;
let longestTrail = 0;
let groupsStart = 0;
/** How much of the trail has been propagated, unless it has since been cut shorter. */
let propagated = 0;

/** Forgets any earlier formula. The caller then fills the room for groups and for clauses, in that order, and begins. */
export function prepare(variables: i32, groups: i32, decayRate: f32, keepsBest: bool): void {
  startLiterals(variables);
  startTrail(groups);
  startClauses();
  startBranching(decayRate);
  startAnalysis();
  startForgetting();
  path = zeros<i32>(variables + 1);
  isReversed = zeros<bool>(variables + 1);
  keepsBestTrail = keepsBest;
  isExhausted = hasModel = false;
  pathLength = restarts = forgettings = longestTrail = 0;
  untilRestart = RESTART_UNIT;
  untilForgetting = FIRST_FORGETTING;
  propagated = 0;
}

export function roomForGroups(bytes: i32): i32 {
  groupsStart = top;
  return reserve(bytes);
}

export function roomForClauses(bytes: i32): i32 {
  indexGroups(groupsStart, top);
  startHeap(top);
  return reserve(bytes);
}

export function begin(): void {
  attachAll();
  limitHeap();
}

/** A clause of one literal. */
export function assume(literal: i32): void {
  if (truthOf(literal) < 0) isExhausted = true;
  else if (truthOf(literal) === 0) falsify(literal ^ 1, NO_REASON);
}

/** Propagates, and then learns or decides once. Returns the work done, times four, plus the outcome. */
export function step(): i32 {
  if (hasModel) leaveModel();
  if (!isExhausted) {
    const conflict = propagate(min(propagated, assigned));
    propagated = assigned;
    if (conflict !== NO_CONFLICT) learn(conflict);
    else if (untilForgetting <= 0 || isCrowded()) forget();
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
  untilForgetting--;
  if (keepsBestTrail) aimAtLongestTrail();
  backtrack(analyse(conflict));
  propagated = assigned;
  const clause = length > 1 ? addClause(learned, length, glue) : NO_REASON;
  falsify(learned[0] ^ 1, length === 2 ? ~learned[1] : clause);
  decay();
}

/** Decisions rebuild the longest assignment without a conflict since the last forgetting, to search near it. */
function aimAtLongestTrail(): void {
  const end = levelEnds[level - 1];
  if (end <= longestTrail) return;
  longestTrail = end;
  for (let place = 0; place < end; place++) phases[trail[place] >> 1] = trail[place] ^ 1;
  charge(end);
}

function restart(): void {
  backtrack(pathLength);
  untilRestart = RESTART_UNIT * luby(++restarts);
}

/** 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8 and so on. */
function luby(index: i32): i32 {
  let rest = index + 1;
  while ((rest & (rest + 1)) !== 0) rest -= (1 << (31 - clz(rest))) - 1;
  return (rest + 1) >> 1;
}

function forget(): void {
  backtrack(0);
  longestTrail = 0;
  forgetClauses();
  untilForgetting = FIRST_FORGETTING + FORGETTING_GROWTH * ++forgettings;
}

function decide(): void {
  const literal = level < pathLength ? path[level] : pick();
  if (literal < 0) {
    hasModel = true;
  } else if (truthOf(literal) < 0) {
    turnBack(level + 1);
  } else {
    // A step of the path that already holds still gets a level, to keep the two in line.
    openLevel();
    if (truthOf(literal) === 0) falsify(literal ^ 1, NO_REASON);
  }
}

function leaveModel(): void {
  hasModel = false;
  for (; pathLength < level; pathLength++) {
    path[pathLength] = trail[levelEnds[pathLength]] ^ 1;
    isReversed[pathLength] = false;
  }
  turnBack(level);
}

/** Moves on, once every model under the first so many steps of the path is known. */
function turnBack(steps: i32): void {
  let last = steps - 1;
  while (last >= 0 && isReversed[last]) last--;
  isExhausted = last < 0;
  if (isExhausted) return;
  pathLength = last + 1;
  path[last] ^= 1;
  isReversed[last] = true;
  backtrack(last);
}
