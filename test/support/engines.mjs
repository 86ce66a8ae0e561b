import { Budget } from '../../src/solver/core/budget.ts';
import { valueAt } from '../../src/solver/model/model.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';

export const forever = () => new Budget({ timeoutMs: Infinity });

export const puzzleOf = (input, options) => readPuzzle(input, options, forever());

export const completeEngines = ({ kind, model }) =>
  kind.engines.filter((engine) => !engine.incomplete && engine.accepts(model));

/** What one engine reports, as sorted, comma-joined values. It runs in very short turns, to test pausing too. */
export function solutionsBy(engine, model, mostWork = Infinity) {
  const found = [];
  const budget = forever();
  const report = (indexes) => found.push(Array.from(indexes, (index) => index && valueAt(model, index)).join());
  const run = engine.start(model, report, budget);
  let isComplete = false;
  // A local search that has ended spends nothing.
  for (let before = -1; !isComplete && before < budget.work && budget.work < mostWork; ) {
    before = budget.work;
    isComplete = run.advance(budget.work + 50);
  }
  run.close?.();
  return { found: found.sort(), isComplete, work: budget.work };
}
