// Backtracking with constraint propagation, for any Sudoku up to side 16. load.ts sets its rules.
// In order: propagation, restarts, and the search.
import { Shorts, Table } from '../../../core/assembly/table';
import { chooseBranch, chooseCell, freedomLeft, noteConflict, rateBranch, resetRatings, resetWeights } from './choice';
import {
  area,
  forgetChanges,
  Kind,
  masks,
  narrow,
  Propagator,
  peersOf,
  pending,
  propagatorCount,
  propagators,
  removeFrom,
  solved,
} from './grid';
import { domains } from './load';
import { enforceArcs, enforceAutomaton, enforceCounts, enforceSets, enforceUnit, takeExtraEffort } from './propagators';
import {
  cellsInEquations,
  enforceCliqueSum,
  enforceEquation,
  equationCount,
  remainders,
  startSums,
  subtractFromSums,
} from './sums';

const NO_CONFLICT = -1;
/** Two peers took one value. */
const PEER_CONFLICT = -2;

/** Propagators run and cells solved, ever. */
let visits = 0;

/** Runs until nothing changes. Returns the number of the propagator that failed, or one of the two above. */
function propagate(): i32 {
  const words = (propagatorCount + 31) >> 5;
  if (!clearPeers()) return PEER_CONFLICT;
  for (let word = 0, idle = 0; idle < words; word = word + 1 < words ? word + 1 : 0) {
    idle = pending[word] === 0 ? idle + 1 : 0;
    for (let ahead = pending[word]; ahead !== 0; ) {
      const bit = ahead & -ahead;
      const number = 32 * word + ctz(bit);
      visits++;
      if (!enforce(propagators[number])) return number;
      // A propagator looks again at its own changes only if they solved a cell.
      if (solved[0] === 0) pending[word] ^= bit;
      else if (!clearPeers()) return PEER_CONFLICT;
      ahead = pending[word] & (-bit ^ bit);
    }
  }
  return NO_CONFLICT;
}

function enforce(propagator: Propagator): bool {
  const kind = propagator.kind;
  if (kind === Kind.Equation) return enforceEquation(propagator);
  if (kind === Kind.Unit) return enforceUnit(propagator);
  if (kind === Kind.Arcs) return enforceArcs(propagator);
  if (kind === Kind.Sets) return enforceSets(propagator);
  if (kind === Kind.Automaton) return enforceAutomaton(propagator);
  return kind === Kind.Counts ? enforceCounts(propagator) : enforceCliqueSum(propagator);
}

/** Takes each solved cell out of its equations, and its value from its peers. False if that empties a cell. */
function clearPeers(): bool {
  while (solved[0] > 0) {
    const cell = solved[solved[0]];
    solved[0] -= 1;
    visits++;
    subtractFromSums(cell);
    if (!removeFrom(peersOf(cell), masks[cell])) return false;
  }
  return true;
}

// Restarts. The first guesses are made before any conflict has shown which equations matter, and bad ones can triple a
// proof. So now and then the search estimates the size of its tree, from the share that it has closed, and starts again
// if that dwarfs all the work so far. It knows the first solution when it meets it again, and stops at the second.

const FIRST_CHECK: f64 = 100;
const CHECK_GROWTH: f64 = 1.1;
const RESTART_RATIO: f64 = 10;

let conflicts: f64 = 0;
/** Since the last restart: the conflicts, and the share of the tree that they closed. */
let recent: f64 = 0;
let closed: f64 = 0;
let nextCheck: f64 = 0;

function resetRestarts(): void {
  conflicts = recent = closed = 0;
  nextCheck = FIRST_CHECK;
}

/** Counts a conflict that came after so many splits. */
function shouldRestart(splits: i32): bool {
  conflicts++;
  recent++;
  closed += powerOfHalf(splits);
  if (recent < nextCheck) return false;
  nextCheck *= CHECK_GROWTH;
  if (recent <= RESTART_RATIO * conflicts * closed) return false;
  recent = closed = 0;
  return true;
}

function powerOfHalf(exponent: i32): f64 {
  return reinterpret<f64>(i64(max(0, 1023 - exponent)) << 52);
}

// The search. A guess keeps the lower half of a cell's candidates, the one nearest to a guide, or the one rated best.

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const CONFLICTS_BEFORE_RATING: f64 = 100;
const MASK_BYTES = 2 * 256;
const FRAME = MASK_BYTES + 4 * 256;

/** For the caller to fill in, by cell: the candidates to start from, and the index to try first, or 0. */
export const firstMasks = changetype<Shorts>(memory.data(2 * 256, 16));
export const guide = changetype<Table<u8>>(memory.data(256, 16));
export const solution: usize = memory.data(256, 16);
/** By depth, for the guess made there: the masks and remainders before it. A cell is halved at most 4 times. */
const saved: usize = memory.data(1024 * FRAME, 16);
/** Its cell, the candidates that it left out, and `splits` after it. */
const guessed = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const leftOut = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const splitsAt = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const branchAt = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const freedomAt = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const firstSolution: usize = memory.data(256, 16);

/** Negative once the search is over. */
let depth = 0;
/** The guesses on the way here, with those whose second half this is. */
let splits = 0;
let lastGuessed = 0;
let hasSolution = false;
/** Whether failure-directed search has taken over. Then the last guess is a `branch`, made with so much `freedom`. */
let isRating = false;
let branch = -1;
let freedom = 0;

export function startSearch(): void {
  startSums();
  isRating = false;
  hasSolution = false;
  branch = -1;
  resetWeights();
  resetRestarts();
  forgetChanges();
  for (let number = 0; number < propagatorCount; number++) pending[number >> 5] |= 1 << number;
  memory.fill(changetype<usize>(masks), 0, MASK_BYTES);
  depth = splits = lastGuessed = 0;
  for (let cell = 0; cell < area; cell++) {
    const mask = firstMasks[cell] & domains[cell];
    if (popcnt(mask) > 1) masks[cell] = mask;
    else if (!narrow(cell, mask)) depth = -1;
  }
}

/**
 * Searches until the next solution, which it leaves in `solution`, or until it has run about so many propagators.
 * Returns the outcome, and from bit 2 up, that effort.
 */
export function advanceSearch(maxEffort: i32): i32 {
  let effort = 0;
  while (depth >= 0) {
    if (effort >= maxEffort) return (effort << 2) | PAUSED;
    const before = visits;
    const conflict = propagate();
    effort += 2 + (equationCount >> 3) + visits - before + takeExtraEffort();
    if (isRating) noteOutcome(conflict !== NO_CONFLICT);
    if (conflict !== NO_CONFLICT) {
      const isEquation = conflict >= 0 && propagators[conflict].kind === Kind.Equation;
      noteConflict(isEquation ? propagators[conflict].number : -1, lastGuessed);
      if (shouldRestart(splits) && depth > 0) restart();
      else backtrack();
      if (conflicts === CONFLICTS_BEFORE_RATING) considerRating();
      continue;
    }
    branch = isRating ? chooseBranch() : -1;
    const cell = isRating ? branch >> 5 : chooseCell();
    if (cell >= 0) {
      guess(cell);
      continue;
    }
    const isNew = takeSolution();
    backtrack();
    if (isNew) return (effort << 2) | FOUND;
  }
  return (effort << 2) | EXHAUSTED;
}

/** Weighted degree goes on where equations cover a third of the grid. */
function considerRating(): void {
  isRating = 3 * cellsInEquations() < area;
  if (isRating) resetRatings();
}

function noteOutcome(hasFailed: bool): void {
  const before = freedom;
  if (!hasFailed) freedom = freedomLeft();
  if (branch >= 0) rateBranch(branch, hasFailed, before - freedom);
}

/** False if it is the first again. */
function takeSolution(): bool {
  for (let cell = 0; cell < area; cell++) store<u8>(solution + cell, ctz(masks[cell]) + 1);
  if (!hasSolution) copy(solution, firstSolution, area);
  else if (memory.compare(solution, firstSolution, area) === 0) return false;
  else nextCheck = Infinity;
  hasSolution = true;
  return true;
}

function guess(cell: i32): void {
  let rest = masks[cell];
  if (isRating) {
    rest ^= 1 << ((branch >> 1) & 15);
  } else if (guide[cell] === 0) {
    for (let count = (popcnt(rest) + 1) >> 1; count > 0; count--) rest &= rest - 1;
  } else {
    const onward = rest & (-1 << (i32(guide[cell]) - 1));
    rest ^= onward !== 0 ? onward & -onward : rest & -rest;
  }
  copy(changetype<usize>(masks), saved + FRAME * depth, 2 * area);
  copy(changetype<usize>(remainders), saved + FRAME * depth + MASK_BYTES, 4 * equationCount);
  splitsAt[depth] = ++splits;
  guessed[depth] = cell;
  branchAt[depth] = branch;
  freedomAt[depth] = freedom;
  leftOut[depth++] = rest;
  lastGuessed = cell;
  narrow(cell, masks[cell] ^ rest);
}

function backtrack(): void {
  if (--depth < 0) return;
  restore();
  splits = splitsAt[depth];
  lastGuessed = guessed[depth];
  branch = branchAt[depth] < 0 ? -1 : branchAt[depth] + 1;
  freedom = freedomAt[depth];
  narrow(lastGuessed, leftOut[depth]);
}

/** What was refuted at the top stays refuted. */
function restart(): void {
  depth = 0;
  splits = 0;
  branch = -1;
  restore();
}

function restore(): void {
  forgetChanges();
  copy(saved + FRAME * depth, changetype<usize>(masks), 2 * area);
  copy(saved + FRAME * depth + MASK_BYTES, changetype<usize>(remainders), 4 * equationCount);
}

function copy(from: usize, to: usize, bytes: i32): void {
  for (let offset = 0; offset < bytes; offset += 16) v128.store(to + offset, v128.load(from + offset));
}
