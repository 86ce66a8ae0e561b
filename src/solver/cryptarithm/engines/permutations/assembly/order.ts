// Chooses the order in which letters take digits, which decides how early the equations can prune. First it measures
// what an equation can tell while some of its letters are open, and a guess at how much that prunes.
import { Table } from '../../../../core/assembly/table';
import {
  base,
  CONSTANT,
  equations,
  least,
  letters,
  MAX_DIGITS,
  MAX_EQUATIONS,
  MAX_FORMS,
  most,
  signs,
  starts,
  weightsOf,
} from './equations';

/** How many of the last digits of an equation are tested. */
const COLUMNS = 3;

/** By equation, the set of its letters. */
export const lettersIn = changetype<Table<i32>>(memory.data(4 * MAX_EQUATIONS, 16));
/** By equation and column, from the units up: the letters that bear on it or on one below. */
const lettersUpTo = changetype<Table<i32>>(memory.data(4 * MAX_EQUATIONS * COLUMNS, 16));
/** By equation and letter: about how far the letter can move the total, as a share of how far they all can. */
const sensitivities = changetype<Table<f64>>(memory.data(8 * MAX_EQUATIONS * MAX_DIGITS, 16));
/** By equation, the chance that a full assignment satisfies it. */
const chances = changetype<Table<f64>>(memory.data(8 * MAX_EQUATIONS, 16));
const middles = changetype<Table<f64>>(memory.data(8 * MAX_FORMS, 16));
/** By how many letters of a column are open, the share of assignments that it is taken to let pass. */
const columnShares = changetype<Table<f64>>(memory.data(8 * (MAX_DIGITS + 2), 16));
/** Stands for a column that is not tested, since one below it is open. */
const UNTESTED = MAX_DIGITS + 1;

// Only a full column prunes, but a partly filled one counts a little, to lead the planner to complete it.
for (let open = 1; open < UNTESTED; open++) columnShares[open] = 1 - 0.3 / <f64>open;
columnShares[UNTESTED] = 1;

/** Fills the tables above. A letter moves a product by its weight in one factor times the middling size of the others. */
export function measure(equation: i32): void {
  const sensitivity = sensitivities.from(equation * MAX_DIGITS);
  const upTo = lettersUpTo.from(equation * COLUMNS);
  for (let letter = 0; letter < letters; letter++) sensitivity[letter] = 0;
  for (let column = 0; column < COLUMNS; column++) upTo[column] = 0;
  let present = 0;
  let width: f64 = 1;
  let size: f64 = 1;
  for (let form = starts[equation], first = form; form < starts[equation + 1]; form++) {
    let middle: f64 = 1;
    if (signs[form] === 0 || first < form) {
      middle = weightsOf(form)[CONSTANT] + 0.5;
      for (let letter = 0; letter < letters; letter++)
        middle += weightsOf(form)[letter] * 0.5 * (least[letter] + most[letter]);
    }
    middles[form] = middle;
    size *= middle;
    if (signs[form] === 0) continue;
    for (; first <= form; first++) {
      const others = size / middles[first];
      for (let letter = 0; letter < letters; letter++) {
        const weight = weightsOf(first)[letter];
        const more = abs(weight) * others * (most[letter] - least[letter]);
        sensitivity[letter] += more;
        width += more;
        present |= i32(weight !== 0) << letter;
        let modulus: f64 = 1;
        for (let column = 0; column < COLUMNS; column++) {
          modulus *= base;
          upTo[column] |= i32(floor(weight / modulus) * modulus !== weight) << letter;
        }
      }
    }
    size = 1;
  }
  // Products end in even digits, and in zero, more often than chance.
  columnShares[0] = 1.5 / <f64>base;
  lettersIn[equation] = present;
  chances[equation] = 1 / width;
  for (let letter = 0; letter < letters; letter++) sensitivity[letter] *= chances[equation];
}

/** The power of the base modulo which an equation does not depend on the open letters. */
export function knownModulus(equation: i32, open: i32): i32 {
  let modulus = 1;
  for (let column = 0; column < COLUMNS; column++) {
    modulus *= select(base, 1, (lettersUpTo[equation * COLUMNS + column] & open) === 0);
  }
  return modulus;
}

function sensitivityOf(equation: i32, letter: i32): f64 {
  return sensitivities[equation * MAX_DIGITS + letter];
}

/** The share of assignments to the other letters that leave zero between the bounds on an equation. */
function shareBySize(equation: i32, open: i32): f64 {
  let share = chances[equation];
  for (let rest = open & lettersIn[equation]; rest !== 0; rest &= rest - 1) share += sensitivityOf(equation, ctz(rest));
  return share;
}

/** The share that its last digits let pass as well. */
function survival(equation: i32, open: i32, bySize: f64): f64 {
  const upTo = lettersUpTo.from(equation * COLUMNS);
  let share = bySize;
  for (let column = 0, below = 0; column < COLUMNS; column++) {
    share *= columnShares[select(popcnt(upTo[column] & open), UNTESTED, below === 0)];
    below = upTo[column] & open;
  }
  return share + chances[equation];
}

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
    const share = scale * survival(equation, open ^ (1 << letter), bySize - sensitivityOf(equation, letter));
    growths[letter] *= share;
    worthwhile[letter] |= (i32(share < WORTH_TESTING) | i32(own === 1 << letter)) << equation;
  }
}
