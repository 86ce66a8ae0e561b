// Chooses the order in which letters take digits, which decides how early the equations can prune.

import { Table } from '../../../../core/assembly/table';
import { equations, least, letters, MAX_DIGITS, most } from './equations';
import { lettersIn, shareBySize, survival, swayOf } from './survey';

/** A test that is expected to pass more than this share costs more than it saves. */
const WORTH_TESTING = 0.75;

/** By depth. */
export const order = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
/** By depth, the set of equations to test. Each is tested once it has no open letter, if not before. */
export const tested = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
/** By letter: for each assignment so far, how many are expected once that letter has a digit too. */
const growths = changetype<Table<f64>>(memory.data(8 * MAX_DIGITS, 16));
/** By letter, the equations to test if it is next. */
const worthwhile = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));

/** Takes the letter that prunes most, each time. */
export function chooseOrder(): void {
  for (let depth = 0, open = (1 << letters) - 1; open !== 0; depth++) {
    for (let letter = 0; letter < letters; letter++) {
      growths[letter] = most[letter] - least[letter] + 1;
      worthwhile[letter] = 0;
    }
    for (let equation = 0; equation < equations; equation++) weigh(equation, open);
    let best = ctz(open);
    for (let rest = open; rest !== 0; rest &= rest - 1)
      best = select(ctz(rest), best, growths[ctz(rest)] < growths[best]);
    order[depth] = best;
    tested[depth] = worthwhile[best];
    open ^= 1 << best;
  }
}

function weigh(equation: i32, open: i32): void {
  const own = open & lettersIn[equation];
  const bySize = shareBySize(equation, open);
  const scale = 1 / survival(equation, open, bySize);
  for (let rest = own; rest !== 0; rest &= rest - 1) {
    const letter = ctz(rest);
    const share = scale * survival(equation, open ^ (1 << letter), bySize - swayOf(equation, letter));
    growths[letter] *= share;
    worthwhile[letter] |= (i32(share < WORTH_TESTING) | i32(own === 1 << letter)) << equation;
  }
}
