import { requireInteger } from '../core/errors.ts';
import { Random } from '../core/random.ts';
import { badRule } from '../model/rules.ts';

export type Seed = number | string;

export const MAX_SEED_CHARACTERS = 200;
/** Chosen seeds are short enough to read out. */
const CHOSEN_SEEDS = 2 ** 31;

export const chooseSeed = (): number => Math.floor(Math.random() * CHOSEN_SEEDS);

/** A text of digits is the number that it spells. */
export function readSeed(seed: Seed): Seed {
  if (typeof seed !== 'string') requireInteger('seed', seed, 0, Number.MAX_SAFE_INTEGER);
  else if (seed === '' || seed.length > MAX_SEED_CHARACTERS) {
    throw badRule(`seed needs 1 to ${MAX_SEED_CHARACTERS} characters, and it has ${seed.length}.`);
  } else if (/^\d+$/.test(seed) && Number.isSafeInteger(Number(seed))) return Number(seed);
  return seed;
}

/** A stream of its own for each purpose, so that what one seed gives for two purposes is unrelated. */
export function randomFor(seed: Seed, purpose: string): Random {
  const text = JSON.stringify([seed, purpose]);
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return new Random(hash >>> 0);
}
