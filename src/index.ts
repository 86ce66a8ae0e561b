export { PuzzleError, type PuzzleErrorCode } from './solver/core/errors.ts';
export type { SearchStatus, Warning } from './solver/core/schema.ts';
export { type ExplainCryptarithmOptions, explainCryptarithm } from './solver/cryptarithm/explain.ts';
export { type GenerateCryptarithmsOptions, generateCryptarithms } from './solver/cryptarithm/generate.ts';
export type {
  CryptarithmResult,
  GeneratedCryptarithm,
  GeneratedCryptarithms,
  Mapping,
} from './solver/cryptarithm/schema.ts';
export { type CryptarithmOptions, solveCryptarithm } from './solver/cryptarithm/solve.ts';
export type { CryptarithmExplanation, CryptarithmStep } from './solver/cryptarithm/techniques/schema.ts';
export { type ExplainGridOptions, explainGrid } from './solver/explain/explain.ts';
export { type HintGridOptions, hintGrid } from './solver/explain/hint.ts';
export type { CellValue, GridExplanation, GridHint, GridStep } from './solver/explain/schema.ts';
export { readGrid } from './solver/formats/read.ts';
export type { GridReading } from './solver/formats/schema.ts';
export type { GridInput, ReadOptions } from './solver/formats/sheet.ts';
export type { Cell } from './solver/grid/grid.ts';
export type { GridKind } from './solver/grid/kinds.ts';
export type { Cage, CellPosition, Conflict, GridPuzzle, GridResult } from './solver/grid/schema.ts';
export { type GridOptions, solveGrid } from './solver/grid/solve.ts';
export { type GenerateGridOptions, generateGrid } from './solver/setting/generate.ts';
export { type GenerateGridsOptions, generateGrids } from './solver/setting/many.ts';
export type { GeneratedGrid } from './solver/setting/schema.ts';
export { type BookOptions, makeBook } from './tasks/book-library.ts';
