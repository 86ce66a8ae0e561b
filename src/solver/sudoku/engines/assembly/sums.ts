// Removes the candidates that an equation rules out. A cell that is subtracted is mirrored, with each index i turned
// into side + 1 - i, which makes it one to add. Up to three open cells are checked exactly, and more by their bounds.

import { Shorts, Table } from '../../../core/assembly/table';
import { enforceCombinations, prepareCombinations } from './combinations';
import {
  ADDED,
  area,
  CELLS,
  EQUATIONS,
  IS_DISTINCT,
  LENGTH,
  masks,
  narrow,
  program,
  remainders,
  ruleAt,
  SIDE,
  TOTAL,
} from './state';

/** No equation can reach this total, and it leaves room in a remainder. */
const MAX_TOTAL = 1000;
/** Room in `terms` for one cell. */
const ROW = 260;

let side = 0;
const mirrored = changetype<Shorts>(memory.data(2 << 16, 16));
/** By cell: how many equations have it. Then for each, its number, plus 256 if it subtracts, and the cell's bit above 16. */
const terms = changetype<Table<i32>>(memory.data(4 * ROW * 256, 16));

function prepareTables(): void {
  side = program[SIDE];
  for (let set = 1; set < 1 << side; set++) mirrored[set] = mirrored[set & (set - 1)] | (1 << (side - 1 - ctz(set)));
  prepareCombinations(side);
}

export function startSums(): void {
  if (side !== program[SIDE]) prepareTables();
  for (let cell = 0; cell < area(); cell++) terms[ROW * cell] = 0;
  for (let number = 0; number < program[EQUATIONS]; number++) {
    const rule = ruleAt(number);
    remainders[number] = (min(max(program[rule + TOTAL], -1), MAX_TOTAL) << 16) | ((1 << program[rule + LENGTH]) - 1);
    for (let index = 0; index < program[rule + LENGTH]; index++) {
      const row = ROW * program[rule + CELLS + index];
      terms[row] += 1;
      terms[row + terms[row]] = number | (i32(index >= program[rule + ADDED]) << 8) | (0x10000 << index);
    }
  }
}

/** Takes a cell that has been solved out of its equations. */
export function subtractFromSums(cell: i32): void {
  const plain = (ctz(masks[cell]) + 1) << 16;
  const turned = ((side + 1) << 16) - plain;
  for (let at = ROW * cell + 1, end = at + terms[ROW * cell]; at < end; at++) {
    const term = terms[at];
    remainders[term & 255] -= select(turned, plain, term & 256) + (term >>> 16);
  }
}

/** False if the equation cannot hold. */
export function enforceSum(number: i32, rule: i32): bool {
  const needed = remainders[number] >> 16;
  const places = remainders[number] & 0xffff;
  const count = popcnt(places);
  if (count === 0) return needed === 0;
  const holds = count === 2 || count === 3 ? enforceExactly(rule, places, needed) : enforceBounds(rule, places, needed);
  if (!holds) return false;
  return count === 1 || program[rule + IS_DISTINCT] === 0 || enforceCombinations(rule, places, needed);
}

/** Turns the candidates of a rule's cell into those of its term, and back. */
function turn(rule: i32, place: i32, mask: i32): i32 {
  return select(mask, mirrored[mask], place < program[rule + ADDED]);
}

function termAt(rule: i32, place: i32): i32 {
  return turn(rule, place, masks[program[rule + CELLS + place]]);
}

function narrowTerm(rule: i32, place: i32, mask: i32): bool {
  return narrow(program[rule + CELLS + place], turn(rule, place, mask));
}

function enforceBounds(rule: i32, places: i32, needed: i32): bool {
  let above = needed;
  let below = -needed;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = termAt(rule, ctz(left));
    above -= ctz(mask) + 1;
    below += 32 - clz(mask);
  }
  if ((above | below) < 0) return false;
  if (min(above, below) >= side - 1) return true;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = termAt(rule, ctz(left));
    const kept = mask & (((mask & -mask) << (min(above, side) + 1)) - 1) & (-1 << max(0, 31 - clz(mask) - below));
    if (kept !== mask && !narrowTerm(rule, ctz(left), kept)) return false;
  }
  return true;
}

/** For each value of the first of three cells, the last two are a pair: one's candidates, mirrored, are the other's. */
function enforceExactly(rule: i32, places: i32, needed: i32): bool {
  const hasFirst = 2 - popcnt(places);
  const placeFirst = ctz(places);
  const placeA = ctz(places & (places + hasFirst));
  const placeB = 31 - clz(places);
  const clashes = rule + CELLS + program[rule + LENGTH];
  const pairClashes = (program[clashes + placeA] >> placeB) & 1;
  const firstClashesWithA = hasFirst & -((program[clashes + placeFirst] >> placeA) & 1);
  const firstClashesWithB = hasFirst & -((program[clashes + placeFirst] >> placeB) & 1);
  const firsts = select(termAt(rule, placeFirst), 1, hasFirst);
  const a = termAt(rule, placeA);
  const b = termAt(rule, placeB);
  let keptFirst = 0;
  let keptA = 0;
  let keptB = 0;
  for (let left = firsts; left !== 0; left &= left - 1) {
    const first = left & -left;
    const sum = min(max(needed - (hasFirst & (ctz(first) + 1)), 1), 2 * side + 1);
    const half = (pairClashes & ~sum) << ((sum >> 1) - 1);
    const partners = rotl(mirrored[b & ~(first & firstClashesWithB)], sum - side - 1);
    const fitting = a & partners & ~half & ~(first & firstClashesWithA);
    keptFirst |= select(first, 0, fitting);
    keptA |= fitting;
    keptB |= rotr(fitting, sum - side - 1);
  }
  keptB = mirrored[keptB];
  if (((keptFirst ^ firsts) | (keptA ^ a) | (keptB ^ b)) === 0) return true;
  if (keptA === 0) return false;
  if (keptFirst !== firsts) narrowTerm(rule, placeFirst, keptFirst);
  if (keptA !== a) narrowTerm(rule, placeA, keptA);
  if (keptB !== b) narrowTerm(rule, placeB, keptB);
  return true;
}
