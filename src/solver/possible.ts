import type { Budget } from './core/budget.ts';
import { invalidRequest } from './core/errors.ts';
import type { Assignment } from './core/search.ts';
import { toRows } from './model/cells.ts';
import { countSolutions } from './model/count.ts';
import type { Kind } from './model/kind.ts';
import { type Model, withGivens } from './model/model.ts';

/** Most puzzles have fewer solutions than this, and then need no search for each value. */
const FIRST_SOLUTIONS = 100;

/** For each cell, the values that it has in some solution, rising. Each solution found settles a value in every cell. */
export function possibleValues(kind: Kind, model: Model, budget: Budget): number[][][] {
  const { givens, values, shape } = model;
  if (values.length === 0) throw invalidRequest('possible needs a list of values, and any integer will do here.');
  const seen = givens.map(() => new Set<number>());
  const note = (solution: Assignment) => {
    for (const [cell, indexes] of seen.entries()) indexes.add(solution[cell]);
  };
  if (countSolutions(kind, model, FIRST_SOLUTIONS, budget, note) === FIRST_SOLUTIONS) {
    for (const [cell, given] of givens.entries()) {
      if (given !== 0 || shape.holes.includes(cell)) continue;
      for (let index = 1; index <= values.length; index++) {
        budget.spend(givens.length);
        if (!seen[cell].has(index)) countSolutions(kind, withGivens(model, givens.with(cell, index)), 1, budget, note);
      }
    }
  }
  return toRows(shape, (cell) => values.filter((_, index) => seen[cell].has(index + 1)).sort((a, b) => a - b));
}
