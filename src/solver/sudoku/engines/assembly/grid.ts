// What the parts of the general search share: the candidates of each cell, its peers, and the propagators that watch it.
import { Shorts, Table } from '../../../core/assembly/table';

/** With one more for each cell's arcs. */
const MAX_PROPAGATORS = 1000 - 256;

export enum Kind {
  Sets,
  Counts,
  Automaton,
  Unit,
  Arcs,
  Equation,
  CliqueSum,
}

/** One constraint, or several on the same cells. Its cells follow it in memory. */
@unmanaged
export class Propagator {
  kind: Kind;
  length: i32;
  /** Each kind says what it keeps here. */
  data: Table<i32>;
  total: i32;
  /** It is woken only when a cell is solved, and not by each candidate lost. */
  isLazy: bool;
  // The rest are for equations.
  number: i32;
  /** So many cells are added, and the others subtracted. */
  added: i32;
  /** All its cells are added, and differ. */
  isDistinct: bool;

  @inline get cells(): Table<i32> {
    return changetype<Table<i32>>(changetype<usize>(this) + 32);
  }
}

export let side = 0;
export let area = 0;
/** The candidates of each cell, as bits from index 1 up. Past the last cell they are zero. */
export const masks = changetype<Shorts>(memory.data(2 * 256, 16));
/** By cell: a bit for each cell that cannot hold the same value. */
const peers: usize = memory.data(32 * 256, 16);

export const propagators = changetype<Table<Propagator>>(memory.data(4 * 1024, 16));
export let propagatorCount = 0;
/** A bit for each propagator that has yet to see a change. */
export const pending = changetype<Table<i32>>(memory.data(128, 16));
let pendingBytes = 0;
/** For each cell, such bits: those to wake when it loses a candidate, and when it is solved. */
const watchers: usize = memory.data(256 * 2 * 128, 16);
/** Cells left with one candidate, which their peers and equations have yet to hear of. Entry 0 says how many. */
export const solved = changetype<Table<i32>>(memory.data(4 * 520, 16));

/** Room for the propagators and their tables. One that is added while there is `SPARE` left is sure to fit. */
const ARENA = 1 << 20;
const SPARE = 1 << 15;
const arena: usize = memory.data(1 << 20, 16);
let used = 0;

export function clearGrid(newSide: i32): void {
  side = newSide;
  area = side * side;
  used = propagatorCount = 0;
  memory.fill(peers, 0, 32 * area);
}

/** Whether a table of so many words, and one more constraint, may be added. */
export function hasRoom(words: i32): bool {
  return used + 4 * words < ARENA - SPARE && propagatorCount < MAX_PROPAGATORS;
}

export function reserve(words: i32): Table<i32> {
  const start = arena + used;
  used += (4 * words + 15) & ~15;
  return changetype<Table<i32>>(start);
}

export function addPropagator(kind: Kind, cells: Table<i32>, length: i32): Propagator {
  const added = changetype<Propagator>(reserve(8 + length));
  added.kind = kind;
  added.length = length;
  added.isLazy = false;
  for (let place = 0; place < length; place++) added.cells[place] = cells[place];
  propagators[propagatorCount++] = added;
  return added;
}

export function watchCells(): void {
  pendingBytes = 16 * (1 + (propagatorCount >> 7));
  memory.fill(watchers, 0, 2 * pendingBytes * area);
  for (let number = 0; number < propagatorCount; number++) {
    const propagator = propagators[number];
    for (let place = 0; place < propagator.length; place++) {
      const bits = changetype<Table<i32>>(watchers + 2 * pendingBytes * propagator.cells[place]);
      bits[number >> 5] |= i32(!propagator.isLazy) << number;
      bits[(pendingBytes >> 2) + (number >> 5)] |= 1 << number;
    }
  }
}

export function forgetChanges(): void {
  solved[0] = 0;
  for (let word = 0; word < pendingBytes >> 2; word += 4) pending.setVector(word, i32x4.splat(0));
}

/** Gives a cell fewer candidates than it had. False if that is none. */
export function narrow(cell: i32, mask: i32): bool {
  const isSolved = i32((mask & (mask - 1)) === 0);
  const count = solved[0];
  masks[cell] = mask;
  solved[count + 1] = cell;
  solved[0] = count + isSolved;
  const woken = watchers + (2 * cell + isSolved) * pendingBytes;
  let offset = 0;
  do {
    const bits = changetype<usize>(pending) + offset;
    v128.store(bits, v128.or(v128.load(bits), v128.load(woken + offset)));
    offset += 16;
  } while (offset < pendingBytes);
  return mask !== 0;
}

/** Leaves a cell only those of its candidates that are allowed. False if that is none. */
export function restrict(cell: i32, allowed: i32): bool {
  return (masks[cell] & ~allowed) === 0 || narrow(cell, masks[cell] & allowed);
}

export function peersOf(cell: i32): Table<u64> {
  return changetype<Table<u64>>(peers + 32 * cell);
}

export function arePeers(a: i32, b: i32): bool {
  return ((peersOf(a)[b >> 6] >> b) & 1) !== 0;
}

export function addPeer(cell: i32, peer: i32): void {
  peersOf(cell)[peer >> 6] |= u64(cell !== peer) << peer;
}

/** Takes a value from some cells, which are a bit each. False if that leaves one with nothing. */
export function removeFrom(cells: Table<u64>, value: i32): bool {
  const values = i16x8.splat(i16(value));
  for (let base = 0; base < area; base += 64) {
    let spared: u64 = 0;
    for (let first = base, last = min(area, base + 64); first < last; first += 16) {
      const low = i16x8.eq(v128.and(masks.vector(first), values), i16x8.splat(0));
      const high = i16x8.eq(v128.and(masks.vector(first + 8), values), i16x8.splat(0));
      spared |= u64(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high))) << first;
    }
    for (let hit = cells[base >> 6] & ~spared; hit !== 0; hit &= hit - 1) {
      const cell = base + i32(ctz(hit));
      if (!inline.always(narrow(cell, masks[cell] & ~value))) return false;
    }
  }
  return true;
}

// The next three take some of a propagator's cells as `places`, with a bit for each.

/** Gives each of some values to every cell that may hold it. False if a cell would get two. */
export function placeHidden(cells: Table<i32>, places: i32, hidden: i32): bool {
  for (let left = places; left !== 0; left &= left - 1) {
    const cell = cells[ctz(left)];
    const own = masks[cell] & hidden;
    if (own === 0) continue;
    if ((own & (own - 1)) !== 0) return false;
    if (own !== masks[cell]) narrow(cell, own);
  }
  return true;
}

const common = changetype<Table<u64>>(memory.data(32, 16));

/** Locked candidates: a value that the cells must hold is lost to each cell that is a peer of all its places. */
export function lock(cells: Table<i32>, places: i32, required: i32): bool {
  for (let values = required; values !== 0; values &= values - 1) {
    const value = values & -values;
    let low = i32x4.splat(-1);
    let high = low;
    let held = 0;
    for (let left = places; left !== 0; left &= left - 1) {
      const cell = cells[ctz(left)];
      const absent = i32x4.splat(-i32((masks[cell] & value) === 0));
      low = v128.and(low, v128.or(absent, peersOf(cell).vector(0)));
      high = v128.and(high, v128.or(absent, peersOf(cell).vector(2)));
      held |= masks[cell];
    }
    common.setVector(0, low);
    common.setVector(2, high);
    if ((held & value) === 0 || !removeFrom(common, value)) return false;
  }
  return true;
}

/** Cells that differ are to hold only `possible` values, and all that are `required`. */
export function confine(cells: Table<i32>, places: i32, possible: i32, required: i32): bool {
  let once = 0;
  let twice = 0;
  for (let left = places; left !== 0; left &= left - 1) {
    const cell = cells[ctz(left)];
    if (!inline.always(restrict(cell, possible))) return false;
    twice |= once & masks[cell];
    once |= masks[cell];
  }
  if ((required & ~twice) !== 0 && !placeHidden(cells, places, required & ~twice)) return false;
  return (required & twice) === 0 || lock(cells, places, required & twice);
}
