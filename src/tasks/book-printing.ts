import type { Panel } from '../render/book/slot.ts';
import { Budget, OUT_OF_TIME, WORK_PER_POLL } from '../solver/core/budget.ts';
import { AmbiguousPuzzleError, formatCount, PuzzleError } from '../solver/core/errors.ts';
import { eitherField, isSet } from '../solver/core/fields.ts';
import { capitalised } from '../solver/core/words.ts';
import { openEntry } from './book-entry.ts';
import { BOOK_DEFAULTS, type BookRequest, type BookSection, checkWorked, MAX_BOOK_PUZZLES } from './book-schema.ts';
import { describeProblem, toProblem } from './problem.ts';
import type { Answer, Context } from './task.ts';

/** Each is an equal part of the progress. */
const PHASES = ['proofs', 'ratings', 'pages'] as const;
/** About the 100 ms that loading pdfkit and the fonts takes. */
const LOADING_WORK = 10_000_000;

/** A book is whole or refused. Every entry is read, and then proved, before the slower rating and drawing start. */
export async function printBook(request: BookRequest, context: Context): Promise<Answer> {
  const { title = BOOK_DEFAULTS.title, paper = BOOK_DEFAULTS.paper, perPage = BOOK_DEFAULTS.perPage } = request;
  const { gutter = 0, firstNumber = 1, firstPage = 1, titlePage, solutions = true, worked = false } = request;
  checkWorked(request);
  const sections = sectionsOf(request);
  const budget = new Budget(context.budget);
  const entries = sections.flatMap(({ puzzles }, section) =>
    puzzles.map((puzzle, index) => {
      const place = `puzzle ${index + 1} of ${puzzles.length}${sections.length > 1 ? ` in section ${section + 1}` : ''}`;
      return { place, section, ...explained(place, () => openEntry(puzzle, worked, budget)) };
    }),
  );
  const total = entries.length;
  const report = (phase: (typeof PHASES)[number], share: number) =>
    context.onProgress?.(Math.floor((total * (PHASES.indexOf(phase) + share)) / PHASES.length), total);

  // Loading cannot be interrupted, so it is paid for first: a caller who has only a moment to spare stops here.
  explained('the book', () => {
    for (let paid = 0; paid < LOADING_WORK; paid += WORK_PER_POLL) budget.spend(WORK_PER_POLL);
  });
  const { Book } = await import('../render/book/book.ts');
  const book = explained('the book', () => new Book({ title, paper, gutter, perPage, firstPage }, budget));
  const back = explained('the title', () => book.chapter('Solutions'));
  const chapters = sections.map(({ title }, index) =>
    explained(`the title of section ${index + 1}`, () => book.chapter(title)),
  );

  const places = new Map<string, string>();
  const panels = entries.map(({ place, section, prove }, index): [puzzle: Panel, solution?: Panel] => {
    report('proofs', index / total);
    return explained(place, () => {
      const { identity, puzzle, solution } = prove();
      const twin = places.get(identity);
      if (twin) throw new PuzzleError('duplicate_puzzle', `It is the same as ${twin}. Leave one out.`);
      places.set(identity, place);
      const number = firstNumber + index;
      return [
        book.admit(chapters[section], puzzle, number),
        solutions ? book.admit(back, solution, number) : undefined,
      ];
    });
  });
  for (const [index, { place, rate }] of entries.entries()) {
    report('ratings', index / total);
    panels[index][0].level = explained(place, rate);
  }

  explained('the book', () => {
    for (const [section, chapter] of chapters.entries()) {
      book.addPuzzles(
        chapter,
        panels.flatMap(([puzzle], index) => (entries[index].section === section ? puzzle : [])),
      );
    }
    if (solutions)
      book.addSolutions(
        back,
        panels.flatMap(([, solution]) => solution ?? []),
      );
    if (titlePage) book.addTitlePage(total);
    book.draw((share) => report('pages', share));
  });
  return { body: await book.end(), timedOut: panels.some(([{ level }]) => level?.isLowerBound) };
}

/** Plain `puzzles` are one section, with no title. */
function sectionsOf(request: BookRequest): readonly BookSection[] {
  eitherField(request, 'puzzles', 'sections');
  const sections = isSet(request.sections) ? request.sections : [{ title: '', puzzles: request.puzzles ?? [] }];
  const empty = sections.findIndex(({ puzzles }) => puzzles.length === 0);
  if (empty >= 0) {
    const [part, path] = sections === request.sections ? ['section', `sections[${empty}].`] : ['book', ''];
    throw new PuzzleError('empty_puzzle', `A ${part} needs at least one puzzle, and ${path}puzzles is empty.`);
  }
  const total = sections.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  if (total <= MAX_BOOK_PUZZLES) return sections;
  const message = `A book has at most ${MAX_BOOK_PUZZLES} puzzles, not ${formatCount(total)}. Split it.`;
  throw new PuzzleError('too_large', message);
}

/** Runs a step, and makes a fault in it, or a time-out, say where it was met. */
function explained<Result>(place: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (error === OUT_OF_TIME) {
      const message = 'Time ran out here, so no book was made. Raise timeoutMs, or send fewer puzzles.';
      throw new PuzzleError('generation_timeout', `${capitalised(place)}: ${message}`);
    }
    if (!(error instanceof PuzzleError)) throw error;
    const message = `${capitalised(place)}: ${describeProblem(toProblem(error))}`;
    if (!(error instanceof AmbiguousPuzzleError)) throw new PuzzleError(error.code, message);
    const readings = error.readings.map(({ message, body }) => ({ message, body: { puzzles: [body] } }));
    throw new AmbiguousPuzzleError(message, readings);
  }
}
