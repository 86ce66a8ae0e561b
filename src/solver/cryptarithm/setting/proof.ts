import type { Budget } from '../../core/budget.ts';
import { PuzzleError } from '../../core/errors.ts';
import { countWith } from '../plan.ts';
import { type Cryptarithm, readCryptarithm } from '../read.ts';

/** A text that has exactly one solution, as a caller who sends it back will find. */
export interface Proved {
  text: string;
  read: Cryptarithm;
  digits: number[];
}

/** Reading counts no work of its own. */
const WORK_PER_CHARACTER = 30;

export function prove(text: string, base: number, budget: Budget): Proved | undefined {
  budget.spend(WORK_PER_CHARACTER * text.length);
  let read: Cryptarithm;
  try {
    read = readCryptarithm(text, { base });
  } catch (error) {
    // By chance it may be a question, or read as prose.
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
  const found: number[][] = [];
  if (!read.reason && !read.notes) countWith(read, [], 2, budget, (digits) => found.push(digits));
  return found.length === 1 ? { text, read, digits: found[0] } : undefined;
}
