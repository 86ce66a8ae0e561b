import { listed } from '../core/words.ts';
import { cellName } from '../model/cells.ts';
import type { Conflicts } from '../model/conflicts.ts';
import { type Constraint, hasOnly, type Model } from '../model/model.ts';
import { findCageConflicts } from './cages.ts';

/** Whether the givens plainly break a constraint. Repeats and cages are left to others. */
function isBroken(constraint: Constraint, { givens, values }: Model): boolean {
  if (!('cells' in constraint)) return false;
  const held = constraint.cells.map((cell) => givens[cell]);
  switch (constraint.type) {
    case 'domain':
      return held.some((value) => value !== 0 && !constraint.allows(value));
    case 'binary':
      return !held.includes(0) && !constraint.allows(held[0], held[1]);
    case 'count':
      return held.filter((value) => value === 0 || value === constraint.value).length < constraint.times;
    case 'sum': {
      const { role, weights, total = 0 } = constraint;
      const reach = (pick: typeof Math.min) =>
        held.reduce((sum, value, place) => {
          const weight = weights?.[place] ?? 1;
          return sum + pick(weight * (value || 1), weight * (value || values.length));
        }, 0);
      return role !== 'cage' && (total < reach(Math.min) || total > reach(Math.max));
    }
    case 'automaton': {
      let state: number | undefined = 0;
      for (const [place, value] of held.entries()) {
        if (value === 0) return false;
        state = constraint.next(state, value, place);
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
    if (!('rule' in constraint && constraint.rule && isBroken(constraint, model))) continue;
    const { name, sentence } = constraint.rule;
    const isAtFault = (value: number) => value !== 0 && !(constraint.type === 'domain' && constraint.allows(value));
    const filled = constraint.cells.filter((cell) => isAtFault(givens[cell]));
    const marks = listed(filled.map((cell) => `${givens[cell]} in ${cellName(cell, shape)}`));
    const fault = filled.length > 0 ? `${name} cannot be met with ${marks}.` : `${name} cannot be met.`;
    conflicts.add(`${fault} ${sentence}`, filled.length > 0 ? filled : constraint.cells);
  }
}
