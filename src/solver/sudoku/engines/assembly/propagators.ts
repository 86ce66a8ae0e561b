// The propagators of all but sums. Each removes the candidates that its constraint rules out, and is false if it cannot hold.
import { Shorts, Table } from '../../../core/assembly/table';
import { confine, lock, masks, Propagator, placeHidden, restrict, side } from './grid';

/** In units of an ordinary propagator's run: what the long ones have done besides. */
let extraEffort = 0;

export function takeExtraEffort(): i32 {
  const effort = extraEffort;
  extraEffort = 0;
  return effort;
}

/** Hidden singles. */
export function enforceUnit(unit: Propagator): bool {
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let place = 0; place < side; place++) {
    const mask = masks[unit.cells[place]];
    twice |= once & mask;
    once |= mask;
    placed |= select(mask, 0, (mask & (mask - 1)) === 0);
  }
  const all = (1 << side) - 1;
  if (once !== all) return false;
  const hidden = once & ~twice & ~placed;
  return hidden === 0 || placeHidden(unit.cells, all, hidden);
}

/** The binary constraints from one cell to another, as one table. */
@unmanaged
export class Arc {
  to: i32;
  /** The next from the same cell, or 0. */
  next: usize;

  /** For each value of `to`: the values of the cell that go with it. */
  @inline get supports(): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + 16);
  }
}

/** Arc consistency, from one cell to all that it is tied to. Its `data` is the first arc. */
export function enforceArcs(arcs: Propagator): bool {
  const own = i16x8.splat(i16(masks[arcs.cells[0]]));
  for (let at = changetype<usize>(arcs.data); at !== 0; at = changetype<Arc>(at).next) {
    const arc = changetype<Arc>(at);
    const low = i16x8.eq(v128.and(arc.supports.vector(0), own), i16x8.splat(0));
    const high = i16x8.eq(v128.and(arc.supports.vector(8), own), i16x8.splat(0));
    const to = arc.to;
    if (!inline.always(restrict(to, ~i8x16.bitmask(i8x16.narrow_i16x8_s(low, high))))) return false;
  }
  return true;
}

/** Cells that differ hold one of the sets in `data`, which ends with 0. */
export function enforceSets(group: Propagator): bool {
  const cells = group.cells;
  let union = 0;
  let open = 0;
  let placed = 0;
  for (let place = 0; place < group.length; place++) {
    const mask = masks[cells[place]];
    const isOpen = (mask & (mask - 1)) !== 0;
    union |= mask;
    open |= i32(isOpen) << place;
    placed |= select(0, mask, isOpen);
  }
  let possible = 0;
  let required = union & ~placed;
  let index = 0;
  for (; group.data[index] !== 0; index++) {
    const set = group.data[index];
    if (((set & ~union) | (placed & ~set)) !== 0) continue;
    let left = open;
    while (left !== 0 && (masks[cells[ctz(left)]] & set) !== 0) left &= left - 1;
    if (left !== 0) continue;
    possible |= set;
    required &= set;
  }
  extraEffort += index >> 3;
  return possible !== 0 && confine(cells, open, possible, required);
}

/** The cells hold each value at least so many times as `data` says. */
export function enforceCounts(counts: Propagator): bool {
  const cells = counts.cells;
  let open = 0;
  for (let place = 0; place < counts.length; place++) open |= i32(popcnt(masks[cells[place]]) > 1) << place;
  let spare = popcnt(open);
  let wanted = 0;
  let forced = 0;
  for (let index = 0; index < side; index++) {
    let missing = counts.data[index];
    if (missing === 0) continue;
    let places = 0;
    for (let place = 0; place < counts.length; place++) {
      const holds = (masks[cells[place]] >> index) & 1;
      if ((open >> place) & 1) places += holds;
      else missing -= holds;
    }
    if (missing <= 0) continue;
    if (places < missing) return false;
    spare -= missing;
    wanted |= 1 << index;
    forced |= i32(places === missing) << index;
  }
  if (spare < 0 || !placeHidden(cells, open, forced)) return false;
  for (let left = spare === 0 ? open : 0; left !== 0; left &= left - 1) {
    if (!restrict(cells[ctz(left)], wanted)) return false;
  }
  return lock(cells, open, wanted & ~forced);
}

/** A node is marked 1 once it is reached from the start, and with this once it also leads to the end. */
const ALIVE: u8 = 2;
/** By node. All are 0 between runs. */
const marks = changetype<Table<u8>>(memory.data(1 << 16, 16));
const reached = changetype<Shorts>(memory.data(2 << 16, 16));
/** The edges that the candidates allow, layer by layer, with the nodes that they leave. */
const edges = changetype<Table<i32>>(memory.data(4 << 16, 16));
const sources = changetype<Shorts>(memory.data(2 << 16, 16));
const layerStarts = changetype<Table<i32>>(memory.data(4 * 260, 16));

/**
 * Keeps the values that lie on a path through a decision diagram (Pesant's algorithm). In `data`, each node is its edges
 * and a 0. An edge is its values, and from bit 16 up, where its target starts.
 */
export function enforceAutomaton(automaton: Propagator): bool {
  const diagram = automaton.data;
  let nodes = 1;
  let count = 0;
  let next = 0;
  reached[0] = 0;
  for (let place = 0; place < automaton.length; place++) {
    const mask = masks[automaton.cells[place]];
    layerStarts[place] = count;
    for (const end = nodes; next < end; next++) {
      const node = reached[next];
      for (let at = node; diagram[at] !== 0; at++) {
        const edge = diagram[at];
        const isOpen = i32((edge & mask) !== 0);
        const mark = marks[edge >>> 16];
        edges[count] = edge;
        sources[count] = node;
        count += isOpen;
        reached[nodes] = edge >>> 16;
        nodes += isOpen & ~mark;
        marks[edge >>> 16] = mark | u8(isOpen);
      }
    }
  }
  extraEffort += count >> 3;
  let holds = next < nodes;
  if (holds) marks[reached[next]] = ALIVE;
  for (let place = automaton.length - 1; place >= 0 && holds; place--) {
    let allowed = 0;
    for (const first = layerStarts[place]; count > first; ) {
      const edge = edges[--count];
      const life = marks[edge >>> 16] & ALIVE;
      allowed |= select(edge, 0, life);
      marks[sources[count]] |= life;
    }
    holds = restrict(automaton.cells[place], allowed);
  }
  for (let index = 0; index < nodes; index++) marks[reached[index]] = 0;
  return holds;
}
