import type { Formula, Literal } from '../core/sat/formula.ts';
import type { Givens } from './model.ts';

/** The variables of a formula that say "this cell holds this value". They must be the first that it makes. */
export class Placements {
  readonly cells: number[] = [];
  readonly values: number[] = [];
  private readonly formula: Formula;
  private readonly solution: number[];

  constructor(known: Givens, formula: Formula) {
    this.formula = formula;
    this.solution = known.slice();
  }

  add(cell: number, value: number): Literal {
    this.cells.push(cell);
    this.values.push(value);
    return this.formula.newLiteral();
  }

  read(truth: Int8Array): readonly number[] {
    const { cells, values, solution } = this;
    for (let variable = 0; variable < cells.length; variable++) {
      if (truth[2 * variable] > 0) solution[cells[variable]] = values[variable];
    }
    this.formula.budget.spend(cells.length >> 3);
    return solution;
  }
}
