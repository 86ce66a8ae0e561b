import type { PlayerEntries } from '../saved/format.ts';
import type { Diagram } from './diagram.ts';
import { enter, rubOut, valuesOnly } from './moves.ts';

export interface KeyedValue {
  key: string;
  value: number;
}

export interface LessonStep {
  technique: string;
  text: string;
  placed: KeyedValue[];
  removed: KeyedValue[];
  because: { key: string; value?: number }[];
}

/** A hint, or a whole explanation. */
export interface Lesson {
  start: PlayerEntries;
  steps: LessonStep[];
  /** What to say after the last step. A hint has none. */
  ending?: string;
  /** What to point at there. */
  wrong?: string[];
  unsure?: string[];
}

/** What a board shows. */
export interface Scene {
  entries: PlayerEntries;
  step?: LessonStep;
  wrong?: string[];
  unsure?: string[];
}

export function afterSteps(diagram: Diagram, start: PlayerEntries, steps: LessonStep[]): PlayerEntries {
  const entries = { ...start };
  for (const { placed, removed } of steps) {
    for (const { key, value } of removed) Object.assign(entries, rubOut(diagram, entries, [key], value));
    for (const { key, value } of placed) Object.assign(entries, enter(diagram, entries, key, value));
  }
  return entries;
}

/** Pencil marks would only clutter a step that the values on the board explain. */
function needsMarks(diagram: Diagram, { technique, removed }: LessonStep): boolean {
  return diagram.kind === 'sudoku' && (removed.length > 0 || technique !== 'hidden_single');
}

export function sceneAt(diagram: Diagram, { start, steps, wrong, unsure }: Lesson, index: number): Scene {
  const entries = afterSteps(diagram, start, steps.slice(0, index));
  const step = steps[index];
  if (!step) return { entries, wrong, unsure };
  if (needsMarks(diagram, step)) return { entries, step };
  return { entries: valuesOnly(entries), step };
}
