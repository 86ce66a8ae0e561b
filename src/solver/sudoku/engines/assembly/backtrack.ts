// Backtracking with constraint propagation, for any Sudoku up to side 16. ../backtrack.ts describes the program that it runs.
// In order: the state, the propagators for sums and units, the choice of cell, restarts, and the search.
import { Shorts, Table } from '../../../core/assembly/table';

export const PROGRAM_LENGTH: i32 = 1 << 14;
export const program = changetype<Table<i32>>(memory.data(4 << 14, 16));

/** The fields of the program's header, and of a rule. */
const SIDE = 0;
const EQUATIONS = 1;
const RULES = 2;
const RULE_STARTS = 3;
const PEERS = 4;
const FIRST_MASKS = 5;
const IS_DISTINCT = 0;
const TOTAL = 1;
const ADDED = 2;
const LENGTH = 3;
const CELLS = 4;

/** The candidates of each cell, as bits from index 1 up. Past the last cell they are zero. */
const masks = changetype<Shorts>(memory.data(2 * 256, 16));
/** By equation: a bit for each of its cells that is open, and from bit 16 up, what those must add up to. */
const remainders = changetype<Table<i32>>(memory.data(4 * 256, 16));
/** A bit for each rule that has yet to see a change. */
const pending = changetype<Table<i32>>(memory.data(32, 16));
/** For each cell, such bits: the rules to wake when it loses a candidate, and when it is solved. */
const watchers: usize = memory.data(256 * 64, 16);
/** Cells left with one candidate, which their peers and equations have yet to hear of. Entry 0 says how many. */
const solved = changetype<Table<i32>>(memory.data(4 * 260, 16));
/** By cell: the values that `removeLost` takes from it. */
const lost = changetype<Shorts>(memory.data(2 * 256, 16));
/** By byte: a vector with a lane of ones for each of its bits. */
const lanes = changetype<Shorts>(memory.data(256 * 16, 16));

export function prepareLanes(): void {
  for (let lane = 0; lane < 256 * 8; lane++) lanes[lane] = -((lane >> (3 + (lane & 7))) & 1);
}

function ruleAt(number: i32): i32 {
  return program[program[RULE_STARTS] + number];
}

function area(): i32 {
  return program[SIDE] * program[SIDE];
}

/** The address of a cell's peers, which are a bit each. */
function peersOf(cell: i32): usize {
  return changetype<usize>(program) + 4 * program[PEERS] + 32 * cell;
}

/** Of the eight cells from `first` on, a lane of ones for each that is among some peers. */
function peerLanes(peers: usize, first: i32): v128 {
  return lanes.vector(8 * i32(load<u8>(peers + (first >> 3))));
}

/** Gives a cell fewer candidates than it had. False if that is none. */
function narrow(cell: i32, mask: i32): bool {
  const isSolved = i32((mask & (mask - 1)) === 0);
  const count = solved[0];
  masks[cell] = mask;
  solved[count + 1] = cell;
  solved[0] = count + isSolved;
  const woken = watchers + 64 * cell + 32 * isSolved;
  const bits = changetype<usize>(pending);
  v128.store(bits, v128.or(v128.load(bits), v128.load(woken)));
  v128.store(bits, v128.or(v128.load(bits, 16), v128.load(woken, 16)), 16);
  return mask !== 0;
}

/** False if that leaves a cell with nothing. */
function removeLost(): bool {
  const end = area();
  for (let base = 0; base < end; base += 64) {
    let hit: u64 = 0;
    for (let first = base, last = min(end, base + 64); first < last; first += 16) {
      const spared = i8x16.narrow_i16x8_s(isSpared(first), isSpared(first + 8));
      hit |= u64(i8x16.bitmask(spared) ^ 0xffff) << first;
    }
    for (; hit !== 0; hit &= hit - 1) {
      const cell = base + i32(ctz(hit));
      if (!inline.always(narrow(cell, masks[cell] & ~lost[cell]))) return false;
    }
  }
  return true;
}

function isSpared(first: i32): v128 {
  return i16x8.eq(v128.and(masks.vector(first), lost.vector(first)), i16x8.splat(0));
}

/** Gives each of some values to the one cell of a rule that may hold it. False if a cell would get two. */
function placeHidden(rule: i32, hidden: i32): bool {
  for (let at = rule + CELLS, end = at + program[rule + LENGTH]; at < end; at++) {
    const own = masks[program[at]] & hidden;
    if (own === 0 || own === masks[program[at]]) continue;
    if (popcnt(own) > 1) return false;
    narrow(program[at], own);
  }
  return true;
}

// Cells that differ hold one of the sets that have their size and their sum. A value that is in no set that fits is
// removed, and one that is in all of them is required.

/** The side that the tables of sets were made for. */
let side = 0;
/** More than any sum of different indexes. */
const SUMS = 137;

/** Every set of indexes, in order of its key, which is its size times SUMS plus its sum, and where each key starts. */
const sets = changetype<Shorts>(memory.data(2 << 16, 16));
const setStarts = changetype<Table<i32>>(memory.data(4 * (17 * 137 + 1), 16));
/** A cache for `combine`: 4,096 questions, each with its answer. */
const known = changetype<Table<i32>>(memory.data(8 * 4096, 16));

function keyOf(set: i32): i32 {
  let key = 0;
  for (let left = set; left !== 0; left &= left - 1) key += SUMS + ctz(left) + 1;
  return key;
}

function prepareCombinations(): void {
  for (let key = 0; key <= 17 * SUMS; key++) setStarts[key] = 0;
  for (let set = 1; set < 1 << side; set++) setStarts[keyOf(set)] += 1;
  for (let key = 1; key <= 17 * SUMS; key++) setStarts[key] += setStarts[key - 1];
  for (let set = 1; set < 1 << side; set++) {
    setStarts[keyOf(set)] -= 1;
    sets[setStarts[keyOf(set)]] = set;
  }
}

/** For the open cells of a rule, which are the bits of `places`. False if no set fits them. */
function enforceCombinations(rule: i32, places: i32, needed: i32): bool {
  if (u32(needed) >= u32(SUMS)) return false;
  let union = 0;
  let twice = 0;
  for (let left = places; left !== 0; left &= left - 1) {
    const mask = masks[program[rule + CELLS + ctz(left)]];
    twice |= union & mask;
    union |= mask;
  }
  const both = combine(SUMS * popcnt(places) + needed, union);
  const possible = both & 0xffff;
  const required = both >>> 16;
  if (possible === 0) return false;
  for (let left = possible === union ? 0 : places; left !== 0; left &= left - 1) {
    const cell = program[rule + CELLS + ctz(left)];
    if ((masks[cell] & ~possible) !== 0 && !narrow(cell, masks[cell] & possible)) return false;
  }
  if ((required & ~twice) !== 0 && !placeHidden(rule, required & ~twice)) return false;
  return (required & twice) === 0 || lock(rule, places, required & twice);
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

/** Locked candidates: a required value is lost to each cell that is a peer of all its places. */
function lock(rule: i32, places: i32, required: i32): bool {
  const end = area();
  for (let first = 0; first < end; first += 8) lost.setVector(first, i16x8.splat(i16(required)));
  for (let left = places; left !== 0; left &= left - 1) {
    const cell = program[rule + CELLS + ctz(left)];
    const peers = peersOf(cell);
    const absent = i16x8.splat(i16(~masks[cell]));
    for (let first = 0; first < end; first += 8) {
      lost.setVector(first, v128.and(lost.vector(first), v128.or(absent, peerLanes(peers, first))));
    }
  }
  return removeLost();
}

// Removes the candidates that an equation rules out. A cell that is subtracted is mirrored, with each index i turned
// into side + 1 - i, which makes it one to add. Up to three open cells are checked exactly, and more by their bounds.

/** No equation can reach this total, and it leaves room in a remainder. */
const MAX_TOTAL = 1000;
/** Room in `terms` for one cell. */
const ROW = 260;

const mirrored = changetype<Shorts>(memory.data(2 << 16, 16));
/** By cell: how many equations have it. Then for each, its number, plus 256 if it subtracts, and the cell's bit above 16. */
const terms = changetype<Table<i32>>(memory.data(4 * ROW * 256, 16));

function prepareTables(): void {
  side = program[SIDE];
  for (let set = 1; set < 1 << side; set++) mirrored[set] = mirrored[set & (set - 1)] | (1 << (side - 1 - ctz(set)));
  prepareCombinations();
}

function startSums(): void {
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
function subtractFromSums(cell: i32): void {
  const plain = (ctz(masks[cell]) + 1) << 16;
  const turned = ((side + 1) << 16) - plain;
  for (let at = ROW * cell + 1, end = at + terms[ROW * cell]; at < end; at++) {
    const term = terms[at];
    remainders[term & 255] -= select(turned, plain, term & 256) + (term >>> 16);
  }
}

/** False if the equation cannot hold. */
function enforceSum(number: i32, rule: i32): bool {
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

/** Bounds consistency: `above` is how far the total is above the least sum, and `below` how far below the greatest. */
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
    const notTooHigh = ((mask & -mask) << (min(above, side) + 1)) - 1;
    const notTooLow = -1 << max(0, 31 - clz(mask) - below);
    const kept = mask & notTooHigh & notTooLow;
    if (kept !== mask && !narrowTerm(rule, ctz(left), kept)) return false;
  }
  return true;
}

/** For each value of the first of three cells, the last two are a pair: one's candidates, mirrored, are the other's. */
function enforceExactly(rule: i32, places: i32, needed: i32): bool {
  // All ones with three cells, and 0 with two. The `Differs` values are masks too, which spares branches.
  const hasFirst = 2 - popcnt(places);
  const placeFirst = ctz(places);
  const placeA = ctz(places & (places + hasFirst));
  const placeB = 31 - clz(places);
  const mustDiffer = rule + CELLS + program[rule + LENGTH];
  const pairDiffers = (program[mustDiffer + placeA] >> placeB) & 1;
  const firstDiffersFromA = hasFirst & -((program[mustDiffer + placeFirst] >> placeA) & 1);
  const firstDiffersFromB = hasFirst & -((program[mustDiffer + placeFirst] >> placeB) & 1);
  const firsts = select(termAt(rule, placeFirst), 1, hasFirst);
  const a = termAt(rule, placeA);
  const b = termAt(rule, placeB);
  let keptFirst = 0;
  let keptA = 0;
  let keptB = 0;
  for (let left = firsts; left !== 0; left &= left - 1) {
    const first = left & -left;
    const sum = min(max(needed - (hasFirst & (ctz(first) + 1)), 1), 2 * side + 1);
    // The value that both of the pair would take, if they must differ.
    const half = (pairDiffers & ~sum) << ((sum >> 1) - 1);
    const partners = rotl(mirrored[b & ~(first & firstDiffersFromB)], sum - side - 1);
    const fitting = a & partners & ~half & ~(first & firstDiffersFromA);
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

// Applies singles and equations until nothing changes.

const NO_CONFLICT = -1;

/** Rules looked at, ever. */
let visits = 0;

/** Returns NO_CONFLICT, or the number of the rule that failed, or one past the last if two peers took one value. */
function propagate(): i32 {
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

/** Takes each solved cell out of its equations, and its value from its peers. False if that empties a cell. */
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

// Chooses the cell to split, by weighted degree (dom/wdeg). An equation gains weight each time that it fails, and counts
// for more as its cells run out of candidates, which keeps the search on one part of the grid until that part is settled.

const FIRST_WEIGHT: f32 = 10;
const GROWTH: f32 = 1.0001;
/** An equation with more open cells than this is too far from failing to count. */
const MAX_OPEN: u32 = 5;

const weights = changetype<Table<f32>>(memory.data(4 * 260, 16));
/** By cell: how often a guess there failed at once. */
const failures = changetype<Table<f32>>(memory.data(4 * 256, 16));
const scores = changetype<Table<f32>>(memory.data(4 * 256, 16));
/** The equations that count. */
const near = changetype<Table<i32>>(memory.data(4 * 260, 16));
/** By number of candidates: four times its logarithm to base 2. */
const FREEDOM = changetype<Table<i32>>(
  memory.data<i32>([0, 0, 4, 6, 8, 9, 10, 11, 12, 13, 13, 14, 14, 15, 15, 16, 16]),
);

/** What a conflict adds. It grows, so that recent conflicts count for more. */
let increment: f32 = 1;

function resetWeights(): void {
  increment = 1;
  for (let index = 0; index < 256; index++) {
    weights[index] = FIRST_WEIGHT;
    failures[index] = 1;
  }
}

function noteConflict(rule: i32, guessed: i32): void {
  weights[rule] += increment;
  failures[guessed] += increment;
  increment *= GROWTH;
  if (increment < 1e6) return;
  for (let index = 0; index < 256; index++) {
    weights[index] = weights[index] / increment + 1e-3;
    failures[index] = failures[index] / increment + 1e-3;
  }
  increment = 1;
}

/** Returns -1 if every cell is solved. */
function chooseCell(): i32 {
  for (let first = 0, end = area(); first < end; first += 4) scores.setVector(first, f32x4.splat(1e-9));
  let count = 0;
  for (let number = 0, end = program[EQUATIONS]; number < end; number++) {
    near[count] = number;
    count += i32(u32(popcnt(remainders[number] & 0xffff) - 1) < MAX_OPEN);
  }
  for (let index = 0; index < count; index++) {
    const number = near[index];
    const cells = ruleAt(number) + CELLS;
    const open = remainders[number] & 0xffff;
    let freedom = 0;
    for (let left = open; left !== 0; left &= left - 1) freedom += FREEDOM[popcnt(masks[program[cells + ctz(left)]])];
    const share = weights[number] / f32(freedom * freedom * freedom);
    for (let left = open; left !== 0; left &= left - 1) scores[program[cells + ctz(left)]] += share;
  }
  return bestCell();
}

/** Positive floats order as their bits do, so the lowest byte of a score can name its cell, counting down from 255. */
function bestCell(): i32 {
  let best = i32x4.splat(-1);
  let names = i32x4(255, 254, 253, 252);
  for (let first = 0, end = area(); first < end; first += 4) {
    const counts = i32x4.extend_low_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(masks.vector(first))));
    const urgency = f32x4.mul(scores.vector(first), f32x4.sqrt(failures.vector(first)));
    const score = f32x4.div(urgency, f32x4.convert_i32x4_s(counts));
    const named = v128.or(i32x4.shl(i32x4.shr_u(score, 8), 8), names);
    best = i32x4.max_s(best, v128.or(named, i32x4.lt_s(counts, i32x4.splat(2))));
    names = i32x4.sub(names, i32x4.splat(4));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const top = max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return top < 0 ? -1 : ~top & 255;
}

// Restarts. The first guesses are made before any conflict has shown which equations matter, and bad ones can triple a
// proof. So now and then the search estimates the size of its tree, from the share that it has closed, and starts again
// if that dwarfs all the work so far. It stops doing so at the first solution, which it would otherwise find twice.

const FIRST_CHECK: f64 = 100;
const CHECK_GROWTH: f64 = 1.1;
const RESTART_RATIO: f64 = 10;

let conflicts: f64 = 0;
/** Since the last restart: the conflicts, and the share of the tree that they closed. */
let recent: f64 = 0;
let closed: f64 = 0;
let nextCheck: f64 = 0;

function resetRestarts(): void {
  conflicts = recent = closed = 0;
  nextCheck = FIRST_CHECK;
}

function stopRestarts(): void {
  nextCheck = Infinity;
}

/** Counts a conflict that came after so many splits. */
function shouldRestart(splits: i32): bool {
  conflicts++;
  recent++;
  closed += powerOfHalf(splits);
  if (recent < nextCheck) return false;
  nextCheck *= CHECK_GROWTH;
  if (recent <= RESTART_RATIO * conflicts * closed) return false;
  recent = closed = 0;
  return true;
}

function powerOfHalf(exponent: i32): f64 {
  return reinterpret<f64>(i64(max(0, 1023 - exponent)) << 52);
}

// The search. Each guess keeps the lower half of one cell's candidates.

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const MASK_BYTES = 2 * 256;
const FRAME = MASK_BYTES + 4 * 256;

export const solution: usize = memory.data(256, 16);
/** By depth, for the guess made there: the masks and remainders before it. A cell is halved at most 4 times. */
const saved: usize = memory.data(1024 * FRAME, 16);
/** Its cell, the candidates that it left out, and `splits` after it. */
const guessed = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const leftOut = changetype<Table<i32>>(memory.data(4 * 1024, 16));
const splitsAt = changetype<Table<i32>>(memory.data(4 * 1024, 16));

/** Negative once the search is over. */
let depth = 0;
/** The guesses on the way here, with those whose second half this is. */
let splits = 0;
let lastGuessed = 0;
/** Roughly, the rules looked at by the last call of `advanceSearch`. */
export let effort = 0;

export function startSearch(): void {
  startSums();
  resetWeights();
  resetRestarts();
  forgetChanges();
  memory.fill(watchers, 0, 64 * side * side);
  for (let number = 0; number < program[RULES]; number++) {
    const rule = ruleAt(number);
    for (let at = rule + CELLS; at < rule + CELLS + program[rule + LENGTH]; at++) {
      const bits = changetype<Table<i32>>(watchers + 64 * program[at]);
      // Where values may repeat, little follows until a cell is solved.
      bits[number >> 5] |= program[rule + IS_DISTINCT] << number;
      bits[8 + (number >> 5)] |= 1 << number;
    }
    pending[number >> 5] |= 1 << number;
  }
  memory.fill(changetype<usize>(masks), 0, MASK_BYTES);
  depth = 0;
  splits = 0;
  lastGuessed = 0;
  for (let cell = 0; cell < side * side; cell++) if (!narrow(cell, program[FIRST_MASKS + cell])) depth = -1;
}

/** Searches until the next solution, which it leaves in `solution`, or until it has made about so much effort. */
export function advanceSearch(maxEffort: i32): i32 {
  for (effort = 0; depth >= 0; ) {
    if (effort >= maxEffort) return PAUSED;
    const before = visits;
    const conflict = propagate();
    effort += 2 + (program[EQUATIONS] >> 3) + visits - before;
    const cell = conflict === NO_CONFLICT ? chooseCell() : -1;
    if (cell >= 0) {
      guess(cell);
    } else if (conflict !== NO_CONFLICT) {
      noteConflict(conflict, lastGuessed);
      if (shouldRestart(splits) && depth > 0) restart();
      else backtrack();
    } else {
      for (let each = 0; each < area(); each++) store<u8>(solution + each, ctz(masks[each]) + 1);
      backtrack();
      stopRestarts();
      return FOUND;
    }
  }
  return EXHAUSTED;
}

function guess(cell: i32): void {
  let upper = masks[cell];
  for (let count = (popcnt(upper) + 1) >> 1; count > 0; count--) upper &= upper - 1;
  copy(changetype<usize>(masks), saved + FRAME * depth, 2 * area());
  copy(changetype<usize>(remainders), saved + FRAME * depth + MASK_BYTES, 4 * program[EQUATIONS]);
  splitsAt[depth] = ++splits;
  guessed[depth] = cell;
  leftOut[depth++] = upper;
  lastGuessed = cell;
  narrow(cell, masks[cell] ^ upper);
}

function backtrack(): void {
  if (--depth < 0) return;
  restore();
  splits = splitsAt[depth];
  lastGuessed = guessed[depth];
  narrow(lastGuessed, leftOut[depth]);
}

/** What was refuted at the top stays refuted. */
function restart(): void {
  depth = 0;
  splits = 0;
  restore();
}

function restore(): void {
  forgetChanges();
  copy(saved + FRAME * depth, changetype<usize>(masks), 2 * area());
  copy(saved + FRAME * depth + MASK_BYTES, changetype<usize>(remainders), 4 * program[EQUATIONS]);
}

function copy(from: usize, to: usize, bytes: i32): void {
  for (let offset = 0; offset < bytes; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

function forgetChanges(): void {
  solved[0] = 0;
  for (let word = 0; word < 8; word++) pending[word] = 0;
}
