import { Budget, finishes } from '../core/budget.ts';
import { formatCount, PuzzleError } from '../core/errors.ts';
import { DIFFICULTY_NAMES } from '../explain/rating.ts';
import { type Difficulty, mixOf } from './band.ts';
import { checkOrder, type Generated, type GenerateGridOptions, generatePuzzle, isSoonMet } from './generate.ts';
import type { GeneratedGrid } from './schema.ts';
import { chooseSeed, randomFor, readSeed, type Seed } from './seeds.ts';

const SEEDS = 2 ** 30;

export interface GenerateGridsOptions extends Omit<GenerateGridOptions, 'difficulty'> {
  difficulty?: Difficulty | 'mixed';
  count?: number;
}

/**
 * The seed of a batch's puzzle. A puzzle that repeats an earlier one is dropped, so the tries may outnumber the
 * puzzles, though not without end: a small grid has only so many.
 */
function seedOfTry(seed: Seed, index: number, count: number): number {
  const mostTries = 4 * count + 1000;
  if (index < mostTries) return randomFor(readSeed(seed), `batch ${index}`).below(SEEDS);
  throw new PuzzleError(
    'generation_timeout',
    `${formatCount(mostTries)} tries gave fewer than ${formatCount(count)} different puzzles. Lower count, or raise size.`,
  );
}

/** Checks a batch's order, and gives each puzzle's part in a mix. A mix has the difficulties that a short search meets. */
export function planGrids({ count = 1, difficulty, ...order }: GenerateGridsOptions): (Difficulty | undefined)[] {
  checkOrder({ ...order, difficulty: difficulty === 'mixed' ? undefined : difficulty });
  const budget = new Budget(order);
  const mixed: Difficulty[] = [];
  finishes(() => {
    for (const each of difficulty === 'mixed' ? DIFFICULTY_NAMES : []) {
      if (isSoonMet({ ...order, difficulty: each }, budget)) mixed.push(each);
    }
  });
  return mixOf(mixed, count);
}

/** One try at a puzzle of a batch. In a mix, one with no part, which stands for a repeat, may have any difficulty. */
export function generateEntry(options: GenerateGridsOptions, index: number, part: Difficulty | undefined): Generated {
  const { count = 1, seed = 0, difficulty, ...order } = options;
  const wish = difficulty === 'mixed' ? { difficulty: part, rate: true } : { difficulty };
  return generatePuzzle({ ...order, ...wish, seed: seedOfTry(seed, index, count) });
}

/** Makes `count` different puzzles to one order. Each has `timeoutMs` to itself. */
export function generateGrids({ seed = chooseSeed(), ...order }: GenerateGridsOptions = {}): GeneratedGrid[] {
  const parts = planGrids(order);
  const made = new Map<string, GeneratedGrid>();
  for (let index = 0; made.size < parts.length; index++) {
    const { result } = generateEntry({ ...order, seed }, index, parts[index]);
    const key = JSON.stringify(result.puzzle);
    if (!made.has(key)) made.set(key, result);
  }
  return [...made.values()];
}
