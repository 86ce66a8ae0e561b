import type { Budget } from '../../core/budget.ts';
import type { Engine } from '../../core/portfolio.ts';
import { type Givens, hasOnly, type Model } from '../../model/model.ts';
import { EXHAUSTED, FOUND, type KernelInstance, kernel, kernels, PAUSED } from './kernel.ts';
import { loadRules } from './load.ts';

/** What assembly/grid.ts has room for. */
const MAX_SIDE = 16;
/** Above this side, clause learning is the faster where there are only groups. */
const MAX_PLAIN_SIDE = 9;
const EFFORT_PER_CALL = 1000;
const WORK_PER_EFFORT = 4;

/** It adds up indexes, which are the values less a constant only if those are consecutive. */
export function suitsBacktracking(model: Model): boolean {
  const { values } = model;
  if (hasOnly(model, 'allDifferent')) return values.length <= MAX_PLAIN_SIDE;
  return values.length <= MAX_SIDE && values.every((value, index) => value === values[0] + index);
}

/** assembly/backtrack.ts: the general search, for any rules. */
export const backtracking: Engine<Model> = {
  name: 'backtracking',
  accepts: (model) => !kernel.accepts(model) && suitsBacktracking(model),
  turn(model) {
    if (model.values.length > MAX_PLAIN_SIDE) return 400_000;
    return hasOnly(model, 'allDifferent', 'sum') ? 8_000_000 : 4_000_000;
  },
  start(model, report, budget) {
    const instance = start(model, budget);
    if (!instance) return undefined;
    const solution = instance.solution.subarray(0, model.givens.length);
    return {
      advance(until) {
        let outcome = advance(instance, until, budget);
        for (; outcome === FOUND; outcome = advance(instance, until, budget)) report(solution);
        return outcome === EXHAUSTED;
      },
      close: () => kernels.giveBack(instance),
    };
  },
};

/** As a cell in which to differ from a guide: any one will do. */
export const ANYWHERE = -1;

/**
 * A solution near to `guide`, that differs from it in the cell `unlike`, if there is one. Null if there is no such
 * solution, and undefined if `work` is too little to tell.
 */
export function searchNear(
  model: Model,
  guide: Givens,
  work: number,
  budget: Budget,
  unlike?: number,
): number[] | null | undefined {
  const instance = suitsBacktracking(model) ? start(model, budget, guide, unlike) : undefined;
  if (!instance) return undefined;
  try {
    const { solution } = instance;
    const until = budget.work + work;
    let outcome = advance(instance, until, budget);
    const isGuide = outcome === FOUND && unlike === ANYWHERE && guide.every((index, cell) => index === solution[cell]);
    if (isGuide) outcome = advance(instance, until, budget);
    if (outcome === FOUND) return guide.map((_, cell) => solution[cell]);
    return outcome === EXHAUSTED ? null : undefined;
  } finally {
    kernels.giveBack(instance);
  }
}

/** Until the next solution, the end of the search, or the end of a turn. */
function advance({ exports }: KernelInstance, until: number, budget: Budget): number {
  let outcome = PAUSED;
  while (outcome === PAUSED && budget.work < until) {
    const result = exports.advanceSearch(Math.min(EFFORT_PER_CALL, until - budget.work));
    budget.spend(WORK_PER_EFFORT * (result >> 2));
    outcome = result & 3;
  }
  return outcome;
}

function start(model: Model, budget: Budget, guide?: Givens, unlike?: number): KernelInstance | undefined {
  const { givens, candidates, values } = model;
  budget.spend(givens.length);
  const instance = kernels.borrow();
  if (!instance) return undefined;
  if (!loadRules(instance, model, budget)) return void kernels.giveBack(instance);
  const { exports, firstMasks } = instance;
  for (let cell = 0; cell < givens.length; cell++) {
    let mask = givens[cell] !== 0 ? 1 << (givens[cell] - 1) : candidates ? 0 : (1 << values.length) - 1;
    if (mask === 0 && candidates) for (const index of candidates[cell]) mask |= 1 << (index - 1);
    instance.guide[cell] = guide ? guide[cell] : 0;
    firstMasks[cell] = guide && cell === unlike ? mask & ~(1 << (guide[cell] - 1)) : mask;
  }
  exports.startSearch();
  return instance;
}
