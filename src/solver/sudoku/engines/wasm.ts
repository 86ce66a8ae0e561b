import { instantiator } from '../../core/wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

interface Global {
  value: number;
}

/** What assembly/kernel.ts exports. */
interface Exports {
  memory: { buffer: ArrayBuffer };
  line: Global;
  cells: Global;
  prepare(): void;
  start(): void;
  addDiagonals(): void;
  exclude(cell: number, digit: number): void;
  advance(mostSteps: number): number;
  program: Global;
  PROGRAM_LENGTH: Global;
  solution: Global;
  effort: Global;
  startSearch(): void;
  advanceSearch(mostEffort: number): number;
}

export const EXHAUSTED = 0;
export const FOUND = 1;
export const PAUSED = 2;

export interface Instance {
  exports: Exports;
  /** The 9x9 kernel's puzzle, and then each solution, as characters. */
  line: Uint8Array;
  /** Each solution as numbers. */
  cells: Uint8Array;
}

const instantiate = instantiator<Exports>(KERNEL_BASE64);
/** Each search that is under way needs an instance of its own. */
const idle: Instance[] = [];

/** Undefined where there is no WebAssembly, no SIMD, or too little address space for its memory. */
export function borrowInstance(): Instance | undefined {
  if (idle.length > 0) return idle.pop();
  const exports = instantiate();
  if (!exports) return undefined;
  exports.prepare();
  const view = ({ value }: Global) => new Uint8Array(exports.memory.buffer, value, 81);
  return { exports, line: view(exports.line), cells: view(exports.cells) };
}

export function returnInstance(instance: Instance): void {
  idle.push(instance);
}
