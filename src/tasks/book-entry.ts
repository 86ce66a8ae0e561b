import { cryptarithmExhibit } from '../render/book/cryptarithm-exhibit.ts';
import { gridExhibit } from '../render/book/grid-exhibit.ts';
import type { Exhibit, KnownDifficulty } from '../render/book/slot.ts';
import { type Budget, OUT_OF_TIME, WORK_PER_POLL } from '../solver/core/budget.ts';
import { isObject } from '../solver/core/check.ts';
import { AmbiguousPuzzleError, formatCount, PuzzleError } from '../solver/core/errors.ts';
import { copyOf } from '../solver/core/numbers.ts';
import type { SearchSummary, Warning } from '../solver/core/schema.ts';
import { Search } from '../solver/core/search.ts';
import { explainCryptarithm } from '../solver/cryptarithm/explain.ts';
import { figureOf } from '../solver/cryptarithm/figure.ts';
import { type CryptarithmRules, readCryptarithm } from '../solver/cryptarithm/read.ts';
import { layoutFor, solveRead } from '../solver/cryptarithm/solve.ts';
import { DIFFICULTIES, gradeUpTo, openRunner } from '../solver/explain/rating.ts';
import { puzzleInput } from '../solver/grid-input.ts';
import { type PuzzleOptions, readPuzzle } from '../solver/puzzle.ts';
import { searchPuzzle } from '../solver/solve-grid.ts';
import { puzzleOf, solveCryptarithmTask } from './cryptarithm.ts';
import { solveGridTask } from './grid.ts';
import { checkRequest } from './task.ts';

/** About what a page holds. */
const MAX_CRYPTARITHM_LENGTH = 5000;
const WORK_PER_CHARACTER = 20;
const WORK_PER_CELL = 50;

type Fields = Record<string, unknown>;

/**
 * One entry of a book. It is read again for each use, because a reading, with the tables that solving hangs on it, can
 * take megabytes. Reading, proving and showing it spend the budget that it was opened with.
 */
export interface BookEntry {
  warnings?: Warning[];
  /** Throws unless it has exactly one solution. Gives the means to show it, unsolved or solved. */
  prove(): (isSolved: boolean) => Exhibit;
  /** Gives up after about so much work. */
  rate(work: number, budget: Budget): KnownDifficulty;
}

export function openEntry(entry: string | Fields, budget: Budget): BookEntry {
  const body = bodyOf(entry);
  try {
    if ((body.puzzle ?? body.operands) === undefined) return gridEntry(body, budget);
    const request = checkRequest(solveCryptarithmTask, body);
    return cryptarithmEntry(puzzleOf(request as Parameters<typeof puzzleOf>[0]), request as CryptarithmRules, budget);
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
  if ('error' in entry) throw new PuzzleError('invalid_request', 'It is an error from a batch. Leave it out.');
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
      requireUnique(searchPuzzle(read(), new Search(budget, 2, (found) => solutions.push(copyOf(found)))));
      return (isSolved) => gridExhibit(read(), isSolved ? solutions[0] : undefined);
    },
    rate(work, budget) {
      const { kind, model } = read();
      // Only the word is printed, so a puzzle that the hard steps do not solve is followed no further.
      let difficulty: KnownDifficulty['difficulty'] = 'easy';
      const isDone = budget.attempt(work, () => {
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

function cryptarithmEntry(text: string, rules: CryptarithmRules, budget: Budget): BookEntry {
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
      const result = solveRead(text, read(), { ...rules, limit: 2, countOnly: false, fill: false }, budget);
      requireUnique(result);
      const [solution] = result.solutions;
      return (isSolved) => {
        const reading = read();
        const figure = figureOf(reading, layoutFor(reading.puzzle, solution, budget));
        const digits = result.letters.map((letter) => solution[letter]);
        return cryptarithmExhibit(reading, reading.rules, figure, isSolved ? digits : undefined);
      };
    },
    rate(work, budget) {
      // The explainer keeps a budget of its own, whose work is passed on.
      const end = budget.work + work;
      const shouldStop = () => {
        budget.spend(WORK_PER_POLL);
        return budget.work > end;
      };
      const { status, difficulty = 'easy' } = explainCryptarithm(text, { ...rules, timeoutMs: Infinity, shouldStop });
      if (status === 'timeout' && budget.work <= end) throw OUT_OF_TIME;
      return { difficulty, isLowerBound: status === 'timeout' && difficulty !== 'diabolical' };
    },
  };
}
