import type { Budget } from '../../core/budget.ts';
import { range } from '../../core/numbers.ts';
import type { Mark } from '../../explain/deduction.ts';
import type { Position } from '../../explain/position.ts';
import { constraintsOf, type Model, type Sum, valueAt } from '../../grid/model.ts';

/**
 * A blank may take any value that is still to be placed, unless it has been removed from there. Where any integer will
 * do there are no candidates, and only the techniques that work a value out apply.
 */
export class MagicPosition implements Position<MagicPosition> {
  readonly model: Model;
  readonly placed: readonly number[];
  readonly budget: Budget;
  /** The rows, the columns and the two diagonals. */
  readonly lines: readonly Sum[];
  /** By index: how often it is still to be placed. */
  readonly spare: number[];
  readonly blanks: number[];
  /** The indexes that are still to be placed. */
  readonly unplaced: number[];
  /** No step has been taken. */
  readonly isStart: boolean;
  /** By cell: the indexes that have not been removed from it. */
  private readonly marks: readonly (readonly number[])[];
  private readonly candidates: number[][] = [];
  private places?: number[][];

  constructor(model: Model, budget: Budget, placed = model.givens, marks?: readonly (readonly number[])[]) {
    this.model = model;
    this.placed = placed;
    this.budget = budget;
    this.lines = constraintsOf(model, 'sum');
    this.spare = [0, ...(constraintsOf(model, 'supply')[0]?.counts ?? [])];
    if (this.hasSupply) for (const index of placed) if (index !== 0) this.spare[index]--;
    this.blanks = range(placed.length).filter((cell) => placed[cell] === 0);
    this.unplaced = range(this.spare.length).filter((index) => this.spare[index] > 0);
    this.isStart = !marks;
    this.marks = marks ?? placed.map(() => this.unplaced);
    budget.spend(50 + 5 * placed.length);
  }

  with({ cell, index }: Mark): MagicPosition {
    return new MagicPosition(this.model, this.budget, this.placed.with(cell, index), this.marks);
  }

  without(removed: Mark[]): MagicPosition {
    const marks = this.marks.slice();
    for (const { cell, index } of removed) {
      this.budget.spend(5 + marks[cell].length);
      marks[cell] = marks[cell].filter((other) => other !== index);
    }
    return new MagicPosition(this.model, this.budget, this.placed, marks);
  }

  get hasSupply(): boolean {
    return this.model.values.length > 0;
  }

  /** What each line adds up to, if the rules or a full line tell. */
  get total(): number | undefined {
    if (this.lines[0].total !== undefined) return this.lines[0].total;
    const full = this.fullLine;
    return full && this.sumOf(full);
  }

  get fullLine(): Sum | undefined {
    return this.lines.find(({ cells }) => cells.every((cell) => this.placed[cell] !== 0));
  }

  candidatesIn(cell: number): readonly number[] {
    this.budget.spend(3 + (this.candidates[cell] ? 0 : this.marks[cell].length));
    this.candidates[cell] ??= this.marks[cell].filter((index) => this.spare[index] > 0);
    return this.candidates[cell];
  }

  placesOf(index: number): number[] {
    if (!this.places) {
      this.places = this.spare.map(() => []);
      for (const cell of this.blanks) for (const each of this.candidatesIn(cell)) this.places[each].push(cell);
      this.budget.spend(this.blanks.length * this.unplaced.length);
    }
    return this.places[index];
  }

  blanksIn({ cells }: Sum): number[] {
    this.budget.spend(5 + cells.length);
    return cells.filter((cell) => this.placed[cell] === 0);
  }

  /** Of the values that are placed in a line. */
  sumOf({ cells }: Sum): number {
    return cells.reduce((sum, cell) => sum + (this.placed[cell] && valueAt(this.model, this.placed[cell])), 0);
  }

  /** What the blanks of a line must add up to. The total must be known. */
  needOf(line: Sum): number {
    return Number(this.total) - this.sumOf(line);
  }
}
