import type { Budget } from '../core/budget.ts';
import { copyOf } from '../core/numbers.ts';
import type { Assignment } from '../core/search.ts';
import { countSolutions } from '../model/count.ts';
import type { Mark } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import { type Givens, type Model, withGivens } from '../model/model.ts';
import { Thinning } from '../model/thinning.ts';

/**
 * The work, about a second's, allowed for each extra that a puzzle with several solutions gets. On a large, nearly empty
 * grid none of them would end, and each is of use when cut short.
 */
export const EXTRA_WORK = 100_000_000;
const SAMPLE = 64;

/** Counts up to `limit` solutions that have some givens. Running out of time ends the job. */
type Count = (givens: Givens, limit: number, keep?: (solution: Assignment) => void) => number;

/**
 * What searches have shown about a puzzle's backbone: the values that are in every solution. A blank may be neither
 * certain nor ambiguous, but not known. The letters of a cryptarithm count as cells.
 */
export class Survey {
  readonly isUnique: boolean;
  /** The values that are proved to be in every solution, givens included. */
  readonly certain: number[];
  /** The cells in which two solutions differ. */
  readonly ambiguous = new Set<number>();
  readonly solutions: Givens[] = [];
  private hasEverySolution = false;

  /** `solutions` are those of a search with a limit of 2. */
  constructor(
    private readonly givens: Givens,
    solutions: Givens[],
    private readonly count: Count,
    private readonly budget: Budget,
  ) {
    this.isUnique = solutions.length === 1;
    this.certain = (this.isUnique ? solutions[0] : givens).slice();
    for (const solution of solutions) this.note(solution);
  }

  /** Holes are blank in a solution too, and are not among these. */
  get blanks(): number[] {
    return [...this.givens.keys()].filter((cell) => this.givens[cell] === 0 && this.solutions[0][cell] !== 0);
  }

  /** Takes note of values that reasoning has shown to be certain. */
  settle(placed: Givens): void {
    for (const [cell, index] of placed.entries()) this.certain[cell] ||= index;
  }

  /** Lists some more solutions, in one search. That spares many where searches are slow to start. */
  sample(): void {
    const count = this.budget.attempt(EXTRA_WORK / 4, () => this.search(this.certain.slice(), SAMPLE));
    this.hasEverySolution = count !== undefined && count < SAMPLE;
  }

  /**
   * Finds out, for as many blanks as its allowance permits, whether another of the candidates can stand there. If they
   * are not all that a cell could hold, no cell becomes certain.
   */
  widen(candidatesIn: (cell: number) => readonly number[], areAll = true): void {
    const { certain, ambiguous, budget } = this;
    const [first] = this.solutions;
    const canDiffer = (cell: number) =>
      candidatesIn(cell).some((index) => index !== first[cell] && this.search(certain.with(cell, index), 1) > 0);
    budget.attempt(EXTRA_WORK, () => {
      for (const cell of this.blanks) {
        if (ambiguous.has(cell) || certain[cell] !== 0) continue;
        if ((this.hasEverySolution || !canDiffer(cell)) && areAll) certain[cell] = first[cell];
      }
    });
  }

  /**
   * Givens that leave only the `target` solution: its blanks are given, and then dropped in `order`. None of those left
   * can be dropped, unless the allowance ran out.
   */
  suggestGivens({ target, order } = this.rarestSolution()): Mark[] {
    const thinning = new Thinning(target, (givens) => this.count(givens, 2) === 1, this.budget);
    this.budget.attempt(EXTRA_WORK, () => thinning.run(order, 0));
    return this.blanks.filter((cell) => thinning.puzzle[cell] !== 0).map((cell) => ({ cell, index: target[cell] }));
  }

  /** The rarest value rules out the most. So it picks the solution, and is the last to be dropped. */
  private rarestSolution(): { target: Givens; order: number[] } {
    const { solutions, blanks } = this;
    const sharing = (solution: Givens, cell: number) =>
      solutions.filter((other) => other[cell] === solution[cell]).length;
    const rarities = solutions.slice(0, SAMPLE).map((solution) => {
      this.budget.spend(blanks.length * solutions.length);
      return Math.min(...blanks.map((cell) => sharing(solution, cell)));
    });
    const target = solutions[rarities.indexOf(Math.min(...rarities))];
    const shares = target.map((_, cell) => sharing(target, cell));
    return { target, order: blanks.sort((a, b) => shares[b] - shares[a]) };
  }

  private search(givens: Givens, limit: number): number {
    this.budget.spend(10 * (givens.length + this.solutions.length));
    return this.count(givens, limit, (found) => this.note(copyOf(found)));
  }

  private note(solution: Givens): void {
    if (this.solutions.some((known) => known.every((index, cell) => index === solution[cell]))) return;
    const [first = solution] = this.solutions;
    this.solutions.push(solution);
    for (const [cell, index] of solution.entries()) if (index !== first[cell]) this.ambiguous.add(cell);
  }
}

export function surveyOf(kind: Kind, model: Model, solutions: Givens[], budget: Budget): Survey {
  const count: Count = (givens, limit, keep) => countSolutions(kind, withGivens(model, givens), limit, budget, keep);
  return new Survey(model.givens, solutions, count, budget);
}
