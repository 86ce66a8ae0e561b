import { formatCount, PuzzleError } from '../core/errors.ts';
import { type GenerateGridOptions, generateGrid } from './generate.ts';
import type { GeneratedGrid } from './schema.ts';
import { chooseSeed, randomFor, readSeed, type Seed } from './seeds.ts';

const SEEDS = 2 ** 30;

export interface GenerateGridsOptions extends GenerateGridOptions {
  count?: number;
}

/**
 * The seed of a batch's puzzle. A puzzle that repeats an earlier one is dropped, so the tries may outnumber the
 * puzzles, though not without end: a small grid has only so many.
 */
export function seedOfTry(seed: Seed, index: number, count: number): number {
  const mostTries = 4 * count + 1000;
  if (index < mostTries) return randomFor(readSeed(seed), `batch ${index}`).below(SEEDS);
  throw new PuzzleError(
    'generation_timeout',
    `${formatCount(mostTries)} tries gave fewer than ${formatCount(count)} different puzzles. Lower count, or raise size.`,
  );
}

/** Makes `count` different puzzles to one order. Each has `timeoutMs` to itself. */
export function generateGrids({
  count = 1,
  seed = chooseSeed(),
  ...order
}: GenerateGridsOptions = {}): GeneratedGrid[] {
  const made = new Map<string, GeneratedGrid>();
  for (let index = 0; made.size < count; index++) {
    const grid = generateGrid({ ...order, seed: seedOfTry(seed, index, count) });
    const key = JSON.stringify(grid.puzzle);
    if (!made.has(key)) made.set(key, grid);
  }
  return [...made.values()];
}
