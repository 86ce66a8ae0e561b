// Removes the candidates that an equation rules out. A cell that is subtracted is mirrored, with each index i turned
// into side + 1 - i, which makes it one to add. Up to three open cells are checked exactly, and more by their bounds.

import { Array16, Array32 } from './arrays';
import {
  ADDED,
  CELLS,
  DIFFERS,
  IS_DISTINCT,
  LENGTH,
  lockCandidates,
  masks,
  narrow,
  placeHidden,
  program,
  TOTAL,
} from './state';

/** More than any sum of different indexes. */
const SUMS = 137;

let side = 0;
const mirrored = changetype<Array16>(memory.data(2 << 16, 16));
/** Every set of indexes, in order of its size times SUMS plus its sum, and where each such list starts. */
const sets = changetype<Array16>(memory.data(2 << 16, 16));
const setStarts = changetype<Array32<i32>>(memory.data(4 * (17 * 137 + 1), 16));

/** For the equation at hand: its open cells, added ones first, their candidates, and those that can stay. */
const open = changetype<Array32<i32>>(memory.data(4 * 17, 16));
const before = changetype<Array32<i32>>(memory.data(4 * 17, 16));
const kept = changetype<Array32<i32>>(memory.data(4 * 17, 16));

function keyOf(set: i32): i32 {
  let key = 0;
  for (let left = set; left !== 0; left &= left - 1) key += SUMS + ctz(left) + 1;
  return key;
}

export function prepareSums(newSide: i32): void {
  if (newSide === side) return;
  side = newSide;
  for (let key = 0; key <= 17 * SUMS; key++) setStarts[key] = 0;
  for (let set = 1; set < 1 << side; set++) {
    mirrored[set] = mirrored[set & (set - 1)] | (1 << (side - 1 - ctz(set)));
    setStarts[keyOf(set)] += 1;
  }
  for (let key = 1; key <= 17 * SUMS; key++) setStarts[key] += setStarts[key - 1];
  for (let set = 1; set < 1 << side; set++) {
    setStarts[keyOf(set)] -= 1;
    sets[setStarts[keyOf(set)]] = set;
  }
}

/** False if the equation cannot hold. */
export function enforceSum(rule: i32): bool {
  const isDistinct = program[rule + IS_DISTINCT] !== 0;
  const plus = program[rule + ADDED];
  let count = 0;
  let added = 0;
  let least = 0;
  let most = 0;
  let needed = program[rule + TOTAL];
  for (let index = 0; index < program[rule + LENGTH]; index++) {
    const cell = program[rule + CELLS + index];
    const mask = select(masks[cell], mirrored[masks[cell]], index < plus);
    const isOpen = i32((mask & (mask - 1)) !== 0);
    const lowest = ctz(mask) + 1;
    open[count] = cell;
    before[count] = mask;
    count += isOpen;
    added += isOpen & i32(index < plus);
    least += lowest & -isOpen;
    most += (32 - clz(mask)) & -isOpen;
    needed -= lowest & (isOpen - 1);
  }
  const above = min(needed - least, side);
  const below = min(most - needed, side);
  if ((above | below) < 0) return false;
  if (count === 0 || (!isDistinct && count > 3 && min(above, below) >= side - 1)) return true;

  if (count === 2 || count === 3) {
    keepExactly(count, added, needed);
  } else {
    for (let index = 0; index < count; index++) {
      const mask = before[index];
      kept[index] = mask & (((mask & -mask) << (above + 1)) - 1) & (-1 << max(0, 31 - clz(mask) - below));
    }
  }
  if (isDistinct && count > 1) return keepCombinations(rule, count, needed);
  for (let index = 0; index < count; index++) {
    const mask = kept[index];
    if (mask !== before[index] && !narrow(open[index], index < added ? mask : mirrored[mask])) return false;
  }
  return true;
}

/** All ones if two open cells cannot hold the same bit. A mirrored bit and a plain one are not the same value. */
function clash(a: i32, b: i32, added: i32): i32 {
  const differ = program[program[DIFFERS] + 8 * open[a] + (open[b] >> 5)] >> open[b];
  return -(differ & i32(a < added === b < added));
}

/** For each value of the first of three cells, the last two are a pair: one's candidates, mirrored, are the other's. */
function keepExactly(count: i32, added: i32, needed: i32): void {
  const a = count - 2;
  const b = count - 1;
  const hasFirst = 2 - count;
  const pairClashes = clash(a, b, added);
  const firstClashesWithA = hasFirst & clash(0, a, added);
  const firstClashesWithB = hasFirst & clash(0, b, added);
  let keptFirst = 0;
  let keptA = 0;
  let keptB = 0;
  for (let firsts = count === 3 ? before[0] : 1; firsts !== 0; firsts &= firsts - 1) {
    const first = firsts & -firsts;
    const sum = min(max(needed - (hasFirst & (ctz(first) + 1)), 1), 2 * side + 1);
    const up = max(0, sum - side - 1);
    const down = max(0, side + 1 - sum);
    const half = (pairClashes & ~sum & 1) << ((sum >> 1) - 1);
    const partners = (mirrored[before[b] & ~(first & firstClashesWithB)] << up) >> down;
    const fitting = before[a] & partners & ~half & ~(first & firstClashesWithA);
    keptFirst |= select(first, 0, fitting !== 0);
    keptA |= fitting;
    keptB |= (mirrored[fitting] << up) >> down;
  }
  kept[0] = keptFirst;
  kept[a] = keptA;
  kept[b] = keptB;
}

/** Cells that differ hold one of the sets with their sum. A value that is in all the sets that fit is required. */
function keepCombinations(rule: i32, count: i32, needed: i32): bool {
  if (needed >= SUMS) return false;
  let union = 0;
  for (let index = 0; index < count; index++) union |= kept[index];
  let possible = 0;
  let required = -1;
  for (let at = setStarts[SUMS * count + needed]; at < setStarts[SUMS * count + needed + 1]; at++) {
    const fits = -i32((sets[at] & ~union) === 0);
    possible |= sets[at] & fits;
    required &= sets[at] | ~fits;
  }
  let once = 0;
  let twice = 0;
  for (let index = 0; index < count; index++) {
    const mask = kept[index] & possible;
    twice |= once & mask;
    once |= mask;
    if (mask !== before[index] && !narrow(open[index], mask)) return false;
  }
  if (required === 0) return true;
  return ((required & ~twice) === 0 || placeHidden(rule, required & ~twice)) && lockCandidates(rule, required);
}
