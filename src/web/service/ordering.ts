import { capitalised, variantName } from '../game/words.ts';
import type { SavedOrder, SavedPuzzle } from '../saved/format.ts';
import { pathsGridGeneratePostParametersQueryVariantValues } from './api.generated.ts';
import { answer, api, serviceErrorOf, withLongTimeout } from './client.ts';
import { QUICK_SEARCH, solve } from './solving.ts';

/** Words that share many letters, so that a few dozen of them make many sums. */
const WORDS = `apple lemon melon pear peach olive onion pepper carrot tomato potato salad pasta bread toast cream butter
  honey salt rice beans peas tea cocoa soup stew roast meal dinner supper feast plate spoon table earth moon mars saturn
  star comet planet solar orbit north south east west river stream ocean sea lake shore storm rain snow winter summer
  spring autumn tree forest leaf root seed rose grass green stone sand tiger lion horse otter seal eagle heron snake`
  .toUpperCase()
  .split(/\s+/);
const MIN_WORDS = 36;

/** The date where the player is, as 2031-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** An order that depends only on the seed: by the FNV-1a hash of each item with it. */
function shuffled(items: string[], seed: string): string[] {
  const hash = (text: string) =>
    [...text].reduce((sum, character) => Math.imul(sum ^ character.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
  return items.toSorted((a, b) => hash(a + seed + a) - hash(b + seed + b));
}

async function makeSums(count: number, signal: AbortSignal, seed = String(Math.random())): Promise<string[]> {
  const words = shuffled(WORDS, seed).slice(0, MIN_WORDS + count);
  const { puzzles } = await withLongTimeout((timeoutMs) =>
    answer(api.POST('/cryptarithm/generate', { body: { words, timeoutMs }, signal })),
  );
  if (puzzles.length < count) throw new Error(`Only ${puzzles.length} sums were found in time. Ask for fewer.`);
  return shuffled(
    puzzles.map(({ puzzle }) => puzzle),
    seed,
  ).slice(0, count);
}

/** The kinds of clue that the service can set, besides those that have a style of their own. */
export const VARIANTS = pathsGridGeneratePostParametersQueryVariantValues.filter(
  (variant) => variant !== 'killer' && variant !== 'jigsaw',
);

export const variantOf = ({ style, variant }: SavedOrder) =>
  style === 'variant' ? (VARIANTS.find((each) => each === variant) ?? VARIANTS[0]) : undefined;

function gridOrder(order: SavedOrder) {
  const { style, size, difficulty, symmetry } = order;
  const isOtherKind = style === 'numbrix' || style === 'hidato' || style === 'magic';
  return {
    kind: isOtherKind ? style : ('sudoku' as const),
    variant: style === 'killer' || style === 'jigsaw' ? style : variantOf(order),
    diagonals: style === 'x' || undefined,
    size,
    difficulty,
    symmetry,
  };
}

export async function orderPuzzle(
  order: SavedOrder,
  date: string | undefined,
  signal: AbortSignal,
): Promise<{ puzzle: SavedPuzzle; label?: string }> {
  if (order.style === 'cryptarithm') {
    const [sum = ''] = await makeSums(1, signal, date);
    const { puzzle } = await solve({ cryptarithm: { puzzle: sum } }, QUICK_SEARCH, signal);
    return { puzzle, label: date };
  }
  const body = { ...gridOrder(order), seed: date, rate: true };
  const { puzzle, difficulty } = await withLongTimeout((timeoutMs) =>
    answer(api.POST('/grid/generate', { body: { ...body, timeoutMs }, signal })),
  );
  const label = [variantName(variantOf(order) ?? ''), capitalised(difficulty ?? ''), date].filter(Boolean).join(' · ');
  // Only solving gives a drawing.
  const drawn = puzzle.constraints && (await solve({ grid: puzzle }, { ...QUICK_SEARCH, limit: 1 }, signal)).puzzle;
  return { puzzle: drawn ?? { grid: puzzle }, label };
}

async function bookEntries(order: SavedOrder, signal: AbortSignal) {
  const count = Number(order.book.count);
  if (order.style === 'cryptarithm') return (await makeSums(count, signal)).map((puzzle) => ({ puzzle }));
  const { results } = await answer(api.POST('/grid/generate/batch', { body: { ...gridOrder(order), count }, signal }));
  return results.map((entry) => {
    if ('error' in entry) throw serviceErrorOf(entry.error);
    return entry.puzzle;
  });
}

export async function orderBook(order: SavedOrder, signal: AbortSignal): Promise<Blob> {
  const { title, paper, perPage, solutions } = order.book;
  const body = {
    title: title.trim() || undefined,
    paper,
    perPage,
    solutions,
    puzzles: await bookEntries(order, signal),
  };
  return withLongTimeout((timeoutMs) =>
    answer(api.POST('/book', { body: { ...body, timeoutMs }, parseAs: 'blob', signal })),
  );
}
