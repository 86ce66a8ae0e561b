import { Budget, finishes } from '../core/budget.ts';
import { LIMITS } from '../core/limits.ts';
import { copyOf } from '../core/numbers.ts';
import type { Input, SearchStatus } from '../core/schema.ts';
import { type Assignment, resolveLimit, Search, type SearchOptions } from '../core/search.ts';
import type { Grade } from '../model/schema.ts';
import { decoderOf } from './code.ts';
import { firstFit } from './engines/working/search.ts';
import { figureOf } from './figure.ts';
import { fillerOf } from './fill.ts';
import type { Layout } from './layout.ts';
import { otherReading } from './other-readings.ts';
import { searchPuzzle, solutionsWith } from './plan.ts';
import type { Puzzle } from './puzzle.ts';
import { rateCryptarithm } from './rate.ts';
import { type Cryptarithm, readCryptarithm } from './read.ts';
import { restateFigure } from './restate.ts';
import type { CryptarithmResult, cryptarithmOptions, Mapping } from './schema.ts';

/** A letter in a mapping takes more memory than a cell of a grid, so fewer can be listed. */
const CELLS_PER_LETTER = 2.5;

export interface CryptarithmOptions extends Input<typeof cryptarithmOptions>, SearchOptions<Mapping> {
  /** Add `figure` and `rules`: the puzzle as it was read. */
  restate?: boolean;
  /** Receives each solution as it is found, instead of the result's list. There is then no default limit. */
  onSolution?: (solution: Mapping, filled?: string, decoded?: string) => void;
}

export function toMapping(letters: readonly string[], digits: Assignment): Mapping {
  const mapping: Mapping = {};
  for (let index = 0; index < letters.length; index++) mapping[letters[index]] = digits[index];
  return mapping;
}

/** Finds every assignment of digits to letters that makes a puzzle true. Throws a PuzzleError on bad input. */
export function solveCryptarithm(text: string, options: CryptarithmOptions = {}): CryptarithmResult {
  const budget = new Budget(options);
  return solveRead(text, readCryptarithm(text, options, budget), options, budget);
}

/** For a caller who needs the reading too. */
export function solveRead(
  text: string,
  read: Cryptarithm,
  options: CryptarithmOptions,
  budget: Budget,
): CryptarithmResult {
  const { onSolution } = options;
  const { puzzle, domains, reason, notes } = read;
  const { letters } = puzzle;
  const fill = options.fill ? fillerOf(text, read.speller) : undefined;
  const decode = options.code ? decoderOf(options.code, puzzle) : undefined;
  // Letters that share a digit all stand in its place.
  const codeSize = (options.code?.length ?? 0) * (read.rules.distinct === false ? letters.length + 2 : 1);
  const textSize = (fill ? text.length : 0) + codeSize;
  const limit = resolveLimit(options, LIMITS.listedSolutions, CELLS_PER_LETTER * letters.length + textSize);

  const found: number[][] = [];
  const keep = (digits: Assignment) => {
    budget.spend(2 * textSize);
    if (!onSolution) found.push(copyOf(digits));
    else if (fill || decode) onSolution(toMapping(letters, digits), fill?.(digits), decode?.(digits));
    else onSolution(toMapping(letters, digits));
  };
  const search = new Search(budget, limit, options.countOnly ? undefined : keep);
  let status: SearchStatus = read.isUnread ? 'timeout' : 'complete';
  if (!reason && !read.isUnread) status = search.run(() => searchPuzzle(puzzle, domains, search));
  const { count } = search;
  const solutions = found.sort(byDigits).map((digits) => toMapping(letters, digits));
  const hint = count === 0 && status === 'complete' ? otherReading(text, read, budget) : undefined;
  let grade: Grade | undefined;
  const rate = () => {
    // A search that stopped at a limit of 1 has not shown that the solution is unique.
    if (status === 'complete' || solutionsWith(read, [], 2, budget).length === 1) grade = rateCryptarithm(read, budget);
  };
  if (options.rate && count === 1 && status !== 'timeout' && !finishes(rate)) status = 'timeout';
  const restated = options.restate && restate(read, solutions[0], budget);
  if (!reason && !notes && !hint && !fill && !decode && !grade && !restated)
    return { letters, status, count, solutions };

  const warnings = hint && { warnings: [hint] };
  const filled = fill && !onSolution && { filled: found.map(fill) };
  const decoded = decode && !onSolution && { decoded: found.map(decode) };
  return Object.assign({ letters, status, count }, reason && { reason }, {
    ...notes,
    ...warnings,
    ...grade,
    solutions,
    ...filled,
    ...decoded,
    ...restated,
  });
}

function restate(read: Cryptarithm, solution: Mapping | undefined, budget: Budget) {
  const { base, leadingZeros, distinct } = read.rules;
  const figure = figureOf(read, layoutFor(read.puzzle, solution, budget));
  return { figure: restateFigure(figure, read.puzzle.letters), rules: { base, leadingZeros, distinct } };
}

/** Where the text leaves the rows of working open, the placement that a solution fits, if there is time to find it. */
export function layoutFor(puzzle: Puzzle, solution: Mapping | undefined, budget: Budget): Layout | undefined {
  const { layout, placements, letters, base } = puzzle;
  if (!placements || !solution) return layout;
  const digits = letters.map((letter) => solution[letter]);
  let fitting = layout;
  finishes(() => {
    fitting = firstFit(placements(), digits, base, budget);
  });
  return fitting;
}

function byDigits(a: number[], b: number[]): number {
  let index = 0;
  while (index < a.length - 1 && a[index] === b[index]) index++;
  return a[index] - b[index];
}
