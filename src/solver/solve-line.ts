import type { Budget } from './core/budget.ts';
import { finishes } from './core/budget.ts';
import { toRows } from './model/cells.ts';
import type { GridResult } from './schema.ts';
import type { GridOptions } from './solve-grid.ts';
import { solveQuickly } from './sudoku/engines/kernel.ts';

/** Enough to show whether a solution is unique. */
export const DEFAULT_LIMIT = 2;
const SHAPE = { rows: 9, columns: 9 };
const ZERO_CODE = 48;

/**
 * A short cut for the commonest request, a plain 9x9 on one line, where building a sheet and a model would take longer
 * than the search. It gives just what `solvePuzzle` would, or else nothing, as for a line that has no solution.
 */
export function solveLine(
  input: unknown,
  options: GridOptions<never>,
  budget: Budget,
): GridResult<string | number[][]> | undefined {
  if (typeof input !== 'string' || input.length !== 81 || !isPlain(options)) return undefined;
  const { limit = DEFAULT_LIMIT, compact } = options;
  const found = solveQuickly(input, limit);
  if (found.length === 0) return undefined;
  const isInTime = finishes(() => budget.spend(1));
  const lines = isInTime ? found : [];
  return {
    kind: 'sudoku',
    size: 9,
    status: !isInTime ? 'timeout' : lines.length === limit ? 'limit' : 'complete',
    count: lines.length,
    boxRows: 3,
    values: [1, 2, 3, 4, 5, 6, 7, 8, 9],
    solutions: compact ? lines : lines.map((line) => toRows(SHAPE, (cell) => line.charCodeAt(cell) - ZERO_CODE)),
  };
}

/** Spelt out, because looking the names up in turn would cost as much as an easy search. */
function isPlain(options: GridOptions<never>): boolean {
  const { kind = 'sudoku', format = 'auto', limit = DEFAULT_LIMIT } = options;
  return (
    kind === 'sudoku' &&
    (format === 'auto' || format === 'chars') &&
    (limit === 1 || limit === DEFAULT_LIMIT) &&
    !(options.diagonals || options.countOnly || options.onSolution || options.rate || options.restate) &&
    options.blank === undefined &&
    options.hole === undefined &&
    options.boxRows === undefined &&
    options.symbols === undefined &&
    options.regions === undefined &&
    options.cages === undefined &&
    options.candidates === undefined &&
    options.holes === undefined &&
    options.values === undefined &&
    options.sum === undefined
  );
}
