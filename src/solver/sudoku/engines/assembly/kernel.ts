// The WebAssembly module, written in AssemblyScript. scripts/build-kernel.mjs compiles it, and ../kernel.ts loads it.

import { prepareDiagonals } from './deduction';
import { preparePlain } from './plain';

export { advanceSearch, firstMasks, guide, solution, startSearch } from './backtrack';
export { hasRoom, reserve } from './grid';
export {
  addBinary,
  addDomain,
  addGroup,
  addSum,
  addTable,
  beginRules,
  endPairs,
  endRules,
  input,
  weights,
} from './load';
export { addDiagonals, advance, cells, exclude, line, mayCountFromZero, start } from './plain';

/** Fills the tables, once. */
export function prepare(): void {
  preparePlain();
  prepareDiagonals();
}
