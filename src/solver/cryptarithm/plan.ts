import type { Budget } from '../core/budget.ts';
import { type Search, solutionsWithin } from '../core/search.ts';
import type { Digits } from './domains.ts';
import type { Constraint } from './engines/general/backtrack.ts';
import { backtrack } from './engines/general/backtrack.ts';
import { ExpressionConstraint, openRanges } from './engines/general/expression-constraint.ts';
import { chooseOrder } from './engines/general/letter-order.ts';
import { isPlain, type Polynomial, PolynomialConstraint, toPolynomial } from './engines/general/polynomial.ts';
import { ColumnConstraint } from './engines/linear/column-constraint.ts';
import { linearTerms, type Term } from './engines/linear/terms.ts';
import { searchByWeight, WeightedSum } from './engines/linear/weighted-sum.ts';
import { type ExactEquation, searchPermutations } from './engines/permutations/search.ts';
import { searchBareProduct, searchWorking } from './engines/working/search.ts';
import { isWorking } from './layout.ts';
import type { Comparison, Domains, Puzzle } from './puzzle.ts';

/** With at most this many assignments, searching by weight is over before a better order could be planned. */
const FEW_ASSIGNMENTS = 5e7;
/** How many times slower the column engine is at trying one digit. */
const COLUMN_SLOWDOWN = 3;

/** Picks the engine for a puzzle and runs it. A caller who will soon give up can spare little `planningWork`. */
export function searchPuzzle(
  { base, comparisons, layout, placements }: Omit<Puzzle, 'letters'>,
  domains: Domains,
  search: Search,
  planningWork?: number,
): void {
  if (isWorking(layout)) {
    searchWorking(placements ?? (() => [layout]), domains, search);
    return;
  }
  const equations: (ExactEquation | undefined)[] = [];
  for (const comparison of comparisons) {
    search.budget.spend(5 * (comparison.left.length + comparison.right.length));
    equations.push(linearTerms(comparison, base) ?? plainPolynomial(comparison, domains));
  }
  if (equations.length === 1 && Array.isArray(equations[0])) {
    searchSum(equations[0], domains, search, planningWork);
    return;
  }
  if (equations.every((one) => one !== undefined) && searchPermutations(equations, domains, search)) return;
  if (comparisons.length === 1 && searchBareProduct(comparisons[0], domains, search)) return;
  const constraints: Constraint[] = [];
  const ranges = openRanges(domains);
  equations.forEach((equation, index) => {
    const constraint = equation
      ? constraintOf(equation, domains, search)
      : new ExpressionConstraint(comparisons[index], domains, ranges, search.budget);
    search.budget.spend(200 + 20 * constraint.cost);
    if (!(constraint instanceof ExpressionConstraint && constraint.alwaysHolds)) constraints.push(constraint);
  });
  if (!constraints.every((constraint) => constraint.isPossible())) return;
  const letters = new Set<number>();
  for (const constraint of constraints) for (const letter of constraint.letters) letters.add(letter);
  const order = chooseOrder([...letters], constraints, domains, search.budget, planningWork);
  backtrack(order.letters, constraints, domains, search);
}

function plainPolynomial(comparison: Comparison, domains: Domains): Polynomial | undefined {
  const polynomial = toPolynomial(comparison, domains.base);
  return polynomial && isPlain(polynomial, domains) ? polynomial : undefined;
}

const constraintOf = (equation: ExactEquation, domains: Domains, { budget }: Search): Constraint =>
  Array.isArray(equation)
    ? new ColumnConstraint(equation, domains, budget)
    : new PolynomialConstraint(equation, domains);

/** Solves one linear equation: in the kernel, or else by weight, unless its columns promise to prune much sooner. */
export function searchSum(terms: Term[], domains: Domains, search: Search, planningWork?: number): void {
  if (searchPermutations([terms], domains, search)) return;
  const sum = WeightedSum.of(terms, domains, search);
  if (sum && countAssignments(domains.base, sum.distinct, domains.least.length) <= FEW_ASSIGNMENTS) {
    searchByWeight(sum);
    return;
  }
  const columns = new ColumnConstraint(terms, domains, search.budget);
  if (!columns.isPossible()) return;
  const order = chooseOrder(columns.letters, [columns], domains, search.budget, planningWork);
  if (sum && estimateWeightTries(sum, domains.base) <= COLUMN_SLOWDOWN * order.tries) {
    searchByWeight(sum);
  } else {
    backtrack(order.letters, [columns], domains, search);
  }
}

function countAssignments(base: number, distinct: boolean, letters: number): number {
  let count = 1;
  for (let placed = 0; placed < letters; placed++) count *= distinct ? base - placed : base;
  return count;
}

/**
 * How many digits a search by weight will try. An assignment to the heaviest letters survives if the lighter ones can
 * still close the gap, and the chance of that is about their share of the whole weight.
 */
function estimateWeightTries({ weights, distinct }: WeightedSum, base: number): number {
  const whole = weights.reduce((sum, weight) => sum + Math.abs(weight), 0);
  let left = whole;
  let tries = 0;
  for (let depth = 0; left > 0; depth++) {
    left -= Math.abs(weights[depth]);
    tries += (countAssignments(base, distinct, depth + 1) * left) / whole;
  }
  return tries;
}

/** Up to `limit` solutions in which some letters have `digits`. Running out of time ends the job. */
export function solutionsWith(
  { puzzle, domains }: { puzzle: Puzzle; domains: Domains },
  digits: Digits,
  limit: number,
  budget: Budget,
): number[][] {
  const { least, most, isDistinct } = domains;
  budget.spend(10 * least.length);
  const taken = digits.filter((digit, letter) => digit !== undefined && isDistinct[letter]);
  const isBarred = (digit: number | undefined, letter: number) =>
    digit !== undefined && (digit < least[letter] || digit > most[letter]);
  if (new Set(taken).size < taken.length || digits.some(isBarred)) return [];
  const narrow = (ends: number[]) => ends.map((end, letter) => digits[letter] ?? end);
  const run = (search: Search) =>
    searchPuzzle(puzzle, { ...domains, least: narrow(least), most: narrow(most) }, search);
  return solutionsWithin(budget, limit, run);
}
