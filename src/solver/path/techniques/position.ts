import type { Budget } from '../../core/budget.ts';
import type { Position } from '../../explain/position.ts';
import type { Mark } from '../../model/deduction.ts';
import { type Model, perRules } from '../../model/model.ts';
import { NOWHERE } from '../gaps.ts';
import { latticeOf } from '../lattice.ts';

// On a path a number is its own index. Cells are numbered as in the model, holes included.

/** By number: the cells from which it has been removed. */
type Removed = readonly (readonly number[])[];

const neighboursOf = perRules((model) => {
  const { gridCells, neighbours } = latticeOf(model);
  const byCell = Array.from(model.givens, (): number[] => []);
  for (const [cell, around] of neighbours.entries()) {
    byCell[gridCells[cell]] = around.map((other) => gridCells[other]).sort((a, b) => a - b);
  }
  return byCell;
});

/**
 * A number is a candidate in the cells from which a walk through blanks reaches the placed numbers before and after it,
 * in just the right number of steps, and without using a candidate that has been removed.
 */
export class PathPosition implements Position<PathPosition> {
  readonly neighbours: readonly (readonly number[])[];
  /** The greatest number. */
  readonly end: number;
  /** By number, from 0 to `end` + 1: its cell, or NOWHERE. */
  readonly cellOf: number[];
  readonly blanks: number[] = [];
  readonly missing: number[] = [];
  /** The first number of each stretch. */
  readonly starts: number[] = [];
  /** By missing number: the first of its stretch. */
  private readonly firstOf: number[];
  /** The same, by first number. */
  private readonly byFirst: (Stretch | undefined)[];
  private allStretches?: Stretch[];
  private numbers?: number[][];

  constructor(
    readonly model: Model,
    readonly budget: Budget,
    readonly placed = model.givens,
    readonly removed: Removed = [],
    /** Those that are worked out, here or in an earlier position. */
    private readonly known: Stretch[] = [],
    /** Those of the position one placement earlier, which need only be narrowed. */
    private readonly earlier: Stretch[] = [],
  ) {
    this.neighbours = neighboursOf(model);
    this.end = model.values.length;
    this.byFirst = new Array(this.end + 1);
    for (const stretch of known) this.byFirst[stretch.first] = stretch;
    this.firstOf = new Array(this.end + 1).fill(0);
    this.cellOf = new Array(this.end + 2).fill(NOWHERE);
    for (const cell of latticeOf(model).gridCells) {
      if (placed[cell] === 0) this.blanks.push(cell);
      else this.cellOf[placed[cell]] = cell;
    }
    for (let number = 1; number <= this.end; number++) {
      if (!this.isMissing(number)) continue;
      this.missing.push(number);
      if (!this.isMissing(number - 1)) this.starts.push(number);
      this.firstOf[number] = this.starts[this.starts.length - 1];
    }
    budget.spend(50 + 3 * placed.length);
  }

  with({ cell, index }: Mark): PathPosition {
    const isUntouched = ({ first, last, reaches }: Stretch) => (index < first || index > last) && !reaches[cell];
    const kept = this.known.filter(isUntouched);
    return new PathPosition(this.model, this.budget, this.placed.with(cell, index), this.removed, kept, this.known);
  }

  without(marks: Mark[]): PathPosition {
    return this.withRemovals([...this.removals, ...marks]);
  }

  /** Those that still matter: of missing numbers, from blank cells. */
  get removals(): Mark[] {
    const blanksOf = (index: number) => this.removed[index]?.filter((cell) => this.placed[cell] === 0) ?? [];
    return this.missing.flatMap((index) => blanksOf(index).map((cell) => ({ cell, index })));
  }

  /** The same placements, with these removals and no others. */
  withRemovals(marks: Mark[]): PathPosition {
    const removed: number[][] = [];
    this.budget.spend(20 * marks.length + 10 * this.end);
    for (const { cell, index } of marks) {
      removed[index] ??= [];
      removed[index].push(cell);
    }
    const isAlike = ({ first, places }: Stretch) =>
      places.every((_, step) => `${removed[first + step] ?? ''}` === `${this.removed[first + step] ?? ''}`);
    return new PathPosition(this.model, this.budget, this.placed, removed, this.known.filter(isAlike));
  }

  isMissing(number: number): boolean {
    return number >= 1 && number <= this.end && this.cellOf[number] === NOWHERE;
  }

  get stretches(): Stretch[] {
    this.allStretches ??= this.starts.map((first) => this.stretchOf(first));
    return this.allStretches;
  }

  stretchOf(number: number): Stretch {
    const first = this.firstOf[number];
    let stretch = this.byFirst[first];
    if (!stretch) {
      const wider = this.earlier.find((each) => each.first <= first && first <= each.last);
      stretch = traceStretch(this, first, wider);
      this.byFirst[first] = stretch;
      this.known.push(stretch);
    }
    return stretch;
  }

  placesOf(number: number): number[] {
    const { first, places } = this.stretchOf(number);
    return places[number - first];
  }

  candidatesIn(cell: number): readonly number[] {
    if (!this.numbers) {
      const numbers = this.placed.map((): number[] => []);
      for (const { first, places } of this.stretches) {
        for (let step = 0; step < places.length; step++) {
          const cells = places[step];
          this.budget.spend(3 + 2 * cells.length);
          for (const place of cells) numbers[place].push(first + step);
        }
      }
      this.numbers = numbers;
    }
    return this.numbers[cell];
  }
}

/** A run of missing numbers, between placed ones or at an end of the path. */
export interface Stretch {
  first: number;
  last: number;
  /** From `first`: the cells where each number may stand. */
  places: number[][];
  /** By cell: 1 if it is among those. */
  reaches: number[];
  /** Kept here once they are listed. */
  routes?: number[][];
}

/**
 * Walks up from the number before, and then back from the number after, keeping the cells that both walks reach. Within
 * a `wider` stretch, a step is walked again only if the one that leads to it has changed.
 */
function traceStretch(position: PathPosition, first: number, wider?: Stretch): Stretch {
  const { cellOf, placed, blanks, neighbours, removed, budget } = position;
  let last = first;
  while (position.isMissing(last + 1)) last++;
  const [from, to] = [cellOf[first - 1], cellOf[last + 1]];
  const touchedAt = new Array<number>(placed.length).fill(0);
  let round = 0;
  /** The blanks that touch some cells, of those `among` others or of all. */
  const blanksTouching = (cells: number[], among?: number[]) => {
    const found: number[] = [];
    round++;
    for (const cell of cells) {
      for (const other of neighbours[cell]) {
        if (!among && touchedAt[other] !== round && placed[other] === 0) found.push(other);
        touchedAt[other] = round;
      }
    }
    budget.spend(20 + 8 * cells.length);
    return among ? keep(among, (cell) => touchedAt[cell] === round && placed[cell] === 0) : found;
  };
  const isBlank = (cell: number) => placed[cell] === 0;
  const before = (number: number) => wider?.places[number - wider.first];

  const places: number[][] = [];
  for (let number = first, cells = [from]; number <= last; number++) {
    const old = before(number);
    budget.spend(2 + (old?.length ?? 0));
    if (old && cells === before(number - 1)) cells = keep(old, isBlank);
    else if (cells[0] === NOWHERE) cells = keep(old ?? blanks, isBlank);
    else cells = blanksTouching(cells, old);
    if (!old && removed[number]) cells = cells.filter((cell) => !removed[number].includes(cell));
    places.push(cells);
  }
  for (let step = places.length - (to === NOWHERE ? 2 : 1); step >= 0; step--) {
    const next = places[step + 1] ?? [to];
    if (next !== before(first + step + 1)) places[step] = blanksTouching(next, places[step]);
  }

  const reaches = touchedAt.fill(0);
  for (const cells of places) for (const cell of cells) reaches[cell] = 1;
  return { first, last, places, reaches };
}

/** The very same list if all pass, which shows that nothing has changed. */
const keep = (cells: number[], passes: (cell: number) => boolean) =>
  cells.every(passes) ? cells : cells.filter(passes);
