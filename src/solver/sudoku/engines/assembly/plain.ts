// The engine for the plain 9x9. ../kernel.ts drives it.
//
// A board is one vector for each digit, with a bit for each cell that may hold it, and one more for the solved cells.
// A vector has a lane for each band of three rows, and a lane has 27 bits, row by row. The fourth lane is zero.

const VECTOR: usize = 16;
const DIGITS: usize = 9 * VECTOR;
const SOLVED: usize = DIGITS;
const BOARD: usize = DIGITS + VECTOR;

/** 81 bytes, and room to read past them: the givens on the way in, and a solution on the way out. */
export const cells: usize = memory.data(96, 16);
/** Each guess copies the board and solves a cell, so there are at most 82. */
const boards: usize = memory.data(82 * 160, 16);
/** By digit: the cells that it claimed in the last round. */
const claims: usize = memory.data(9 * 16, 16);
/** By lane times 32, plus bit: that cell alone, and the cells that share a unit with it. */
const onlyCell: usize = memory.data(96 * 16, 16);
const peers: usize = memory.data(96 * 16, 16);
/** Read from memory, because V8 would rebuild a vector constant at every use. */
const masks: usize = memory.data(8 * 16, 16);
const ALL_CELLS: usize = 0;
const TRIPLE_STARTS: usize = 16;
const LAST_BOX: usize = 32;
const FIRST_ROW: usize = 48;
const LAST_COLUMNS: usize = 64;
const ROW_STARTS: usize = 80;
const ROW_ENDS: usize = 96;
const ROW_BODIES: usize = 112;

const EXHAUSTED = 0;
const FOUND = 1;
const PAUSED = 2;
const EVERY_DIGIT = 0x1ff;

/** The top of the stack. Below `boards` once the search is over. */
let top: usize = 0;

function setMask(offset: usize, bits: i32): void {
  v128.store(masks + offset, i32x4.replace_lane(i32x4.splat(bits), 3, 0));
}

function addCell(vector: usize, cell: i32): void {
  const lane = vector + 4 * (cell / 27);
  store<i32>(lane, load<i32>(lane) | (1 << (cell % 27)));
}

export function prepare(): void {
  const rowStarts = 0o1001001;
  setMask(ALL_CELLS, 0o777777777);
  setMask(TRIPLE_STARTS, 0o111111111);
  setMask(LAST_BOX, 0o100 * rowStarts);
  setMask(FIRST_ROW, 0o777);
  setMask(LAST_COLUMNS, 0o444);
  setMask(ROW_STARTS, rowStarts);
  setMask(ROW_ENDS, 0o400 * rowStarts);
  setMask(ROW_BODIES, 0o377 * rowStarts);
  for (let cell = 0; cell < 81; cell++) {
    const place = VECTOR * (32 * (cell / 27) + (cell % 27));
    addCell(onlyCell + place, cell);
    for (let other = 0; other < 81; other++) {
      const sameBox = other / 27 === cell / 27 && (other % 9) / 3 === (cell % 9) / 3;
      if (other !== cell && (sameBox || other / 9 === cell / 9 || other % 9 === cell % 9))
        addCell(peers + place, other);
    }
  }
}

/** Starts a search from the givens in `cells`, which must not clash. */
export function start(): void {
  let given = i32x4.splat(0);
  for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
    const value = i8x16.splat(i8(digit / VECTOR + 1));
    let places = i32x4.splat(0);
    places = i32x4.replace_lane(places, 0, placesInBand(cells, value));
    places = i32x4.replace_lane(places, 1, placesInBand(cells + 27, value));
    places = i32x4.replace_lane(places, 2, placesInBand(cells + 54, value));
    v128.store(boards + digit, places);
    given = v128.or(given, places);
  }
  const open = v128.andnot(v128.load(masks + ALL_CELLS), given);
  for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
    v128.store(boards + digit, v128.or(v128.load(boards + digit), open));
  }
  v128.store(boards + SOLVED, i32x4.splat(0));
  store<i32>(boards + SOLVED + 12, EVERY_DIGIT);
  top = boards;
}

/** After `start`: takes a digit, from 1, out of a blank cell. */
export function exclude(cell: i32, digit: i32): void {
  const lane = boards + VECTOR * (digit - 1) + 4 * (cell / 27);
  store<i32>(lane, load<i32>(lane) & ~(1 << (cell % 27)));
}

function placesInBand(band: usize, value: v128): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(band), value)) | (i8x16.bitmask(i8x16.eq(v128.load(band + 11), value)) << 11);
}

/**
 * Searches until the next solution, which it leaves in `cells`, or for at most so many boards. Returns four times the
 * boards examined, plus the outcome.
 */
export function advance(mostSteps: i32): i32 {
  let steps = 1;
  for (; top >= boards; steps++) {
    if (steps > mostSteps) return 4 * steps + PAUSED;
    const board = top;
    if (!propagate(board)) {
      top -= BOARD;
    } else if (v128.any_true(v128.andnot(v128.load(masks + ALL_CELLS), v128.load(board + SOLVED)))) {
      guess(board);
    } else {
      writeSolution(board);
      top -= BOARD;
      return 4 * steps + FOUND;
    }
  }
  return 4 * steps + EXHAUSTED;
}

/**
 * Deduces in rounds until nothing changes, and returns false at a contradiction. The spare lane of the solved cells
 * says which digits have changed since the board was last settled.
 *
 * Within a band, a digit takes one box in each row, each a different box: a permutation. So a row and a box may share
 * it only if the other two rows can take the other two boxes. The same holds within a stack, for bands and columns.
 * Those two rules cover locked candidates, and they turn every hidden single into a row with one place left. That
 * cell is then solved, and other digits lose it. A cell with one digit left clears the rest of its row for that digit.
 */
function propagate(board: usize): bool {
  const zero = i32x4.splat(0);
  let changed = load<i32>(board + SOLVED + 12);
  let solved = i32x4.replace_lane(v128.load(board + SOLVED), 3, 0);
  let claimed = zero;
  while (true) {
    let once = zero;
    let twice = zero;
    for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
      const before = v128.load(board + digit);
      const lost = v128.andnot(v128.and(before, claimed), v128.load(claims + digit));
      const places = v128.xor(before, lost);
      v128.store(board + digit, places);
      v128.store(claims + digit, zero);
      changed |= i32(v128.any_true(lost)) << i32(digit / VECTOR);
      twice = v128.or(twice, v128.and(once, places));
      once = v128.or(once, places);
    }
    // Two digits that claim one cell both keep it.
    if (v128.any_true(v128.or(v128.xor(once, v128.load(masks + ALL_CELLS)), v128.and(twice, solved)))) return false;
    const alone = v128.andnot(once, v128.or(twice, solved));
    for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
      changed |= i32(v128.any_true(v128.and(v128.load(board + digit), alone))) << i32(digit / VECTOR);
    }
    if (changed === 0) {
      v128.store(board + SOLVED, solved);
      return true;
    }

    let pending = changed;
    let emptyRows = zero;
    changed = 0;
    claimed = zero;
    do {
      const index = ctz(pending);
      const digit = VECTOR * index;
      pending &= pending - 1;
      const before = v128.load(board + digit);
      const forced = v128.and(before, alone);
      const placed = v128.or(v128.andnot(before, inline.always(rowsOf(forced))), forced);
      const banded = inline.always(pruneBands(placed));
      const places = inline.always(pruneStacks(banded));
      v128.store(board + digit, places);
      changed |= i32(v128.any_true(v128.xor(banded, places))) << index;

      // An empty row borrows from the next here, but then the board is dead anyway.
      const rest = v128.and(places, i32x4.sub(places, v128.load(masks + ROW_STARTS)));
      const crowded = inline.always(rowsOf(rest));
      const claim = v128.andnot(places, v128.or(crowded, solved));
      emptyRows = v128.or(emptyRows, v128.or(i32x4.eq(places, zero), v128.and(crowded, forced)));
      v128.store(claims + digit, claim);
      claimed = v128.or(claimed, claim);
    } while (pending !== 0);
    if (v128.any_true(v128.and(emptyRows, v128.load(masks + ALL_CELLS)))) return false;
    solved = v128.or(solved, claimed);
  }
}

/** All the cells of each row that has any. */
function rowsOf(places: v128): v128 {
  const bodies = v128.load(masks + ROW_BODIES);
  const ends = v128.and(v128.or(i32x4.add(v128.and(places, bodies), bodies), places), v128.load(masks + ROW_ENDS));
  return v128.or(ends, i32x4.sub(ends, i32x4.shr_u(ends, 8)));
}

function pruneBands(places: v128): v128 {
  const spread = v128.or(places, v128.or(i32x4.shr_u(places, 1), i32x4.shr_u(places, 2)));
  const triples = v128.and(spread, v128.load(masks + TRIPLE_STARTS));
  // Bits that rotate past the band are harmless: they never come back into it.
  const nextRow = v128.or(i32x4.shr_u(triples, 9), i32x4.shl(triples, 18));
  const lastRow = v128.or(i32x4.shr_u(triples, 18), i32x4.shl(triples, 9));
  const pairs = v128.or(
    v128.and(nextRow, inline.always(nextBox(lastRow))),
    v128.and(lastRow, inline.always(nextBox(nextRow))),
  );
  const kept = v128.and(triples, inline.always(nextBox(pairs)));
  return v128.and(places, i32x4.sub(i32x4.shl(kept, 3), kept));
}

function nextBox(triples: v128): v128 {
  return v128.bitselect(i32x4.shl(triples, 6), i32x4.shr_u(triples, 3), v128.load(masks + LAST_BOX));
}

function pruneStacks(places: v128): v128 {
  const spread = v128.or(places, v128.or(i32x4.shr_u(places, 9), i32x4.shr_u(places, 18)));
  const turned = inline.always(nextColumn(spread));
  const pairs = v128.or(
    v128.and(i32x4.shuffle(spread, spread, 1, 2, 0, 3), i32x4.shuffle(turned, turned, 2, 0, 1, 3)),
    v128.and(i32x4.shuffle(spread, spread, 2, 0, 1, 3), i32x4.shuffle(turned, turned, 1, 2, 0, 3)),
  );
  const kept = v128.and(inline.always(nextColumn(pairs)), v128.load(masks + FIRST_ROW));
  return v128.and(places, v128.or(kept, v128.or(i32x4.shl(kept, 9), i32x4.shl(kept, 18))));
}

function nextColumn(columns: v128): v128 {
  return v128.bitselect(i32x4.shl(columns, 2), i32x4.shr_u(columns, 1), v128.load(masks + LAST_COLUMNS));
}

function countCells(places: v128): i32 {
  return i32(popcnt(i64x2.extract_lane(places, 0)) + popcnt(i64x2.extract_lane(places, 1)));
}

/** Splits on the cell with the fewest digits, and of those the one whose peers have most to lose. */
function guess(board: usize): void {
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  let more = once;
  for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
    const places = v128.load(board + digit);
    more = v128.or(more, v128.and(thrice, places));
    thrice = v128.or(thrice, v128.and(twice, places));
    twice = v128.or(twice, v128.and(once, places));
    once = v128.or(once, places);
  }
  let choices = v128.andnot(twice, thrice);
  if (!v128.any_true(choices)) choices = v128.andnot(thrice, more);
  if (!v128.any_true(choices)) choices = more;

  let best = 0;
  for (let half = 0; half < 2; half++) {
    let bits = half === 0 ? i64x2.extract_lane(choices, 0) : i64x2.extract_lane(choices, 1);
    for (; bits !== 0; bits &= bits - 1) {
      const place = 64 * half + i32(ctz(bits));
      const score = countCells(v128.and(v128.load(peers + VECTOR * place), twice));
      best = max(best, (score << 7) | place);
    }
  }
  const cell = v128.load(onlyCell + VECTOR * (best & 127));

  const next = board + BOARD;
  let digits = 0;
  for (let digit: usize = 0; digit < DIGITS; digit += VECTOR) {
    const places = v128.load(board + digit);
    digits |= i32(v128.any_true(v128.and(places, cell))) << i32(digit / VECTOR);
    v128.store(next + digit, v128.andnot(places, cell));
  }
  const chosen = VECTOR * ctz(digits);
  const places = v128.load(board + chosen);
  v128.store(next + chosen, places);
  v128.store(board + chosen, v128.andnot(places, cell));
  const solved = v128.load(board + SOLVED);
  v128.store(next + SOLVED, i32x4.replace_lane(solved, 3, digits));
  v128.store(board + SOLVED, i32x4.replace_lane(solved, 3, digits & -digits));
  top = next;
}

function writeSolution(board: usize): void {
  for (let digit: usize = 0; digit < 9; digit++) {
    for (let band: usize = 0; band < 3; band++) {
      let bits = load<i32>(board + VECTOR * digit + 4 * band);
      for (let row = 0; row < 3; row++, bits &= bits - 1) store<u8>(cells + 27 * band + ctz(bits), digit + 1);
    }
  }
}
