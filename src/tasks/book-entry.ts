import { cryptarithmExhibits, givenDigits } from '../render/book/cryptarithm-exhibit.ts';
import { gridExhibits } from '../render/book/grid-exhibit.ts';
import type { Exhibits, KnownDifficulty } from '../render/book/slot.ts';
import { type Budget, OUT_OF_TIME } from '../solver/core/budget.ts';
import { type Fields, isObject } from '../solver/core/check.ts';
import { AmbiguousPuzzleError, formatCount, invalidRequest, PuzzleError } from '../solver/core/errors.ts';
import { copyOf } from '../solver/core/numbers.ts';
import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import { Search } from '../solver/core/search.ts';
import { explainRead } from '../solver/cryptarithm/explain.ts';
import { figureOf } from '../solver/cryptarithm/figure.ts';
import { rateCryptarithm } from '../solver/cryptarithm/rate.ts';
import { readCryptarithm } from '../solver/cryptarithm/read.ts';
import { type CryptarithmOptions, layoutFor, solveRead } from '../solver/cryptarithm/solve.ts';
import { DIFFICULTIES, gradeUpTo, openRunner } from '../solver/explain/rating.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { type PuzzleOptions, readPuzzle } from '../solver/puzzle.ts';
import { searchPuzzle } from '../solver/solve-grid.ts';
import { cryptarithmIdentity, gridIdentity } from './book-identity.ts';
import { puzzleOf, solveCryptarithmTask } from './cryptarithm.ts';
import { solveGridTask } from './grid.ts';
import { checkRequest } from './task.ts';

/** About what a page holds. */
const MAX_CRYPTARITHM_LENGTH = 5000;
const WORK_PER_CHARACTER = 20;
const WORK_PER_CELL = 50;
/** About five seconds. Each grid has as much, however long the book is. */
const RATING_WORK = 500_000_000;

/**
 * One entry of a book. It is read again for each use, because a reading, with the tables that solving hangs on it, can
 * take megabytes. Each use spends the budget that it was opened with.
 */
interface BookEntry {
  /** Throws unless it has exactly one solution. `identity` is the same however the puzzle is written. */
  prove(): Exhibits & { identity: string };
  rate(): KnownDifficulty;
}

export function openEntry(entry: string | Fields, isWorked: boolean, budget: Budget): BookEntry {
  const body = bodyOf(entry);
  try {
    if ((body.puzzle ?? body.operands) === undefined) return gridEntry(body, budget);
    const request = checkRequest(solveCryptarithmTask, body);
    return cryptarithmEntry(
      puzzleOf(request as Parameters<typeof puzzleOf>[0]),
      request as CryptarithmOptions,
      isWorked,
      budget,
    );
  } catch (error) {
    // Each reading keeps the entry's own options.
    const { text, cells, puzzle, operands, result, ...options } = body;
    if (error instanceof AmbiguousPuzzleError)
      for (const reading of error.readings) reading.body = { ...options, ...reading.body };
    throw error;
  }
}

/** The body of a request to solve it. What an entry says of its own solution and difficulty is dropped unread. */
function bodyOf(entry: string | Fields): Fields {
  if (typeof entry === 'string') return { text: entry };
  if (isObject(entry.puzzle)) return entry.puzzle;
  if ('error' in entry) throw invalidRequest('It is an error from a batch. Leave it out.');
  const { solution, rating, difficulty, ratingIsLowerBound, ...body } = entry;
  return body;
}

function requireUnique({ status, count, reason, warnings = [] }: SearchSummary & { warnings?: Warning[] }): void {
  if (status === 'timeout') throw OUT_OF_TIME;
  if (count === 1) return;
  const verdict = count === 0 ? 'It has no solution.' : 'It has more than one solution.';
  const sentences = [verdict, reason, ...warnings.map(({ message }) => message), 'Mend it, or leave it out.'];
  throw new PuzzleError('not_unique', sentences.filter(Boolean).join(' '));
}

function gridEntry(body: Fields, budget: Budget): BookEntry {
  const read = () => {
    const request = checkRequest(solveGridTask, body) as PuzzleOptions;
    const puzzle = readPuzzle(puzzleInput(request), request, budget);
    budget.spend(WORK_PER_CELL * puzzle.model.givens.length);
    return puzzle;
  };
  // A puzzle that cannot be read is refused before any is solved.
  read();
  return {
    prove() {
      const solutions: number[][] = [];
      const puzzle = read();
      requireUnique(searchPuzzle(puzzle, new Search(budget, 2, (found) => solutions.push(copyOf(found)))));
      return { ...gridExhibits(puzzle, solutions[0]), identity: gridIdentity(puzzle.name, puzzle.model, solutions[0]) };
    },
    rate() {
      const { kind, model } = read();
      // Only the word is printed, so a puzzle that the hard steps do not solve is followed no further.
      let difficulty: KnownDifficulty['difficulty'] = 'easy';
      const isDone = budget.attempt(RATING_WORK, () => {
        const runner = openRunner(kind, model, budget);
        for (const harder of ['medium', 'hard', 'diabolical'] as const) {
          if (gradeUpTo(runner, DIFFICULTIES[harder][0] - 0.1)) break;
          difficulty = harder;
        }
        return true;
      });
      return { difficulty, isLowerBound: !isDone };
    },
  };
}

function cryptarithmEntry(text: string, rules: CryptarithmOptions, isWorked: boolean, budget: Budget): BookEntry {
  if (text.length > MAX_CRYPTARITHM_LENGTH) {
    const most = formatCount(MAX_CRYPTARITHM_LENGTH);
    throw new PuzzleError('too_large', `A cryptarithm in a book has at most ${most} characters. Leave it out.`);
  }
  const read = () => {
    budget.spend(WORK_PER_CHARACTER * text.length);
    return readCryptarithm(text, rules);
  };
  // A text that cannot be read is refused before any puzzle is solved.
  read();
  return {
    prove() {
      const reading = read();
      const result = solveRead(text, reading, { ...rules, limit: 2, countOnly: false, fill: false }, budget);
      requireUnique(result);
      const [solution] = result.solutions;
      const figure = figureOf(reading, layoutFor(reading.puzzle, solution, budget));
      const digits = result.letters.map((letter) => solution[letter]);
      const explanation = isWorked ? explainRead(text, reading, budget) : undefined;
      if (explanation?.status === 'timeout') throw OUT_OF_TIME;
      const extras = { code: rules.code, decoded: result.decoded?.[0], explanation };
      const identity = cryptarithmIdentity(reading, digits, givenDigits(reading));
      return { ...cryptarithmExhibits(reading, figure, digits, extras), identity };
    },
    rate() {
      const grade = rateCryptarithm(read(), budget, DIFFICULTIES.diabolical[0] - 0.1);
      return { difficulty: grade?.difficulty ?? 'diabolical', isLowerBound: false };
    },
  };
}
