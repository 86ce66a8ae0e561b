// Simple chains and cycles. A node is 32 × cell + 2 × digit, plus 1 if it says that the candidate is on.
import { Shorts } from '../../../core/assembly/table';
import { EVERY_DIGIT, hasStep, marks, offer, places, strike } from './board';
import { cellAt, houseOf, none, only, peers, positionOf, Sets } from './cells';

const NODES = 32 * 81;
/** The nodes that follow at once from each: so many, from a place in `links`. A candidate has at most 28 rivals. */
const firstLink = changetype<Shorts>(memory.data(NODES * 2, 16));
const linkCounts = changetype<Shorts>(memory.data(NODES * 2, 16));
const links = changetype<Shorts>(memory.data(729 * 32 * 2, 16));
let linkCount = 0;

const queue = changetype<Shorts>(memory.data(NODES * 2, 16));
const parents = changetype<Shorts>(memory.data(NODES * 2, 16));
/** Each entry is the last start that reached it, or that it turns on, plus 1. */
const reached = changetype<Shorts>(memory.data(NODES * 2, 16));
const closes = changetype<Shorts>(memory.data(NODES * 2, 16));
/** Nodes from which no contradiction follows. */
const isSafe = changetype<Shorts>(memory.data(NODES * 2, 16));
/** At 2 × digit, and after: the cells that see one of a cycle's off-nodes for it, and one of its on-nodes. */
const seen = changetype<Sets>(memory.data(18 * 16, 16));

/** Of the best so far. The scale compares unrounded sums. */
let bestRating: f64 = 0;
let bestSize = 0;
let finds = 0;
/** Of the form that is being sought, before length counts. Infinity if it makes no chains. */
let cycleRating: f64 = 0;
let chainRating: f64 = 0;
let maxInCycle = 0;
let maxInChain = 0;

function link(from: i32, to: i32): void {
  if (linkCounts[from] === 0) firstLink[from] = linkCount;
  linkCounts[from] += 1;
  links[linkCount++] = to;
}

/** Links the off-nodes if `on` is 0, and else the on-nodes, to those off-nodes that lead somewhere. */
function linkNodes(on: i32, inCells: bool, inHouses: bool): void {
  for (let cell = 0; cell < 81; cell++) {
    for (let own = marks[cell]; own !== 0; own &= own - 1) {
      const digit = ctz(own);
      const node = 32 * cell + 2 * digit + on;
      for (let left = inCells ? marks[cell] ^ (1 << digit) : 0; left !== 0; left &= left - 1) {
        const next = 32 * cell + 2 * ctz(left) + 1 - on;
        if (on ? linkCounts[next] > 0 : popcnt(marks[cell]) === 2) link(node, next);
      }
      for (let at = 3 * cell; at < 3 * cell + 3; at++) {
        const others = places[9 * houseOf[at] + digit] ^ (1 << positionOf[at]);
        for (let left = on || (inHouses && popcnt(others) === 1) ? others : 0; left !== 0; left &= left - 1) {
          const other = cellAt[9 * houseOf[at] + ctz(left)];
          const next = 32 * other + 2 * digit + 1 - on;
          const isRepeat = at > 3 * cell && houseOf[3 * other] === houseOf[3 * cell];
          if (!on || (!isRepeat && linkCounts[next] > 0)) link(node, next);
        }
      }
    }
  }
}

function ratingOf(base: f64, size: i32): f64 {
  let bonus = 0.0;
  for (let limit = 4; size - 2 > limit; limit += limit % 3 === 0 ? limit / 3 : limit / 2) bonus += 0.1;
  return base + bonus;
}

/** The largest size that would beat the best so far. */
function maxSize(base: f64): i32 {
  if (bestSize === 0) return base < Infinity ? NODES : 0;
  let size = 4;
  while (ratingOf(base, size) < bestRating || (ratingOf(base, size) === bestRating && size < bestSize)) size += 2;
  return size - 2;
}

function setLimits(): void {
  maxInCycle = maxSize(cycleRating);
  maxInChain = maxSize(chainRating);
}

/** Offers what has been struck. It is better than all before it. */
function keep(base: f64, size: i32): void {
  if (!offer(i32(nearest(10 * ratingOf(base, size))), --finds)) return;
  bestRating = ratingOf(base, size);
  bestSize = size;
  setLimits();
}

function areRivals(a: i32, b: i32, inCells: bool): bool {
  if (a >> 5 === b >> 5) return inCells && a !== b;
  return (a & 31) === (b & 31) && v128.any_true(v128.and(peers[a >> 5], only[b >> 5]));
}

/** Strikes what a cycle removes, if the way from `start` to `end` and on to `last` is one. */
function strikeByCycle(start: i32, end: i32, last: i32): void {
  for (let node = end; node !== start; node = parents[node]) if (node === last) return;
  memory.fill(changetype<usize>(seen), 0, 18 * 16);
  let cells = none();
  for (let node = last; ; node = node === last ? end : parents[node]) {
    cells = v128.or(cells, only[node >> 5]);
    seen.add(node & 31, peers[node >> 5]);
    if (node === start) break;
  }
  for (let digit = 0; digit < 9; digit++)
    strike(v128.andnot(v128.and(seen[2 * digit], seen[2 * digit + 1]), cells), 1 << digit);
}

/** Searches breadth first from a node, a size at a time. */
function searchFrom(start: i32, inCells: bool): void {
  const isOn = (start & 1) === 1;
  for (let at = 0; at < linkCounts[start & ~1]; at++) closes[links[firstLink[start & ~1] + at] - 1] = start + 1;
  queue[0] = start;
  reached[start] = start + 1;
  let end = 1;
  let isFalse = false;
  for (let head = 0, size = 2; head < end; size++) {
    const seeksChain = !isSafe[start] && size <= maxInChain;
    const seeksCycle = isOn && linkCounts[start - 1] > 0 && size <= maxInCycle;
    if (!seeksChain && !seeksCycle) return;
    for (const last = end; head < last; head++) {
      const node = queue[head];
      const mayEnd = head > 0 && size % 2 === 0;
      if (mayEnd && seeksChain && (isOn ? areRivals(node, start, inCells) : closes[node] === start + 1)) {
        const bit = 1 << ((start & 31) >> 1);
        if (size <= maxInChain) strike(only[start >> 5], isOn ? bit : EVERY_DIGIT ^ bit);
        keep(chainRating, size);
      }
      for (let at = firstLink[node], stop = at + linkCounts[node]; at < stop; at++) {
        const next = links[at];
        if (closes[next] === start + 1 && mayEnd && seeksCycle && size <= maxInCycle) {
          strikeByCycle(start, node, next);
          keep(cycleRating, size);
        }
        if (reached[next] === start + 1) continue;
        if (reached[next ^ 1] === start + 1) isFalse = true;
        reached[next] = start + 1;
        parents[next] = node;
        queue[end++] = next;
      }
    }
  }
  for (let at = 0; at < end && !isFalse; at++) isSafe[queue[at]] = 1;
}

function search(inCells: bool, inHouses: bool, forCycle: f64, forChain: f64): void {
  cycleRating = forCycle;
  chainRating = forChain;
  setLimits();
  if (maxInCycle < 4) return;
  memory.fill(changetype<usize>(linkCounts), 0, NODES * 2);
  memory.fill(changetype<usize>(reached), 0, NODES * 2);
  memory.fill(changetype<usize>(closes), 0, NODES * 2);
  memory.fill(changetype<usize>(isSafe), 0, NODES * 2);
  linkCount = 0;
  linkNodes(0, inCells, inHouses);
  linkNodes(1, inCells, inHouses);
  for (let turn = 0; turn < NODES; turn++) if (linkCounts[turn ^ 1] > 0) searchFrom(turn ^ 1, inCells);
}

export function simpleChain(): bool {
  bestSize = finds = 0;
  search(false, true, 6.5, 6.6);
  search(true, false, 6.5, Infinity);
  search(true, true, 7, 7);
  return hasStep();
}
