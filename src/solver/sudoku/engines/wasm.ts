import { type Exports, InstancePool } from '../../core/wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** What assembly/kernel.ts exports: the 9x9 search, and then the backtracker. */
type Kernel = Exports<
  {
    prepare(): void;
    start(): void;
    addDiagonals(): void;
    exclude(cell: number, digit: number): void;
    advance(maxSteps: number): number;
    startSearch(): void;
    advanceSearch(maxEffort: number): number;
  },
  'line' | 'cells' | 'program' | 'PROGRAM_LENGTH' | 'solution' | 'effort'
>;

export const EXHAUSTED = 0;
export const FOUND = 1;
export const PAUSED = 2;

/** `line` is the 9x9 puzzle, and then each solution, as characters. `cells` is each solution as numbers. */
export const kernels = new InstancePool(KERNEL_BASE64, (exports: Kernel) => {
  exports.prepare();
  const view = (name: 'line' | 'cells') => new Uint8Array(exports.memory.buffer, exports[name].value, 81);
  return { line: view('line'), cells: view('cells') };
});
