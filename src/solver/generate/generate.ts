import { Budget, type BudgetOptions, DEFAULT_TIMEOUT_MS, finishes } from '../core/budget.ts';
import { unlessRefused } from '../core/errors.ts';
import { rate } from '../explain/rating.ts';
import { linkTo } from '../link/write.ts';
import { countGivens, type Model, withGivens } from '../model/model.ts';
import { restate } from '../restate.ts';
import { solutionRows } from '../solve-grid.ts';
import { CHECK_WORK, requireFeasible } from './feasible.ts';
import { refusalOf, wishesOf } from './obstacle.ts';
import { addsClues, type Order, readOrder } from './order.ts';
import { meetOrder, patienceFor } from './rounds.ts';
import type { GeneratedGrid, OrderOptions } from './schema.ts';
import { chooseSeed, randomFor, readSeed } from './seeds.ts';
import { type Proposal, type Setter, testsFor } from './setter.ts';

/** The work, about a second's, allowed for finding out whether a finished puzzle is minimal. */
const MINIMAL_WORK = 100_000_000;
/** About half of the default time. Only a large grid needs more to be thinned to the end. */
const THINNING_WORK = 300_000_000;
/** The rest of the time is kept for finding out what stands in the way of an order. */
const SHARE_FOR_SEARCH = 0.9;
/** An order that is given up within this work, about 5 seconds', is tried once before a batch of it is begun. */
const MAX_CHECKING_PATIENCE = 500_000_000;
/** The most work in a short search, about a second's. */
const MAX_SHORT_WORK = 100_000_000;

export interface GenerateGridOptions extends OrderOptions, BudgetOptions, Pick<Setter, 'onProgress'> {}

export interface Generated {
  result: GeneratedGrid;
  model: Model;
  /** The puzzle meets the order, but may be less thin than it would have been, or lack its rating. */
  timedOut: boolean;
}

/** Makes a puzzle to order, which is proved to have exactly one solution. */
export const generateGrid = (options: GenerateGridOptions = {}): GeneratedGrid => generatePuzzle(options).result;

function setterFor(options: GenerateGridOptions, budget: Budget): Setter {
  const order = readOrder(options);
  requireFeasible(order);
  const seed = readSeed(options.seed ?? chooseSeed());
  const [random, thinningWork] = [randomFor(seed, order.key), thinningWorkFor(order, options)];
  return { order, budget, seed, random, thinningWork, onProgress: options.onProgress };
}

/** Throws what `generateGrid` would for an order that is malformed, or that is soon seen to be hopeless. */
export function checkOrder(options: GenerateGridOptions): void {
  const setter = setterFor({ ...options, seed: 0, onProgress: undefined }, new Budget(options));
  const { order, random, budget } = setter;
  finishes(() => {
    if (patienceFor(order) < MAX_CHECKING_PATIENCE) {
      if (!meetOrder(setter)) throw refusalOf(options, setter, false, budget);
    } else if (order.variant !== 'jigsaw') {
      // A jigsaw's regions are still to be made.
      budget.attempt(CHECK_WORK, () => order.kind.randomSolution(order.empty, random, budget));
    }
  });
}

/** Whether a short search meets an order. */
export function isSoonMet(options: GenerateGridOptions, budget: Budget): boolean {
  return !!unlessRefused(() => {
    const setter = setterFor({ ...options, seed: 0, onProgress: undefined }, budget);
    return budget.attempt(Math.min(patienceFor(setter.order) / 10, MAX_SHORT_WORK), () => meetOrder(setter));
  });
}

export function generatePuzzle(options: GenerateGridOptions): Generated {
  const { timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const whole = new Budget(options);
  const share = wishesOf(options).length > 0 ? SHARE_FOR_SEARCH : 1;
  const setter = setterFor(options, new Budget({ ...options, timeoutMs: share * timeoutMs }));
  const { order, seed, budget } = setter;
  // A band that takes any rating is no band, but it was still ordered.
  const wantsRating = options.rate || (options.minRating ?? options.maxRating) !== undefined;
  let made: Proposal | undefined;
  const timedOut = !finishes(() => {
    budget.spend(1);
    made = meetOrder(setter);
    if (!made) return;
    made.isMinimal ??= provesMinimal(setter, made);
    if (wantsRating) made.grade ??= rate(order.kind, withGivens(made.empty, made.puzzle), budget);
  });
  made ??= setter.fallback?.();
  if (!made) throw refusalOf(options, setter, timedOut, whole);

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
