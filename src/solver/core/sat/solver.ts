import type { Run } from '../portfolio.ts';
import type { Formula } from './formula.ts';
import { Instance } from './instance.ts';

const FOUND = 1;
const EXHAUSTED = 2;

export interface Tactics {
  /** The share of its activity that a variable keeps at each conflict. Lower follows the latest conflicts more. */
  decay: number;
  /** Suits puzzles whose parts are loosely coupled. Otherwise every decision makes its variable true. */
  keepsBestTrail: boolean;
}

/** Reads a solution, given for each literal 1 if it is true. */
export type OnModel = (values: Int8Array) => void;

/** Lists every model of a formula once, by the clause learner in assembly/. It uses the formula up. */
export class Solver implements Run {
  private readonly formula: Formula;
  private readonly tactics: Tactics;
  private readonly onModel: OnModel;
  private instance?: Instance;
  private isLoaded = false;
  private isExhausted: boolean;

  constructor(formula: Formula, tactics: Tactics, onModel: OnModel, instance = Instance.borrow()) {
    this.formula = formula;
    this.tactics = tactics;
    this.onModel = onModel;
    this.instance = instance;
    this.isExhausted = formula.hasEmptyClause;
    instance.budget = formula.budget;
  }

  advance(until: number): boolean {
    const { instance } = this;
    const { budget } = this.formula;
    if (!instance) throw new Error('The search has been closed.');
    if (!this.isLoaded) this.load(instance);
    const { step } = instance.kernel;
    while (!this.isExhausted && budget.work < until) {
      const outcome = step();
      if ((outcome & 3) === FOUND) this.onModel(instance.truths);
      this.isExhausted = (outcome & 3) === EXHAUSTED;
      budget.spend(outcome >> 2);
    }
    return this.isExhausted;
  }

  close(): void {
    this.instance?.giveBack();
    this.instance = undefined;
  }

  private load({ kernel }: Instance): void {
    const { variables, groups, clauses, facts } = this.formula;
    if (variables > kernel.MAX_VARIABLES.value) throw new Error('The formula has too many variables.');
    kernel.prepare(variables, groups.count, this.tactics.decay, +this.tactics.keepsBestTrail);
    groups.moveTo(kernel.roomForGroups(4 * groups.length), kernel.memory.buffer);
    clauses.moveTo(kernel.roomForClauses(4 * clauses.length), kernel.memory.buffer);
    kernel.begin();
    for (const fact of facts) kernel.assume(fact);
    this.isLoaded = true;
  }
}
