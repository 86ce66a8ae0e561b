// Backtracking with constraint propagation, for any Sudoku up to side 16. load.ts sets its rules.
// In order: propagation, the choice of cell, restarts, and the search.
import { Shorts, Table } from '../../../core/assembly/table';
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
  enforceEquation,
  enforceWeightedSum,
  equationCount,
  equations,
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
  return kind === Kind.Counts ? enforceCounts(propagator) : enforceWeightedSum(propagator);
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

// Chooses the cell to split, by weighted degree (dom/wdeg). A constraint gains weight each time that it fails. An
// equation counts for more as its cells run out of candidates, which keeps the search on one part of the grid until that
// part is settled.

export const tune = changetype<Table<f32>>(memory.data<f32>([1e-4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]));
const FIRST_WEIGHT: f32 = 10;
const GROWTH: f32 = 1.0001;
/** An equation with more open cells than this is too far from failing to count. */
const MAX_OPEN: u32 = 5;

/** By equation. */
const weights = changetype<Table<f32>>(memory.data(4 * 256, 16));
/** By cell: the weight of its other constraints, and how often a guess there failed at once. */
const degrees = changetype<Table<f32>>(memory.data(4 * 256, 16));
const failures = changetype<Table<f32>>(memory.data(4 * 256, 16));
const scores = changetype<Table<f32>>(memory.data(4 * 256, 16));
/** The equations that count. */
const near = changetype<Table<i32>>(memory.data(4 * 260, 16));
/** By number of candidates: four times its logarithm to base 2. */
const FREEDOM = changetype<Table<i32>>(
  memory.data<i32>([0, 0, 4, 6, 8, 9, 10, 11, 12, 13, 13, 14, 14, 15, 15, 16, 16]),
);

/** What a conflict adds. It grows, so that recent conflicts count for more. */
let increment: f32 = 1;

function resetWeights(): void {
  increment = 1;
  for (let index = 0; index < 256; index += 4) {
    weights.setVector(index, f32x4.splat(FIRST_WEIGHT));
    degrees.setVector(index, f32x4.splat(1e-9));
    failures.setVector(index, f32x4.splat(1));
  }
  for (let number = 0; number < propagatorCount; number++) addDegree(propagators[number], FIRST_WEIGHT);
}

function addDegree(propagator: Propagator, weight: f32): void {
  if (propagator.kind === Kind.Unit || propagator.isLazy) return;
  if (propagator.kind === Kind.Equation && propagator.length <= 5) return;
  const share = (weight * tune[0]) / f32(max(propagator.length, 2));
  for (let place = 0; place < propagator.length; place++) degrees[propagator.cells[place]] += share;
}

function noteConflict(number: i32, guessed: i32): void {
  if (number !== PEER_CONFLICT) {
    const failed = propagators[number];
    if (failed.kind === Kind.Equation) weights[failed.number] += increment;
    addDegree(failed, increment);
  }
  failures[guessed] += increment;
  increment *= GROWTH;
  if (increment < 1e6) return;
  for (let index = 0; index < 256; index++) {
    weights[index] = weights[index] / increment + 1e-3;
    degrees[index] = degrees[index] / increment + 1e-12;
    failures[index] = failures[index] / increment + 1e-3;
  }
  increment = 1;
}

/** Returns -1 if every cell is solved. */
function chooseCell(): i32 {
  for (let first = 0; first < area; first += 4) scores.setVector(first, degrees.vector(first));
  let count = 0;
  for (let number = 0; number < equationCount; number++) {
    near[count] = number;
    count += i32(u32(popcnt(remainders[number] & 0xffff) - 1) < MAX_OPEN);
  }
  for (let index = 0; index < count; index++) {
    const number = near[index];
    const cells = equations[number].cells;
    const open = remainders[number] & 0xffff;
    let freedom = 0;
    for (let left = open; left !== 0; left &= left - 1) freedom += FREEDOM[popcnt(masks[cells[ctz(left)]])];
    const share = weights[number] / f32(freedom * freedom * freedom);
    for (let left = open; left !== 0; left &= left - 1) scores[cells[ctz(left)]] += share;
  }
  return bestCell();
}

/** Positive floats order as their bits do, so the lowest byte of a score can name its cell, counting down from 255. */
function bestCell(): i32 {
  let best = i32x4.splat(-1);
  let names = i32x4(255, 254, 253, 252);
  for (let first = 0, end = area; first < end; first += 4) {
    const counts = i32x4.extend_low_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(masks.vector(first))));
    const urgency = f32x4.mul(scores.vector(first), f32x4.sqrt(failures.vector(first)));
    const score = f32x4.div(urgency, f32x4.convert_i32x4_s(counts));
    const named = v128.or(i32x4.shl(i32x4.shr_u(score, 8), 8), names);
    best = i32x4.max_s(best, v128.or(named, i32x4.lt_s(counts, i32x4.splat(2))));
    names = i32x4.sub(names, i32x4.splat(4));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const top = max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return top < 0 ? -1 : ~top & 255;
}

// Restarts. The first guesses are made before any conflict has shown which equations matter, and bad ones can triple a
// proof. So now and then the search estimates the size of its tree, from the share that it has closed, and starts again
// if that dwarfs all the work so far. It stops doing so at the first solution, which it would otherwise find twice.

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

function stopRestarts(): void {
  nextCheck = Infinity;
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

// The search. Each guess keeps the lower half of one cell's candidates, or else the one nearest to a guide.

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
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

/** Negative once the search is over. */
let depth = 0;
/** The guesses on the way here, with those whose second half this is. */
let splits = 0;
let lastGuessed = 0;

export function startSearch(): void {
  startSums();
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
    const cell = conflict === NO_CONFLICT ? chooseCell() : -1;
    if (cell >= 0) {
      guess(cell);
    } else if (conflict !== NO_CONFLICT) {
      noteConflict(conflict, lastGuessed);
      if (shouldRestart(splits) && depth > 0) restart();
      else backtrack();
    } else {
      for (let each = 0; each < area; each++) store<u8>(solution + each, ctz(masks[each]) + 1);
      backtrack();
      stopRestarts();
      return (effort << 2) | FOUND;
    }
  }
  return (effort << 2) | EXHAUSTED;
}

function guess(cell: i32): void {
  let rest = masks[cell];
  if (guide[cell] === 0) {
    for (let count = (popcnt(rest) + 1) >> 1; count > 0; count--) rest &= rest - 1;
  } else {
    const onward = rest & (-1 << (i32(guide[cell]) - 1));
    rest ^= onward !== 0 ? onward & -onward : rest & -rest;
  }
  copy(changetype<usize>(masks), saved + FRAME * depth, 2 * area);
  copy(changetype<usize>(remainders), saved + FRAME * depth + MASK_BYTES, 4 * equationCount);
  splitsAt[depth] = ++splits;
  guessed[depth] = cell;
  leftOut[depth++] = rest;
  lastGuessed = cell;
  narrow(cell, masks[cell] ^ rest);
}

function backtrack(): void {
  if (--depth < 0) return;
  restore();
  splits = splitsAt[depth];
  lastGuessed = guessed[depth];
  narrow(lastGuessed, leftOut[depth]);
}

/** What was refuted at the top stays refuted. */
function restart(): void {
  depth = 0;
  splits = 0;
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
