import { Budget, type BudgetOptions, DEFAULT_TIMEOUT_MS, finishes } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { rate } from '../explain/rating.ts';
import { linkTo } from '../link/write.ts';
import { countGivens, type Model, withGivens } from '../model/model.ts';
import { restate } from '../restate.ts';
import { solutionRows } from '../solve-grid.ts';
import { CHECK_WORK, requireFeasible } from './feasible.ts';
import { addsClues, type Order, readOrder } from './order.ts';
import { meetOrder } from './rounds.ts';
import type { GeneratedGrid, OrderOptions } from './schema.ts';
import { chooseSeed, randomFor, readSeed } from './seeds.ts';
import { type Proposal, type Setter, testsFor } from './setter.ts';

/** The work, about a second's, allowed for finding out whether a finished puzzle is minimal. */
const MINIMAL_WORK = 100_000_000;
/** About half of the default time. Only a large grid needs more to be thinned to the end. */
const THINNING_WORK = 300_000_000;

export interface GenerateGridOptions extends OrderOptions, BudgetOptions, Pick<Setter, 'onProgress'> {}

/** Makes a puzzle to order, which is proved to have exactly one solution. */
export const generateGrid = (options: GenerateGridOptions = {}): GeneratedGrid => generatePuzzle(options).result;

/** Throws what `generateGrid` would for an order that is malformed, or that plainly cannot be met. */
export function checkOrder(options: GenerateGridOptions): void {
  const order = readOrder(options);
  requireFeasible(order);
  // A jigsaw's regions are still to be made.
  if (order.variant === 'jigsaw') return;
  const [random, budget] = [randomFor(0, order.key), new Budget(options)];
  finishes(() => budget.attempt(CHECK_WORK, () => order.kind.randomSolution(order.empty, random, budget)));
}

/** `timedOut` means that the puzzle meets the order, but may be less thin than it would have been, or lack its rating. */
export function generatePuzzle(options: GenerateGridOptions): {
  result: GeneratedGrid;
  model: Model;
  timedOut: boolean;
} {
  const order = readOrder(options);
  requireFeasible(order);
  const seed = readSeed(options.seed ?? chooseSeed());
  const budget = new Budget(options);
  const setter: Setter = {
    order,
    budget,
    random: randomFor(seed, order.key),
    thinningWork: thinningWorkFor(order, options),
    onProgress: options.onProgress,
  };
  // A band that takes any rating is no band, but it was still ordered.
  const wantsRating = options.rate || (options.minRating ?? options.maxRating) !== undefined;
  let made: Proposal | undefined;
  const timedOut = !finishes(() => {
    budget.spend(1);
    made = meetOrder(setter);
    made.isMinimal ??= provesMinimal(setter, made);
    if (wantsRating) made.grade ??= rate(order.kind, withGivens(made.empty, made.puzzle), budget);
  });
  made ??= setter.fallback?.();
  if (!made) {
    const cure = 'Raise timeoutMs, or ask for less: the order may be too large, rare or impossible.';
    throw new PuzzleError('generation_timeout', `Time ran out before there was a puzzle. ${cure}`);
  }

  const model = withGivens(made.empty, made.puzzle);
  const puzzle = restate(order.name, model);
  const solution = solutionRows(model, made.solution);
  const result = {
    kind: order.name,
    size: Math.max(model.shape.rows, model.shape.columns),
    ...(puzzle.boxRows && { boxRows: puzzle.boxRows }),
    seed,
    givens: countGivens(made.puzzle),
    minimal: made.isMinimal ?? false,
    ...made.grade,
    cells: puzzle.cells.map((row) => row.slice()),
    solution,
    puzzle,
    ...(options.link && { link: linkTo(puzzle, solution) }),
  };
  return { result, model, timedOut };
}

/** It is counted in work, so that a seed repeats. */
function thinningWorkFor(order: Order, { timeoutMs = DEFAULT_TIMEOUT_MS }: BudgetOptions): number {
  const { band, givens } = order;
  // The time is shared between giving cells, thinning them, and thinning the clues.
  const work = addsClues(order) ? THINNING_WORK / 3 : THINNING_WORK;
  // A band may need many rounds, and a count of givens must be reached.
  if (band) return work;
  return givens === undefined ? work * Math.ceil(timeoutMs / DEFAULT_TIMEOUT_MS) : Infinity;
}

function provesMinimal(setter: Setter, made: Proposal): boolean {
  const { isUnique } = testsFor(setter, made);
  const isNeeded = (given: number, cell: number) => given === 0 || !isUnique(made.puzzle.with(cell, 0), [cell]);
  return setter.budget.attempt(MINIMAL_WORK, () => made.puzzle.every(isNeeded)) ?? false;
}
