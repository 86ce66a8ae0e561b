import type { Budget } from './core/budget.ts';
import { invalidRequest } from './core/errors.ts';
import { toRows } from './model/cells.ts';
import { findSolutions } from './model/count.ts';
import type { Mark } from './model/deduction.ts';
import type { Kind } from './model/kind.ts';
import { type Givens, type Model, withGivens } from './model/model.ts';

/** Most puzzles have fewer solutions than this, and then need no search for each value. */
const FIRST_SOLUTIONS = 100;

/** Tells whether a mark is in some solution. `solutions` are those of a search with this limit. */
export function possibleIn(kind: Kind, model: Model, solutions: Givens[], limit: number, budget: Budget) {
  const { givens, shape } = model;
  // Each solution found settles a value in every cell.
  const known = solutions.slice();
  return ({ cell, index }: Mark): boolean => {
    budget.spend(known.length);
    if (known.some((solution) => solution[cell] === index)) return true;
    if (known.length < limit || index === 0 || givens[cell] !== 0 || shape.holes.includes(cell)) return false;
    budget.spend(givens.length);
    const found = findSolutions(kind, withGivens(model, givens.with(cell, index)), 1, budget);
    known.push(...found);
    return found.length > 0;
  };
}

/** For each cell, the values that it has in some solution, rising. */
export function possibleValues(kind: Kind, model: Model, budget: Budget): number[][][] {
  const { values, shape } = model;
  if (values.length === 0) throw invalidRequest('possible needs a list of values, and any integer will do here.');
  const first = findSolutions(kind, model, FIRST_SOLUTIONS, budget);
  const isPossible = possibleIn(kind, model, first, FIRST_SOLUTIONS, budget);
  return toRows(shape, (cell) => values.filter((_, at) => isPossible({ cell, index: at + 1 })).sort((a, b) => a - b));
}
