import type { Lesson, Step } from '../game/lesson.ts';
import { markAll, valuesOnly } from '../game/moves.ts';
import { keyOf, type Position, type Sheet } from '../game/sheet.ts';
import { capitalised } from '../game/words.ts';
import type { Cryptarithm, Entries, Grid } from '../saved/format.ts';
import { answer, api, type Schemas } from './client.ts';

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

function hintOf(start: Entries, steps: Step[], status: string): Advice['hint'] {
  const last = steps.findIndex(({ placed }) => placed.length > 0);
  if (last >= 0) return { start, steps: steps.slice(0, last + 1) };
  return status === 'timeout' ? NO_TIME : 'Nothing more is certain: from here there are several solutions.';
}

const mistakes = (wrong: string[]): Advice => ({
  wrong,
  trouble: wrong.length === 1 ? 'One entry is wrong.' : `${wrong.length} entries are wrong.`,
});

const keyFor = (place: Position | { letter: string }) => ('letter' in place ? place.letter : keyOf(place));

function toStep(step: Schemas['GridStep'] | Schemas['CryptarithmStep']): Step {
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

async function adviseGrid(sheet: Sheet, grid: Grid, entries: Entries, signal: AbortSignal): Promise<Advice> {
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
  for (const { key, row, column } of sheet.spots) {
    start[key] = { ...start[key], marks: hint.candidates[row - 1]?.[column - 1] };
  }
  return { wrong, hint: hintOf(start, hint.steps.map(toStep), hint.status) };
}

const knowing = (cryptarithm: Cryptarithm, digits?: Schemas['Mapping']): Cryptarithm => ({
  ...cryptarithm,
  fixed: { ...cryptarithm.fixed, ...digits },
});

/** Why some digits cannot all stand. */
async function blame(cryptarithm: Cryptarithm, digits: [string, number][], signal: AbortSignal): Promise<Advice> {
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
  cryptarithm: Cryptarithm,
  entries: Entries,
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
  return { wrong: [], hint: hintOf(valuesOnly(entries), told.steps.map(toStep), told.status) };
}

export function advise(sheet: Sheet, entries: Entries, wantsHint: boolean, signal: AbortSignal): Promise<Advice> {
  const { puzzle } = sheet;
  return 'grid' in puzzle
    ? adviseGrid(sheet, puzzle.grid, entries, signal)
    : adviseCryptarithm(puzzle.cryptarithm, entries, wantsHint, signal);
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

export async function explain(sheet: Sheet, signal: AbortSignal): Promise<Lesson> {
  const { puzzle } = sheet;
  if (!('grid' in puzzle)) {
    const told = await answer(api.POST('/cryptarithm/explain', { body: puzzle.cryptarithm, signal }));
    return { start: {}, steps: told.steps.map(toStep), ending: endingOf(told), unsure: told.ambiguous };
  }
  const told = await answer(api.POST('/grid/explain', { body: puzzle.grid, signal }));
  return {
    start: sheet.kind === 'sudoku' ? markAll(sheet, {}) : {},
    steps: told.steps.map(toStep),
    ending: endingOf(told),
    wrong: keysIn(told.conflicts),
    unsure: told.ambiguous?.map(keyOf),
  };
}
