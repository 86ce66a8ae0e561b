import type { PlayerEntries } from '../saved/format.ts';
import type { Schemas } from '../service/client.ts';
import type { CellPosition, Diagram } from './diagram.ts';
import { enter, rubOut, usedUp, valueAt, valuesOnly } from './moves.ts';

export interface KeyedValue {
  key: string;
  value: number;
}

/** Each end is a mark, or a group of marks of which one is meant. */
export interface Link {
  from: KeyedValue[];
  to: KeyedValue[];
  strong: boolean;
}

export interface LessonStep {
  technique: string;
  title: string;
  text: string;
  placed: KeyedValue[];
  removed: KeyedValue[];
  because: { key: string; value?: number }[];
  links?: Link[];
  /** Houses that are added up together, and then each cage or clue that is set against them. */
  areas?: CellPosition[][];
  /** The carries, the column and the digits that a cryptarithm's step argues from. */
  board?: Schemas['CryptarithmBoard'];
  /** The digits that hold only within the case that is being tried. */
  supposed?: KeyedValue[];
  /** The sentences of the cases that this step sums up. */
  working?: LessonStep[];
}

/** A hint, or a whole explanation. */
export interface Lesson {
  start: PlayerEntries;
  steps: LessonStep[];
  /** Which step is in view. */
  index: number;
  /** What the steps call the rows of long working. */
  labels?: { row: number; text: string }[];
  /** What to say after the last step. A hint has none. */
  ending?: string;
  /** What to point at there. */
  wrong?: string[];
  unsure?: string[];
}

/** What a board shows. */
export interface Scene extends Pick<Lesson, 'labels' | 'wrong' | 'unsure'> {
  entries: PlayerEntries;
  step?: LessonStep;
}

export function afterSteps(diagram: Diagram, start: PlayerEntries, steps: LessonStep[]): PlayerEntries {
  const entries = { ...start };
  for (const { placed, removed } of steps) {
    for (const { key, value } of removed) Object.assign(entries, rubOut(diagram, entries, [key], value));
    for (const { key, value } of placed) Object.assign(entries, enter(diagram, entries, key, value));
  }
  return entries;
}

/** Puts the working of the step in view before it, as steps of their own. */
export function withWorking(lesson: Lesson): Lesson {
  const steps = lesson.steps.flatMap((step, at) =>
    at === lesson.index ? [...(step.working ?? []), { ...step, working: undefined }] : step,
  );
  return { ...lesson, steps };
}

/** The move that rubs out what a hint has ruled out so far. An unmarked cell gets the marks that are left. */
export function removalsUpTo({ start, steps, index }: Lesson, entries: PlayerEntries): PlayerEntries {
  const move: PlayerEntries = {};
  for (const { key, value } of steps.slice(0, index + 1).flatMap(({ removed }) => removed)) {
    const marks = [move, entries, start].map((each) => each[key]?.marks).find((each) => each?.length);
    if (marks) move[key] = { marks: marks.filter((mark) => mark !== value) };
  }
  return move;
}

/** Marks would only clutter a step that the values on the board explain. A cryptarithm lists its own. */
function needsMarks({ kind, spots }: Diagram, entries: PlayerEntries, step: LessonStep): boolean {
  if (kind === 'magic') return !['last_cell', 'centre'].includes(step.technique);
  if (step.technique === 'clue_single' && !step.text.includes('it cannot be')) return false;
  const blanks = new Set(spots.filter((spot) => valueAt(spot, entries) === undefined).map(({ key }) => key));
  // Areas are lit whole, whatever their marks.
  const read = step.because.filter(({ value }) => !step.areas || value !== undefined);
  return kind === 'sudoku' && [...read, ...step.removed].some(({ key }) => blanks.has(key));
}

export function sceneAt(diagram: Diagram, { start, steps, index, labels, wrong, unsure }: Lesson): Scene {
  const entries = afterSteps(diagram, start, steps.slice(0, index));
  const step = steps[index];
  if (!step) return { entries: diagram.kind === 'sudoku' ? entries : valuesOnly(entries), wrong, unsure };
  if (!needsMarks(diagram, entries, step)) return { entries: valuesOnly(entries), step, labels };
  // A magic square may have a value several times, and it is a candidate until its last copy is placed.
  for (const value of diagram.values?.filter(usedUp(diagram, entries)) ?? [])
    Object.assign(entries, rubOut(diagram, entries, Object.keys(entries), value));
  return { entries, step };
}
