import { type CellPosition, type Diagram, keyOf } from '../game/diagram.ts';
import type { KeyedValue, Lesson, LessonStep } from '../game/lesson.ts';
import { markAll } from '../game/moves.ts';
import { capitalised, describeGrade, listed } from '../game/words.ts';
import type { PlayerEntries, SavedGrid, SavedPuzzle } from '../saved/format.ts';
import { answer, api, type Schemas } from './client.ts';
import { asDrawn } from './solving.ts';

/** What the service makes of a game so far. */
export interface Advice {
  /** The keys at fault. There is a `trouble` if there are any. */
  wrong: string[];
  trouble?: string;
  /** The true values that the player's marks leave out. */
  missing?: KeyedValue[];
  /** The steps to the next placement, or why there are none. */
  hint?: Lesson | string;
}

const NO_TIME = 'Time ran out before this could be worked out.';
const NO_SOLUTION = 'This puzzle has no solution.';
const CLASH = 'Each of these could be right, but not all at once.';
const MAX_NAMED_CELLS = 4;

type Place = CellPosition | { letter: string };
const keyFor = (place: Place) => ('letter' in place ? place.letter : keyOf(place));
const keyed = (fact: Place & { value: number }) => ({ key: keyFor(fact), value: fact.value });

export const keysIn = (conflicts: ({ cells: CellPosition[] } | { letters: string[] })[] = []): string[] =>
  conflicts.flatMap((conflict) => ('cells' in conflict ? conflict.cells.map(keyOf) : conflict.letters));

const plainStep = (step: Schemas['GridStep'] | Schemas['CryptarithmStep']): LessonStep => ({
  technique: step.technique,
  title: capitalised(step.technique.replaceAll('_', ' ')),
  text: step.text,
  placed: step.placed.map(keyed),
  removed: step.removed.map(keyed),
  because: step.because.map((fact) => ({ key: keyFor(fact), value: fact.value })),
});

function gridStep(step: Schemas['GridStep']): LessonStep {
  const marksOf = (end: Schemas['LinkEnd']) => (end.group ?? [end]).map((cell) => keyed({ ...cell, value: end.value }));
  // A pattern's name is the first sentence.
  const [title = '', ...rest] = step.text.split('. ');
  const plain = plainStep(step);
  const isLit = new Set([...plain.placed, ...plain.removed].map(({ key }) => key));
  const named = (step.text.match(/\br\d+c\d+/g) ?? []).filter((key) => !isLit.has(key));
  return {
    ...plain,
    because: [...plain.because, ...named.map((key) => ({ key }))],
    ...(step.pattern && { title, text: rest.join('. ') }),
    areas: step.areas,
    links: step.links?.map(({ from, to, strong }) => ({ from: marksOf(from), to: marksOf(to), strong })),
  };
}

function cryptarithmStep(step: Schemas['CryptarithmStep']): LessonStep {
  const { technique, board, workingBoards } = step;
  const working = step.working?.map((text, index) => {
    const own = workingBoards?.[index];
    const supposed = Object.entries(own?.candidates ?? {}).flatMap(([key, [value, other]]) =>
      value !== undefined && other === undefined && board?.candidates[key]?.length !== 1 ? { key, value } : [],
    );
    return { technique, title: 'Trying a case', text, placed: [], removed: [], because: [], board: own, supposed };
  });
  return { ...plainStep(step), board, working };
}

function adviceOf(told: Schemas['GridHint'] | Schemas['CryptarithmHint'], hint: Omit<Lesson, 'index'>): Advice {
  const { status, count, solved, mistakes, conflicts } = told;
  if (mistakes.length > 0) {
    const trouble = mistakes.length === 1 ? 'One entry is wrong.' : `${mistakes.length} entries are wrong.`;
    return { wrong: mistakes.map(keyFor), trouble };
  }
  const missing = 'wrongMarks' in told ? told.wrongMarks.map(keyed) : [];
  if (missing.length > 0) {
    const wrong = missing.map(({ key }) => key);
    const where = wrong.length > MAX_NAMED_CELLS ? `${wrong.length} cells` : listed(wrong);
    return { wrong, missing, trouble: `The marks in ${where} leave out the right value.` };
  }
  if (hint.steps.length > 0 || solved) return { wrong: [], hint: { ...hint, index: 0 } };
  if (status === 'timeout') return { wrong: [], trouble: NO_TIME };
  const wrong = keysIn(conflicts);
  if (count === 0) return { wrong, trouble: NO_SOLUTION };
  if (wrong.length > 0) return { wrong, trouble: CLASH };
  return { wrong, hint: 'Nothing more is certain: from here there are several solutions.' };
}

async function adviseGrid(diagram: Diagram, grid: SavedGrid, entries: PlayerEntries, signal: AbortSignal) {
  const rows = grid.cells.map((values, y) =>
    values.map((given, x) => (given === null ? entries[keyOf({ row: y + 1, column: x + 1 })] : { value: given })),
  );
  const progress = rows.map((row) => row.map((entry) => entry?.value ?? null));
  // Where any integer will do, marks are jottings, and not a list of all that may stand there.
  const marks = diagram.values && rows.map((row) => row.map((entry) => entry?.marks ?? []));
  const told = await answer(api.POST('/grid/hint', { body: { ...grid, progress, marks }, signal }));
  const start = diagram.spots.map(({ key, row, column }) => [
    key,
    { value: entries[key]?.value, marks: told.candidates[row - 1]?.[column - 1] },
  ]);
  return adviceOf(told, { start: Object.fromEntries(start), steps: told.steps.map(gridStep) });
}

async function adviseCryptarithm(
  puzzle: Exclude<SavedPuzzle, { grid: SavedGrid }>,
  entries: PlayerEntries,
  signal: AbortSignal,
) {
  const filled = Object.entries(entries).filter(([, { value }]) => value !== undefined);
  const progress = Object.fromEntries(filled.map(([letter, { value = 0 }]) => [letter, value]));
  const body = { ...(await asDrawn(puzzle, signal)), progress };
  const told = await answer(api.POST('/cryptarithm/hint', { body, signal }));
  const open = Object.entries(told.candidates).map(([letter, marks]) => [letter, { marks }]);
  const start = Object.fromEntries([...open, ...filled]);
  return adviceOf(told, { start, steps: told.steps.map(cryptarithmStep), labels: told.labels });
}

export function advise(diagram: Diagram, entries: PlayerEntries, signal: AbortSignal): Promise<Advice> {
  const { puzzle } = diagram;
  return 'grid' in puzzle
    ? adviseGrid(diagram, puzzle.grid, entries, signal)
    : adviseCryptarithm(puzzle, entries, signal);
}

function endingOf(explanation: Schemas['GridExplanation'] | Schemas['CryptarithmExplanation']): string {
  const { status, count, reason = '', difficulty } = explanation;
  if (status === 'timeout') return 'Time ran out here.';
  if (count === 0) return `${NO_SOLUTION} ${reason}`;
  if (count > 1)
    return 'No more follows for certain: the puzzle has several solutions, which differ where it is shaded.';
  return difficulty ? `That solves it. ${describeGrade(explanation)}.` : 'That solves it.';
}

export async function explain(diagram: Diagram, signal: AbortSignal): Promise<Lesson> {
  const { puzzle, kind } = diagram;
  if (!('grid' in puzzle)) {
    const told = await answer(api.POST('/cryptarithm/explain', { body: await asDrawn(puzzle, signal), signal }));
    const steps = told.steps.map(cryptarithmStep);
    return { start: {}, steps, index: 0, labels: told.labels, ending: endingOf(told), unsure: told.ambiguous };
  }
  const told = await answer(api.POST('/grid/explain', { body: puzzle.grid, signal }));
  return {
    start: kind === 'sudoku' || kind === 'magic' ? markAll(diagram, {}) : {},
    steps: told.steps.map(gridStep),
    index: 0,
    ending: endingOf(told),
    wrong: keysIn(told.conflicts),
    unsure: told.ambiguous?.map(keyOf),
  };
}
