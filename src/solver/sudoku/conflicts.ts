import { listed } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Conflicts } from '../model/conflicts.ts';
import { type Constraint, hasOnly, type Model } from '../model/model.ts';
import { findCageConflicts } from './cages.ts';

/** Whether the givens plainly break a constraint. Repeats and cages are left to others. */
function isBroken(constraint: Constraint, { givens, values }: Model): boolean {
  switch (constraint.type) {
    case 'domain':
      return constraint.cells.some((cell) => givens[cell] !== 0 && !constraint.allows(givens[cell]));
    case 'binary': {
      const first = givens[constraint.cells[0]];
      const second = givens[constraint.cells[1]];
      return first !== 0 && second !== 0 && !constraint.allows(first, second);
    }
    case 'count':
      return (
        constraint.cells.filter((cell) => givens[cell] === 0 || givens[cell] === constraint.value).length <
        constraint.times
      );
    case 'sum': {
      const { cells, role, weights, total = 0 } = constraint;
      const reach = (pick: typeof Math.min) =>
        cells.reduce((sum, cell, place) => {
          const weight = weights?.[place] ?? 1;
          return sum + pick(weight * (givens[cell] || 1), weight * (givens[cell] || values.length));
        }, 0);
      return role !== 'cage' && (total < reach(Math.min) || total > reach(Math.max));
    }
    case 'automaton': {
      let state: number | undefined = 0;
      for (const [place, cell] of constraint.cells.entries()) {
        if (givens[cell] === 0) return false;
        state = constraint.next(state, givens[cell], place);
        if (state === undefined) return true;
      }
      return !constraint.accepts(state);
    }
    default:
      return false;
  }
}

export function findSudokuConflicts(model: Model, conflicts: Conflicts): void {
  findCageConflicts(model, conflicts);
  if (hasOnly(model, 'allDifferent')) return;
  const { givens, shape } = model;
  for (const constraint of model.constraints) {
    if (conflicts.hasMore) return;
    if (!(isBroken(constraint, model) && 'rule' in constraint && constraint.rule)) continue;
    const { name, sentence } = constraint.rule;
    const isAtFault = (value: number) => value !== 0 && !(constraint.type === 'domain' && constraint.allows(value));
    const filled = constraint.cells.filter((cell) => isAtFault(givens[cell]));
    const marks = listed(filled.map((cell) => `${givens[cell]} in ${cellName(cell, shape)}`));
    const fault = filled.length > 0 ? `${name} cannot be met with ${marks}.` : `${name} cannot be met.`;
    conflicts.add(`${fault} ${sentence}`, filled.length > 0 ? filled : constraint.cells);
  }
}
