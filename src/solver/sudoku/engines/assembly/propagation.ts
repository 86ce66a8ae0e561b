// Applies singles and equations until nothing changes.

import {
  area,
  CELLS,
  EQUATIONS,
  LENGTH,
  lost,
  masks,
  peerLanes,
  peersOf,
  pending,
  placeHidden,
  program,
  RULES,
  removeLost,
  ruleAt,
  SIDE,
  solved,
} from './state';
import { enforceSum, subtractFromSums } from './sums';

export const NO_CONFLICT = -1;

/** Rules looked at, ever. */
export let visits = 0;

/** Returns NO_CONFLICT, or the number of the rule that failed, or one past the last if two peers clashed. */
export function propagate(): i32 {
  const words = (program[RULES] + 31) >> 5;
  if (!clearPeers()) return program[RULES];
  for (let word = 0, idle = 0; idle < words; word = word + 1 < words ? word + 1 : 0) {
    idle = pending[word] === 0 ? idle + 1 : 0;
    for (let ahead = pending[word]; ahead !== 0; ) {
      const bit = ahead & -ahead;
      const number = 32 * word + ctz(bit);
      const rule = ruleAt(number);
      visits++;
      if (!(number < program[EQUATIONS] ? enforceSum(number, rule) : enforceUnit(rule))) return number;
      // A rule looks again at its own changes only if they solved a cell.
      if (solved[0] === 0) pending[word] ^= bit;
      else if (!clearPeers()) return program[RULES];
      ahead = pending[word] & (-bit ^ bit);
    }
  }
  return NO_CONFLICT;
}

function clearPeers(): bool {
  const end = area();
  while (solved[0] > 0) {
    const cell = solved[solved[0]];
    const peers = peersOf(cell);
    const value = i16x8.splat(i16(masks[cell]));
    solved[0] -= 1;
    visits++;
    subtractFromSums(cell);
    for (let first = 0; first < end; first += 8) lost.setVector(first, v128.and(value, peerLanes(peers, first)));
    if (!removeLost()) return false;
  }
  return true;
}

function enforceUnit(rule: i32): bool {
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let at = rule + CELLS, end = at + program[rule + LENGTH]; at < end; at++) {
    const mask = masks[program[at]];
    twice |= once & mask;
    once |= mask;
    placed |= select(mask, 0, (mask & (mask - 1)) === 0);
  }
  if (popcnt(once) < program[SIDE]) return false;
  const hidden = once & ~twice & ~placed;
  return hidden === 0 || placeHidden(rule, hidden);
}
