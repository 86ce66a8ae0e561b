// A search of the permutations of the digits, a level at a time over blocks of partial assignments. ../search.ts drives it.
import { Shorts, Table } from '../../../../core/assembly/table';
import {
  BLOCK,
  choiceOf,
  choicesAt,
  coefficientsAt,
  digitOf,
  keepMultiples,
  keepPossible,
  narrowOptions,
  parentOf,
  sparesAt,
  valuesAt,
} from './block';
import {
  base,
  CONSTANT,
  equations,
  forms,
  least,
  letters,
  MAX_DIGITS,
  most,
  setSizes,
  starts,
  weightsOf,
} from './equations';
import { chooseOrder, knownModulus, lettersIn, measure, order, tested } from './order';
import { keepCompletable, TAIL, tabulateTail } from './tail';

export { FORM_LENGTH, least, MAX_EQUATIONS, MAX_FORMS, most, signs, starts, weights } from './equations';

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
    if (end > form + 1 || (lettersIn[equation] & open) === 0) {
      kept = keepPossible(depth, form, end, modulus, kept);
    } else if (modulus > knownModulus(equation, open | (1 << order[depth]))) {
      kept = keepMultiples(depth, form, modulus, kept);
    }
  }
  if (depth + 1 + TAIL !== base || open === 0 || (!hasTable && kept < WORTH_A_TABLE)) return kept;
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
