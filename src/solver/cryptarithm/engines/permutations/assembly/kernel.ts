// A search of the permutations of the digits, a level at a time over blocks of partial assignments. ../search.ts drives it.
import { Shorts, Table } from '../../../../core/assembly/table';

// ## The equations
//
// The puzzle, as the caller writes it. A (linear) form is a weighted sum of the letters' digits. An equation is a run of forms,
// which are the factors of one product after another, and the products add up to zero. Only a form that is a product by
// itself may be negative.

const MAX_DIGITS = 10;
export const MAX_EQUATIONS = 16;
export const MAX_FORMS = 48;
/** A form is a weight for each letter, and then a constant. */
export const FORM_LENGTH = MAX_DIGITS + 1;
const CONSTANT = MAX_DIGITS;

export const weights = changetype<Table<f64>>(memory.data(8 * MAX_FORMS * FORM_LENGTH, 16));
/** By form: the sign of the product that it ends, or 0 if more factors follow. */
export const signs = changetype<Table<i32>>(memory.data(4 * MAX_FORMS, 16));
/** ExactEquation `e` has the forms from `starts[e]` up to `starts[e + 1]`. */
export const starts = changetype<Table<i32>>(memory.data(4 * (MAX_EQUATIONS + 1), 16));
/** By letter, the bounds on its digit. */
export const least = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
export const most = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));

let base = 0;
let letters = 0;
let equations = 0;
let forms = 0;

function weightsOf(form: i32): Table<f64> {
  return weights.from(form * FORM_LENGTH);
}

function setSizes(baseOfPuzzle: i32, letterCount: i32, equationCount: i32): void {
  base = baseOfPuzzle;
  letters = letterCount;
  equations = equationCount;
  forms = starts[equations];
  if (forms === 1 && letters >= base - 1) centreWeights();
}

/**
 * When every digit is used, their total is known, so any amount may be taken off all the weights of a sum. Taking off
 * the median leaves the later letters light, and so narrows the bounds. One more letter takes any digit left over.
 */
function centreWeights(): void {
  if (letters < base) {
    least[letters] = 0;
    most[letters++] = base - 1;
  }
  let median = -Infinity;
  for (let letter = 0; letter < letters; letter++) {
    let lighter = 0;
    for (let other = 0; other < letters; other++) lighter += i32(weights[other] < weights[letter]);
    if (2 * lighter < letters && weights[letter] > median) median = weights[letter];
  }
  for (let letter = 0; letter < letters; letter++) weights[letter] -= median;
  weights[CONSTANT] += median * ((base * (base - 1)) >> 1);
}

// ## The order of the letters
//
// Chooses the order in which letters take digits, which decides how early the equations can prune. First it measures
// what an equation can tell while some of its letters are open, and a guess at how much that prunes.

/** How many of the last digits of an equation are tested. */
const COLUMNS = 3;

/** By equation, the set of its letters. */
const lettersIn = changetype<Table<i32>>(memory.data(4 * MAX_EQUATIONS, 16));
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
function measure(equation: i32): void {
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
function knownModulus(equation: i32, open: i32): i32 {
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
const order = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
/** By depth, the set of equations to test. Each is tested once it has no open letter, if not before. */
const tested = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
/** By letter: for each assignment so far, how many are expected once that letter has a digit too. */
const growths = changetype<Table<f64>>(memory.data(8 * MAX_DIGITS, 16));
/** By letter, the equations to test if it is next. */
const worthwhile = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));

/** Takes the letter that prunes most, each time. */
function chooseOrder(): void {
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

/** Scales the growth of each open letter by the share of assignments that an equation would let pass with it. */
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

// ## Blocks
//
// What the search holds at each depth: a block of partial assignments, and the choices that extend them by one letter.
// Then the tests that prune a block.

/** Partial assignments held for each depth. Not a power of two, which would crowd the forms into a few cache sets. */
const BLOCK = 264;
/** Choices are written eight at a time, and read two at a time. */
const ROOM = BLOCK + 8;
const DEPTHS = MAX_DIGITS + 1;

const CHOICES = changetype<Shorts>(memory.data(2 * DEPTHS * ROOM, 16));
const SPARES = changetype<Shorts>(memory.data(2 * DEPTHS * BLOCK, 16));
const VALUES = changetype<Table<f64>>(memory.data(8 * DEPTHS * MAX_FORMS * BLOCK, 16));
const COEFFICIENTS = memory.data(offsetof<Coefficients>() * DEPTHS * MAX_FORMS, 16);

function choicesAt(depth: i32): Shorts {
  return CHOICES.from(depth * ROOM);
}

/** A choice gives a digit to the letter of a depth, in the assignment whose index is `parent`. */
function choiceOf(parent: i32, digit: i32): i32 {
  return (parent << 4) + digit;
}

function parentOf(choice: i32): i32 {
  return choice >> 4;
}

function digitOf(choice: i32): i32 {
  return choice & 15;
}

/** By assignment, the set of digits that it has not used. */
function sparesAt(depth: i32): Shorts {
  return SPARES.from(depth * BLOCK);
}

/** By assignment, what the form is so far. */
function valuesAt(depth: i32, form: i32): Table<f64> {
  return VALUES.from((depth * MAX_FORMS + form) * BLOCK);
}

/** A form at one depth. */
@unmanaged
class Coefficients {
  /** Of the letter at this depth. */
  weight: f64;
  /** The bounds on what the later letters add. */
  low: f64;
  high: f64;
}

function coefficientsAt(depth: i32, form: i32): Coefficients {
  return changetype<Coefficients>(COEFFICIENTS + offsetof<Coefficients>() * (depth * MAX_FORMS + form));
}

// Tests of one equation on a whole block. No branch in them depends on a digit, so none is mispredicted.

/** Widens a range of digits by far more than any rounding error. */
const SLACK = 1e-6;
/** Adding this rounds a double to an integer, which is then in its low bits. */
const ROUNDER = 6755399441055744.0;

/** For an equation of one form: takes from each assignment's options the digits that the later letters cannot make up for. */
function narrowOptions(depth: i32, form: i32, options: Shorts, count: i32): void {
  const own = coefficientsAt(depth, form);
  const values = valuesAt(depth, form);
  const scale = -1 / own.weight;
  const from = scale * (scale > 0 ? own.low : own.high);
  const to = scale * (scale > 0 ? own.high : own.low);
  const slack = SLACK * (1 + SLACK * (abs(from) + abs(to)));
  const offsets = f64x2(from + 0.5 - slack, to + 0.5 + slack);
  const scales = f64x2.splat(scale);
  const floor = f64x2.splat(0);
  const ceiling = f64x2.splat(MAX_DIGITS);
  const rounder = f64x2.splat(ROUNDER);
  for (let index = 0; index < count; index++) {
    // The first digit in range, and the first past it.
    const edges = f64x2.add(f64x2.mul(f64x2.splat(values[index]), scales), offsets);
    const digits = f64x2.add(f64x2.pmin(f64x2.pmax(edges, floor), ceiling), rounder);
    options[index] &= (1 << i32x4.extract_lane(digits, 2)) - (1 << i32x4.extract_lane(digits, 0));
  }
}

/** For an equation of one form: keeps the choices that make it a multiple of the modulus. */
function keepMultiples(depth: i32, form: i32, modulus: f64, count: i32): i32 {
  const choices = choicesAt(depth);
  const values = valuesAt(depth, form);
  const weight = coefficientsAt(depth, form).weight;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const value = values[parentOf(choice)] + weight * digitOf(choice);
    choices[kept] = choice;
    kept += i32(floor(value / modulus) * modulus === value);
  }
  return kept;
}

/**
 * Keeps the choices that leave zero between the bounds on an equation, and give it the right last digits. Its least
 * values have those digits, so one evaluation serves both tests. It is exact once the equation has no open letter.
 */
function keepPossible(depth: i32, firstForm: i32, endForm: i32, modulus: f64, count: i32): i32 {
  const choices = choicesAt(depth);
  const moduli = f64x2.splat(modulus);
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  choices[count] = 0;
  let kept = 0;
  for (let index = 0; index < count; index += 2) {
    const first = choices[index];
    const second = choices[index + 1];
    const digits = f64x2(digitOf(first), digitOf(second));
    let middle = zero;
    let width = zero;
    let atLows = zero;
    let low = one;
    let high = one;
    for (let form = firstForm; form < endForm; form++) {
      const own = coefficientsAt(depth, form);
      const values = valuesAt(depth, form);
      const before = f64x2(values[parentOf(first)], values[parentOf(second)]);
      const value = f64x2.add(before, f64x2.mul(f64x2.splat(own.weight), digits));
      low = f64x2.mul(low, f64x2.add(value, f64x2.splat(own.low)));
      high = f64x2.mul(high, f64x2.add(value, f64x2.splat(own.high)));
      if (signs[form] === 0) continue;
      const sign = f64x2.splat(signs[form]);
      middle = f64x2.add(middle, f64x2.mul(sign, f64x2.add(low, high)));
      width = f64x2.add(width, f64x2.sub(high, low));
      atLows = f64x2.add(atLows, f64x2.mul(sign, low));
      low = one;
      high = one;
    }
    const fits = f64x2.le(f64x2.abs(middle), width);
    const divides = f64x2.eq(f64x2.mul(f64x2.floor(f64x2.div(atLows, moduli)), moduli), atLows);
    const passes = i64x2.bitmask(v128.and(fits, divides));
    choices[kept] = first;
    kept += passes & 1;
    choices[kept] = second;
    kept += (passes >> 1) & i32(index + 1 < count);
  }
  return kept;
}

// ## The last four digits
//
// With four digits spare, all 24 ways to hand them out are tried at once, in the 16-bit lanes of three vectors. The
// lanes wrap round, so they tell only whether the equations add up to zero modulo 65,536. That is enough to discard
// nearly every choice, and the search goes on exactly with the rest.

const TAIL = 4;
const VECTORS = 3;
/** The sets of four digits out of ten. */
const SETS = 210;

/** For the lowest digit of a set, and then for each next: in each lane, the two bytes of the weight that it goes to. */
const arrangements = changetype<Table<v128>>(memory.data(16 * TAIL * VECTORS, 16));
/** The weights themselves, for one form. */
const arranged = changetype<Table<v128>>(memory.data(16 * TAIL * VECTORS, 16));
/** By set of four digits, its place in `sums`. */
const ranks = changetype<Shorts>(memory.data(2 << MAX_DIGITS, 16));
/** By form and set: what the last letters add to the form, in each way. */
const sums = changetype<Table<v128>>(memory.data(16 * MAX_FORMS * SETS * VECTORS, 16));

for (let set = 0, rank = 0; set < 1 << MAX_DIGITS; set++) if (popcnt(set) === TAIL) ranks[set] = rank++;

// A code has two bits for each place. Those that name four different letters are the 24 arrangements.
for (let code = 0, lane = 0; code < 1 << (2 * TAIL); code++) {
  let used = 0;
  for (let place = 0; place < TAIL; place++) {
    const letter = (code >> (2 * place)) & 3;
    used |= 1 << letter;
    if (lane < 8 * VECTORS) changetype<Shorts>(arrangements.from(place * VECTORS))[lane] = 0x0100 + 0x0202 * letter;
  }
  if (popcnt(used) === TAIL) lane++;
}

function lowBits(value: f64): i16 {
  return <i16>reinterpret<i64>(value + ROUNDER);
}

function share(place: i32, digit: i32, vector: i32): v128 {
  return i16x8.mul(arranged[place * VECTORS + vector], i16x8.splat(<i16>digit));
}

/** Fills `sums`. The digits of a set are a < b < c < d, and the sets come in the order of `ranks`. */
function tabulateTail(): void {
  const digits = base;
  for (let form = 0; form < forms; form++) {
    let weights = i16x8.splat(0);
    for (let depth = digits - TAIL; depth < letters; depth++) {
      weights = i16x8.replace_lane(
        i16x8.shuffle(weights, weights, 0, 0, 1, 2, 3, 4, 5, 6),
        0,
        lowBits(coefficientsAt(depth, form).weight),
      );
    }
    for (let index = 0; index < TAIL * VECTORS; index++) arranged[index] = i8x16.swizzle(weights, arrangements[index]);
    let sum = sums.from(form * SETS * VECTORS);
    for (let d = 3; d < digits; d++) {
      for (let c = 2; c < d; c++) {
        for (let b = 1; b < c; b++) {
          let x = i16x8.add(i16x8.add(share(3, d, 0), share(2, c, 0)), share(1, b, 0));
          let y = i16x8.add(i16x8.add(share(3, d, 1), share(2, c, 1)), share(1, b, 1));
          let z = i16x8.add(i16x8.add(share(3, d, 2), share(2, c, 2)), share(1, b, 2));
          for (let a = 0; a < b; a++, sum = sum.from(VECTORS)) {
            sum[0] = x;
            sum[1] = y;
            sum[2] = z;
            x = i16x8.add(x, arranged[0]);
            y = i16x8.add(y, arranged[1]);
            z = i16x8.add(z, arranged[2]);
          }
        }
      }
    }
  }
}

/** Keeps the choices that some arrangement of the four digits left may complete. */
function keepCompletable(depth: i32, count: i32): i32 {
  if (forms === 1) return keepCompletableSum(depth, count);
  const choices = choicesAt(depth);
  const spares = sparesAt(depth);
  const zero = i16x8.splat(0);
  const one = i16x8.splat(1);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const rank = ranks[spares[parentOf(choice)] ^ (1 << digitOf(choice))];
    const digit: f64 = digitOf(choice);
    let x = zero;
    let y = zero;
    let z = zero;
    let productX = one;
    let productY = one;
    let productZ = one;
    for (let form = 0; form < forms; form++) {
      const value = i16x8.splat(
        lowBits(valuesAt(depth, form)[parentOf(choice)] + coefficientsAt(depth, form).weight * digit),
      );
      const sum = sums.from((form * SETS + rank) * VECTORS);
      productX = i16x8.mul(productX, i16x8.add(value, sum[0]));
      productY = i16x8.mul(productY, i16x8.add(value, sum[1]));
      productZ = i16x8.mul(productZ, i16x8.add(value, sum[2]));
      if (signs[form] === 0) continue;
      const sign = i16x8.splat(<i16>signs[form]);
      x = i16x8.add(x, i16x8.mul(productX, sign));
      y = i16x8.add(y, i16x8.mul(productY, sign));
      z = i16x8.add(z, i16x8.mul(productZ, sign));
      productX = productY = productZ = one;
    }
    choices[kept] = choice;
    kept += i32(v128.any_true(i16x8.eq(i16x8.min_u(i16x8.min_u(x, y), z), zero)));
  }
  return kept;
}

/** The same for a single sum, which has nothing to multiply. */
function keepCompletableSum(depth: i32, count: i32): i32 {
  const choices = choicesAt(depth);
  const spares = sparesAt(depth);
  const values = valuesAt(depth, 0);
  const weight: i32 = lowBits(coefficientsAt(depth, 0).weight);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const choice = choices[index];
    const sum = sums.from(ranks[spares[parentOf(choice)] ^ (1 << digitOf(choice))] * VECTORS);
    const target = i16x8.splat(<i16>(-weight * digitOf(choice) - lowBits(values[parentOf(choice)])));
    const hits = v128.or(v128.or(i16x8.eq(target, sum[0]), i16x8.eq(target, sum[1])), i16x8.eq(target, sum[2]));
    choices[kept] = choice;
    kept += i32(v128.any_true(hits));
  }
  return kept;
}

// ## The search

// The host's. Either may throw, which ends the search.

declare function found(): void;
declare function spend(work: i32): void;

/** The other engines count the ways to fill in letters that cancel out, without listing them. */
const MAX_FREE_LETTERS = 3;
/** Fewer choices than this are searched to the end sooner than the tail's table is filled. */
const WORTH_A_TABLE = 32;
/** A step is one form for one choice. */
const STEPS_PER_WORK = 8;
const STEPS_PER_PAYMENT = 40_000;

/** By letter, the solution that `found` announces. */
export const digits = changetype<Table<i32>>(memory.data(4 * MAX_DIGITS, 16));
const OPTIONS = changetype<Shorts>(memory.data(2 * MAX_DIGITS * BLOCK, 16));
/** By set of the digits 0 to 4, its members in 16-bit lanes. */
const members = changetype<Table<v128>>(memory.data(16 * 32, 16));
for (let set = 0; set < 32; set++) {
  for (let rest = set, lane = 0; rest !== 0; rest &= rest - 1)
    changetype<Shorts>(members.from(set))[lane++] = ctz(rest);
}

let hasTable = false;
let steps = 0;

/** Announces every solution. Returns false, having announced none, if the puzzle is better left to another engine. */
export function search(baseOfPuzzle: i32, letterCount: i32, equationCount: i32): bool {
  setSizes(baseOfPuzzle, letterCount, equationCount);
  let constrained = 0;
  for (let equation = 0; equation < equations; equation++) {
    measure(equation);
    // An equation is tested when its letters take digits, so it needs one.
    if (lettersIn[equation] === 0) return false;
    constrained |= lettersIn[equation];
  }
  if (letters - popcnt(constrained) > MAX_FREE_LETTERS) return false;
  chooseOrder();
  for (let form = 0; form < forms; form++) layOut(form);
  sparesAt(0)[0] = (1 << base) - 1;
  hasTable = false;
  steps = 0;
  sweep(0, 1, (1 << letters) - 1);
  pay();
  return true;
}

function pay(): void {
  spend(steps / STEPS_PER_WORK);
  steps = 0;
}

/** Puts a form's weights in the order of the search. */
function layOut(form: i32): void {
  let low: f64 = 0;
  let high: f64 = 0;
  for (let depth = letters - 1; depth >= 0; depth--) {
    const letter = order[depth];
    const weight = weightsOf(form)[letter];
    const own = coefficientsAt(depth, form);
    own.weight = weight;
    own.low = low;
    own.high = high;
    low += weight * select(least[letter], most[letter], weight > 0);
    high += weight * select(most[letter], least[letter], weight > 0);
  }
  valuesAt(0, form)[0] = weightsOf(form)[CONSTANT];
}

/** Searches under the first `count` assignments of a depth, a block of choices at a time. */
function sweep(depth: i32, count: i32, openBefore: i32): void {
  const open = openBefore ^ (1 << order[depth]);
  const choices = choicesAt(depth);
  const options = findOptions(depth, count);
  for (let parent = 0; parent < count; ) {
    let kept = 0;
    for (; parent < count && kept <= BLOCK - MAX_DIGITS; parent++) {
      const low = options[parent] & 31;
      const high = options[parent] >> 5;
      choices.setVector(kept, i16x8.add(members[low], i16x8.splat(<i16>choiceOf(parent, 0))));
      kept += popcnt<i32>(low);
      choices.setVector(kept, i16x8.add(members[high], i16x8.splat(<i16>choiceOf(parent, 5))));
      kept += popcnt<i32>(high);
    }
    steps += 16 + kept * (1 + forms);
    if (steps > STEPS_PER_PAYMENT) pay();
    kept = prune(depth, kept, open);
    if (open === 0) {
      for (let index = 0; index < kept; index++) report(index);
    } else if (kept > 0) {
      descend(depth, kept);
      sweep(depth + 1, kept, open);
    }
  }
}

/** By assignment, the set of digits worth giving to the letter of this depth. */
function findOptions(depth: i32, count: i32): Shorts {
  const letter = order[depth];
  const spares = sparesAt(depth);
  const options = OPTIONS.from(depth * BLOCK);
  const allowed = (-1 << least[letter]) & ((2 << most[letter]) - 1);
  for (let index = 0; index < count; index += 8) {
    options.setVector(index, v128.and(spares.vector(index), i16x8.splat(<i16>allowed)));
  }
  for (let equation = 0; equation < equations; equation++) {
    const form = starts[equation];
    const isLinear = starts[equation + 1] === form + 1;
    if (isLinear && coefficientsAt(depth, form).weight !== 0) narrowOptions(depth, form, options, count);
  }
  return options;
}

/** Moves the choices that pass this depth's tests to the front, and says how many there are. */
function prune(depth: i32, count: i32, open: i32): i32 {
  let kept = count;
  for (let rest = tested[depth]; rest !== 0 && kept > 0; rest &= rest - 1) {
    const equation = ctz(rest);
    const form = starts[equation];
    const end = starts[equation + 1];
    const modulus = knownModulus(equation, open);
    const isLinear = end === form + 1;
    const isComplete = (lettersIn[equation] & open) === 0;
    if (!isLinear || isComplete) {
      kept = keepPossible(depth, form, end, modulus, kept);
    } else if (modulus > knownModulus(equation, open | (1 << order[depth]))) {
      kept = keepMultiples(depth, form, modulus, kept);
    }
  }
  const isAtTail = depth + 1 + TAIL === base && open !== 0;
  if (!isAtTail || (!hasTable && kept < WORTH_A_TABLE)) return kept;
  if (!hasTable) tabulateTail();
  hasTable = true;
  return keepCompletable(depth, kept);
}

/** Makes the choices of one depth the assignments of the next. */
function descend(depth: i32, count: i32): void {
  const choices = choicesAt(depth);
  const spares = sparesAt(depth);
  const nextSpares = sparesAt(depth + 1);
  for (let index = 0; index < count; index++)
    nextSpares[index] = spares[parentOf(choices[index])] ^ (1 << digitOf(choices[index]));
  for (let form = 0; form < forms; form++) {
    const values = valuesAt(depth, form);
    const nextValues = valuesAt(depth + 1, form);
    const weight = coefficientsAt(depth, form).weight;
    for (let index = 0; index < count; index++)
      nextValues[index] = values[parentOf(choices[index])] + weight * digitOf(choices[index]);
  }
}

function report(last: i32): void {
  for (let depth = letters - 1, index = last; depth >= 0; depth--) {
    const choice = choicesAt(depth)[index];
    digits[order[depth]] = digitOf(choice);
    index = parentOf(choice);
  }
  found();
}
