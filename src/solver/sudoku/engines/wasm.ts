import { KERNEL_BASE64 } from './kernel.generated.ts';

interface Global {
  value: number;
}

/** What assembly/kernel.ts exports. */
interface Exports {
  memory: { buffer: ArrayBuffer };
  cells: Global;
  prepare(): void;
  start(): void;
  exclude(cell: number, digit: number): void;
  advance(mostSteps: number): number;
  program: Global;
  PROGRAM_LENGTH: Global;
  solution: Global;
  effort: Global;
  startSearch(): void;
  advanceSearch(mostEffort: number): number;
}

/** Node's types leave WebAssembly to the DOM library, which does not belong here. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

export const EXHAUSTED = 0;
export const FOUND = 1;

export interface Instance {
  exports: Exports;
  /** The 9x9 kernel's givens and solution. */
  cells: Uint8Array;
}

let compiled: object | undefined;
let isUnavailable = false;
/** Each search that is under way needs an instance of its own. */
const idle: Instance[] = [];

/** Undefined where there is no WebAssembly, no SIMD, or too little address space for its memory. */
export function borrowInstance(): Instance | undefined {
  if (idle.length > 0 || isUnavailable) return idle.pop();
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

export function returnInstance(instance: Instance): void {
  idle.push(instance);
}
