// The WebAssembly module, written in AssemblyScript. scripts/build-kernel.mjs compiles it, and ../kernel.ts loads it.

import { prepareLanes } from './backtrack';
import { prepareDiagonals } from './deduction';
import { preparePlain } from './plain';

export { advanceSearch, effort, PROGRAM_LENGTH, program, solution, startSearch } from './backtrack';
export { addDiagonals, advance, cells, exclude, line, start } from './plain';

/** Fills the tables, once. */
export function prepare(): void {
  preparePlain();
  prepareDiagonals();
  prepareLanes();
}
