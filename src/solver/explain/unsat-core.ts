import { type Budget, finishes } from '../core/budget.ts';
import { capitalised, groupBy, listed } from '../core/words.ts';
import { cellAt, cellPosition } from '../model/cells.ts';
import { findConflicts } from '../model/conflicts.ts';
import { countSolutions } from '../model/count.ts';
import type { Kind } from '../model/kind.ts';
import { type Constraint, type Givens, type Model, withGivens } from '../model/model.ts';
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
  let culprits: Culprit[] = [];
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
    // In a killer, the givens that are to blame say enough.
    const all = culpritsOf(model);
    if (plain || (left().length > 0 && all.every(({ total }) => total !== undefined))) return;
    culprits = culpritsInCore(kind, withGivens(model, thinning.puzzle), all, budget);
  });
  const cells = left();
  const message = plain?.message ?? describeCore(model, cells, culprits, isMinimal);
  return { conflict: { message, cells: cells.map((cell) => cellPosition(cell, model.shape)) }, isMinimal };
}

/** A cage's total, or a whole rule with a name of its own. The houses, and that a cage has no repeats, are never blamed. */
interface Culprit {
  name: string;
  /** Only a cage has one. */
  total?: number;
  constraints: Constraint[];
}

function culpritsOf({ constraints }: Model): Culprit[] {
  const ruleOf = (one: Constraint) =>
    'cells' in one && (one.type !== 'allDifferent' || one.role === 'other') ? one.rule : undefined;
  return [...groupBy(constraints, ruleOf)].flatMap(([rule, own]) =>
    rule ? { name: rule.name, total: rule.type === 'cage' ? rule.value : undefined, constraints: own } : [],
  );
}

/** Some that cannot all be met. They are dropped in ever smaller batches, and kept if they are slow to test. */
function culpritsInCore(kind: Kind, model: Model, all: Culprit[], budget: Budget): Culprit[] {
  let kept = all;
  let { constraints } = model;
  function drop(batch: Culprit[]): void {
    const dropped = new Set(batch.flatMap((culprit) => culprit.constraints));
    const fewer = constraints.filter((constraint) => !dropped.has(constraint));
    budget.spend(20 * constraints.length);
    const count = () => countSolutions(kind, { ...model, constraints: fewer }, 1, budget);
    if (budget.attempt(EXTRA_WORK / 20, count) !== 0) return;
    [kept, constraints] = [kept.filter((culprit) => !batch.includes(culprit)), fewer];
  }
  budget.attempt(2 * EXTRA_WORK, () => {
    for (let size = all.length; size > 0; size >>= 1) {
      const tried = kept;
      for (let at = 0; at < tried.length; at += size) drop(tried.slice(at, at + size));
    }
  });
  return kept;
}

const namesOf = (culprits: Culprit[]) =>
  culprits.map(({ name, total }) => (total === undefined ? name : `${total} for ${name}`));

function describeRules(culprits: Culprit[]): string {
  if (culprits.length === 0) return 'The rules cannot be met, whatever the givens are.';
  const areTotals = culprits.every(({ total }) => total !== undefined);
  if (!areTotals && culprits.length === 1)
    return `${capitalised(culprits[0].name)} cannot be met, whatever the givens are.`;
  return `These ${areTotals ? 'totals' : 'rules'} cannot all be met: ${listed(namesOf(culprits))}.`;
}

function describeCore(model: Model, cells: number[], culprits: Culprit[], isMinimal: boolean): string {
  if (cells.length === 0) return describeRules(culprits);
  const marks = someOf(cells.map((cell) => markName(model, { cell, index: model.givens[cell] })));
  if (!isMinimal) return `No solution has ${marks}. Time ran out before these were narrowed down.`;
  const rules = culprits.length > 0 ? `, and meets ${someOf(namesOf(culprits))}` : '';
  return `No solution has ${marks}${rules}.${cells.length > 1 ? ` Without any one of ${rules ? 'those values' : 'them'}, the rest can stand.` : ''}`;
}
