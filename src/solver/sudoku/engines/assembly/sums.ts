// Linear sums. A short one whose weights are 1 and -1 is an equation, which is followed closely; any other only by its bounds.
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

// In an equation, a cell that is subtracted is mirrored, which makes it a term to add. Its `data` has, for each place, a
// bit for each other that has the same sign and must differ. Then come its cliques of such places, and a 0.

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
export function addEquation(cells: Table<i32>, length: i32, added: i32, total: i32, isImplied: bool): void {
  if (preparedSide !== side) prepareSets();
  preparedSide = side;
  const sum = addPropagator(Kind.Equation, cells, length);
  const data = reserve(2 * length + 1);
  sum.data = data;
  sum.added = added;
  sum.total = min(max(total + (side + 1) * (length - added), -1), MAX_TOTAL);
  sum.number = equationCount;
  equations[equationCount++] = sum;
  for (let place = 0; place < length; place++) {
    const isAdded = place < added;
    let differing = 0;
    for (let other = isAdded ? 0 : added, end = isAdded ? added : length; other < end; other++) {
      differing |= i32(arePeers(cells[place], cells[other])) << other;
    }
    data[place] = differing;
    const row = ROW * cells[place];
    terms[row] += 1;
    terms[row + terms[row]] = sum.number | (i32(!isAdded) << 8) | (0x10000 << place);
  }
  let at = length;
  for (let left = (1 << length) - 1; left !== 0; left ^= data[at++]) data[at] = largeClique(data, left);
  data[at] = 0;
  sum.isDistinct = added === length && at === length + 1;
  // Where values may repeat, little follows from the 45 rule until a cell is solved.
  sum.isLazy = isImplied && !sum.isDistinct;
}

/** The largest that is found by growing one greedily from each place. */
function largeClique(mustDiffer: Table<i32>, places: i32): i32 {
  let best = 0;
  for (let seeds = places; seeds !== 0; seeds &= (seeds - 1) & ~best) {
    let clique = seeds & -seeds;
    for (let fitting = places & mustDiffer[ctz(seeds)]; fitting !== 0; fitting &= mustDiffer[ctz(fitting)]) {
      clique |= fitting & -fitting;
    }
    if (popcnt(clique) > popcnt(best)) best = clique;
  }
  return best;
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
  if (sum.isDistinct) return enforceCombinations(sum, places, needed, needed);
  return count <= 3 || sum.isLazy || enforceCliques(sum, places, needed);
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

function unionOf(sum: Propagator, places: i32): i32 {
  let union = 0;
  for (let left = places; left !== 0; left &= left - 1) union |= masks[sum.cells[ctz(left)]];
  return turn(sum, ctz(places), union);
}

/** The terms of a clique add up to between `least` and `most`. False if no set fits them. */
function enforceCombinations(sum: Propagator, clique: i32, least: i32, most: i32): bool {
  const union = unionOf(sum, clique);
  let possible = 0;
  let required = union;
  for (let total = max(least, 0), last = min(most, SUMS - 1); total <= last; total++) {
    const both = combine(SUMS * popcnt(clique) + total, union);
    possible |= both & 0xffff;
    required &= both >>> 16;
    if (possible === union && required === 0) return true;
  }
  const place = ctz(clique);
  return possible !== 0 && confine(sum.cells, clique, turn(sum, place, possible), turn(sum, place, required));
}

/** By clique: the least that it can add up to, and the most. */
const leasts = changetype<Table<i32>>(memory.data(4 * 16, 16));
const mosts = changetype<Table<i32>>(memory.data(4 * 16, 16));

/** Bounds that know which cells differ: three cells of one box make at least 6, and not 3. */
function enforceCliques(sum: Propagator, places: i32, needed: i32): bool {
  const cliques = sum.data.from(sum.length);
  let above = needed;
  let below = -needed;
  for (let index = 0; cliques[index] !== 0; index++) {
    const clique = cliques[index] & places;
    if (clique === 0) continue;
    const union = unionOf(sum, clique);
    // Each term takes the lowest value, from its own lowest up, that is still free. Adding a bit carries it there.
    let low = union;
    let high = mirrored[union];
    for (let left = clique; left !== 0; left &= left - 1) {
      const mask = termAt(sum, ctz(left));
      const turned = mirrored[mask];
      const lowTaken = (~low + (mask & -mask)) & low;
      const highTaken = (~high + (turned & -turned)) & high;
      if (lowTaken === 0 || highTaken === 0) return false;
      low ^= lowTaken;
      high ^= highTaken;
    }
    leasts[index] = totals[union ^ low];
    mosts[index] = totals[union ^ mirrored[high]];
    above -= leasts[index];
    below += mosts[index];
  }
  if ((above | below) < 0) return false;
  if (min(above, below) >= side - 1) return true;
  for (let index = 0; cliques[index] !== 0; index++) {
    const clique = cliques[index] & places;
    if (clique === 0 || mosts[index] - leasts[index] <= min(above, below)) continue;
    const least = max(leasts[index], mosts[index] - below);
    if (!enforceCombinations(sum, clique, least, min(mosts[index], leasts[index] + above))) return false;
  }
  return true;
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

/** Its `data` is the weights. */
export function enforceWeightedSum(sum: Propagator): bool {
  let above = sum.total;
  let below = -sum.total;
  for (let place = 0; place < sum.length; place++) {
    const mask = masks[sum.cells[place]];
    const lowest = sum.data[place] * (ctz(mask) + 1);
    const highest = sum.data[place] * (32 - clz(mask));
    above -= min(lowest, highest);
    below += max(lowest, highest);
  }
  if ((above | below) < 0) return false;
  for (let place = 0; place < sum.length; place++) {
    const weight = sum.data[place];
    const mask = masks[sum.cells[place]];
    if (abs(weight) * side <= min(above, below)) continue;
    const rise = min((weight > 0 ? above : below) / abs(weight), side);
    const fall = (weight > 0 ? below : above) / abs(weight);
    const allowed = (((mask & -mask) << (rise + 1)) - 1) & (-1 << max(0, 31 - clz(mask) - fall));
    if (!restrict(sum.cells[place], allowed)) return false;
  }
  return true;
}
