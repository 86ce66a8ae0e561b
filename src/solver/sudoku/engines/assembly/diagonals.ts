// The two long diagonals, for the 9x9 kernel. Their cells do not line up in its vectors, so they are taken one by one.

import { Shorts } from '../../../core/assembly/table';
import { EVERY_DIGIT, laneOf, shiftOf } from './board';
import { DEAD, deduce } from './deduction';

/** For the nine cells of one diagonal and then the other: where each is in a board. */
const lanes = changetype<Shorts>(memory.data(18 * 2, 16));
const shifts = changetype<Shorts>(memory.data(18 * 2, 16));

export function prepareDiagonals(): void {
  for (let place = 0; place < 18; place++) {
    const cell = place < 9 ? 10 * place : 8 * (place - 8);
    lanes[place] = i32(laneOf(cell));
    shifts[place] = shiftOf(cell);
  }
}

/** As `deduce`, with each digit once on each diagonal too. */
export function deduceWithDiagonals(board: usize): i32 {
  while (true) {
    const state = deduce(board);
    if (state === DEAD) return state;
    const changes = narrowDiagonal(board, 0) | narrowDiagonal(board, 9);
    if (changes <= 0) return changes < 0 ? DEAD : state;
  }
}

function digitsIn(board: usize, place: i32): i32 {
  return (load<i32>(board + lanes[place]) >> shifts[place]) & EVERY_DIGIT;
}

/** Applies naked and hidden singles. Returns the digits that some cell lost, or -1 if a digit has no place. */
function narrowDiagonal(board: usize, first: i32): i32 {
  let once = 0;
  let twice = 0;
  let solved = 0;
  for (let place = first; place < first + 9; place++) {
    const digits = digitsIn(board, place);
    twice |= once & digits;
    once |= digits;
    solved |= select(digits, 0, (digits & (digits - 1)) === 0);
  }
  if (once !== EVERY_DIGIT) return -1;
  if (((solved & twice) | (once & ~twice & ~solved)) === 0) return 0;
  let changes = 0;
  for (let place = first; place < first + 9; place++) {
    const digits = digitsIn(board, place);
    if ((digits & (digits - 1)) === 0) continue;
    const hidden = digits & ~twice;
    // A cell that is the only place for two digits keeps one, and the other is then found to have none.
    const lost = select(digits ^ (hidden & -hidden), digits & solved, hidden !== 0);
    store<i32>(board + lanes[place], load<i32>(board + lanes[place]) ^ (lost << shifts[place]));
    changes |= lost;
  }
  // With nothing to remove, the digit that is solved and has two places is solved twice.
  return changes === 0 ? -1 : changes;
}
