import { capitalised, patternName, variantName } from '../game/words.ts';
import type { Report } from '../parts/work.tsx';
import type { Choices, SavedOrder, SavedPuzzle } from '../saved/format.ts';
import { gridStepPatternValues, pathsGridGeneratePostParametersQueryVariantValues } from './api.generated.ts';
import {
  answer,
  api,
  asLines,
  filled,
  linesOf,
  numberIn,
  type Schemas,
  ServiceError,
  withLongTimeout,
} from './client.ts';
import { QUICK_SEARCH, solve } from './solving.ts';

const MAX_BOOK_PUZZLES = 500;

/** The date where the player is, as 2031-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The kinds of clue that the service can set, besides those that have a style of their own. */
export const VARIANTS = pathsGridGeneratePostParametersQueryVariantValues.filter(
  (variant) => variant !== 'killer' && variant !== 'jigsaw',
);
export const PATTERNS = gridStepPatternValues;

function gridOrder({ style, variant, size, difficulty, symmetry, needs }: Choices) {
  const isOtherKind = style === 'numbrix' || style === 'hidato' || style === 'magic';
  return {
    kind: isOtherKind ? style : ('sudoku' as const),
    variant: style === 'killer' || style === 'jigsaw' ? style : VARIANTS.find((each) => each === variant),
    diagonals: style === 'x' || undefined,
    size,
    difficulty,
    symmetry,
    needs: PATTERNS.find((each) => each === needs),
    rate: true,
  };
}

function sumOrder({ sumStyle, difficulty, working, digits, key, phrase, language }: Choices, date?: string) {
  const isInRows = sumStyle === 'skeleton' || sumStyle === 'key';
  return {
    style: isInRows ? sumStyle : undefined,
    operator: isInRows || sumStyle === 'numbers' ? undefined : sumStyle,
    allowRepeats: sumStyle === 'numbers' || undefined,
    numberWords: language,
    working,
    digits: numberIn(digits),
    key: filled(key),
    phrase: filled(phrase),
    difficulty,
    // With no seed, every answer would be the same.
    seed: date ?? String(Math.random()),
    rate: true,
  };
}

const labelOf = (...facts: (string | undefined)[]) => facts.filter(Boolean).join(' · ');

export async function orderPuzzle(
  choices: Choices,
  date: string | undefined,
  signal: AbortSignal,
): Promise<{ puzzle: SavedPuzzle; label: string }> {
  if (choices.style === 'cryptarithm') {
    const body = { ...sumOrder(choices, date), limit: 1 };
    const { puzzles } = await withLongTimeout((timeoutMs) =>
      answer(api.POST('/cryptarithm/generate', { body: { ...body, timeoutMs }, signal })),
    );
    const [sum] = puzzles;
    if (!sum) throw new Error('No such cryptarithm was found.');
    const { puzzle } = await solve({ cryptarithm: { puzzle: sum.puzzle } }, QUICK_SEARCH, signal);
    return { puzzle, label: labelOf(capitalised(sum.difficulty ?? ''), date, sum.code && `Decode ${sum.code}`) };
  }
  const body = { ...gridOrder(choices), seed: date };
  const { puzzle, difficulty = '' } = await withLongTimeout((timeoutMs) =>
    answer(api.POST('/grid/generate', { body: { ...body, timeoutMs }, signal })),
  );
  const { variant = '', needs = '' } = choices;
  // Only solving gives a drawing.
  const drawn = puzzle.constraints && (await solve({ grid: puzzle }, { ...QUICK_SEARCH, limit: 1 }, signal)).puzzle;
  return {
    puzzle: drawn ?? { grid: puzzle },
    label: labelOf(variantName(variant), patternName(needs), capitalised(difficulty), date),
  };
}

type Line = Schemas['GeneratedGridBatchEntry'] | Schemas['GeneratedCryptarithmLine'];

function streamOf(choices: Choices, count: number, signal: AbortSignal) {
  const difficulty = choices.difficulty ?? (choices.needs ? undefined : 'mixed');
  if (choices.style !== 'cryptarithm') {
    const body = { ...gridOrder(choices), difficulty, count } as const;
    return answer(api.POST('/grid/generate/batch', { body, ...asLines, signal }));
  }
  const body = { ...sumOrder(choices), difficulty, limit: count } as const;
  return withLongTimeout((timeoutMs) =>
    answer(api.POST('/cryptarithm/generate', { body: { ...body, timeoutMs }, ...asLines, signal })),
  );
}

/** Easiest first. */
async function entriesOf(choices: Choices, count: number, signal: AbortSignal, onEntry: () => void) {
  const entries = [];
  let reason = 'The service stopped early.';
  for await (const line of linesOf<Line>(await streamOf(choices, count, signal))) {
    if ('error' in line) {
      if (entries.length === 0) throw new ServiceError(line.error.detail, line.error);
      reason = line.error.detail;
      break;
    }
    if ('result' in line)
      reason = line.result.status === 'timeout' ? 'The rest would take too long.' : 'There are no more.';
    else {
      entries.push(line);
      onEntry();
    }
  }
  if (entries.length < count) throw new Error(`Only ${entries.length} of ${count} puzzles were made. ${reason}`);
  return entries.sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0));
}

export async function orderBook(choices: Choices, book: SavedOrder['book'], signal: AbortSignal, report: Report) {
  const { perPage, solutions, titlePage, worked, sections = [] } = book;
  const settings = {
    title: filled(book.title),
    paper: book.paper === 'other' ? (book.paperSize ?? '') : book.paper,
    gutter: filled(book.gutter),
    firstNumber: numberIn(book.firstNumber),
    firstPage: numberIn(book.firstPage),
    ...{ perPage, solutions, titlePage, worked: solutions && worked },
  };
  const orders = sections.length > 0 ? sections : [{ title: '', count: book.count, choices }];
  const counts = orders.map(({ count }) => numberIn(count) ?? 0);
  const total = counts.reduce((sum, count) => sum + count);
  if (Math.min(...counts) < 1 || total > MAX_BOOK_PUZZLES)
    throw new Error(`A book has 1 to ${MAX_BOOK_PUZZLES} puzzles.`);

  function print(parts: { title: string; puzzles: Record<string, unknown>[] }[]) {
    const contents = sections.length > 0 ? { sections: parts } : { puzzles: parts[0]?.puzzles };
    return answer(api.POST('/book', { body: { ...settings, ...contents }, parseAs: 'blob', signal }));
  }
  // A proof with a trivial puzzle in each section finds any fault in the settings before the long wait.
  await print(orders.map(({ title }, index) => ({ title, puzzles: [{ puzzle: `A+${index}=${index + 1}` }] })));

  let done = 0;
  const tell = () => report('Making the book', { done, total });
  const parts = [];
  for (const [index, { title, choices }] of orders.entries()) {
    tell();
    const puzzles = await entriesOf(choices, counts[index] ?? 0, signal, () => {
      done++;
      tell();
    });
    parts.push({ title, puzzles });
  }
  report('Laying out the pages');
  return print(parts);
}
