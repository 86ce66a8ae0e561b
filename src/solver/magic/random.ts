import type { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { copyOf, range } from '../core/numbers.ts';
import type { Random } from '../core/random.ts';
import { solutionsWithin } from '../core/search.ts';
import type { Kind } from '../model/kind.ts';
import { constraintsOf, indexOfInteger, type Model, withGivens } from '../model/model.ts';
import { anySolution, noSolutionError, solveScattered } from '../model/scatter.ts';
import { SwapSearch } from './engines/swaps.ts';
import { Square } from './square.ts';

export function randomSquare(kind: Kind, model: Model, random: Random, budget: Budget): number[] {
  const { values, shape, givens } = model;
  if (values.length === 0) return randomOverIntegers(kind, model, random, budget);
  if (shape.rows === 2 && values.length > 1) {
    throw new PuzzleError(
      'invalid_size',
      'There is no 2x2 magic square whose values differ. Use size 1, or 3 to 36, or set values=any.',
    );
  }
  // Consecutive values always make a square, so only for those is a local search sure to end.
  const areConsecutive = values.length === givens.length && values[values.length - 1] - values[0] < values.length;
  if (!areConsecutive) {
    return solveScattered(kind, model, shape.rows, random, budget);
  }
  const square = new Square(model);
  const [solution] = solutionsWithin(budget, 1, (search) =>
    new SwapSearch(square, random, (weights) => search.found(square.toIndexes(weights)), budget).advance(Infinity),
  );
  return solution;
}

/** Gives each cell in turn a value near the mean, unless the cells before it rule that out. */
function randomOverIntegers(kind: Kind, model: Model, random: Random, budget: Budget): number[] {
  const side = model.shape.rows;
  const spread = 2 * side * side;
  const { total = side * spread } = constraintsOf(model, 'sum')[0];
  const givens = copyOf(model.givens);
  const solve = () => anySolution(kind, withGivens(model, givens), budget);
  let solution = solve();
  if (!solution) throw noSolutionError();
  for (const cell of random.shuffle(range(givens.length))) {
    givens[cell] = indexOfInteger(Math.round(total / side) + random.below(spread + 1) - spread / 2);
    solution = solve() ?? solution;
    givens[cell] = solution[cell];
  }
  return solution;
}
