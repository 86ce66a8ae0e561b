import { z } from 'zod';
import { type BatchEntry, requireBatchSize } from '../solver/core/batch.ts';
import { flag } from '../solver/core/schema.ts';
import { Refusal } from './problem.ts';

/** Unlike `z.array`, it stops at the first wrong item, instead of building an issue for each of millions. */
export function listOf<Item>(isItem: (item: unknown) => boolean, items: object, expected: string) {
  return z
    .custom<Item[]>((list) => Array.isArray(list) && list.every(isItem), { error: `expected ${expected}` })
    .meta({ type: 'array', items });
}

export const strings = listOf<string>((item) => typeof item === 'string', { type: 'string' }, 'an array of strings');

export const caption = flag('Write a caption under a picture.', true);

export const batchFields = {
  puzzles: strings.optional().meta({ description: 'One puzzle in each string.' }),
  text: z.string().optional().meta({ description: 'The puzzles as one text, instead of `puzzles`.' }),
};

/** The value of whichever of two fields was sent. Generated clients send an empty list for the one that they leave out. */
export function eitherField<Fields extends object, A extends keyof Fields & string, B extends keyof Fields & string>(
  fields: Fields,
  a: A,
  b: B,
): NonNullable<Fields[A] | Fields[B]> {
  const [first, second] = [fields[a], fields[b]];
  if (!isAbsent(first) && !isAbsent(second)) throw new Refusal('invalid_request', `Send ${a} or ${b}, not both.`);
  const value = isAbsent(first) ? (second ?? first) : first;
  if (value !== undefined && value !== null) return value;
  throw new Refusal('invalid_request', `Send ${a} or ${b}: both are missing.`);
}

const isAbsent = (value: unknown) => value === undefined || (Array.isArray(value) && value.length === 0);

export function batchEntries(
  fields: { puzzles?: (string | object)[]; text?: string },
  split: (text: string) => BatchEntry[],
): BatchEntry[] {
  const puzzles = eitherField(fields, 'puzzles', 'text');
  if (typeof puzzles === 'string') return split(puzzles);
  if (puzzles.length > 0) requireBatchSize(puzzles.length);
  return puzzles.map((puzzle) => ({ text: typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle) }));
}
