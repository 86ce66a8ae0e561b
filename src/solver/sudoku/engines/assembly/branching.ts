// Chooses the cell to split, by weighted degree (dom/wdeg). An equation gains weight each time that it fails, and counts
// for more as its cells run out of candidates, which keeps the search on one part of the grid until that part is settled.

import { Array32 } from './arrays';
import { CELLS, EQUATIONS, LENGTH, masks, program, RULE_STARTS, SIDE } from './state';

const FIRST_WEIGHT: f32 = 10;
const GROWTH: f32 = 1.0001;

const weights = changetype<Array32<f32>>(memory.data(4 * 260, 16));
/** By cell: how often a guess there failed at once. */
const blame = changetype<Array32<f32>>(memory.data(4 * 256, 16));
const scores = changetype<Array32<f32>>(memory.data(4 * 256, 16));
/** By number of candidates: four times its logarithm to base 2. */
const FREEDOM = changetype<Array32<i32>>(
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
  const area = program[SIDE] * program[SIDE];
  for (let cell = 0; cell < area; cell++) scores[cell] = 1e-7;
  for (let number = 0; number < program[EQUATIONS]; number++) {
    const rule = program[program[RULE_STARTS] + number];
    const end = rule + CELLS + program[rule + LENGTH];
    let freedom = 0;
    for (let at = rule + CELLS; at < end; at++) freedom += FREEDOM[popcnt(masks[program[at]])];
    if (freedom === 0) continue;
    const share = weights[number] / f32(freedom * freedom * freedom);
    for (let at = rule + CELLS; at < end; at++) scores[program[at]] += share;
  }
  let best = -1;
  let top: f32 = 0;
  for (let cell = 0; cell < area; cell++) {
    const count = popcnt(masks[cell]);
    const score = select<f32>((scores[cell] * sqrt<f32>(blame[cell])) / f32(count), 0, count > 1);
    if (score <= top) continue;
    top = score;
    best = cell;
  }
  return best;
}
