import type { Search } from '../../../core/search.ts';
import { type Exports, InstancePool } from '../../../core/wasm.ts';
import { countDistinct } from '../../domains.ts';
import type { Word } from '../../layout.ts';
import type { Domains } from '../../puzzle.ts';
import { MAX_MAGNITUDE, type Polynomial } from '../general/polynomial.ts';
import type { Term } from '../linear/terms.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** The terms of a linear equation, or else a polynomial that is exact in doubles. */
export type ExactEquation = Term[] | Polynomial;

const MAX_BASE = 10;
/** The kernel may shift the weights of a sum, which makes its values at most this many times as large. */
const GROWTH = 4;

type Table = 'weights' | 'signs' | 'starts' | 'least' | 'most' | 'digits';
/** What assembly/kernel.ts exports. `search` returns 0, having reported nothing, if it declines the puzzle. */
type Kernel = Exports<
  { search(base: number, letters: number, equations: number): number },
  Table | 'MAX_EQUATIONS' | 'MAX_FORMS' | 'FORM_LENGTH'
>;

/** Views of the tables that assembly/kernel.ts describes. */
function tablesOf(exports: Kernel) {
  const integersAt = (name: Table) => new Int32Array(exports.memory.buffer, exports[name].value);
  return {
    maxEquations: exports.MAX_EQUATIONS.value,
    maxForms: exports.MAX_FORMS.value,
    formLength: exports.FORM_LENGTH.value,
    weights: new Float64Array(exports.memory.buffer, exports.weights.value),
    signs: integersAt('signs'),
    starts: integersAt('starts'),
    least: integersAt('least'),
    most: integersAt('most'),
    /** By the number of letters: their digits. */
    solutions: Array.from({ length: MAX_BASE + 1 }, (_, length) => integersAt('digits').subarray(0, length)),
  };
}
type Tables = ReturnType<typeof tablesOf>;

export const kernels = new InstancePool(KERNEL_BASE64, tablesOf);

/**
 * Solves equations whose letters all take different digits in a base up to ten: the common case, and the tuned one.
 * Returns false, having reported nothing, for any others, or if the kernel cannot run here. The other engines
 * then find the same solutions.
 *
 * The kernel plans an order of the letters, and searches a level at a time over blocks of partial assignments. Each
 * equation in turn strikes out the choices that its size or its last digits forbid. When four digits are left, a SIMD
 * test tries all their arrangements at once.
 */
export function searchPermutations(equations: ExactEquation[], domains: Domains, search: Search): boolean {
  const { base, least, most } = domains;
  if (base > MAX_BASE || least.length === 0 || least.length > base) return false;
  const kernel = countDistinct(domains) === least.length && kernels.borrow();
  if (!kernel) return false;
  try {
    for (let letter = 0; letter < least.length; letter++) {
      kernel.least[letter] = least[letter];
      kernel.most[letter] = most[letter];
    }
    kernel.budget = search.budget;
    // V8 puts a function that is assigned straight to a field in old space, where it keeps the whole puzzle alive.
    const onFound = () => search.found(kernel.solutions[least.length]);
    kernel.onFound = onFound;
    return writeEquations(kernel, equations, base) && kernel.exports.search(base, least.length, equations.length) !== 0;
  } finally {
    kernels.giveBack(kernel);
  }
}

function writeEquations(kernel: Tables, equations: ExactEquation[], base: number): boolean {
  if (equations.length > kernel.maxEquations) return false;
  let forms = 0;
  for (let index = 0; index < equations.length; index++) {
    const equation = equations[index];
    if (Array.isArray(equation)) {
      if (!startForm(kernel, forms)) return false;
      let magnitude = 0;
      for (const { word, factor } of equation) magnitude += addWord(kernel, forms, word, factor, base);
      if (GROWTH * magnitude > MAX_MAGNITUDE) return false;
      kernel.signs[forms++] = 1;
    } else {
      for (const { sign, words } of equation.monomials) {
        for (const word of words) {
          if (!startForm(kernel, forms)) return false;
          addWord(kernel, forms++, word, 1, base);
        }
        kernel.signs[forms - 1] = sign;
      }
    }
    kernel.starts[index + 1] = forms;
  }
  return true;
}

function startForm({ weights, signs, formLength, maxForms }: Tables, form: number): boolean {
  if (form === maxForms) return false;
  for (let index = 0; index < formLength; index++) weights[form * formLength + index] = 0;
  signs[form] = 0;
  return true;
}

/** Returns a bound on the size of what it adds. */
function addWord({ weights, formLength }: Tables, form: number, word: Word, factor: number, base: number): number {
  const first = form * formLength;
  let place = factor;
  for (let index = word.length - 1; index >= 0; index--, place *= base) {
    const symbol = word[index];
    if (symbol >= 0) weights[first + symbol] += place;
    else weights[first + formLength - 1] += place * ~symbol;
  }
  return Math.abs(place);
}
