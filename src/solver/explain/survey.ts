import type { Budget } from '../core/budget.ts';
import { copyOf } from '../core/numbers.ts';
import { Thinning } from '../generate/thinning.ts';
import { countSolutions } from '../model/count.ts';
import type { Board, Mark } from '../model/deduction.ts';
import type { Kind } from '../model/kind.ts';
import { type Givens, indexOfInteger, type Model, valueAt, withGivens } from '../model/model.ts';
import { EXTRA_WORK } from './effort.ts';
import { blanksOf } from './runner.ts';

const SAMPLE = 64;
/** Where any integer will do, a free cell moves in steps of some small number. Each of 1 to 10 divides this. */
const STRIDE = 2520;

/** What searches have shown about the solutions of a puzzle. A blank may be neither certain nor ambiguous: not known. */
export class Survey {
  readonly model: Model;
  readonly isUnique: boolean;
  /** The values that are proved to be in every solution, givens included. */
  readonly certain: number[];
  /** The cells in which two solutions differ. */
  readonly ambiguous = new Set<number>();
  private readonly kind: Kind;
  private readonly solutions: Givens[] = [];
  private readonly budget: Budget;

  /** `solutions` are those of a search with a limit of 2. */
  constructor(kind: Kind, model: Model, solutions: Givens[], budget: Budget) {
    this.kind = kind;
    this.model = model;
    this.budget = budget;
    this.isUnique = solutions.length === 1;
    this.certain = (this.isUnique ? solutions[0] : model.givens).slice();
    for (const solution of solutions) this.note(solution);
  }

  /** Finds out, for as many blanks as its allowance permits, whether another of the board's candidates can stand there. */
  widen(board: Board): void {
    const { model, certain, ambiguous, budget } = this;
    const [first] = this.solutions;
    for (const [cell, index] of board.placed.entries()) certain[cell] ||= index;
    const hasAll = (budget.attempt(EXTRA_WORK / 4, () => this.search(certain.slice(), SAMPLE)) ?? SAMPLE) < SAMPLE;
    const admits = (cell: number, index: number) => this.search(certain.with(cell, index), 1) > 0;
    budget.attempt(EXTRA_WORK, () => {
      for (const cell of blanksOf(model)) {
        if (ambiguous.has(cell) || certain[cell] !== 0) continue;
        if (model.values.length === 0) admits(cell, indexOfInteger(valueAt(model, first[cell]) + STRIDE));
        else if (hasAll || !board.candidatesIn(cell).some((index) => index !== first[cell] && admits(cell, index))) {
          certain[cell] = first[cell];
        }
      }
    });
  }

  /** Givens that leave one solution. None of them can be left out, unless the allowance ran out. */
  suggestGivens(): Mark[] {
    const { kind, model, solutions, budget } = this;
    const blanks = blanksOf(model);
    const sharing = (solution: Givens, cell: number) =>
      solutions.filter((other) => other[cell] === solution[cell]).length;
    // The rarest value rules out the most. It picks the solution, and is the last to be tried for removal.
    const rarities = solutions.slice(0, SAMPLE).map((solution) => {
      budget.spend(blanks.length * solutions.length);
      return Math.min(...blanks.map((cell) => sharing(solution, cell)));
    });
    const target = solutions[rarities.indexOf(Math.min(...rarities))];
    const shares = target.map((_, cell) => sharing(target, cell));
    const isUnique = (givens: Givens) => countSolutions(kind, withGivens(model, givens), 2, budget) === 1;
    const thinning = new Thinning(target, isUnique, budget);
    const order = blanks.toSorted((a, b) => shares[b] - shares[a]);
    budget.attempt(EXTRA_WORK, () => thinning.run(order, 0));
    return blanks.filter((cell) => thinning.puzzle[cell] !== 0).map((cell) => ({ cell, index: target[cell] }));
  }

  private search(givens: Givens, limit: number): number {
    this.budget.spend(10 * (givens.length + this.solutions.length));
    return countSolutions(this.kind, withGivens(this.model, givens), limit, this.budget, (found) =>
      this.note(copyOf(found)),
    );
  }

  private note(solution: Givens): void {
    if (this.solutions.some((known) => known.every((index, cell) => index === solution[cell]))) return;
    const [first = solution] = this.solutions;
    this.solutions.push(solution);
    for (const [cell, index] of solution.entries()) if (index !== first[cell]) this.ambiguous.add(cell);
  }
}
