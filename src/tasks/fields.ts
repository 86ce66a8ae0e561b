import { z } from 'zod';
import { type BatchEntry, requireBatchSize } from '../solver/core/batch.ts';
import { eitherField } from '../solver/core/fields.ts';
import { flag, option, strings } from '../solver/core/schema.ts';

export const caption = flag('Write a caption under a picture.', true);

/** An object among them is checked when its turn comes, so that a fault in it spoils nothing else. */
export const puzzleList = z.array(z.union([z.string(), z.looseObject({})])).readonly();

export const batchFields = {
  puzzles: option(strings, 'One puzzle in each string.'),
  text: option(z.string(), 'The puzzles as one text, instead of `puzzles`.'),
};

export function batchEntries(
  fields: { puzzles?: readonly (string | object)[]; text?: string },
  split: (text: string) => BatchEntry[],
): BatchEntry[] {
  const puzzles = eitherField(fields, 'puzzles', 'text');
  if (typeof puzzles === 'string') return split(puzzles);
  if (puzzles.length > 0) requireBatchSize(puzzles.length);
  return puzzles.map((puzzle) => ({ text: typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle) }));
}
