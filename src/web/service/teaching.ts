import { type CellPosition, type Diagram, keyOf } from '../game/diagram.ts';
import type { Lesson, LessonStep } from '../game/lesson.ts';
import { markAll, valuesOnly } from '../game/moves.ts';
import { capitalised } from '../game/words.ts';
import type { PlayerEntries, SavedCryptarithm, SavedGrid } from '../saved/format.ts';
import { answer, api, type Schemas } from './client.ts';
import { asDrawn } from './solving.ts';

/** What the service makes of a game so far. */
export interface Advice {
  /** The keys at fault. There is a `trouble` if there are any. */
  wrong: string[];
  trouble?: string;
  /** The steps to the next placement, or why there are none. */
  hint?: Lesson | string;
}

const NO_TIME = 'Time ran out before this could be worked out.';
const NO_SOLUTION = 'This puzzle has no solution.';
const CLASH = 'Each of these could be right, but not all at once.';

function hintOf(start: PlayerEntries, steps: LessonStep[], status: string): Advice['hint'] {
  const last = steps.findIndex(({ placed }) => placed.length > 0);
  if (last >= 0) return { start, steps: steps.slice(0, last + 1) };
  return status === 'timeout' ? NO_TIME : 'Nothing more is certain: from here there are several solutions.';
}

const mistakes = (wrong: string[]): Advice => ({
  wrong,
  trouble: wrong.length === 1 ? 'One entry is wrong.' : `${wrong.length} entries are wrong.`,
});

const keyFor = (place: CellPosition | { letter: string }) => ('letter' in place ? place.letter : keyOf(place));

function toLessonStep(step: Schemas['GridStep'] | Schemas['CryptarithmStep']): LessonStep {
  const { technique, text, placed, removed, because } = step;
  const keyed = (fact: (typeof placed)[number]) => ({ key: keyFor(fact), value: fact.value });
  return {
    technique,
    text,
    placed: placed.map(keyed),
    removed: removed.map(keyed),
    because: because.map((fact) => ({ key: keyFor(fact), value: fact.value })),
  };
}

export const keysIn = (conflicts: Schemas['GridResult']['conflicts'] = []): string[] =>
  conflicts.flatMap(({ cells }) => cells.map(keyOf));

async function adviseGrid(
  diagram: Diagram,
  grid: SavedGrid,
  entries: PlayerEntries,
  signal: AbortSignal,
): Promise<Advice> {
  const progress = grid.cells.map((values, y) =>
    values.map((given, x) => given ?? entries[keyOf({ row: y + 1, column: x + 1 })]?.value ?? null),
  );
  const hint = await answer(api.POST('/grid/hint', { body: { ...grid, progress }, signal }));
  if (hint.mistakes.length > 0) return mistakes(hint.mistakes.map(keyOf));
  if (hint.status === 'timeout' && hint.steps.length === 0 && !hint.solved) return { wrong: [], trouble: NO_TIME };
  const wrong = keysIn(hint.conflicts);
  if (hint.count === 0) return { wrong, trouble: NO_SOLUTION };
  if (wrong.length > 0) return { wrong, trouble: CLASH };
  const start = valuesOnly(entries);
  for (const { key, row, column } of diagram.spots) {
    start[key] = { ...start[key], marks: hint.candidates[row - 1]?.[column - 1] };
  }
  return { wrong, hint: hintOf(start, hint.steps.map(toLessonStep), hint.status) };
}

const knowing = (cryptarithm: SavedCryptarithm, digits?: Schemas['Mapping']): SavedCryptarithm => ({
  ...cryptarithm,
  fixed: { ...cryptarithm.fixed, ...digits },
});

/** Why some digits cannot all stand. */
async function blame(cryptarithm: SavedCryptarithm, digits: [string, number][], signal: AbortSignal): Promise<Advice> {
  const search = (limit: number, fixed?: Schemas['Mapping']) =>
    answer(api.POST('/cryptarithm', { body: { ...knowing(cryptarithm, fixed), limit }, signal }));
  const { status, solutions } = await search(100);
  if (solutions.length === 0) return { wrong: [], trouble: status === 'timeout' ? NO_TIME : NO_SOLUTION };
  const wrong = [];
  for (const [letter, digit] of digits) {
    if (solutions.some((solution) => solution[letter] === digit)) continue;
    const alone = status === 'complete' ? undefined : await search(1, { [letter]: digit });
    if (!alone || (alone.status === 'complete' && alone.count === 0)) wrong.push(letter);
  }
  return wrong.length > 0 ? mistakes(wrong) : { wrong: digits.map(([letter]) => letter), trouble: CLASH };
}

async function adviseCryptarithm(
  cryptarithm: SavedCryptarithm,
  entries: PlayerEntries,
  wantsHint: boolean,
  signal: AbortSignal,
): Promise<Advice> {
  const digits = Object.entries(entries).flatMap(([letter, { value }]): [string, number][] =>
    value === undefined ? [] : [[letter, value]],
  );
  const body = knowing(cryptarithm, Object.fromEntries(digits));
  const { status, count } = await answer(api.POST('/cryptarithm', { body: { ...body, limit: 1 }, signal }));
  if (count === 0) return status === 'timeout' ? { wrong: [], trouble: NO_TIME } : blame(cryptarithm, digits, signal);
  // Explaining a long sum takes seconds, where solving it takes none.
  if (!wantsHint) return { wrong: [] };
  const told = await answer(api.POST('/cryptarithm/explain', { body, signal }));
  return { wrong: [], hint: hintOf(valuesOnly(entries), told.steps.map(toLessonStep), told.status) };
}

export async function advise(
  diagram: Diagram,
  entries: PlayerEntries,
  wantsHint: boolean,
  signal: AbortSignal,
): Promise<Advice> {
  const { puzzle } = diagram;
  return 'grid' in puzzle
    ? adviseGrid(diagram, puzzle.grid, entries, signal)
    : adviseCryptarithm(await asDrawn(puzzle, signal), entries, wantsHint, signal);
}

function endingOf(explanation: Schemas['GridExplanation'] | Schemas['CryptarithmExplanation']): string {
  const { status, count, reason = '', difficulty, rating, ratingIsLowerBound } = explanation;
  if (status === 'timeout') return 'Time ran out here.';
  if (count === 0) return `${NO_SOLUTION} ${reason}`;
  if (count > 1)
    return 'No more follows for certain: the puzzle has several solutions, which differ where it is shaded.';
  const grade =
    difficulty && ` ${capitalised(difficulty)}, rated ${rating?.toFixed(1)}${ratingIsLowerBound ? ' or more' : ''}.`;
  return `That solves it.${grade ?? ''}`;
}

export async function explain(diagram: Diagram, signal: AbortSignal): Promise<Lesson> {
  const { puzzle } = diagram;
  if (!('grid' in puzzle)) {
    const told = await answer(api.POST('/cryptarithm/explain', { body: await asDrawn(puzzle, signal), signal }));
    return { start: {}, steps: told.steps.map(toLessonStep), ending: endingOf(told), unsure: told.ambiguous };
  }
  const told = await answer(api.POST('/grid/explain', { body: puzzle.grid, signal }));
  return {
    start: diagram.kind === 'sudoku' ? markAll(diagram, {}) : {},
    steps: told.steps.map(toLessonStep),
    ending: endingOf(told),
    wrong: keysIn(told.conflicts),
    unsure: told.ambiguous?.map(keyOf),
  };
}
