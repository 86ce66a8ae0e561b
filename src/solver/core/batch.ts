import { formatCount, PuzzleError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { isBlank, readLines } from './text.ts';

/** One puzzle of many. */
export interface BatchEntry {
  text: string;
  /** Where it starts, if it came from a text. */
  line?: number;
}

export function requireBatchSize(count: number): void {
  if (count === 0) throw new PuzzleError('empty_puzzle', 'The batch has no puzzles. Send one a line.');
  if (count <= LIMITS.batchPuzzles) return;
  throw new PuzzleError(
    'too_large',
    `A batch has at most ${formatCount(LIMITS.batchPuzzles)} puzzles. Send it in several requests.`,
  );
}

export function splitLines(text: string): BatchEntry[] {
  const entries: BatchEntry[] = [];
  for (const line of readLines(text)) {
    if (!isBlank(line)) requireBatchSize(entries.push({ line: line.number, text: line.text }));
  }
  requireBatchSize(entries.length);
  return entries;
}
