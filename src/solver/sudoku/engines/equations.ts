import { constraintsOf, type Model } from '../../model/model.ts';
import { areaSumsOf, type CellSum } from '../area-sums.ts';

/** Longer equations cost more than they prune, unless their cells all differ. */
const MAX_CELLS = 7;

/** A sum of indexes, not of values. */
export interface Equation extends CellSum {
  /** No two of its cells can hold the same value, and all are in `plus`. */
  isDistinct: boolean;
}

/**
 * The cages of a model whose values are consecutive, and the short equations that the 45 rule adds. The cages come
 * first, then the shortest, and there are at most `most`. Undefined if the cages alone are more.
 */
export function findEquations(
  model: Model,
  differ: (a: number, b: number) => boolean,
  most: number,
): Equation[] | undefined {
  const cages = constraintsOf(model, 'sum').map(({ cells, total = 0 }) => ({ plus: cells, minus: [], total }));
  if (cages.length > most) return undefined;
  const isDistinct = ({ plus, minus }: CellSum) =>
    minus.length === 0 && plus.every((a) => plus.every((b) => a === b || differ(a, b)));
  const lengthOf = ({ plus, minus }: CellSum) => plus.length + minus.length;
  const implied = areaSumsOf(model).filter((sum) => lengthOf(sum) <= MAX_CELLS || isDistinct(sum));
  return [...cages, ...implied.sort((a, b) => lengthOf(a) - lengthOf(b))].slice(0, most).map((sum) => {
    const { plus, minus, total } = sum;
    const shift = (plus.length - minus.length) * (model.values[0] - 1);
    return { plus, minus, total: total - shift, isDistinct: isDistinct(sum) };
  });
}
