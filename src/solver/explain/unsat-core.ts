import { type Budget, finishes } from '../core/budget.ts';
import { listed } from '../core/words.ts';
import { cellAt, cellPosition } from '../model/cells.ts';
import { findConflicts } from '../model/conflicts.ts';
import { countSolutions } from '../model/count.ts';
import type { Kind } from '../model/kind.ts';
import { constraintsOf, type Givens, type Model, type Sum, withGivens } from '../model/model.ts';
import type { Conflict } from '../model/schema.ts';
import { Thinning } from '../model/thinning.ts';
import { EXTRA_WORK } from './survey.ts';
import { markName, someOf } from './words.ts';

/**
 * An unsatisfiable core of a model with no solution: some of the `suspects`, which are filled cells, that cannot all
 * stand beside its other givens. It is found by deleting one at a time, and is minimal unless time ran out.
 */
export function findUnsatCore(kind: Kind, model: Model, suspects: number[], budget: Budget) {
  const isUnsolvable = (givens: Givens) => countSolutions(kind, withGivens(model, givens), 1, budget) === 0;
  const plainFault = (givens: Givens): Conflict | undefined => {
    budget.spend(10 * givens.length);
    return findConflicts(kind, withGivens(model, givens)).listed[0];
  };
  let thinning = new Thinning(model.givens, isUnsolvable, budget);
  const left = () => suspects.filter((cell) => thinning.puzzle[cell] !== 0);
  let plain: Conflict | undefined;
  let cages: Sum[] = [];
  const isMinimal = finishes(() => {
    // A conflict that needs no search is the easiest for a reader to see, so it is kept in preference to any other.
    const named = plainFault(model.givens)?.cells.map((position) => cellAt(position, model.shape));
    if (named) {
      const unnamed = suspects.filter((cell) => !named.includes(cell));
      const narrowing = new Thinning(model.givens, (givens) => plainFault(givens) !== undefined, budget);
      narrowing.run(unnamed, 0);
      thinning = new Thinning(narrowing.puzzle, isUnsolvable, budget);
    }
    thinning.run(left(), 0);
    plain = plainFault(thinning.puzzle);
    if (!plain && left().length === 0) cages = cagesInCore(kind, withGivens(model, thinning.puzzle), budget);
  });
  const cells = left();
  const message = plain?.message ?? (cages.length > 0 ? describeCages(cages) : describeCore(model, cells, isMinimal));
  return { conflict: { message, cells: cells.map((cell) => cellPosition(cell, model.shape)) }, isMinimal };
}

/** Where no given is to blame: cages whose totals cannot all stand. A cage is kept if it is slow to test. */
function cagesInCore(kind: Kind, model: Model, budget: Budget): Sum[] {
  const cages = constraintsOf(model, 'sum').filter(({ role }) => role === 'cage');
  const others = model.constraints.filter((constraint) => constraint.type !== 'sum' || constraint.role !== 'cage');
  let kept = cages;
  for (const cage of cages) {
    const fewer = kept.filter((other) => other !== cage);
    const count = () => countSolutions(kind, { ...model, constraints: [...others, ...fewer] }, 1, budget);
    if (budget.attempt(EXTRA_WORK / cages.length, count) === 0) kept = fewer;
  }
  return kept;
}

const describeCages = (cages: Sum[]) =>
  `These totals cannot all be met: ${listed(cages.map(({ name, total }) => `${total} for ${name}`))}.`;

function describeCore(model: Model, cells: number[], isMinimal: boolean): string {
  if (cells.length === 0) return 'The rules cannot be met, whatever the givens are.';
  const marks = someOf(cells.map((cell) => markName(model, { cell, index: model.givens[cell] })));
  if (!isMinimal) return `No solution has ${marks}. Time ran out before these were narrowed down.`;
  return `No solution has ${marks}.${cells.length > 1 ? ' Without any one of them, the rest can stand.' : ''}`;
}
