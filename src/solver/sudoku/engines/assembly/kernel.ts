// The WebAssembly module, written in AssemblyScript. scripts/build-kernel.mjs compiles it, and ../wasm.ts loads it.

import { prepareDiagonals } from './diagonals';
import { preparePlain } from './plain';
import { prepareLanes } from './state';

export { addDiagonals, advance, cells, exclude, line, start } from './plain';
export { advanceSearch, effort, solution, startSearch } from './search';
export { PROGRAM_LENGTH, program } from './state';

/** Fills the tables, once. */
export function prepare(): void {
  preparePlain();
  prepareDiagonals();
  prepareLanes();
}
