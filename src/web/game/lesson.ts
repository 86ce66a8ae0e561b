import type { Entries } from '../saved/format.ts';
import { enter, rubOut, valuesOnly } from './moves.ts';
import type { Sheet } from './sheet.ts';

export interface Fact {
  key: string;
  value: number;
}

export interface Step {
  technique: string;
  text: string;
  placed: Fact[];
  removed: Fact[];
  because: { key: string; value?: number }[];
}

/** A hint, or a whole explanation. */
export interface Lesson {
  start: Entries;
  steps: Step[];
  /** What to say after the last step. A hint has none. */
  ending?: string;
  /** What to point at there. */
  wrong?: string[];
  unsure?: string[];
}

/** What a board shows. */
export interface Scene {
  entries: Entries;
  step?: Step;
  wrong?: string[];
  unsure?: string[];
}

export function afterSteps(sheet: Sheet, start: Entries, steps: Step[]): Entries {
  const entries = { ...start };
  for (const { placed, removed } of steps) {
    for (const { key, value } of removed) Object.assign(entries, rubOut(sheet, entries, [key], value));
    for (const { key, value } of placed) Object.assign(entries, enter(sheet, entries, key, value));
  }
  return entries;
}

/** Pencil marks would only clutter a step that the values on the board explain. */
function needsMarks(sheet: Sheet, { technique, removed }: Step): boolean {
  return sheet.kind === 'sudoku' && (removed.length > 0 || technique !== 'hidden_single');
}

export function sceneAt(sheet: Sheet, { start, steps, wrong, unsure }: Lesson, index: number): Scene {
  const entries = afterSteps(sheet, start, steps.slice(0, index));
  const step = steps[index];
  if (!step) return { entries, wrong, unsure };
  if (needsMarks(sheet, step)) return { entries, step };
  return { entries: valuesOnly(entries), step };
}
