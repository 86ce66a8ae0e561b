import type { Budget } from '../../core/budget.ts';
import type { Engine } from '../../core/portfolio.ts';
import { type Exports, InstancePool } from '../../core/wasm.ts';
import { type Givens, hasOnlyRoles, type Model, perRules } from '../../model/model.ts';
import { boxRowsOf } from '../areas.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** What assembly/kernel.ts exports: the 9x9 search, and then the general one. */
type Kernel = Exports<
  {
    prepare(): void;
    start(): void;
    mayCountFromZero(): number;
    addDiagonals(): void;
    exclude(cell: number, digit: number): void;
    advance(maxSteps: number): number;
    beginRules(side: number): void;
    hasRoom(words: number): number;
    reserve(words: number): number;
    addDomain(length: number, allowed: number): void;
    addGroup(length: number, family: number): void;
    addBinary(a: number, b: number, supports: number): void;
    endPairs(): void;
    addSum(length: number, total: number): void;
    addTable(kind: number, length: number, data: number): void;
    endRules(): void;
    startSearch(): void;
    advanceSearch(maxEffort: number): number;
  },
  'line' | 'cells' | 'input' | 'weights' | 'firstMasks' | 'guide' | 'solution'
>;

export const EXHAUSTED = 0;
export const FOUND = 1;
export const PAUSED = 2;

/** `line` is the 9x9 puzzle, and then each solution, as characters. `cells` is each solution as numbers. */
export const kernels = new InstancePool(KERNEL_BASE64, (exports: Kernel) => {
  exports.prepare();
  const { buffer } = exports.memory;
  const bytes = (name: 'line' | 'cells' | 'guide' | 'solution', length: number) =>
    new Uint8Array(buffer, exports[name].value, length);
  return {
    // V8 looks a name up in `exports` afresh at each call, which shows when a search takes a microsecond.
    start: exports.start,
    advance: exports.advance,
    mayCountFromZero: exports.mayCountFromZero,
    line: bytes('line', 81),
    cells: bytes('cells', 81),
    guide: bytes('guide', 256),
    solution: bytes('solution', 256),
    firstMasks: new Uint16Array(buffer, exports.firstMasks.value, 256),
    input: new Int32Array(buffer, exports.input.value, 256),
    weights: new Int32Array(buffer, exports.weights.value, 256),
    words: new Int32Array(buffer),
    /** Stands for the rules that the general search holds. */
    loaded: undefined as object | undefined,
  };
});

export type KernelInstance = NonNullable<ReturnType<typeof kernels.borrow>>;

const STEPS_PER_CALL = 256;
const WORK_PER_STEP = 20;
/** Less work than a budget allows between two looks at the clock. Very few puzzles take more. */
const MAX_QUICK_STEPS = 1024;
const ZERO_CODE = 48;
const encoder = new TextEncoder();

/** Whether the rules are those of a 9x9 with 3x3 boxes, and nothing more, or nothing but diagonals. */
const layoutOf = perRules((model): 'plain' | 'diagonal' | 'other' => {
  if (model.shape.rows !== 9 || boxRowsOf(model) !== 3) return 'other';
  if (hasOnlyRoles(model, 'row', 'column', 'box')) return 'plain';
  return hasOnlyRoles(model, 'row', 'column', 'box', 'diagonal') ? 'diagonal' : 'other';
});

/** assembly/plain.ts, for 9x9 with the usual rules and any pencil marks. It settles nearly all in one turn. */
export const kernel: Engine<Model> = {
  name: 'kernel',
  accepts: (model) => layoutOf(model) === 'plain',
  turn: () => 2_000_000,
  start({ givens, candidates }, report, budget) {
    const instance = kernels.borrow();
    if (!instance) return undefined;
    const { exports, cells } = instance;
    writeGivens(givens, instance.line);
    exports.start();
    candidates?.forEach((marks, cell) => {
      for (let digit = 1; digit <= 9; digit++) if (!marks.includes(digit)) exports.exclude(cell, digit);
    });
    return {
      advance(until) {
        while (budget.work < until) {
          const outcome = exports.advance(STEPS_PER_CALL);
          if ((outcome & 3) === FOUND) report(cells);
          if ((outcome & 3) === EXHAUSTED) return true;
          budget.spend(WORK_PER_STEP * (outcome >> 2));
        }
        return false;
      },
      close: () => kernels.giveBack(instance),
    };
  },
};

function writeGivens(givens: Givens, line: Uint8Array): void {
  for (let cell = 0; cell < 81; cell++) line[cell] = ZERO_CODE + givens[cell];
}

/**
 * Whether givens have a solution in which a blank cell is not `digit`. Undefined if that is not settled in a moment, or
 * if the rules are not those of a 9x9, plain or with diagonals.
 */
export function solvesWithout(model: Model, givens: Givens, cell: number, digit: number, budget: Budget) {
  const layout = layoutOf(model);
  const instance = layout !== 'other' && kernels.borrow();
  if (!instance) return undefined;
  writeGivens(givens, instance.line);
  instance.exports.start();
  if (layout === 'diagonal') instance.exports.addDiagonals();
  instance.exports.exclude(cell, digit);
  const outcome = instance.exports.advance(MAX_QUICK_STEPS);
  kernels.giveBack(instance);
  budget.spend(WORK_PER_STEP * (outcome >> 2));
  return (outcome & 3) === PAUSED ? undefined : (outcome & 3) === FOUND;
}

/**
 * Counts the solutions of 81 digits and blanks, up to a limit, and shows each as characters, in the order that `kernel`
 * reports them. It gives 0 if the text has any other character, if a 0 may be a value, or if the search is not over in a moment.
 */
export function solveQuickly(text: string | Uint8Array, limit: number, show: (line: Uint8Array) => void): number {
  const instance = kernels.borrow();
  if (!instance) return 0;
  const { start, advance, mayCountFromZero, line } = instance;
  let outcome = FOUND;
  if (typeof text !== 'string') line.set(text);
  else if (encoder.encodeInto(text, line).read !== line.length) outcome = EXHAUSTED;
  if (mayCountFromZero()) outcome = EXHAUSTED;
  let count = 0;
  start();
  for (let steps = 0; (outcome & 3) === FOUND && count < limit; steps += outcome >> 2) {
    outcome = advance(MAX_QUICK_STEPS - steps);
    if ((outcome & 3) !== FOUND) break;
    show(line);
    count++;
  }
  kernels.giveBack(instance);
  return (outcome & 3) === PAUSED ? 0 : count;
}
