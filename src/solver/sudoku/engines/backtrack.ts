import type { Engine } from '../../core/portfolio.ts';
import { hasOnly, type Model } from '../../model/model.ts';
import { kernel } from './kernel.ts';
import { FIRST_MASKS, MAX_SIDE, programOf } from './program.ts';
import { EXHAUSTED, FOUND, kernels } from './wasm.ts';

const EFFORT_PER_CALL = 1000;
const WORK_PER_EFFORT = 4;
/** Above this side, clause learning is the faster unless there are sums. */
const MAX_PLAIN_SIDE = 9;

const hasSums = (model: Model) => !hasOnly(model, 'allDifferent');

/** It adds up indexes, which are the values less a constant only if those are consecutive. */
function accepts(model: Model): boolean {
  const { values } = model;
  if (kernel.accepts(model) || !hasOnly(model, 'allDifferent', 'sum')) return false;
  if (!hasSums(model)) return values.length <= MAX_PLAIN_SIDE;
  return values.length <= MAX_SIDE && values.every((value, index) => value === values[0] + index);
}

/** assembly/backtrack.ts, for killers and for small grids. */
export const backtracking: Engine<Model> = {
  name: 'backtracking',
  accepts,
  turn: (model) => (hasSums(model) && model.values.length <= MAX_PLAIN_SIDE ? 8_000_000 : 400_000),
  start(model, report, budget) {
    // The same whether or not the program is known already, so that answers repeat.
    budget.spend((hasSums(model) ? 10 : 0) * model.givens.length ** 2 + 4 * model.givens.length);
    const program = programOf(model);
    const instance = program && kernels.borrow();
    if (!program || !instance) return undefined;
    const { exports } = instance;
    const { givens, candidates, values } = model;
    const memory = new Int32Array(exports.memory.buffer, exports.program.value, exports.PROGRAM_LENGTH.value);
    memory.set(program);
    givens.forEach((given, cell) => {
      const marks = given === 0 ? candidates?.[cell] : [given];
      memory[FIRST_MASKS + cell] =
        marks?.reduce((mask, index) => mask | (1 << (index - 1)), 0) ?? (1 << values.length) - 1;
    });
    const solution = new Uint8Array(exports.memory.buffer, exports.solution.value, givens.length);
    exports.startSearch();
    return {
      advance(until) {
        while (budget.work < until) {
          const outcome = exports.advanceSearch(EFFORT_PER_CALL);
          if (outcome === FOUND) report(solution);
          if (outcome === EXHAUSTED) return true;
          budget.spend(WORK_PER_EFFORT * exports.effort.value);
        }
        return false;
      },
      close: () => kernels.giveBack(instance),
    };
  },
};
