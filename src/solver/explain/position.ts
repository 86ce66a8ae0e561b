import type { Budget } from '../core/budget.ts';
import type { Board, Deduction, Mark, Technique } from '../model/deduction.ts';
import type { Model } from '../model/model.ts';

/** A puzzle part-way through, like a `Board`, but it never changes. So a what-if is just another position. */
export interface Position<Self> {
  readonly model: Model;
  readonly placed: readonly number[];
  candidatesIn(cell: number): readonly number[];
  with(mark: Mark): Self;
  without(marks: Mark[]): Self;
}

/** The board of a kind that keeps positions. */
export class PositionBoard<Own extends Position<Own>> implements Board {
  readonly model: Model;
  private latest: Own;
  /** Removals wait here, so that a step with many makes one new position. */
  private pending: Mark[] = [];

  constructor(position: Own) {
    this.model = position.model;
    this.latest = position;
  }

  get position(): Own {
    if (this.pending.length > 0) this.latest = this.latest.without(this.pending);
    this.pending = [];
    return this.latest;
  }

  get placed(): readonly number[] {
    return this.position.placed;
  }

  candidatesIn(cell: number): number[] {
    return this.position.candidatesIn(cell).slice();
  }

  place(mark: Mark): void {
    this.latest = this.position.with(mark);
  }

  remove(mark: Mark): void {
    this.pending.push(mark);
  }
}

/** A technique that looks at each of some subjects, such as cells or lines, and takes the easiest deduction. */
export function techniqueOver<Own extends Position<Own>, Subject>(
  name: string,
  leastRating: number,
  subjectsOf: (position: Own) => Iterable<Subject>,
  lookAt: (position: Own, subject: Subject) => Deduction | undefined,
): Technique<PositionBoard<Own>> {
  function deduce({ position }: PositionBoard<Own>, subject: Subject, budget: Budget): Deduction | undefined {
    budget.spend(5);
    const found = lookAt(position, subject);
    const again = (board: Board) => deduce(board as PositionBoard<Own>, subject, budget);
    return found && { ...found, again };
  }
  return {
    name,
    leastRating,
    find(board, budget) {
      let best: Deduction | undefined;
      for (const subject of subjectsOf(board.position)) {
        const found = deduce(board, subject, budget);
        if (found && found.rating < (best?.rating ?? Infinity)) best = found;
        if (best?.rating === leastRating) break;
      }
      return best;
    },
  };
}
