import type { Budget } from '../budget.ts';

/** Twice a variable's number, plus one if negated. */
export type Literal = number;

export const not = (literal: Literal): Literal => literal ^ 1;

/** Lists of literals, end to end. List i runs from `starts[i]` to `starts[i + 1]`. */
export class Lists {
  readonly starts = [0];
  items = new Int32Array(1024);

  get count(): number {
    return this.starts.length - 1;
  }

  add(literals: readonly Literal[]): void {
    const start = this.starts[this.count];
    this.items = withRoom(this.items, start + literals.length);
    for (let index = 0; index < literals.length; index++) this.items[start + index] = literals[index];
    this.starts.push(start + literals.length);
  }
}

export function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array;
  const larger = new Int32Array(length + (array.length >> 1));
  larger.set(array);
  return larger;
}

/** A puzzle as clauses and at-most-one groups. Groups are native, so a group of n costs n entries and not n² clauses. */
export class Formula {
  readonly budget: Budget;
  readonly clauses = new Lists();
  readonly groups = new Lists();
  variables = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  newLiteral(): Literal {
    return 2 * this.variables++;
  }

  /** At least one holds. No variable may repeat. */
  clause(literals: readonly Literal[]): void {
    this.budget.spend(2 + literals.length);
    this.clauses.add(literals);
  }

  atMostOne(literals: readonly Literal[]): void {
    this.budget.spend(2 + literals.length);
    if (literals.length > 1) this.groups.add(literals);
  }

  exactlyOne(literals: readonly Literal[]): void {
    this.clause(literals);
    this.atMostOne(literals);
  }
}
