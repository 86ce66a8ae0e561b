import { Budget } from '../core/budget.ts';
import { LIMITS } from '../core/limits.ts';
import { copyOf } from '../core/numbers.ts';
import type { Input } from '../core/schema.ts';
import { type Assignment, resolveLimit, Search, type SearchOptions } from '../core/search.ts';
import { searchPuzzle } from './plan.ts';
import { readCryptarithm } from './read.ts';
import type { CryptarithmResult, cryptarithmOptions, Mapping } from './schema.ts';

/** A letter in a mapping takes more memory than a cell of a grid, so fewer can be listed. */
const CELLS_PER_LETTER = 2.5;

export interface CryptarithmOptions extends Input<typeof cryptarithmOptions>, SearchOptions<Mapping> {}

export function toMapping(letters: readonly string[], digits: Assignment): Mapping {
  const mapping: Mapping = {};
  for (let index = 0; index < letters.length; index++) mapping[letters[index]] = digits[index];
  return mapping;
}

/** Finds every assignment of digits to letters that makes a puzzle true. Throws a PuzzleError on bad input. */
export function solveCryptarithm(text: string, options: CryptarithmOptions = {}): CryptarithmResult {
  const { onSolution } = options;
  const budget = new Budget(options);
  const { puzzle, domains, reason } = readCryptarithm(text, options);
  const { letters } = puzzle;
  const limit = resolveLimit(options, LIMITS.listedSolutions, CELLS_PER_LETTER * letters.length);
  if (reason) return { letters, status: 'complete', count: 0, reason, solutions: [] };

  const found: number[][] = [];
  const keep = (digits: Assignment) =>
    onSolution ? onSolution(toMapping(letters, digits)) : found.push(copyOf(digits));
  const search = new Search(budget, limit, options.countOnly ? undefined : keep);
  const status = search.run(() => searchPuzzle(puzzle, domains, search));
  const solutions = found.sort(byDigits).map((digits) => toMapping(letters, digits));
  return { letters, status, count: search.count, solutions };
}

function byDigits(a: number[], b: number[]): number {
  let index = 0;
  while (index < a.length - 1 && a[index] === b[index]) index++;
  return a[index] - b[index];
}
