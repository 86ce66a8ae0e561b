import type { Budget } from '../../core/budget.ts';
import type { Engine, Report } from '../../core/portfolio.ts';
import type { Givens } from '../../grid/rules.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

interface Exports {
  memory: { buffer: ArrayBuffer };
  cells: { value: number };
  prepare(): void;
  start(): void;
  advance(mostSteps: number): number;
}

/** Node's types leave WebAssembly to the DOM library, which does not belong here. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

const EXHAUSTED = 0;
const FOUND = 1;
const STEPS_PER_CALL = 256;
const WORK_PER_STEP = 20;

let compiled: object | undefined;
const idle: Kernel[] = [];

/** One instance of assembly/kernel.ts, the engine for 9x9 grids with square boxes. */
export class Kernel {
  private readonly exports: Exports;
  private readonly cells: Uint8Array;

  /** Lends an instance for the length of a search. A callback may start another search, which needs its own. */
  static borrow(use: (kernel: Kernel) => void): void {
    const kernel = idle.pop() ?? new Kernel();
    try {
      use(kernel);
    } finally {
      idle.push(kernel);
    }
  }

  private constructor() {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
    this.exports = new WebAssembly.Instance(compiled).exports;
    this.cells = new Uint8Array(this.exports.memory.buffer, this.exports.cells.value, 81);
    this.exports.prepare();
  }

  start(givens: Givens, report: Report, budget: Budget): Engine {
    const { exports, cells } = this;
    for (let cell = 0; cell < 81; cell++) cells[cell] = givens[cell];
    exports.start();
    return {
      advance(until) {
        while (budget.work < until) {
          const outcome = exports.advance(STEPS_PER_CALL);
          if ((outcome & 3) === FOUND) report(cells);
          if ((outcome & 3) === EXHAUSTED) return true;
          budget.spend(WORK_PER_STEP * (outcome >> 2));
        }
        return false;
      },
    };
  }
}
