// Chains of two or three strong links for one digit.
import { Shorts } from '../../../core/assembly/table';
import { hasStep, holders, offerBySize, strike } from './board';
import { cellsOf, HOUSES, houseHolding, isBox, least, meets, none, only, rest, Sets, seeing, sizeOf } from './cells';

/** By link: its two ends and its house. A line has at most two, and a box four. */
const froms = changetype<Sets>(memory.data(72 * 16, 16));
const tos = changetype<Sets>(memory.data(72 * 16, 16));
const houses = changetype<Shorts>(memory.data(72 * 2, 16));
/** By house: the set of the links of other houses that start in it. */
const startingIn = changetype<Sets>(memory.data(HOUSES * 16, 16));
/** By link: the cells outside its house that see all of its far end. */
const seeingTo = changetype<Sets>(memory.data(72 * 16, 16));
/** By digit, for two links and then for three: its cells when they last gave nothing. */
const barren = changetype<Sets>(memory.data(18 * 16, 16));
const chain = changetype<Shorts>(memory.data(3 * 2, 16));
let linkCount = 0;

function addLink(house: i32, from: v128, to: v128): void {
  froms[linkCount] = from;
  tos[linkCount] = to;
  houses[linkCount] = house;
  seeingTo[linkCount] = v128.andnot(seeing(to), cellsOf[house]);
  for (let turn = 0; turn < 3; turn++) {
    const entry = houseHolding(from, turn);
    if (entry >= 0 && entry !== house) startingIn.add(entry, only[linkCount]);
  }
  linkCount++;
}

function addLinks(house: i32, cells: v128, allowsParallel: bool): void {
  const size = sizeOf(cells);
  if (size < 2 || (isBox(house) && max(houseHolding(cells, 1), houseHolding(cells, 2)) >= 0)) return;
  if (size === 2) {
    addLink(house, only[least(cells)], rest(cells));
    addLink(house, rest(cells), only[least(cells)]);
    return;
  }
  for (let cover = isBox(house) ? 9 : 0; cover < (isBox(house) ? HOUSES : 9); cover++) {
    const to = v128.andnot(cells, cellsOf[cover]);
    if (!v128.any_true(to) || !meets(cells, cellsOf[cover])) continue;
    // The far end lies in another box, on a line across the cover, or on one beside it.
    const across = isBox(house) ? cover / 9 : 0;
    const isParallel = isBox(house) && allowsParallel && size > 3 && houseHolding(to, 3 - across) >= 0;
    if (isParallel || houseHolding(to, across) >= 0) addLink(house, v128.andnot(cells, to), to);
  }
}

/** 0 if the scale has no place for it. */
function ratingOf(count: i32): i32 {
  let boxes = 0;
  let isGrouped = false;
  let isMixed = false;
  for (let at = 0; at < count; at++) {
    boxes += i32(isBox(houses[chain[at]]));
    if (sizeOf(v128.or(froms[chain[at]], tos[chain[at]])) > 2) isGrouped = true;
    if (houses[chain[at]] / 9 !== houses[chain[0]] / 9) isMixed = true;
  }
  if (count === 3) return isGrouped ? 57 : boxes > 0 ? 55 : isMixed ? 56 : 54;
  return boxes === 2 ? 0 : isGrouped ? 43 : boxes > 0 ? 42 : isMixed ? 41 : 40;
}

/** Puts a link at a place in the chain. `targets` may still lose the digit, and `used` are the cells of earlier links. */
function extend(link: i32, at: i32, count: i32, digit: i32, targets: v128, used: v128): void {
  const own = v128.or(froms[link], tos[link]);
  const outside = v128.andnot(targets, cellsOf[houses[link]]);
  if (meets(own, used) || !v128.any_true(outside)) return;
  chain[at] = link;
  if (at === count - 1) {
    if (ratingOf(count) > 0) strike(v128.and(outside, seeingTo[link]), 1 << digit);
    offerBySize(ratingOf(count));
    return;
  }
  for (let turn = 0; turn < 3; turn++) {
    const join = houseHolding(tos[link], turn);
    if (join < 0 || join === houses[link]) continue;
    const left = count === 2 ? outside : v128.andnot(outside, cellsOf[join]);
    for (let next = startingIn[join]; v128.any_true(next); next = rest(next)) {
      if (at + 2 < count || meets(left, seeingTo[least(next)]))
        extend(least(next), at + 1, count, digit, left, v128.or(used, own));
    }
  }
}

export function strongLinks(count: i32): bool {
  for (let digit = 0; digit < 9; digit++) {
    const slot = 9 * (count - 2) + digit;
    if (!v128.any_true(v128.xor(holders[digit], barren[slot]))) continue;
    linkCount = 0;
    memory.fill(changetype<usize>(startingIn), 0, HOUSES * 16);
    for (let house = 0; house < HOUSES; house++) addLinks(house, v128.and(cellsOf[house], holders[digit]), count > 2);
    for (let link = 0; link < linkCount; link++)
      extend(link, 0, count, digit, v128.and(holders[digit], seeing(froms[link])), none());
    if (!hasStep()) barren[slot] = holders[digit];
  }
  return hasStep();
}
