import { Random } from '../core/random.ts';

export type Seed = number | string;

export const MAX_SEED_CHARACTERS = 200;
/** Chosen seeds are short enough to read out. */
const CHOSEN_SEEDS = 2 ** 31;

export const chooseSeed = (): number => Math.floor(Math.random() * CHOSEN_SEEDS);

/** A text of digits is the number that it spells. */
export const readSeed = (seed: Seed): Seed =>
  /^\d+$/.test(String(seed)) && Number.isSafeInteger(Number(seed)) ? Number(seed) : seed;

/** A stream of its own for each purpose, so that what one seed gives for two purposes is unrelated. */
export function randomFor(seed: Seed, purpose: string): Random {
  const text = JSON.stringify([seed, purpose]);
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return new Random(hash >>> 0);
}
