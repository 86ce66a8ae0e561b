import type { Engine } from '../../core/portfolio.ts';
import type { Model } from '../../grid/model.ts';
import { plainConstraints } from '../areas.ts';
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
const PLAIN_9X9 = plainConstraints(9);

interface Instance {
  exports: Exports;
  cells: Uint8Array;
}

let compiled: object | undefined;
let isUnavailable = false;
/** A callback may start another search, which needs an instance of its own. */
const idle: Instance[] = [];

/** Undefined where there is no WebAssembly, no SIMD, or too little address space for its memory. */
function instantiate(): Instance | undefined {
  try {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
    const { exports } = new WebAssembly.Instance(compiled);
    exports.prepare();
    return { exports, cells: new Uint8Array(exports.memory.buffer, exports.cells.value, 81) };
  } catch {
    isUnavailable = true;
    return undefined;
  }
}

/** assembly/kernel.ts, for the plain 9x9. It settles nearly any in one turn; the others are for the few that trap it. */
export const kernel: Engine<Model> = {
  name: 'kernel',
  accepts: ({ constraints, candidates }) => constraints === PLAIN_9X9 && !candidates && !isUnavailable,
  turn: () => 2_000_000,
  start({ givens }, report, budget) {
    const instance = idle.pop() ?? instantiate();
    if (!instance) return undefined;
    const { exports, cells } = instance;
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
      close: () => idle.push(instance),
    };
  },
};
