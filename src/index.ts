export {
  type GenerateCryptarithmsOptions,
  type GeneratedCryptarithm,
  type GeneratedCryptarithms,
  generateCryptarithms,
} from './solver/cryptarithm/generate.ts';
export {
  type CryptarithmOptions,
  type CryptarithmResult,
  type Mapping,
  solveCryptarithm,
} from './solver/cryptarithm/solve.ts';
export { PuzzleError, type PuzzleErrorCode } from './solver/errors.ts';
export { type GeneratedGrid, type GenerateGridOptions, generateGrid } from './solver/grid/generate.ts';
export type { Cell } from './solver/grid/grid.ts';
export type { GridKind } from './solver/grid/kinds.ts';
export { type GridInput, type GridReading, type ReadOptions, readGrid } from './solver/grid/read/read.ts';
export type { Conflict } from './solver/grid/rules.ts';
export { type GridOptions, type GridResult, solveGrid } from './solver/grid/solve.ts';
export type { SearchStatus } from './solver/search.ts';
