import { Budget, type BudgetOptions, finishes, OUT_OF_TIME } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { rate } from '../explain/rating.ts';
import { countGivens, type Model, withGivens } from '../model/model.ts';
import { restate } from '../restate.ts';
import { solutionRows } from '../solve-grid.ts';
import { type Job, type Made, testsFor } from './draft.ts';
import { readOrder } from './order.ts';
import { draw, meetOrder } from './rounds.ts';
import type { GeneratedGrid, OrderOptions } from './schema.ts';
import { chooseSeed, randomFor, readSeed } from './seeds.ts';
import { Thinning } from './thinning.ts';

/** The work, about 20 ms, in which `checkOrder` may find that the rules have no solution. */
const CHECK_WORK = 2_000_000;
/** The work, about a second's, allowed for finding out whether a finished puzzle is minimal. */
const MINIMAL_WORK = 100_000_000;

export interface GenerateGridOptions extends OrderOptions, BudgetOptions, Pick<Job, 'onProgress'> {}

/** Makes a puzzle to order, which is proved to have exactly one solution. */
export const generateGrid = (options: GenerateGridOptions = {}): GeneratedGrid => generatePuzzle(options).result;

/** Throws what `generateGrid` would for an order that is malformed, or that plainly cannot be met. */
export function checkOrder(options: GenerateGridOptions): void {
  const { kind, empty, variant } = readOrder(options);
  const random = randomFor(readSeed(options.seed ?? 0), '');
  const budget = new Budget(options);
  // A jigsaw's regions are still to be made.
  if (variant === 'jigsaw') return;
  finishes(() => budget.attempt(CHECK_WORK, () => kind.randomSolution(empty, random, budget)));
}

/** `timedOut` means that the puzzle is less thin than it would have been, or lacks the rating that `rate` asks for. */
export function generatePuzzle(options: GenerateGridOptions): {
  result: GeneratedGrid;
  model: Model;
  timedOut: boolean;
} {
  const order = readOrder(options);
  const seed = readSeed(options.seed ?? chooseSeed());
  const budget = new Budget(options);
  const job = { order, budget, random: randomFor(seed, order.key), onProgress: options.onProgress };
  let made: Made;
  let timedOut = false;
  try {
    budget.spend(1);
    if (order.isLoose) ({ made, timedOut } = thinLoosely(job));
    else made = meetOrder(job);
    made.isMinimal ??= provesMinimal(job, made);
  } catch (signal) {
    if (signal !== OUT_OF_TIME) throw signal;
    const cure = order.isLoose ? 'lower size' : 'ask for less: the order may be rare, or impossible';
    throw new PuzzleError('generation_timeout', `Time ran out before there was a puzzle. Raise timeoutMs or ${cure}.`);
  }
  const model = withGivens(made.empty, made.puzzle);
  // A band that takes any rating is no band, but it was still ordered.
  if (!made.grade && (options.rate || (options.minRating ?? options.maxRating) !== undefined)) {
    timedOut ||= !finishes(() => {
      made.grade = rate(order.kind, model, budget);
    });
  }
  const puzzle = restate(order.name, model);
  const result = {
    kind: order.name,
    size: Math.max(model.shape.rows, model.shape.columns),
    ...(puzzle.boxRows && { boxRows: puzzle.boxRows }),
    seed,
    givens: countGivens(made.puzzle),
    minimal: made.isMinimal,
    ...made.grade,
    cells: puzzle.cells.map((row) => row.slice()),
    solution: solutionRows(model, made.solution),
    puzzle,
  };
  return { result, model, timedOut };
}

/** Any unique puzzle meets a loose order, so a time-out leaves the last one proved. */
function thinLoosely(job: Job): { made: Made; timedOut: boolean } {
  const { order, random, budget, onProgress } = job;
  const draft = draw(job);
  const thinning = new Thinning(draft.solution, testsFor(job, draft).isUnique, budget);
  const timedOut = !finishes(() => thinning.run(random.shuffle(order.orbits.flat()), order.givens ?? 0, onProgress));
  return { made: { ...draft, puzzle: thinning.puzzle, isMinimal: thinning.isMinimal }, timedOut };
}

function provesMinimal(job: Job, made: Made): boolean {
  const { isUnique } = testsFor(job, made);
  const isNeeded = (given: number, cell: number) => given === 0 || !isUnique(made.puzzle.with(cell, 0), [cell]);
  return job.budget.attempt(MINIMAL_WORK, () => made.puzzle.every(isNeeded)) ?? false;
}
