import { Budget, finishes } from './core/budget.ts';
import { invalidRequest } from './core/errors.ts';
import { runPortfolio } from './core/portfolio.ts';
import type { Input } from './core/schema.ts';
import { type Assignment, pack, resolveLimit, Search, type SearchOptions } from './core/search.ts';
import { rate } from './explain/rating.ts';
import { linkTo } from './link/write.ts';
import { SYMBOLS, toRows } from './model/cells.ts';
import { findConflicts } from './model/conflicts.ts';
import { countSolutions } from './model/count.ts';
import { type Model, valueAt } from './model/model.ts';
import type { GridInput } from './model/sheet.ts';
import { findOtherReadings } from './other-readings.ts';
import { possibleValues } from './possible.ts';
import { type Puzzle, readPuzzle } from './puzzle.ts';
import { restate } from './restate.ts';
import type { GridResult, gridOptions } from './schema.ts';
import { drawRules } from './sudoku/drawing/draw-rules.ts';
import { solveQuickly } from './sudoku/engines/kernel.ts';

/** Enough to show whether a solution is unique. */
const DEFAULT_LIMIT = 2;
const SHAPE = { rows: 9, columns: 9 };
const ZERO_CODE = 48;
const decoder = new TextDecoder();
const CHARACTER_CODES = Array.from(SYMBOLS, (character) => character.charCodeAt(0));

export interface GridOptions<Solution = number[][]> extends Input<typeof gridOptions>, SearchOptions<Solution> {}

type AnySolution = string | number[][];

export function solveGrid(
  input: GridInput | undefined,
  options: GridOptions<AnySolution> = {},
): GridResult<AnySolution> {
  const budget = new Budget(options);
  return solveLine(input, options, budget) ?? solvePuzzle(readPuzzle(input, options, budget), options, budget);
}

export function solvePuzzle(
  puzzle: Puzzle,
  options: GridOptions<AnySolution>,
  budget: Budget,
): GridResult<AnySolution> {
  const { model } = puzzle;
  const { compact, onSolution } = options;
  const limit = resolveLimit(options, DEFAULT_LIMIT, model.givens.length);
  if (compact) requireSingleCharacters(model);
  // It may be refused, so it comes before the search.
  const link = options.link && linkTo(restate(puzzle.name, model));

  const solutions: AnySolution[] = [];
  const keep = (indexes: Assignment) => {
    const solution = compact ? spell(model, indexes) : solutionRows(model, indexes);
    if (onSolution) onSolution(solution);
    else solutions.push(solution);
  };
  const result = searchPuzzle(puzzle, new Search(budget, limit, options.countOnly ? undefined : keep));
  if (options.rate && result.count === 1) addGrade(puzzle, result, budget);
  if (options.possible && result.status !== 'timeout') {
    const isDone = finishes(() => {
      result.possible = possibleValues(puzzle.kind, model, budget);
    });
    if (!isDone) result.status = 'timeout';
  }
  if (options.restate) result.puzzle = restate(puzzle.name, model);
  if (options.drawing) result.drawing = drawRules(model);
  if (link) result.link = link;
  return Object.assign(result, { solutions });
}

type GridSummary = Omit<GridResult, 'solutions'>;

/** Runs a search, and says how the puzzle was read and how the search ended. */
export function searchPuzzle(puzzle: Puzzle, search: Search): GridSummary {
  const { name, kind, sheet, model } = puzzle;
  const size = Math.max(sheet.rows, sheet.columns);
  const result: GridSummary = { kind: name, size, status: 'complete', count: 0 };
  kind.describe?.(model, result);
  if (sheet.ignoredLines.length > 0) result.ignoredLines = sheet.ignoredLines;
  const conflicts = findConflicts(kind, model);
  if (conflicts.isEmpty) {
    result.status = search.run(() => runPortfolio(kind.engines, model, search));
    result.count = search.count;
  } else {
    result.reason = conflicts.listed[0].message;
    result.conflicts = conflicts.listed;
    if (conflicts.hasMore) result.moreConflicts = true;
  }
  const hasNone = result.status === 'complete' && result.count === 0;
  const other = hasNone && findOtherReadings(puzzle, result.boxRows, search.budget);
  if (other) result.warnings = [other];
  return result;
}

function addGrade({ kind, model }: Puzzle, result: GridSummary, budget: Budget): void {
  const { status } = result;
  const isDone = finishes(() => {
    // A search that stopped at a limit of 1 has not shown that the solution is unique.
    const isUnique = status === 'complete' || (status === 'limit' && countSolutions(kind, model, 2, budget) === 1);
    if (isUnique) Object.assign(result, rate(kind, model, budget));
  });
  if (!isDone) result.status = 'timeout';
}

/** A solution in the puzzle's own values, with 0 in each hole. */
export const solutionRows = (model: Model, indexes: Assignment): number[][] =>
  toRows(model.shape, (cell) => indexes[cell] && valueAt(model, indexes[cell]));

function spell({ values }: Model, indexes: Assignment): string {
  const codes = new Array<number>(indexes.length);
  for (let cell = 0; cell < indexes.length; cell++) {
    codes[cell] = CHARACTER_CODES[indexes[cell] && values[indexes[cell] - 1]];
  }
  return pack(codes);
}

function requireSingleCharacters({ values }: Model): void {
  const stray = values.findLast((value) => value < 0 || value >= CHARACTER_CODES.length);
  if (stray === undefined && values.length > 0) return;
  throw invalidRequest(
    `compact has characters for values from 0 to 35, but this grid may hold ${stray ?? 'any integer'}. Leave it out.`,
  );
}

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
  const found: string[] = [];
  if (!solveQuickly(input, options.limit ?? DEFAULT_LIMIT, (line) => found.push(decoder.decode(line))))
    return undefined;
  if (finishes(() => budget.spend(1))) return lineResult(found, options);
  return Object.assign(lineResult([], options), { status: 'timeout' });
}

export const lineResult = (
  lines: string[],
  { limit = DEFAULT_LIMIT, compact }: GridOptions<never>,
): GridResult<AnySolution> => ({
  kind: 'sudoku',
  size: 9,
  status: lines.length === limit ? 'limit' : 'complete',
  count: lines.length,
  boxRows: 3,
  values: [1, 2, 3, 4, 5, 6, 7, 8, 9],
  solutions: compact ? lines : lines.map((line) => toRows(SHAPE, (cell) => line.charCodeAt(cell) - ZERO_CODE)),
});

const lastSolution = new Uint8Array(81);
const keepLast = (line: Uint8Array) => lastSolution.set(line);

/** If `solveLine` would list one solution for these bytes, its characters, until the next call. The options must be plain. */
export function uniqueSolution(
  line: Uint8Array,
  { limit = DEFAULT_LIMIT }: GridOptions<never>,
): Uint8Array | undefined {
  return line.length === 81 && solveQuickly(line, limit, keepLast) === 1 ? lastSolution : undefined;
}

/** Spelt out, because looking the names up in turn would cost as much as an easy search. */
export function isPlain(options: GridOptions<never>): boolean {
  const { kind = 'sudoku', format = 'auto', limit = DEFAULT_LIMIT } = options;
  return (
    (kind === 'sudoku' || kind === 'auto') &&
    (format === 'auto' || format === 'chars') &&
    (limit === 1 || limit === DEFAULT_LIMIT) &&
    !(
      options.diagonals ||
      options.countOnly ||
      options.onSolution ||
      options.rate ||
      options.restate ||
      options.link ||
      options.drawing ||
      options.possible
    ) &&
    options.blank === undefined &&
    options.hole === undefined &&
    options.boxRows === undefined &&
    options.symbols === undefined &&
    options.regions === undefined &&
    options.cages === undefined &&
    options.candidates === undefined &&
    options.constraints === undefined &&
    options.size === undefined &&
    options.holes === undefined &&
    options.values === undefined &&
    options.sum === undefined
  );
}
