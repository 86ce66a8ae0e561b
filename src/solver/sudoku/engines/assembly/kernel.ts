// The WebAssembly module, written in AssemblyScript. scripts/build-kernel.mjs compiles it, and ../wasm.ts loads it.

export { advance, cells, exclude, prepare, start } from './plain';
export { advanceSearch, effort, solution, startSearch } from './search';
export { PROGRAM_LENGTH, program } from './state';
