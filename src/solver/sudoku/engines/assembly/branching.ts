// Chooses the cell to split, by weighted degree (dom/wdeg). An equation gains weight each time that it fails, and counts
// for more as its cells run out of candidates, which keeps the search on one part of the grid until that part is settled.

import { Table } from '../../../core/assembly/table';
import { area, CELLS, EQUATIONS, masks, program, remainders, ruleAt } from './state';

const FIRST_WEIGHT: f32 = 10;
const GROWTH: f32 = 1.0001;
/** An equation with more open cells than this is too far from failing to count. */
const MAX_OPEN: u32 = 5;

const weights = changetype<Table<f32>>(memory.data(4 * 260, 16));
/** By cell: how often a guess there failed at once. */
const blame = changetype<Table<f32>>(memory.data(4 * 256, 16));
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
  for (let index = 0; index < 256; index++) {
    weights[index] = FIRST_WEIGHT;
    blame[index] = 1;
  }
}

export function noteConflict(rule: i32, guessed: i32): void {
  weights[rule] += increment;
  blame[guessed] += increment;
  increment *= GROWTH;
  if (increment < 1e6) return;
  for (let index = 0; index < 256; index++) {
    weights[index] = weights[index] / increment + 1e-3;
    blame[index] = blame[index] / increment + 1e-3;
  }
  increment = 1;
}

/** Returns -1 if every cell is solved. */
export function chooseCell(): i32 {
  for (let first = 0, end = area(); first < end; first += 4) scores.setVector(first, f32x4.splat(1e-9));
  let count = 0;
  for (let number = 0, end = program[EQUATIONS]; number < end; number++) {
    near[count] = number;
    count += i32(u32(popcnt(remainders[number] & 0xffff) - 1) < MAX_OPEN);
  }
  for (let index = 0; index < count; index++) {
    const number = near[index];
    const cells = ruleAt(number) + CELLS;
    const open = remainders[number] & 0xffff;
    let freedom = 0;
    for (let left = open; left !== 0; left &= left - 1) freedom += FREEDOM[popcnt(masks[program[cells + ctz(left)]])];
    const share = weights[number] / f32(freedom * freedom * freedom);
    for (let left = open; left !== 0; left &= left - 1) scores[program[cells + ctz(left)]] += share;
  }
  return bestCell();
}

/** Positive floats order as their bits do, so the lowest byte of a score can name its cell, counting down from 255. */
function bestCell(): i32 {
  let best = i32x4.splat(-1);
  let names = i32x4(255, 254, 253, 252);
  for (let first = 0, end = area(); first < end; first += 4) {
    const counts = i32x4.extend_low_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(masks.vector(first))));
    const urgency = f32x4.mul(scores.vector(first), f32x4.sqrt(blame.vector(first)));
    const score = f32x4.div(urgency, f32x4.convert_i32x4_s(counts));
    const named = v128.or(i32x4.shl(i32x4.shr_u(score, 8), 8), names);
    best = i32x4.max_s(best, v128.or(named, i32x4.lt_s(counts, i32x4.splat(2))));
    names = i32x4.sub(names, i32x4.splat(4));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const top = max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return top < 0 ? -1 : ~top & 255;
}
