// The kernel that rates for the generator must take the steps of the ladder. A slip in how it breaks ties changes few ratings,
// so this takes many puzzles. Set SEED for others.
import { expect, test } from 'vitest';
import { generateGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { gradeUpTo, openRunner } from '../../src/solver/explain/rating.ts';
import { generatePuzzle } from '../../src/solver/generate/generate.ts';
import { sudoku } from '../../src/solver/sudoku/kind.ts';
import { rateQuickly } from '../../src/solver/sudoku/techniques/kernel.ts';
import { range } from '../support/grid-rules.mjs';

const seeds = (count) => range(count).map((index) => `${process.env.SEED ?? 1} ${index}`);

test.each([
  [{}, 300],
  [{ minRating: 4.1, maxRating: 6.4 }, 400],
  [{ minRating: 4.5, maxRating: 5.4, symmetry: 'half-turn' }, 60],
  [{ minRating: 5.7, maxRating: 7 }, 100],
  [{ difficulty: 'diabolical', givens: 36 }, 100],
])('the kernel rates puzzles of %j as the ladder does', (order, count) => {
  const budget = new Budget({ timeoutMs: Infinity });
  for (const seed of seeds(count)) {
    const { model, result } = generatePuzzle({ ...order, seed });
    const { least, most } = rateQuickly(model.givens, budget);
    const rating = gradeUpTo(openRunner(sudoku, model, budget), 7.4)?.rating ?? Infinity;
    expect(rating, seed).toBeGreaterThanOrEqual(least > 7.4 ? Infinity : least);
    expect(rating, seed).toBeLessThanOrEqual(most);
    expect(result.rating ?? rating, seed).toBe(rating);
  }
});

test('diabolical puzzles are minimal, and spread from wings to chains', () => {
  const made = seeds(200).map((seed) => generateGrid({ difficulty: 'diabolical', seed }));
  expect(made.filter(({ minimal, rating }) => !minimal || rating > 7.4)).toEqual([]);
  expect(made.filter(({ rating }) => rating < 7).length).toBeGreaterThan(40);
  expect(new Set(made.map(({ rating }) => rating)).size).toBeGreaterThan(8);
});
