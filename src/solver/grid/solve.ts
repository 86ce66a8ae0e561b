import { Budget } from '../core/budget.ts';
import { PuzzleError } from '../core/errors.ts';
import { type Assignment, pack, resolveLimit, Search, type SearchOptions, type SearchSummary } from '../core/search.ts';
import { type GridInput, type ReadOptions, toGrid } from '../formats/read.ts';
import { toRows } from './grid.ts';
import { type GridKind, rulesFor } from './kinds.ts';
import type { Conflict, Givens, RuleOptions } from './rules.ts';

const DEFAULT_LIMIT = 2;
const CHARACTER_CODES = Array.from('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', (character) => character.charCodeAt(0));

export interface GridOptions<Solution = number[][]> extends ReadOptions, RuleOptions, SearchOptions<Solution> {
  /** Default `sudoku`. */
  kind?: GridKind;
  /** Give each solution as one string of characters. */
  compact?: boolean;
}

export interface GridResult<Solution = number[][]> extends SearchSummary {
  kind: GridKind;
  size: number;
  /** Sudoku: the height of a box. */
  boxRows?: number;
  /** Sudoku: the puzzle's own numbering, which the solutions use. */
  values?: number[];
  conflicts?: Conflict[];
  /** The titles and size lines that were skipped, if any. */
  ignoredLines?: number[];
  solutions: Solution[];
}

/** Solves a grid. With the default limit of 2, `complete` with a count of 1 proves that the solution is unique. */
export function solveGrid(input: GridInput, options: GridOptions<string> & { compact: true }): GridResult<string>;
export function solveGrid(input: GridInput, options?: GridOptions & { compact?: false }): GridResult;
export function solveGrid(input: GridInput, options: GridOptions<string | number[][]>): GridResult<string | number[][]>;
export function solveGrid(input: GridInput, options: GridOptions<never> = {}): GridResult<string | number[][]> {
  return solveWithGivens(input, options as GridOptions<string | number[][]>).result;
}

/** Also tells which cells were given, which a picture needs. */
export function solveWithGivens(
  input: GridInput,
  options: GridOptions<string | number[][]>,
): { result: GridResult<string | number[][]>; givens: Givens } {
  const { kind = 'sudoku', compact, onSolution } = options;
  const budget = new Budget(options);
  const grid = toGrid(input, options, kind === 'sudoku');
  const { size } = grid;
  const rules = rulesFor(kind, size, options);
  const { givens, labels } = rules.interpret(grid);
  const limit = resolveLimit(options, DEFAULT_LIMIT, size * size);
  if (compact) requireSingleCharacters(labels ? Math.max(...labels) : size * size);

  const solutions: (string | number[][])[] = [];
  const result: Omit<GridResult, 'solutions'> = { kind, size, status: 'complete', count: 0 };
  if (labels) {
    result.boxRows = rules.boxRows;
    result.values = labels;
  }
  if (grid.ignoredLines.length > 0) result.ignoredLines = grid.ignoredLines;
  const conflicts = rules.findConflicts(givens, labels);
  if (conflicts.length > 0) {
    result.reason = conflicts[0].message;
    result.conflicts = conflicts;
  } else {
    const keep = (values: Assignment) => {
      const solution = compact ? spell(values, labels) : toRows(size, (cell) => labelOf(values[cell], labels));
      if (onSolution) onSolution(solution);
      else solutions.push(solution);
    };
    const search = new Search(budget, limit, options.countOnly ? undefined : keep);
    result.status = search.run(() => rules.search(givens, search));
    result.count = search.count;
  }
  return { result: Object.assign(result, { solutions }), givens };
}

export const labelOf = (value: number, labels?: number[]): number => (labels ? labels[value - 1] : value);

function spell(values: Assignment, labels?: number[]): string {
  const codes = new Array<number>(values.length);
  for (let cell = 0; cell < values.length; cell++) codes[cell] = CHARACTER_CODES[labelOf(values[cell], labels)];
  return pack(codes);
}

function requireSingleCharacters(greatest: number): void {
  if (greatest < CHARACTER_CODES.length) return;
  throw new PuzzleError(
    'invalid_request',
    `compact has characters for values up to 35, but this grid goes up to ${greatest}. Leave it out.`,
  );
}
