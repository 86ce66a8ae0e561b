export { PuzzleError, type PuzzleErrorCode } from './solver/core/errors.ts';
export type { SearchStatus } from './solver/core/search.ts';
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
export { type GridInput, type GridReading, type ReadOptions, readGrid } from './solver/formats/read.ts';
export { type GeneratedGrid, type GenerateGridOptions, generateGrid } from './solver/grid/generate.ts';
export type { Cell } from './solver/grid/grid.ts';
export type { GridKind } from './solver/grid/kinds.ts';
export type { Conflict } from './solver/grid/rules.ts';
export { type GridOptions, type GridResult, solveGrid } from './solver/grid/solve.ts';
