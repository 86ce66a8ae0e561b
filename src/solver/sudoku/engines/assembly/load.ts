// Builds the propagators of a model, as ../load.ts states its constraints one by one. Each reads its cells from `input`.
import { Shorts, Table } from '../../../core/assembly/table';
import { addPeer, addPropagator, area, arePeers, clearGrid, Kind, peersOf, reserve, side, watchCells } from './grid';
import { addAreaSums, addJoinedSums, clearPieces, noteSum, noteUnit } from './implied';
import { Arc } from './propagators';
import { addCliqueSum, addEquation, clearSums, fitsEquation } from './sums';

export const input = changetype<Table<i32>>(memory.data(4 * 256, 16));
export const weights = changetype<Table<i32>>(memory.data(4 * 256, 16));
const bySign = changetype<Table<i32>>(memory.data(4 * 256, 16));
/** By cell: the values that the rules allow it. */
export const domains = changetype<Shorts>(memory.data(2 * 256, 16));
/** By cell: its first arc, or 0. */
const firstArcs = changetype<Table<usize>>(memory.data(4 * 256, 16));
const members = changetype<Table<u64>>(memory.data(32, 16));

export function beginRules(newSide: i32): void {
  clearGrid(newSide);
  clearSums();
  clearPieces();
  for (let cell = 0; cell < area; cell++) {
    domains[cell] = (1 << side) - 1;
    firstArcs[cell] = 0;
  }
}

export function addDomain(length: i32, allowed: i32): void {
  for (let place = 0; place < length; place++) domains[input[place]] &= allowed;
}

/** `family` is 0 for a row, 1 for a column, 2 for a box or a region, and else 3. */
export function addGroup(length: i32, family: i32): void {
  for (let word = 0; word < 4; word++) members[word] = 0;
  for (let place = 0; place < length; place++) members[input[place] >> 6] |= u64(1) << input[place];
  for (let place = 0; place < length; place++) {
    const cell = input[place];
    const peers = peersOf(cell);
    for (let word = 0; word < 4; word += 2) peers.setVector(word, v128.or(peers.vector(word), members.vector(word)));
    peers[cell >> 6] &= ~(u64(1) << cell);
  }
  if (length !== side) return;
  addPropagator(Kind.Unit, input, length);
  noteUnit(input, family);
}

/** `supports` is 16 masks for the arc from `a` to `b`, and 16 for the way back. */
export function addBinary(a: i32, b: i32, supports: Shorts): void {
  addArc(a, b, supports);
  addArc(b, a, supports.from(16));
}

function addArc(from: i32, to: i32, supports: Shorts): void {
  let at = firstArcs[from];
  while (at !== 0 && changetype<Arc>(at).to !== to) at = changetype<Arc>(at).next;
  const arc = changetype<Arc>(at !== 0 ? at : changetype<usize>(reserve(12)));
  for (let half = 0; half < 16; half += 8) {
    arc.supports.setVector(
      half,
      v128.and(supports.vector(half), at !== 0 ? arc.supports.vector(half) : i32x4.splat(-1)),
    );
  }
  if (at !== 0) return;
  arc.to = to;
  arc.next = firstArcs[from];
  firstArcs[from] = changetype<usize>(arc);
}

/** Follows all groups and binary constraints. Peers can hold no equal values, and cells that can hold none are peers. */
export function endPairs(): void {
  for (let cell = 0; cell < area; cell++) {
    if (firstArcs[cell] === 0) continue;
    for (let at = firstArcs[cell]; at !== 0; at = changetype<Arc>(at).next) {
      const arc = changetype<Arc>(at);
      const apart = i32(arePeers(cell, arc.to));
      let equal = 0;
      for (let index = 0; index < side; index++) {
        arc.supports[index] &= ~(apart << index);
        equal |= arc.supports[index] & (1 << index);
      }
      if (equal === 0) addPeer(cell, arc.to);
    }
    input[0] = cell;
    addPropagator(Kind.Arcs, input, 1).data = changetype<Table<i32>>(firstArcs[cell]);
  }
}

/** Its weights are in `weights`. */
export function addSum(length: i32, total: i32): void {
  let added = 0;
  let end = length;
  for (let place = 0; place < length; place++) {
    if (weights[place] === 1) bySign[added++] = input[place];
    else if (weights[place] === -1) bySign[--end] = input[place];
  }
  if (added === length) noteSum(input, length, total);
  if (added < end || !fitsEquation(length)) addCliqueSum(input, weights, length, total);
  else if (!addEquation(bySign, length, added, total, false).isDistinct && length > 3) {
    addCliqueSum(input, weights, length, total, true);
  }
}

/** A propagator of a kind whose `data` the caller has written. */
export function addTable(kind: Kind, length: i32, data: Table<i32>): void {
  addPropagator(kind, input, length).data = data;
}

export function endRules(): void {
  addAreaSums();
  addJoinedSums();
  watchCells();
}
