import type { Budget } from '../../core/budget.ts';
import { gcd } from '../../core/numbers.ts';

/** An equation that is a weighted sum of others. */
interface Combination {
  /** By unknown. */
  terms: number[];
  /** By original equation. */
  weights: number[];
}

/** The combination of two in which an unknown cancels, in its lowest terms. */
function cancel(target: Combination, pivot: Combination, unknown: number, budget: Budget): Combination {
  const times = pivot.terms[unknown];
  const less = target.terms[unknown];
  if (less === 0) return target;
  budget.spend(4 * (target.terms.length + target.weights.length));
  const terms = target.terms.slice();
  const weights = target.weights.slice();
  let common = 0;
  for (let at = 0; at < weights.length; at++) {
    weights[at] = times * weights[at] - less * pivot.weights[at];
    common = gcd(common, weights[at]);
  }
  for (let at = 0; at < weights.length; at++) weights[at] /= common;
  for (let at = 0; at < terms.length; at++) terms[at] = (times * terms[at] - less * pivot.terms[at]) / common;
  return { terms, weights };
}

/**
 * Gauss-Jordan elimination in integers, over the left sides of some equations. It returns a combination with a single
 * term for every unknown that the equations settle.
 */
export function isolateUnknowns(equations: number[][], budget: Budget): Combination[] {
  let reduced: Combination[] = [];
  const pivots: number[] = [];
  for (const [row, terms] of equations.entries()) {
    const own = { terms, weights: equations.map((_, other) => +(other === row)) };
    const next = reduced.reduce((left, pivot, at) => cancel(left, pivot, pivots[at], budget), own);
    const unknown = next.terms.findIndex((term) => term !== 0);
    if (unknown < 0) continue;
    reduced = [...reduced.map((earlier) => cancel(earlier, next, unknown, budget)), next];
    pivots.push(unknown);
  }
  return reduced.filter(({ terms }) => terms.filter((term) => term !== 0).length === 1);
}
