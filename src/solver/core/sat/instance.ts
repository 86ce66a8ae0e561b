import type { Budget } from '../budget.ts';
import { instantiator } from '../wasm.ts';
import { instantiateTwin, KERNEL_BASE64 } from './kernel.generated.ts';

/** What assembly/kernel.ts exports. */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  MAX_VARIABLES: { value: number };
  TRUTHS: { value: number };
  prepare(variables: number, groups: number, decay: number, keepsBestTrail: number): void;
  roomForGroups(bytes: number): number;
  roomForClauses(bytes: number): number;
  begin(): void;
  assume(literal: number): void;
  step(): number;
}

/** Memory cannot shrink, so an instance that has grown past this is left to the garbage collector. */
const MAX_IDLE_BYTES = 24_000_000;
const MAX_IDLE = 3;

const instantiate = instantiator<Kernel>(KERNEL_BASE64);
const idle: Instance[] = [];

/** A learner with its own memory. Each search under way needs one, and making one is slow, so they are reused. */
export class Instance {
  readonly kernel: Kernel;
  budget?: Budget;
  private view = new Int8Array(0);

  /** Where WebAssembly cannot run, the same learner runs as JavaScript, to the same answers in the same order. */
  constructor(triesWebAssembly = true) {
    const imports = { host: { spend: (work: number) => this.budget?.spend(work) } };
    this.kernel = (triesWebAssembly && instantiate(imports)) || (instantiateTwin(imports) as Kernel);
  }

  static borrow(): Instance {
    return idle.pop() ?? new Instance();
  }

  giveBack(): void {
    this.budget = undefined;
    if (idle.length < MAX_IDLE && this.kernel.memory.buffer.byteLength <= MAX_IDLE_BYTES) idle.push(this);
  }

  /** By literal: 1 if it is true. */
  get truths(): Int8Array {
    const { memory, TRUTHS } = this.kernel;
    if (this.view.buffer !== memory.buffer) this.view = new Int8Array(memory.buffer, TRUTHS.value);
    return this.view;
  }
}
