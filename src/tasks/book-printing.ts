import type { Blame } from '../render/book/book.ts';
import type { Panel } from '../render/book/slot.ts';
import { Budget, OUT_OF_TIME, WORK_PER_POLL } from '../solver/core/budget.ts';
import { formatCount, PuzzleError, type Reading } from '../solver/core/errors.ts';
import { openEntry } from './book-entry.ts';
import { rateAll, ratingBudget } from './book-rating.ts';
import { BOOK_DEFAULTS, type BookRequest, MAX_BOOK_PUZZLES } from './book-schema.ts';
import { describeProblem, toProblem } from './problem.ts';
import type { Answer, Context } from './task.ts';

const SOLUTIONS_PER_PAGE = 12;
/** Each is an equal part of the progress. */
const PHASES = ['proofs', 'ratings', 'puzzles', 'solutions'] as const;
/** About the 100 ms that loading pdfkit and the fonts takes. */
const LOADING_WORK = 10_000_000;

/** A book is whole or refused. Every entry is read, and then proved, before the slower rating and drawing start. */
export async function printBook(request: BookRequest, context: Context): Promise<Answer> {
  const { sections = [], puzzles = sections.flatMap((section) => section.puzzles), solutions = true } = request;
  const { title = BOOK_DEFAULTS.title, paper = BOOK_DEFAULTS.paper, perPage = BOOK_DEFAULTS.perPage } = request;
  const total = puzzles.length;
  requireLength(total);
  const budget = new Budget(context.budget);
  const forRating = ratingBudget(context.budget);
  const blame: Blame = (number, step) => explained(`Puzzle ${number} of ${total}`, step);
  const entries = puzzles.map((entry, index) => blame(index + 1, () => openEntry(entry, budget)));

  // Loading cannot be interrupted, so it is paid for first: a caller who has only a moment to spare stops here.
  explained('The book', () => {
    for (let paid = 0; paid < LOADING_WORK; paid += WORK_PER_POLL) budget.spend(WORK_PER_POLL);
  });
  const { Book } = await import('../render/book/book.ts');
  const book = explained('The title', () => new Book(title, paper, budget, blame));

  const report = (phase: (typeof PHASES)[number], count: number) => {
    const steps = PHASES.indexOf(phase) * total + count;
    context.onProgress?.(Math.floor(steps / (PHASES.length - (solutions ? 0 : 1))), total);
  };
  const proved = entries.map(({ prove }, index) => {
    report('proofs', index);
    return blame(index + 1, prove);
  });
  const levels = rateAll(entries, forRating, request.timeoutMs, (count) => report('ratings', count));
  function* panels(isSolved: boolean): Generator<Panel> {
    for (const [index, show] of proved.entries()) {
      const exhibit = blame(index + 1, () => show(isSolved));
      yield { ...exhibit, number: index + 1, level: isSolved ? undefined : levels[index] };
      report(isSolved ? 'solutions' : 'puzzles', index + 1);
    }
  }
  explained('The book', () => {
    book.add('', panels(false), perPage);
    if (solutions) book.add('Solutions', panels(true), SOLUTIONS_PER_PAGE);
  });

  const warnings = entries.flatMap(({ warnings = [] }, index) =>
    warnings.map((warning) => ({ ...warning, message: `Puzzle ${index + 1}: ${warning.message}` })),
  );
  return { body: await book.end(), timedOut: levels.some(({ isLowerBound }) => isLowerBound), warnings };
}

function requireLength(total: number): void {
  if (total === 0) throw new PuzzleError('empty_puzzle', 'A book needs at least one puzzle, and puzzles is empty.');
  if (total <= MAX_BOOK_PUZZLES) return;
  const message = `A book has at most ${MAX_BOOK_PUZZLES} puzzles, not ${formatCount(total)}. Split it.`;
  throw new PuzzleError('too_large', message);
}

/** Its message already says where it was met. */
class PlacedError extends PuzzleError {
  readings?: Reading[];
}

/** Runs a step, and makes a fault in it, or a time-out, say where it was met. */
function explained<Result>(place: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (error === OUT_OF_TIME) {
      const message = `${place}: Time ran out here, so no book was made. Raise timeoutMs, or send fewer puzzles.`;
      throw new PlacedError('generation_timeout', message);
    }
    if (error instanceof PlacedError || !(error instanceof PuzzleError)) throw error;
    const fault = toProblem(error);
    const placed = new PlacedError(error.code, `${place}: ${describeProblem(fault)}`);
    placed.readings = fault.readings?.map(({ message, body }) => ({ message, body: { puzzles: [body] } }));
    throw placed;
  }
}
