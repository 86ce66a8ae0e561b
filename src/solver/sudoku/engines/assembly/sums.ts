// Linear sums. A short one whose weights are 1 and -1 is an equation, which is followed closely. Others go by bounds.
import { Shorts, Table } from '../../../core/assembly/table';
import {
  addPropagator,
  area,
  arePeers,
  confine,
  Kind,
  masks,
  narrow,
  Propagator,
  reserve,
  restrict,
  side,
} from './grid';

// Cells that differ hold one of the sets that have their size and their sum. A value that is in no set that fits is
// removed, and one that is in all of them is required.

/** More than any sum of different indexes. */
const SUMS = 137;

/** Every set of indexes, in order of its key, which is its size times SUMS plus its sum, and where each key starts. */
const sets = changetype<Shorts>(memory.data(2 << 16, 16));
const setStarts = changetype<Table<i32>>(memory.data(4 * (17 * 137 + 1), 16));
/** A cache for `combine`: 4,096 questions, each with its answer. */
const known = changetype<Table<i32>>(memory.data(8 * 4096, 16));

/** By set: its sum, and the set with each index i turned into side + 1 - i. */
const totals = changetype<Shorts>(memory.data(2 << 16, 16));
const mirrored = changetype<Shorts>(memory.data(2 << 16, 16));
/** The side that these tables were made for. */
let preparedSide = 0;

function keyOf(set: i32): i32 {
  return SUMS * popcnt(set) + totals[set];
}

function prepareSets(): void {
  if (preparedSide === side) return;
  preparedSide = side;
  for (let set = 1; set < 1 << side; set++) {
    mirrored[set] = mirrored[set & (set - 1)] | (1 << (side - 1 - ctz(set)));
    totals[set] = totals[set & (set - 1)] + ctz(set) + 1;
  }
  for (let key = 0; key <= 17 * SUMS; key++) setStarts[key] = 0;
  for (let set = 1; set < 1 << side; set++) setStarts[keyOf(set)] += 1;
  for (let key = 1; key <= 17 * SUMS; key++) setStarts[key] += setStarts[key - 1];
  for (let set = 1; set < 1 << side; set++) {
    setStarts[keyOf(set)] -= 1;
    sets[setStarts[keyOf(set)]] = set;
  }
}

/** Of the sets with a key that lie within `union`: the values in any, and from bit 16 up, those in all. */
function combine(key: i32, union: i32): i32 {
  const question = (key << 16) | union;
  const slot = 2 * ((question * 0x2c1b3c6d) >>> 20);
  if (known[slot] === question) return known[slot + 1];
  let possible = 0;
  let required = -1;
  for (let at = setStarts[key], end = setStarts[key + 1]; at < end; at++) {
    const fits = -i32((sets[at] & ~union) === 0);
    possible |= sets[at] & fits;
    required &= sets[at] | ~fits;
  }
  known[slot] = question;
  known[slot + 1] = (required << 16) | possible;
  return known[slot + 1];
}

function unionOf(cells: Table<i32>, places: i32): i32 {
  let union = 0;
  for (let left = places; left !== 0; left &= left - 1) union |= masks[cells[ctz(left)]];
  return union;
}

/** Cells that differ add up to between `least` and `most`. False if no set fits them. */
function enforceCombinations(cells: Table<i32>, places: i32, least: i32, most: i32): bool {
  const union = unionOf(cells, places);
  let possible = 0;
  let required = union;
  for (let total = max(least, 0), last = min(most, SUMS - 1); total <= last; total++) {
    const both = combine(SUMS * popcnt(places) + total, union);
    possible |= both & 0xffff;
    required &= both >>> 16;
    if (possible === union && required === 0) return true;
  }
  return possible !== 0 && confine(cells, places, possible, required);
}

// In an equation, a cell that is subtracted is mirrored, which makes it a term to add. Its `data` has, for each place, a
// bit for each other that has the same sign and must differ.

const MAX_EQUATIONS = 256;
const MAX_TERMS = 16;
/** No equation can reach this total, and it leaves room in a remainder. */
const MAX_TOTAL = 1000;
/** Room in `terms` for one cell. */
const ROW = 260;

export const equations = changetype<Table<Propagator>>(memory.data(4 * 256, 16));
export let equationCount = 0;
/** By equation: a bit for each of its cells that is open, and from bit 16 up, what those must add up to. */
export const remainders = changetype<Table<i32>>(memory.data(4 * 256, 16));
/** By cell: how many equations have it. Then for each, its number, plus 256 if it subtracts, and the cell's bit above 16. */
const terms = changetype<Table<i32>>(memory.data(4 * ROW * 256, 16));

export function clearSums(): void {
  equationCount = 0;
  for (let cell = 0; cell < area; cell++) terms[ROW * cell] = 0;
}

export function fitsEquation(length: i32): bool {
  return length <= MAX_TERMS && equationCount < MAX_EQUATIONS;
}

/** The first `added` cells, less the others, come to `total`. All peers must be known by now. */
export function addEquation(cells: Table<i32>, length: i32, added: i32, total: i32, isImplied: bool): Propagator {
  prepareSets();
  const sum = addPropagator(Kind.Equation, cells, length);
  const data = reserve(length);
  sum.data = data;
  sum.added = added;
  sum.total = min(max(total + (side + 1) * (length - added), -1), MAX_TOTAL);
  sum.number = equationCount;
  equations[equationCount++] = sum;
  sum.isDistinct = added === length;
  for (let place = 0; place < length; place++) {
    const isAdded = place < added;
    let differing = 0;
    for (let other = isAdded ? 0 : added, end = isAdded ? added : length; other < end; other++) {
      differing |= i32(arePeers(cells[place], cells[other])) << other;
    }
    data[place] = differing;
    if (popcnt(differing) < length - 1) sum.isDistinct = false;
    const row = ROW * cells[place];
    terms[row] += 1;
    terms[row + terms[row]] = sum.number | (i32(!isAdded) << 8) | (0x10000 << place);
  }
  // Where values may repeat, little follows from the 45 rule until a cell is solved.
  sum.isLazy = isImplied && !sum.isDistinct;
  return sum;
}

export function cellsInEquations(): i32 {
  let count = 0;
  for (let cell = 0; cell < area; cell++) count += i32(terms[ROW * cell] > 0);
  return count;
}

export function startSums(): void {
  for (let number = 0; number < equationCount; number++) {
    remainders[number] = (equations[number].total << 16) | ((1 << equations[number].length) - 1);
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

/** False if the equation cannot hold. Up to three open cells are checked exactly, and more by their bounds. */
export function enforceEquation(sum: Propagator): bool {
  const needed = remainders[sum.number] >> 16;
  const places = remainders[sum.number] & 0xffff;
  const count = popcnt(places);
  if (count === 0) return needed === 0;
  if (count === 1) return enforceBounds(sum, places, needed);
  if (!(count <= 3 ? enforceExactly(sum, places, needed) : enforceBounds(sum, places, needed))) return false;
  return !sum.isDistinct || enforceCombinations(sum.cells, places, needed, needed);
}

/** Turns the candidates of a cell into those of its term, and back. */
function turn(sum: Propagator, place: i32, mask: i32): i32 {
  return select(mask, mirrored[mask], place < sum.added);
}

function termAt(sum: Propagator, place: i32): i32 {
  return turn(sum, place, masks[sum.cells[place]]);
}

function narrowTerm(sum: Propagator, place: i32, mask: i32): bool {
  return narrow(sum.cells[place], turn(sum, place, mask));
}

/** Bounds consistency: `above` is how far the total is above the least sum, and `below` how far below the greatest. */
function enforceBounds(sum: Propagator, places: i32, needed: i32): bool {
  let above = needed;
  let below = -needed;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = termAt(sum, ctz(left));
    above -= ctz(mask) + 1;
    below += 32 - clz(mask);
  }
  if ((above | below) < 0) return false;
  if (min(above, below) >= side - 1) return true;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = termAt(sum, ctz(left));
    const notTooHigh = ((mask & -mask) << (min(above, side) + 1)) - 1;
    const notTooLow = -1 << max(0, 31 - clz(mask) - below);
    const kept = mask & notTooHigh & notTooLow;
    if (kept !== mask && !narrowTerm(sum, ctz(left), kept)) return false;
  }
  return true;
}

/** For each value of the first of three cells, the last two are a pair: one's candidates, mirrored, are the other's. */
function enforceExactly(sum: Propagator, places: i32, needed: i32): bool {
  // All ones with three cells, and 0 with two. The `Differs` values are masks too, which spares branches.
  const hasFirst = 2 - popcnt(places);
  const placeFirst = ctz(places);
  const placeA = ctz(places & (places + hasFirst));
  const placeB = 31 - clz(places);
  const mustDiffer = sum.data;
  const pairDiffers = (mustDiffer[placeA] >> placeB) & 1;
  const firstDiffersFromA = hasFirst & -((mustDiffer[placeFirst] >> placeA) & 1);
  const firstDiffersFromB = hasFirst & -((mustDiffer[placeFirst] >> placeB) & 1);
  const firsts = select(termAt(sum, placeFirst), 1, hasFirst);
  const a = termAt(sum, placeA);
  const b = termAt(sum, placeB);
  let keptFirst = 0;
  let keptA = 0;
  let keptB = 0;
  for (let left = firsts; left !== 0; left &= left - 1) {
    const first = left & -left;
    const rest = min(max(needed - (hasFirst & (ctz(first) + 1)), 1), 2 * side + 1);
    // The value that both of the pair would take, if they must differ.
    const half = (pairDiffers & ~rest) << ((rest >> 1) - 1);
    const partners = rotl(mirrored[b & ~(first & firstDiffersFromB)], rest - side - 1);
    const fitting = a & partners & ~half & ~(first & firstDiffersFromA);
    keptFirst |= select(first, 0, fitting);
    keptA |= fitting;
    keptB |= rotr(fitting, rest - side - 1);
  }
  keptB = mirrored[keptB];
  if (((keptFirst ^ firsts) | (keptA ^ a) | (keptB ^ b)) === 0) return true;
  if (keptA === 0) return false;
  if (keptFirst !== firsts) narrowTerm(sum, placeFirst, keptFirst);
  if (keptA !== a) narrowTerm(sum, placeA, keptA);
  if (keptB !== b) narrowTerm(sum, placeB, keptB);
  return true;
}

// A sum of any length and weights is cut into cliques: cells that have one weight, and differ. Three such cells make at
// least 6, and not 3. Its cells stand clique by clique, and its `data` has the size and the weight of each.

const cliques = changetype<Table<i32>>(memory.data(8 * 256, 16));
const sortedCells = changetype<Table<i32>>(memory.data(4 * 256, 16));
let cliqueCount = 0;
/** By place, among 64 at a time: those that may share its clique. */
const fellows = changetype<Table<u64>>(memory.data(8 * 64, 16));
/** Of the sum last measured, on an empty grid: how far its total is above its least, and below its most. */
export let slackAbove = 0;
export let slackBelow = 0;

export function measureSlack(cells: Table<i32>, weights: Table<i32>, length: i32, total: i32): void {
  slackAbove = total;
  slackBelow = -total;
  cliqueCount = 0;
  for (let base = 0, sorted = 0; base < length; base += 64) {
    const count = min(64, length - base);
    for (let place = 0; place < count; place++) {
      let own: u64 = 0;
      for (let other = 0; other < count; other++) {
        own |=
          u64(weights[base + place] === weights[base + other] && arePeers(cells[base + place], cells[base + other])) <<
          other;
      }
      fellows[place] = own;
    }
    for (let left = u64(-1) >> (64 - count); left !== 0; cliqueCount++) {
      const clique = largeClique(left);
      const size = i32(popcnt(clique));
      const weight = weights[base + i32(ctz(clique))];
      const least = (size * (size + 1)) >> 1;
      slackAbove -= weight * (weight > 0 ? least : size * (side + 1) - least);
      slackBelow += weight * (weight < 0 ? least : size * (side + 1) - least);
      cliques[2 * cliqueCount] = size;
      cliques[2 * cliqueCount + 1] = weight;
      for (let rest = clique; rest !== 0; rest &= rest - 1) sortedCells[sorted++] = cells[base + i32(ctz(rest))];
      left ^= clique;
    }
  }
}

/** The largest that is found by growing one from each place, always by the fellow that leaves most to choose from. */
function largeClique(places: u64): u64 {
  let best: u64 = 0;
  for (let seeds = places; seeds !== 0; seeds &= (seeds - 1) & ~best) {
    let clique = seeds & -seeds;
    for (let fitting = places & fellows[i32(ctz(seeds))]; fitting !== 0 && popcnt(clique) < u64(side); ) {
      let choice = 0;
      for (let left = fitting; left !== 0; left &= left - 1) {
        const place = i32(ctz(left));
        choice = max(choice, (i32(popcnt(fitting & fellows[place])) << 6) | place);
      }
      clique |= u64(1) << choice;
      fitting &= fellows[choice & 63];
    }
    if (popcnt(clique) > popcnt(best)) best = clique;
  }
  return best;
}

/** One that `isSpare` is left out if no two of its cells share a clique. */
export function addCliqueSum(
  cells: Table<i32>,
  weights: Table<i32>,
  length: i32,
  total: i32,
  isSpare: bool = false,
): void {
  prepareSets();
  measureSlack(cells, weights, length, total);
  if (isSpare && cliqueCount === length) return;
  const sum = addPropagator(Kind.CliqueSum, sortedCells, length);
  sum.total = total;
  sum.data = reserve(2 * cliqueCount);
  for (let index = 0; index < 2 * cliqueCount; index++) sum.data[index] = cliques[index];
}

/** For each clique that has open cells: its weight, where it starts with those cells from bit 8 up, and the least and most that they make. */
const opens = changetype<Table<i32>>(memory.data(16 * 257, 16));

export function enforceCliqueSum(sum: Propagator): bool {
  let above = sum.total;
  let below = -sum.total;
  let end = 0;
  for (let index = 0, start = 0; start < sum.length; start += sum.data[index], index += 2) {
    const cells = sum.cells.from(start);
    let open = 0;
    let union = 0;
    let placed = 0;
    for (let place = 0, size = sum.data[index]; place < size; place++) {
      const mask = masks[cells[place]];
      const isOpen = (mask & (mask - 1)) !== 0;
      open |= i32(isOpen) << place;
      union |= select(mask, 0, isOpen);
      placed |= select(0, mask, isOpen);
    }
    // Each cell takes the lowest value, from its own lowest up, that is still free. Adding a bit carries it there.
    let low = union;
    let high = mirrored[union];
    for (let left = open; left !== 0; left &= left - 1) {
      const mask = masks[cells[ctz(left)]];
      const turned = mirrored[mask];
      const lowTaken = (~low + (mask & -mask)) & low;
      const highTaken = (~high + (turned & -turned)) & high;
      if (lowTaken === 0 || highTaken === 0) return false;
      low ^= lowTaken;
      high ^= highTaken;
    }
    const least = totals[union ^ low];
    const most = totals[union ^ mirrored[high]];
    const weight = sum.data[index + 1];
    above -= weight * (totals[placed] + select(least, most, weight > 0));
    below += weight * (totals[placed] + select(most, least, weight > 0));
    opens.setVector(end, i32x4(weight, start | (open << 8), least, most));
    end += open !== 0 ? 4 : 0;
  }
  if ((above | below) < 0) return false;
  for (let at = 0; at < end; at += 4) {
    const weight = opens[at];
    if (abs(weight) * min(side - 1, opens[at + 3] - opens[at + 2]) <= min(above, below)) continue;
    const cells = sum.cells.from(opens[at + 1] & 255);
    const open = opens[at + 1] >> 8;
    const least = max(opens[at + 2], opens[at + 3] - (weight > 0 ? below : above) / abs(weight));
    const most = min(opens[at + 3], opens[at + 2] + (weight > 0 ? above : below) / abs(weight));
    const isAlone = (open & (open - 1)) === 0;
    if (
      !(isAlone
        ? restrict(cells[ctz(open)], (1 << most) - (1 << (least - 1)))
        : enforceCombinations(cells, open, least, most))
    ) {
      return false;
    }
  }
  return true;
}
