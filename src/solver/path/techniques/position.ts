import type { Budget } from '../../core/budget.ts';
import { filled, range } from '../../core/numbers.ts';
import type { Mark } from '../../explain/deduction.ts';
import type { Position } from '../../explain/position.ts';
import { type Model, perRules } from '../../grid/model.ts';
import { NOWHERE } from '../gaps.ts';
import { latticeOf } from '../lattice.ts';

// On a path a number is its own index. Cells are numbered as in the model, holes included.

/** A run of missing numbers, between placed ones or at an end of the path. */
export interface Stretch {
  first: number;
  last: number;
  /** From `first`: the cells where each number may stand. */
  places: number[][];
  cells: ReadonlySet<number>;
}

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
  readonly model: Model;
  readonly placed: readonly number[];
  readonly budget: Budget;
  readonly neighbours: readonly (readonly number[])[];
  /** The greatest number. */
  readonly end: number;
  /** By number, from 0 to `end` + 1: its cell, or NOWHERE. */
  readonly cellOf: number[];
  readonly blanks: number[] = [];
  /** By number: the cells from which it has been removed. */
  private readonly removed: readonly (readonly number[])[];
  /** By first number: those that are worked out, here or in an earlier position. */
  private readonly known: Map<number, Stretch>;
  private allStretches?: Stretch[];
  private numbers?: number[][];

  constructor(model: Model, budget: Budget, placed = model.givens, removed: number[][] = [], known: Stretch[] = []) {
    this.model = model;
    this.placed = placed;
    this.budget = budget;
    this.neighbours = neighboursOf(model);
    this.end = model.values.length;
    this.removed = removed;
    this.known = new Map(known.map((stretch) => [stretch.first, stretch]));
    this.cellOf = filled(this.end + 2, NOWHERE);
    for (const cell of latticeOf(model).gridCells) {
      if (placed[cell] === 0) this.blanks.push(cell);
      else this.cellOf[placed[cell]] = cell;
    }
    budget.spend(50 + 2 * placed.length);
  }

  with({ cell, index }: Mark): PathPosition {
    const kept = this.knownApartFrom(index).filter(({ cells }) => !cells.has(cell));
    return new PathPosition(this.model, this.budget, this.placed.with(cell, index), this.removed as number[][], kept);
  }

  without({ cell, index }: Mark): PathPosition {
    const removed = this.removed.slice() as number[][];
    removed[index] = [...(removed[index] ?? []), cell];
    return new PathPosition(this.model, this.budget, this.placed, removed, this.knownApartFrom(index));
  }

  /** As it would be if no candidate had been removed. */
  bare(): PathPosition {
    return this.removed.length === 0 ? this : new PathPosition(this.model, this.budget, this.placed);
  }

  isMissing(number: number): boolean {
    return number >= 1 && number <= this.end && this.cellOf[number] === NOWHERE;
  }

  get missing(): number[] {
    return range(this.end + 1).filter((number) => this.isMissing(number));
  }

  /** The first number of each stretch. */
  get starts(): number[] {
    return this.missing.filter((number) => !this.isMissing(number - 1));
  }

  get stretches(): Stretch[] {
    this.allStretches ??= this.starts.map((first) => this.stretchOf(first));
    return this.allStretches;
  }

  stretchOf(number: number): Stretch {
    let first = number;
    while (this.isMissing(first - 1)) first--;
    const stretch = this.known.get(first) ?? this.trace(first);
    this.known.set(first, stretch);
    return stretch;
  }

  placesOf(number: number): number[] {
    const { first, places } = this.stretchOf(number);
    return places[number - first];
  }

  candidatesIn(cell: number): readonly number[] {
    if (!this.numbers) {
      const numbers = Array.from(this.placed, (): number[] => []);
      for (const { first, places } of this.stretches) {
        for (const [step, cells] of places.entries()) {
          this.budget.spend(3 + 2 * cells.length);
          for (const place of cells) numbers[place].push(first + step);
        }
      }
      this.numbers = numbers;
    }
    return this.numbers[cell];
  }

  private knownApartFrom(number: number): Stretch[] {
    return [...this.known.values()].filter(({ first, last }) => number < first || number > last);
  }

  /** Walks up from the number before, and then back from the number after, keeping the cells that both walks reach. */
  private trace(first: number): Stretch {
    const { cellOf, placed, neighbours, removed, budget } = this;
    let last = first;
    while (this.isMissing(last + 1)) last++;
    const touchedAt = filled(placed.length, -1);
    let round = 0;
    const touching = (cells: readonly number[], among: readonly number[]) => {
      round++;
      for (const cell of cells) for (const other of neighbours[cell]) touchedAt[other] = round;
      budget.spend(10 + 3 * cells.length + among.length);
      return among.filter((cell) => touchedAt[cell] === round);
    };
    const [from, to] = [cellOf[first - 1], cellOf[last + 1]];
    const places: number[][] = [];
    for (let number = first; number <= last; number++) {
      const reached =
        from === NOWHERE && number === first ? this.blanks : touching(places.at(-1) ?? [from], this.blanks);
      places.push(removed[number] ? reached.filter((cell) => !removed[number].includes(cell)) : reached);
    }
    for (let step = places.length - (to === NOWHERE ? 2 : 1); step >= 0; step--) {
      places[step] = touching(places[step + 1] ?? [to], places[step]);
    }
    const cells = new Set<number>();
    for (const some of places) for (const cell of some) cells.add(cell);
    return { first, last, places, cells };
  }
}
