// Unique loops, and the bivalue universal grave.
import { Shorts } from '../../../core/assembly/table';
import {
  cellsWith,
  EVERY_DIGIT,
  hasStep,
  holders,
  isSingle,
  marks,
  offer,
  places,
  strike,
  strikeSeeing,
} from './board';
import {
  cellAt,
  cellsAt,
  cellsOf,
  HOUSES,
  houseHolding,
  houseOf,
  isWithin,
  least,
  meets,
  none,
  only,
  peers,
  rest,
  sizeOf,
} from './cells';
import { blanksIn, chosen, nextSubset, sets, startSubsets, union } from './sets';

const MAX_CELLS = 18;
const loop = changetype<Shorts>(memory.data(MAX_CELLS * 2, 16));
/** By cell: the candidates without which there would be a grave. */
const extrasOf = changetype<Shorts>(memory.data(81 * 2, 16));

function nakedWithExtras(house: i32, cells: v128, extras: i32, size: i32, rating: i32): bool {
  for (let position = 0; position < 9; position++) {
    const cell = cellAt[9 * house + position];
    sets[position] = marks[cell] === 0 || meets(cells, only[cell]) ? 0 : marks[cell] | extras;
  }
  for (startSubsets(); nextSubset(size - 1, size); ) {
    strike(v128.andnot(cellsOf[house], v128.or(cells, cellsAt(house, chosen))), union);
    if (offer(rating, 3)) return true;
  }
  return false;
}

function hiddenWithPair(house: i32, cells: v128, pair: i32, extras: i32, size: i32, rating: i32): void {
  const own = places.from(9 * house);
  const forPair = own[ctz(pair)] | own[31 - clz(pair)];
  if (size === 2) {
    if (popcnt(forPair) === 3) strike(v128.andnot(cellsAt(house, forPair), cells), EVERY_DIGIT ^ pair);
    offer(rating, 3);
    return;
  }
  for (let digit = 0; digit < 9; digit++)
    sets[digit] = own[digit] === 0 || ((pair | extras) >> digit) & 1 ? 0 : own[digit] | forPair;
  for (startSubsets(); nextSubset(size - 2, size + 1); ) {
    strike(v128.andnot(cellsAt(house, union), cells), EVERY_DIGIT ^ pair ^ chosen);
    if (offer(rating, 3)) return;
  }
}

/** `cells` are those of the loop that have extras. Each conclusion is ranked by its type. */
function concludeLoop(cells: v128, pair: i32, extras: i32, rating: i32): void {
  if (sizeOf(cells) === 1) strike(cells, pair);
  else if (isSingle(extras)) strikeSeeing(cells, ctz(extras));
  offer(rating, min(sizeOf(cells), 2));
  for (let turn = 0; turn < 3 && sizeOf(cells) === 2; turn++) {
    const house = houseHolding(cells, turn);
    if (house < 0) continue;
    for (let left = pair; left !== 0; left &= left - 1) {
      if (isWithin(v128.and(cellsOf[house], holders[ctz(left)]), cells)) strike(cells, pair ^ (left & -left));
      offer(rating, 4);
    }
    for (let size = 2; size <= blanksIn(house) / 2 && !isSingle(extras); size++) {
      nakedWithExtras(house, cells, extras, size, rating + size - 1);
      if (2 * size < blanksIn(house)) hiddenWithPair(house, cells, pair, extras, size, rating + size - 2);
    }
  }
}

/** Adds a cell to the loop. `open` cells may join it, and the houses in `unpaired` hold one of its cells so far. */
function extendLoop(cell: i32, length: i32, open: v128, unpaired: i32, crowded: v128, extras: i32): void {
  loop[length++] = cell;
  const pair = marks[loop[0]];
  if (marks[cell] !== pair) crowded = v128.or(crowded, only[cell]);
  extras |= marks[cell] ^ pair;
  if (sizeOf(crowded) > 2 && !isSingle(extras)) return;
  open = v128.andnot(open, only[cell]);
  for (let at = 3 * cell; at < 3 * cell + 3; at++) {
    if ((unpaired >> houseOf[at]) & 1) open = v128.andnot(open, cellsOf[houseOf[at]]);
    unpaired ^= 1 << houseOf[at];
  }
  if (unpaired === 0) concludeLoop(crowded, pair, extras, length >= 10 ? 50 : 43 + length / 2);
  if (unpaired === 0 || length === MAX_CELLS) return;
  // The house that has waited longest goes first: of one cell's, the row, the column and then the box.
  let house = -1;
  for (let at = 0; house < 0 || !((unpaired >> house) & 1); at++) house = houseOf[3 * loop[at / 3] + ((at + 1) % 3)];
  for (let next = v128.and(open, cellsOf[house]); v128.any_true(next); next = rest(next))
    extendLoop(least(next), length, open, unpaired, crowded, extras);
}

export function uniqueLoop(): bool {
  for (let starts = cellsWith[2]; v128.any_true(starts); starts = rest(starts)) {
    const pair = marks[least(starts)];
    const open = v128.and(holders[ctz(pair)], holders[31 - clz(pair)]);
    extendLoop(least(starts), 0, v128.andnot(open, v128.xor(cellsWith[2], starts)), 0, none(), 0);
  }
  return hasStep();
}

/** In a house with none of the other `cells`, a cell's extras are the digits that have a third place there. */
function extrasByHouse(cell: i32, cells: v128): i32 {
  for (let at = 3 * cell; at < 3 * cell + 3; at++) {
    if (sizeOf(v128.and(cells, cellsOf[houseOf[at]])) > 1) continue;
    let extras = 0;
    for (let digit = 0; digit < 9; digit++) extras |= i32(popcnt(places[9 * houseOf[at] + digit]) > 2) << digit;
    return extras & marks[cell];
  }
  return 0;
}

/** Takes `digit` as the extra of all the cells, or with -1 asks their houses. Returns the extras if that leaves a grave, or 0. */
function findExtras(cells: v128, digit: i32): i32 {
  let all = 0;
  for (let cell = 0; cell < 81; cell++) {
    const extras = !meets(cells, only[cell]) ? 0 : digit < 0 ? extrasByHouse(cell, cells) : marks[cell] & (1 << digit);
    if (marks[cell] !== 0 && popcnt(marks[cell] ^ extras) !== 2) return 0;
    extrasOf[cell] = extras;
    all |= extras;
  }
  for (let at = 0; at < 9 * HOUSES; at++) {
    let count = 0;
    for (let left = places[at]; left !== 0; left &= left - 1)
      count += 1 - ((extrasOf[cellAt[at - (at % 9) + ctz(left)]] >> (at % 9)) & 1);
    if (places[at] !== 0 && count !== 2) return 0;
  }
  return all;
}

export function grave(): bool {
  let cells = none();
  for (let size = 3; size <= 9; size++) cells = v128.or(cells, cellsWith[size]);
  let extras = 0;
  for (let digit = -1; digit < 9 && extras === 0 && sizeOf(cells) <= 18; digit++) extras = findExtras(cells, digit);
  if (extras === 0) return false;
  if (sizeOf(cells) === 1) strike(cells, EVERY_DIGIT ^ extras);
  if (offer(56, 0)) return true;
  if (isSingle(extras)) strikeSeeing(cells, ctz(extras));
  if (offer(57, 0)) return true;
  const a = least(cells);
  const b = least(rest(cells));
  const common = marks[a] & marks[b] & ~extras;
  if (sizeOf(cells) === 2 && meets(peers[a], only[b]) && isSingle(common)) {
    strike(only[a], marks[a] ^ extrasOf[a] ^ common);
    strike(only[b], marks[b] ^ extrasOf[b] ^ common);
    return offer(57, 0);
  }
  for (let size = 2; size <= 6 && !isSingle(extras); size++) {
    for (let turn = 0; turn < 3; turn++) {
      const house = houseHolding(cells, turn);
      if (house >= 0 && nakedWithExtras(house, cells, extras, size, 56 + size)) return true;
    }
  }
  return false;
}
