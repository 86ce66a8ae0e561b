import { z } from 'zod';
import { check, isObject } from '../solver/core/check.ts';
import { budgetOptions, callback, strings } from '../solver/core/schema.ts';
import {
  type GenerateCryptarithmsOptions,
  generateCryptarithms as generate,
} from '../solver/cryptarithm/setting/generate.ts';
import type { WordsInput } from '../solver/cryptarithm/setting/order.ts';
import { type GeneratedCryptarithms, generateCryptarithmsOptions } from '../solver/cryptarithm/setting/schema.ts';
import { lexicon } from './lexicon.ts';

const ORDER = z.strictObject({
  words: z.union([z.string(), strings]).optional(),
  ...generateCryptarithmsOptions,
  ...budgetOptions,
  onPuzzle: callback,
  onProgress: callback,
});

/** Lists the puzzles that some words make, or makes puzzles to order. Each has exactly one solution. */
export function generateCryptarithms(order?: GenerateCryptarithmsOptions): GeneratedCryptarithms;
export function generateCryptarithms(
  words: WordsInput | undefined,
  order?: GenerateCryptarithmsOptions,
): GeneratedCryptarithms;
export function generateCryptarithms(first?: unknown, order?: GenerateCryptarithmsOptions): GeneratedCryptarithms {
  const given = check(ORDER, isObject(first) ? first : { words: first });
  return generate({ ...given, ...check(ORDER, order ?? {}) } as GenerateCryptarithmsOptions, lexicon);
}
