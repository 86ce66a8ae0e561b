import type { Budget } from '../../core/budget.ts';
import { formatCount, PuzzleError } from '../../core/errors.ts';
import { range } from '../../core/numbers.ts';
import { NO_SOLUTIONS, type Report, type Run } from '../../core/portfolio.ts';
import { constraintsOf, indexOfInteger, type Model, valueAt } from '../../model/model.ts';

/** So that every value, and its index, is exact in a double. */
const MAX_VALUE = 2 ** 52 - 1;

/** A sparse change to the square: by cell, the amount. */
type Vector = Map<number, bigint>;

/**
 * Solves the lines as linear Diophantine equations. The squares that meet the lines so far are one square plus any whole
 * multiples of some basis vectors. For each further line, Euclid's algorithm combines the vectors until only one alters
 * it. A whole multiple of that one must make the line right, and it then leaves the basis. A vector that is left at the
 * end gives endless solutions.
 */
export function solveOverIntegers(model: Model, report: Report, budget: Budget): Run {
  const { givens } = model;
  const lines = constraintsOf(model, 'sum');
  // The common sum is one more cell, which is blank unless it was stated.
  const sumCell = givens.length;
  const square = [...givens.map((given) => BigInt(given && valueAt(model, given))), BigInt(lines[0].total ?? 0)];
  const blanks = range(givens.length).filter((cell) => givens[cell] === 0);
  if (lines[0].total === undefined) blanks.push(sumCell);
  const basis = new Set(blanks.map((cell): Vector => new Map([[cell, 1n]])));
  const apply = (vector: Vector, times: bigint) => {
    for (const [cell, amount] of vector) square[cell] += times * amount;
  };

  for (const { cells } of lines) {
    const excess = (at: (cell: number) => bigint) => cells.reduce((sum, cell) => sum + at(cell), -at(sumCell));
    const effects = [...basis].map((vector) => {
      budget.spend(2 * cells.length);
      return { vector, effect: excess((cell) => vector.get(cell) ?? 0n) };
    });
    const last = combine(effects, budget);
    const error = excess((cell) => square[cell]);
    if (last ? error % last.effect !== 0n : error !== 0n) return NO_SOLUTIONS;
    if (!last) continue;
    apply(last.vector, -error / last.effect);
    basis.delete(last.vector);
  }

  const [free] = basis;
  return {
    isEndless: free !== undefined,
    advance(until) {
      do {
        report(givens.map((_, cell) => indexOfInteger(toExactNumber(square[cell]))));
        budget.spend(4 * givens.length);
        if (free) apply(free, 1n);
      } while (free && budget.work < until);
      return !free;
    },
  };
}

interface Effect {
  vector: Vector;
  effect: bigint;
}

/** Subtracts vectors from each other until at most one has an effect, and returns that one. */
function combine(all: Effect[], budget: Budget): Effect | undefined {
  const size = ({ effect }: Effect) => Math.abs(Number(effect));
  for (;;) {
    const [least, ...others] = all
      .filter(({ effect }) => effect !== 0n)
      .sort((a, b) => size(a) - size(b) || a.vector.size - b.vector.size);
    if (others.length === 0) return least;
    for (const other of others) {
      const times = other.effect / least.effect;
      other.effect -= times * least.effect;
      for (const [cell, amount] of least.vector) {
        const left = (other.vector.get(cell) ?? 0n) - times * amount;
        if (left === 0n) other.vector.delete(cell);
        else other.vector.set(cell, left);
      }
      budget.spend(10 * least.vector.size);
    }
  }
}

function toExactNumber(value: bigint): number {
  if (Math.abs(Number(value)) <= MAX_VALUE) return Number(value);
  throw new PuzzleError('too_large', `A solution has a value beyond ±${formatCount(MAX_VALUE)}. Use smaller givens.`);
}
