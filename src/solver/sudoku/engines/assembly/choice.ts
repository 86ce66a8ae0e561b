// Where the general search guesses next. It has two heuristics.
import { Table } from '../../../core/assembly/table';
import { area, masks } from './grid';
import { equationCount, equations, remainders } from './sums';

// Weighted degree (dom/wdeg) chooses a cell. An equation gains weight each time that it fails, and counts for more as its
// cells run out of candidates, which keeps the search on one part of the grid until that part is settled.

const FIRST_WEIGHT: f32 = 10;
const GROWTH: f32 = 1.0001;
/** An equation with more open cells than this is too far from failing to count. */
const MAX_OPEN: u32 = 5;

/** By equation. */
const weights = changetype<Table<f32>>(memory.data(4 * 256, 16));
/** By cell: how often a guess there failed at once. */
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

export function resetWeights(): void {
  increment = 1;
  for (let index = 0; index < 256; index += 4) {
    weights.setVector(index, f32x4.splat(FIRST_WEIGHT));
    failures.setVector(index, f32x4.splat(1));
  }
}

/** `equation` is the one that failed, or -1. */
export function noteConflict(equation: i32, guessed: i32): void {
  if (equation >= 0) weights[equation] += increment;
  failures[guessed] += increment;
  increment *= GROWTH;
  if (increment < 1e6) return;
  for (let index = 0; index < 256; index++) {
    weights[index] = weights[index] / increment + 1e-3;
    failures[index] = failures[index] / increment + 1e-3;
  }
  increment = 1;
}

/** Returns -1 if every cell is solved. */
export function chooseCell(): i32 {
  for (let first = 0; first < area; first += 4) scores.setVector(first, f32x4.splat(1e-9));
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

// Failure-directed search (Vilím, Laborie and Shaw) chooses a value too. Each candidate has two ratings, for placing it
// and for removing it: how much of the search that has lately left, which is 0 if it failed. It is slow to learn, but
// where there are few equations it then finds far better guesses, such as where a 1 or a 9 goes.

const FIRST_RATING: f32 = 0.3;
const LEARNING_RATE: f32 = 0.1;
/** These two are for each unit of `FREEDOM`: that a guess takes from the grid, and that its cell has. */
const SHRINKING: f32 = 0.02;
const PENALTY: f32 = 0.01;

/** By branch: 32 times its cell, plus twice the index less one, plus 1 for a removal. */
const ratings = changetype<Table<f32>>(memory.data(4 * 32 * 256, 16));

export function resetRatings(): void {
  for (let branch = 0; branch < 32 * area; branch += 4) ratings.setVector(branch, f32x4.splat(FIRST_RATING));
}

export function freedomLeft(): i32 {
  let freedom = 0;
  for (let cell = 0; cell < area; cell++) freedom += FREEDOM[popcnt(masks[cell])];
  return freedom;
}

export function rateBranch(branch: i32, hasFailed: bool, freedomTaken: i32): void {
  const left: f32 = hasFailed ? 0 : Mathf.exp(-SHRINKING * f32(freedomTaken));
  ratings[branch] += LEARNING_RATE * (left - ratings[branch]);
}

/** The branch that places the best candidate, or -1 if every cell is solved. */
export function chooseBranch(): i32 {
  let best = u64.MAX_VALUE;
  for (let cell = 0; cell < area; cell++) {
    const count = popcnt(masks[cell]);
    const penalty = PENALTY * f32(FREEDOM[count]);
    for (let left = count > 1 ? masks[cell] : 0; left !== 0; left &= left - 1) {
      const branch = 32 * cell + 2 * ctz(left);
      best = min(best, (u64(reinterpret<u32>(ratings[branch] + ratings[branch + 1] + penalty)) << 32) | branch);
    }
  }
  return i32(best);
}
