// Constraints that follow from the stated ones, and prune where those alone do not.
import { Table } from '../../../core/assembly/table';
import { area, hasRoom, side } from './grid';
import { addCliqueSum, addEquation, fitsEquation, measureSlack, slackAbove, slackBelow } from './sums';

/** A set of cells, with what their values add up to. */
@unmanaged
class Piece {
  a: u64;
  b: u64;
  c: u64;
  d: u64;
  total: i32;
  size: i32;
}

const PIECE_BYTES = 48;

function pieceAt(list: usize, index: i32): Piece {
  return changetype<Piece>(list + PIECE_BYTES * index);
}

function setPiece(piece: Piece, cells: Table<i32>, length: i32, total: i32): void {
  const words = changetype<Table<u64>>(clear(piece));
  for (let place = 0; place < length; place++) words[cells[place] >> 6] |= u64(1) << cells[place];
  piece.total = total;
  piece.size = length;
}

function overlap(x: Piece, y: Piece): i32 {
  const low = popcnt(x.a & y.a) + popcnt(x.b & y.b);
  return i32(area <= 128 ? low : low + popcnt(x.c & y.c) + popcnt(x.d & y.d));
}

/** Adds to one piece another that is clear of it, or with a sign of -1 takes out one that is in it. */
function join(x: Piece, y: Piece, sign: i32): void {
  x.a ^= y.a;
  x.b ^= y.b;
  x.c ^= y.c;
  x.d ^= y.d;
  x.total += sign * y.total;
  x.size += sign * y.size;
}

function clear(piece: Piece): Piece {
  piece.a = piece.b = piece.c = piece.d = 0;
  piece.total = piece.size = 0;
  return piece;
}

const cells = changetype<Table<i32>>(memory.data(4 * 256, 16));

/** Lists in `cells`, from a place on, those of one piece that another lacks. Returns where they end. */
function listCells(piece: Piece, but: Piece, from: i32): i32 {
  let end = from;
  for (let word = 0; 64 * word < area; word++) {
    const own = changetype<Table<u64>>(piece)[word] & ~changetype<Table<u64>>(but)[word];
    for (let left = own; left !== 0; left &= left - 1) cells[end++] = 64 * word + i32(ctz(left));
  }
  return end;
}

const MAX_PIECES = 128;
/** The units, with the rows, the columns and the boxes each as a family of `side`, and then any others. */
const units: usize = memory.data(48 * 128, 16);
const familySizes = changetype<Table<i32>>(memory.data(16, 16));
const BOXES = 2;
const OTHERS = 3;
/** The stated sums that only add. */
const sums: usize = memory.data(48 * 128, 16);
let sumCount = 0;

export function clearPieces(): void {
  sumCount = 0;
  familySizes.setVector(0, i32x4.splat(0));
}

export function noteUnit(unit: Table<i32>, family: i32): void {
  const index = family * side + familySizes[family];
  if (index >= MAX_PIECES) return;
  familySizes[family] += 1;
  setPiece(pieceAt(units, index), unit, side, (side * (side + 1)) >> 1);
}

export function noteSum(terms: Table<i32>, length: i32, total: i32): void {
  if (sumCount < MAX_PIECES && u32(total) <= u32(side * area))
    setPiece(pieceAt(sums, sumCount++), terms, length, total);
}

// The 45 rule. An area of whole units has a known total. Take away some sums that touch it, and the cells left inside,
// less those that stick out, make up the rest.

/** Longer equations cost more than they prune. */
const MAX_CELLS = 7;
const MAX_FOUND = 1024;

/** The area at hand, and the sums that are taken away from it. */
const whole = changetype<Piece>(memory.data(48, 16));
const taken = changetype<Piece>(memory.data(48, 16));
const crossing = changetype<Table<Piece>>(memory.data(4 * 128, 16));
/** For each equation found: its area and the sums taken, and its length. */
const found: usize = memory.data(2 * 48 * 1024, 16);
const lengths = changetype<Table<u8>>(memory.data(1024, 16));
let foundCount = 0;
/** A hash table of the equations' cells. A collision would only lose an equation. */
const seen = changetype<Table<i32>>(memory.data(4 * 2048, 16));
const GOLDEN = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
/** By set of boxes: whether sums tie it together. And by box, those that it is tied to. */
const isClump = changetype<Table<bool>>(memory.data(1 << 16, 16));
const ties = changetype<Table<i32>>(memory.data(4 * 16, 16));

/** From runs of rows and of columns, clumps of a few boxes, and each other unit. The shortest are added first. */
export function addAreaSums(): void {
  if (sumCount === 0) return;
  foundCount = 0;
  memory.fill(changetype<usize>(seen), 0, 4 * 2048);
  for (let family = 0; family <= OTHERS; family++) {
    const size = familySizes[family];
    for (let first = 0; first < size && family !== BOXES; first++) {
      clear(whole);
      for (let last = first; last < (family === OTHERS ? first + 1 : size); last++) {
        join(whole, pieceAt(units, family * side + last), 1);
        searchArea();
      }
    }
  }
  searchClumps(units + PIECE_BYTES * BOXES * side, familySizes[BOXES]);
  for (let length = 1; length <= MAX_CELLS; length++) {
    for (let index = 0; index < foundCount; index++) {
      if (lengths[index] !== length || !fitsEquation(length) || !hasRoom(0)) continue;
      let plus = pieceAt(found, 2 * index);
      let minus = pieceAt(found, 2 * index + 1);
      if (plus.total < minus.total) {
        plus = minus;
        minus = pieceAt(found, 2 * index);
      }
      const added = listCells(plus, minus, 0);
      addEquation(cells, listCells(minus, plus, added), added, plus.total - minus.total, true);
    }
  }
}

function searchClumps(boxes: usize, count: i32): void {
  for (let box = 0; box < count; box++) ties[box] = 0;
  for (let index = 0; index < sumCount; index++) {
    let touched = 0;
    for (let box = 0; box < count; box++) touched |= i32(overlap(pieceAt(sums, index), pieceAt(boxes, box)) > 0) << box;
    for (let left = touched; left !== 0; left &= left - 1) ties[ctz(left)] |= touched;
  }
  for (let set = 1; set < 1 << count; set++) {
    if (popcnt(set) > (side <= 9 ? 4 : 2)) continue;
    let isTied = popcnt(set) === 1;
    clear(whole);
    for (let left = set; left !== 0; left &= left - 1) {
      const rest = set ^ (left & -left);
      isTied = isTied || (isClump[rest] && (ties[ctz(left)] & rest) !== 0);
      join(whole, pieceAt(boxes, ctz(left)), 1);
    }
    isClump[set] = isTied;
    if (isTied) searchArea();
  }
}

/** Notes all innies, all outies, the fewest cells, and the fewest but for one sum. */
function searchArea(): void {
  clear(taken);
  let count = 0;
  for (let index = 0; index < sumCount; index++) {
    const sum = pieceAt(sums, index);
    const inside = inline.always(overlap(sum, whole));
    crossing[count] = sum;
    if (inside < sum.size) count += i32(inside > 0);
    else if (inline.always(overlap(sum, taken)) === 0) inline.always(join(taken, sum, 1));
  }
  note();
  let chosen = 0;
  for (let index = 0; index < count; index++) {
    if (overlap(crossing[index], taken) > 0) continue;
    join(taken, crossing[index], 1);
    crossing[chosen++] = crossing[index];
  }
  if (chosen > MAX_CELLS) return;
  note();
  let returned = 0;
  for (let index = 0; index < chosen; index++) {
    if (2 * overlap(crossing[index], whole) > crossing[index].size) continue;
    join(taken, crossing[index], -1);
    returned |= 1 << index;
  }
  note();
  for (let index = 0; index < chosen; index++) {
    const sign = (returned >> index) & 1 ? 1 : -1;
    join(taken, crossing[index], sign);
    note();
    join(taken, crossing[index], -sign);
  }
}

function note(): void {
  const length = whole.size + taken.size - 2 * overlap(whole, taken);
  if (taken.size === 0 || length === 0 || length > MAX_CELLS || foundCount === MAX_FOUND) return;
  let hash: u64 = 0;
  for (let word = 0; word < 4; word++) {
    hash = (rotl(hash, 29) ^ changetype<Table<u64>>(whole)[word] ^ changetype<Table<u64>>(taken)[word]) * GOLDEN;
  }
  const key = i32(hash >> 32) | 1;
  let slot = key >>> 21;
  for (; seen[slot] !== 0; slot = (slot + 1) & 2047) if (seen[slot] === key) return;
  seen[slot] = key;
  join(clear(pieceAt(found, 2 * foundCount)), whole, 1);
  join(clear(pieceAt(found, 2 * foundCount + 1)), taken, 1);
  lengths[foundCount++] = u8(length);
}

// Two long sums may each be loose, and yet tight together, when many of their cells share a box.

const MIN_JOINED_CELLS = 5;
const MAX_JOINED = 24;
/** In multiples of the side: looser sums are not tried together, or not kept. */
const MAX_SLACK_APART = 8;
const MAX_SLACK_JOINED = 4;
const joinable = changetype<Table<Piece>>(memory.data(4 * 24, 16));
/** By sum: how far its total is above its least, and below its most. */
const aboves = changetype<Table<i32>>(memory.data(4 * 24, 16));
const belows = changetype<Table<i32>>(memory.data(4 * 24, 16));
/** By pair: the slack of the two together, or `LOOSE` if joining them would gain nothing. */
const slacks = changetype<Table<i32>>(memory.data(4 * 24 * 24, 16));
const LOOSE = 1000;
const ones = changetype<Table<i32>>(memory.data(4 * 256, 16));

function measure(piece: Piece): i32 {
  const length = listCells(piece, clear(taken), 0);
  for (let place = 0; place < length; place++) ones[place] = 1;
  measureSlack(cells, ones, length, piece.total);
  return length;
}

function slackTogether(first: i32, second: i32): i32 {
  const above = aboves[first] + aboves[second];
  const below = belows[first] + belows[second];
  if (min(above, below) > MAX_SLACK_APART * side || overlap(joinable[first], joinable[second]) > 0) return LOOSE;
  join(clear(whole), joinable[first], 1);
  join(whole, joinable[second], 1);
  measure(whole);
  const gain = above < below ? above - slackAbove : below - slackBelow;
  return gain > 1 ? min(slackAbove, slackBelow) - gain : LOOSE;
}

/** Joins the tightest pair, again and again. It uses the sums up. */
export function addJoinedSums(): void {
  let count = 0;
  for (let index = 0; index < sumCount && count < MAX_JOINED; index++) {
    if (pieceAt(sums, index).size < MIN_JOINED_CELLS) continue;
    joinable[count] = pieceAt(sums, index);
    if (measureSum(count, count)) count++;
  }
  while (hasRoom(0)) {
    let best = 0;
    let least = LOOSE;
    for (let second = 0; second < count; second++) {
      for (let first = 0; first < second; first++) {
        if (joinable[first].size * joinable[second].size === 0 || slacks[MAX_JOINED * second + first] >= least)
          continue;
        best = MAX_JOINED * second + first;
        least = slacks[best];
      }
    }
    if (least === LOOSE) return;
    const joined = joinable[best / MAX_JOINED];
    join(joined, joinable[best % MAX_JOINED], 1);
    clear(joinable[best % MAX_JOINED]);
    measureSum(best / MAX_JOINED, count);
    const length = measure(joined);
    if (min(slackAbove, slackBelow) <= MAX_SLACK_JOINED * side) addCliqueSum(cells, ones, length, joined.total);
  }
}

/** Measures one of the sums, alone and with each other. False if its cells all differ, so that it is tight already. */
function measureSum(own: i32, count: i32): bool {
  const length = measure(joinable[own]);
  aboves[own] = slackAbove;
  belows[own] = slackBelow;
  if (slackAbove + slackBelow === length * (side - length)) return false;
  for (let other = 0; other < count; other++) {
    if (other !== own && joinable[other].size > 0)
      slacks[MAX_JOINED * max(own, other) + min(own, other)] = slackTogether(own, other);
  }
  return true;
}
