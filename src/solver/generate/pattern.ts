// Fits a pattern by hill climbing. The places are fixed, so it is the solution that changes, a little at a time. A change
// is kept if it is no worse: first by the count of solutions, then by `miss`. While the solutions are too many to count,
// that is the blanks that easy steps leave. Once there is just one, it is how far the rating is from the band.
import { filled, range } from '../core/numbers.ts';
import { gradeUpTo, openRunner } from '../explain/rating.ts';
import { EASY_BELOW } from '../explain/runner.ts';
import { countSolutions, findSolutions } from '../model/count.ts';
import { type Givens, type Model, withGivens } from '../model/model.ts';
import { endsOf, type Proposal, reveal, type Setter, type SolvedGrid } from './setter.ts';

const MAX_COUNTED = 100;
/** The most givens that one change frees. */
const MAX_FREED = 6;
/** Enough for three givens on a 5x5 board. */
const MAX_FILLINGS = 25 ** 3;

interface Fit extends Proposal {
  /** How many solutions it has, or Infinity if they were not all counted. */
  count: number;
}

/**
 * Gives up after `patience` changes in a row that bring it no nearer. Each search is allowed `searchWork`. Once it fits,
 * it goes on changing for `wanderWork`, which takes it away from a start that every seed shares.
 */
export function fitPattern(
  setter: Setter,
  start: SolvedGrid,
  pattern: number[],
  patience: number,
  searchWork: number,
  wanderWork = 0,
): Proposal {
  const { order, random, budget } = setter;
  const { empty } = start;
  let best = judge(setter, start, pattern, { count: Infinity, miss: Infinity }, searchWork);
  const vary = () =>
    order.kind.varySolution?.(empty, best.solution, random, budget) ?? changeGiven(setter, best, pattern);
  for (let stale = 0, end = Infinity; ; stale++) {
    if (best.count === 1 && best.miss === 0) end = Math.min(end, budget.work + wanderWork);
    else if (stale >= patience) return { ...best, miss: Infinity };
    if (budget.work >= end) return best;
    const solution = budget.attempt(searchWork, vary);
    if (!solution) continue;
    const next = judge(setter, { empty, solution }, pattern, best, searchWork);
    const gain = next.count === best.count ? best.miss - next.miss : best.count - next.count;
    if (gain > 0) stale = 0;
    if (gain >= 0) best = next;
  }
}

/** Climbing misses givens that only a rare solution has. So where a pattern can be filled in few ways, this tries them all. */
export function tryEveryFilling(setter: Setter, empty: Model, pattern: number[]): Proposal | undefined {
  const { order, random, budget } = setter;
  const base = empty.values.length;
  const fillings = base ** pattern.length;
  for (const filling of fillings > MAX_FILLINGS ? [] : random.shuffle(range(fillings))) {
    const givens = filled(empty.givens.length, 0);
    for (const [place, cell] of pattern.entries()) givens[cell] = 1 + (Math.floor(filling / base ** place) % base);
    const found = findSolutions(order.kind, withGivens(empty, givens), 2, budget);
    if (found.length !== 1) continue;
    const fit = judge(setter, { empty, solution: found[0] }, pattern, { count: 1, miss: Infinity }, Infinity);
    if (fit.miss === 0) return fit;
  }
  return undefined;
}

/** Stops short, with no count, as soon as the grid shows itself no better than `best`. */
function judge(
  { order, budget }: Setter,
  grid: SolvedGrid,
  pattern: number[],
  best: Pick<Fit, 'count' | 'miss'>,
  searchWork: number,
): Fit {
  const { kind, band, keepEnds } = order;
  const puzzle = reveal(filled(grid.solution.length, 0), pattern, grid.solution);
  const model = withGivens(grid.empty, puzzle);
  const fit = { empty: grid.empty, solution: grid.solution, puzzle, count: Infinity, miss: 0 };
  const hiddenEnds = keepEnds ? endsOf(grid).filter((cell) => puzzle[cell] === 0).length : 0;
  if (hiddenEnds > 0) return { ...fit, miss: hiddenEnds * puzzle.length };
  if (best.count === Infinity) {
    const runner = openRunner(kind, model, budget);
    gradeUpTo(runner, EASY_BELOW);
    fit.miss = runner.blanks;
    if (fit.miss >= best.miss) return fit;
  }
  const most = Math.min(best.count, MAX_COUNTED);
  const count = budget.attempt(searchWork, () => countSolutions(kind, model, most + 1, budget));
  if (count === undefined || count > most) return fit;
  if (count > 1 || !band) return { ...fit, count, miss: 0 };
  const runner = openRunner(kind, model, budget);
  const grade = gradeUpTo(runner, band.most);
  // One that is too hard is the nearer, the further a person gets with it.
  const miss = grade ? Math.max(0, band.least - grade.rating) : runner.blanks / puzzle.length;
  return { ...fit, count, miss, grade };
}

/** Frees a few givens, puts another value in one of them, and solves what is left. */
function changeGiven(
  { order, random, budget }: Setter,
  { empty, puzzle, solution }: Proposal,
  pattern: number[],
): Givens | undefined {
  const freed = random.shuffle(pattern.slice()).slice(0, 1 + random.below(1 + random.below(MAX_FREED)));
  const givens = puzzle.slice();
  for (const cell of freed) givens[cell] = 0;
  givens[freed[0]] = random.pick(solution);
  if (givens[freed[0]] === puzzle[freed[0]]) return undefined;
  return findSolutions(order.kind, withGivens(empty, givens), 1, budget)[0];
}
