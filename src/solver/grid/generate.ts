import { Budget, type BudgetOptions, OUT_OF_TIME } from '../core/budget.ts';
import { PuzzleError, requireInteger } from '../core/errors.ts';
import { range } from '../core/numbers.ts';
import { runPortfolio } from '../core/portfolio.ts';
import { Random } from '../core/random.ts';
import type { Input } from '../core/schema.ts';
import { searchWithin } from '../core/search.ts';
import { DEFAULT_SIZE, toRows } from './grid.ts';
import { kindNamed } from './kinds.ts';
import { type Givens, type Model, valueAt, withGivens } from './model.ts';
import { blankSheet, requireRulesApply, requireSolvableSize } from './puzzle.ts';
import type { GeneratedGrid, GridResult, generateGridOptions } from './schema.ts';
import { solutionRows } from './solve.ts';
import { Thinning } from './thinning.ts';

/** Chosen seeds are short enough to read out. */
const CHOSEN_SEEDS = 2 ** 31;

export interface GenerateGridOptions extends Input<typeof generateGridOptions>, BudgetOptions {
  /** Told how many cells are settled, as given for good or as blank. */
  onProgress?: (done: number, total: number) => void;
}

export const chooseSeed = (): number => Math.floor(Math.random() * CHOSEN_SEEDS);

/** Makes a puzzle that is proved to have exactly one solution. */
export const generateGrid = (options: GenerateGridOptions = {}): GeneratedGrid => generatePuzzle(options).result;

export function generatePuzzle(options: GenerateGridOptions): { result: GeneratedGrid; model: Model } {
  const { kind: name = 'sudoku', size = DEFAULT_SIZE, seed = chooseSeed(), onProgress } = options;
  requireInteger('size', size, 1, Number.MAX_SAFE_INTEGER);
  requireInteger('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  const kind = kindNamed(name);
  const rules = { boxRows: options.boxRows };
  requireRulesApply(name, rules);
  const sheet = blankSheet(size);
  requireSolvableSize(sheet, kind);
  const empty = kind.toModel(sheet, rules);
  const fewest = options.givens ?? 0;
  requireInteger('givens', fewest, 0, size * size);
  const budget = new Budget(options);
  const random = new Random(seed);
  const isUnique = (givens: Givens, removed: number) => {
    const model = withGivens(empty, givens);
    if (kind.isForced?.(model, removed)) return true;
    return searchWithin(budget, 2, (search) => runPortfolio(kind.engines, model, search)) === 1;
  };

  let solution: Givens = [];
  let thinning: Thinning | undefined;
  try {
    budget.spend(1);
    solution = kind.randomSolution(empty, random, budget);
    thinning = new Thinning(solution, isUnique, budget);
    thinning.run(random.shuffle(range(size * size)), fewest, onProgress);
  } catch (signal) {
    if (signal !== OUT_OF_TIME) throw signal;
  }
  if (!thinning) {
    const message = 'Time ran out before there was a puzzle. Raise timeoutMs or lower size.';
    throw new PuzzleError('generation_timeout', message);
  }
  const { puzzle, givens, needed } = thinning;
  const described: Partial<GridResult> = {};
  kind.describe?.(empty, described);
  const result = {
    kind: name,
    size,
    ...(described.boxRows && { boxRows: described.boxRows }),
    seed,
    givens,
    minimal: needed === givens,
    cells: toRows(sheet, (cell) => (puzzle[cell] === 0 ? null : valueAt(empty, puzzle[cell]))),
    solution: solutionRows(empty, solution),
  };
  return { result, model: withGivens(empty, puzzle) };
}
