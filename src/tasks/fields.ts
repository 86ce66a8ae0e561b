import { z } from 'zod';
import { type BatchEntry, requireBatchSize } from '../solver/core/batch.ts';
import { Refusal } from './problem.ts';

export const flag = (description: string, byDefault = false) => z.boolean().default(byDefault).meta({ description });

export const timeoutMs = z
  .int()
  .min(1)
  .optional()
  .meta({ description: 'Milliseconds allowed. Default 10,000 and at most 60,000, unless the service sets others.' });

export const searchOptions = (defaultLimit: string, things = 'solutions') => ({
  limit: z
    .int()
    .min(1)
    .optional()
    .meta({ description: `Stop after this many ${things}. Default ${defaultLimit}; none when counting or streaming.` }),
  countOnly: flag(`Count the ${things} without listing them.`),
  timeoutMs,
});

/** Unlike `z.array`, it stops at the first wrong item, instead of building an issue for each of millions. */
export function listOf<Item>(isItem: (item: unknown) => boolean, items: object, expected: string) {
  return z
    .custom<Item[]>((list) => Array.isArray(list) && list.every(isItem), { error: `expected ${expected}` })
    .meta({ type: 'array', items });
}

export const strings = listOf<string>((item) => typeof item === 'string', { type: 'string' }, 'an array of strings');

export const batchFields = {
  puzzles: strings.optional().meta({ description: 'One puzzle in each string.' }),
  text: z.string().optional().meta({ description: 'The puzzles as one text, instead of `puzzles`.' }),
};

/** The value of whichever of two fields was sent. */
export function eitherField<Fields extends object, A extends keyof Fields & string, B extends keyof Fields & string>(
  fields: Fields,
  a: A,
  b: B,
): NonNullable<Fields[A] | Fields[B]> {
  const value = fields[a] ?? fields[b];
  if (value === undefined || value === null)
    throw new Refusal('invalid_request', `Send ${a} or ${b}: both are missing.`);
  if (fields[a] === undefined || fields[b] === undefined) return value;
  throw new Refusal('invalid_request', `Send ${a} or ${b}, not both.`);
}

export function batchEntries(
  fields: { puzzles?: string[]; text?: string },
  split: (text: string) => BatchEntry[],
): BatchEntry[] {
  const puzzles = eitherField(fields, 'puzzles', 'text');
  if (typeof puzzles === 'string') return split(puzzles);
  if (puzzles.length > 0) requireBatchSize(puzzles.length);
  return puzzles.map((text) => ({ text }));
}
