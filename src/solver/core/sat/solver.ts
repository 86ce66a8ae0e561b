import type { Run } from '../portfolio.ts';
import { type Exports, type Instance, InstancePool } from '../wasm.ts';
import type { Formula } from './formula.ts';
import { instantiateTwin, KERNEL_BASE64 } from './kernel.generated.ts';

/** What assembly/kernel.ts exports. */
type Kernel = Exports<
  {
    prepare(variables: number, groups: number, decay: number, savesPhases: number): void;
    roomForGroups(bytes: number): number;
    roomForClauses(bytes: number): number;
    begin(): void;
    addUnit(literal: number): void;
    step(): number;
  },
  'MAX_VARIABLES' | 'TRUTHS'
>;

const FOUND = 1;
const EXHAUSTED = 2;
/** Memory cannot shrink, so an instance that has grown past this is left to the garbage collector. */
const MAX_IDLE_BYTES = 24_000_000;

/** With its twin, which takes the same steps, the clause learner runs everywhere. */
export const learners = new InstancePool(KERNEL_BASE64, (_: Kernel) => ({}), instantiateTwin);

interface Heuristics {
  /** VSIDS decay: the share of its activity that a variable keeps at each conflict. */
  decay: number;
  /** Phase saving, which suits puzzles whose parts are loosely coupled. Without it, decisions are always "true". */
  savesPhases: boolean;
}

/** Lists every model of a formula once, by the CDCL search in assembly/kernel.ts. It uses the formula up. */
export class Solver implements Run {
  private truths = new Int8Array(0);
  private isLoaded = false;
  private isExhausted: boolean;

  constructor(
    private readonly formula: Formula,
    private readonly heuristics: Heuristics,
    /** Is given, for each literal, 1 if it is true. */
    private readonly onModel: (truths: Int8Array) => void,
    private instance: Instance<Kernel> | undefined = learners.borrow(),
  ) {
    this.isExhausted = formula.hasEmptyClause;
  }

  advance(until: number): boolean {
    const { instance } = this;
    const { budget } = this.formula;
    if (!instance) throw new Error('The search has been closed.');
    if (!this.isLoaded) this.load(instance);
    const { step } = instance.exports;
    while (!this.isExhausted && budget.work < until) {
      const outcome = step();
      if ((outcome & 3) === FOUND) this.reportModel(instance.exports);
      this.isExhausted = (outcome & 3) === EXHAUSTED;
      budget.spend(outcome >> 2);
    }
    return this.isExhausted;
  }

  close(): void {
    const { instance } = this;
    if (instance && instance.exports.memory.buffer.byteLength <= MAX_IDLE_BYTES) learners.giveBack(instance);
    this.instance = undefined;
  }

  private load(instance: Instance<Kernel>): void {
    const kernel = instance.exports;
    const { variables, groups, clauses, units, budget } = this.formula;
    if (variables > kernel.MAX_VARIABLES.value) throw new Error('The formula has too many variables.');
    instance.budget = budget;
    kernel.prepare(variables, groups.count, this.heuristics.decay, +this.heuristics.savesPhases);
    groups.moveTo(kernel.roomForGroups(4 * groups.length), kernel.memory.buffer);
    clauses.moveTo(kernel.roomForClauses(4 * clauses.length), kernel.memory.buffer);
    kernel.begin();
    for (const literal of units) kernel.addUnit(literal);
    this.isLoaded = true;
  }

  private reportModel({ memory, TRUTHS }: Kernel): void {
    // A memory that grows gets a new buffer.
    if (this.truths.buffer !== memory.buffer) this.truths = new Int8Array(memory.buffer, TRUTHS.value);
    this.onModel(this.truths);
  }
}
