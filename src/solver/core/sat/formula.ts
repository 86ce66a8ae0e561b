import type { Budget } from '../budget.ts';

/** Twice a variable's number, plus one if negated. */
export type Literal = number;

export const not = (literal: Literal): Literal => literal ^ 1;

/** The words before the literals of a `Clause` in assembly/kernel.ts: its length, and two left at zero. */
const HEADER = 3;
/** The bits that a `Group` in assembly/kernel.ts has for its members. */
const MAX_MEMBERS = 30;

/** Lists of literals, end to end, as the learner lays them out. */
class Lists {
  count = 0;
  length = 0;
  private words = new Int32Array(1024);

  add(literals: readonly Literal[]): void {
    const start = this.length;
    this.length += HEADER + literals.length;
    if (this.length > this.words.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.words);
      this.words = larger;
    }
    const { words } = this;
    words[start] = literals.length;
    for (let index = 0; index < literals.length; index++) words[start + HEADER + index] = literals[index];
    this.count++;
  }

  /** The lists are spent, so that a large formula is not held twice. */
  moveTo(address: number, memory: ArrayBuffer): void {
    new Int32Array(memory, address, this.length).set(this.words.subarray(0, this.length));
    this.words = this.words.slice(0, 0);
  }
}

/** A puzzle as clauses and exactly-one groups. Groups are native, so one of n costs n entries and not n² clauses. */
export class Formula {
  /** The clauses of one literal. */
  readonly units: Literal[] = [];
  readonly clauses = new Lists();
  readonly groups = new Lists();
  variables = 0;
  hasEmptyClause = false;

  constructor(readonly budget: Budget) {}

  newLiteral(): Literal {
    return 2 * this.variables++;
  }

  /** At least one holds. No variable may repeat. */
  clause(literals: readonly Literal[]): void {
    this.budget.spend(2 + literals.length);
    if (literals.length > 1) this.clauses.add(literals);
    else if (literals.length === 1) this.units.push(literals[0]);
    else this.hasEmptyClause = true;
  }

  atMostOne(literals: readonly Literal[]): void {
    if (literals.length === 2) this.clause(literals.map(not));
    else if (literals.length > 2) this.exactlyOne([...literals, this.newLiteral()]);
  }

  /** A group too large for its bit set is cut into parts, each with a variable for whether it has the true member. */
  exactlyOne(literals: readonly Literal[]): void {
    if (literals.length < 2) {
      this.clause(literals);
    } else if (literals.length <= MAX_MEMBERS) {
      this.budget.spend(2 + literals.length);
      this.groups.add(literals);
    } else {
      const size = MAX_MEMBERS - 1;
      const parts = Array.from({ length: Math.ceil(literals.length / size) }, () => this.newLiteral());
      const cut = (index: number) => Math.floor((index * literals.length) / parts.length);
      for (const [index, part] of parts.entries())
        this.exactlyOne([not(part), ...literals.slice(cut(index), cut(index + 1))]);
      this.exactlyOne(parts);
    }
  }
}
