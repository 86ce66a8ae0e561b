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
export type { CellValue, GridExplanation, GridHint, GridStep } from './solver/explain/schema.ts';
export { type ExplainGridOptions, explainGrid } from './solver/explain-grid.ts';
export { type GenerateGridOptions, generateGrid } from './solver/generate/generate.ts';
export { type GenerateGridsOptions, generateGrids } from './solver/generate/many.ts';
export type { GeneratedGrid } from './solver/generate/schema.ts';
export { type HintGridOptions, hintGrid } from './solver/hint-grid.ts';
export type { GridKind } from './solver/kinds.ts';
export type { Cell } from './solver/model/cells.ts';
export type { Cage, CellPosition, Conflict } from './solver/model/schema.ts';
export type { GridInput } from './solver/model/sheet.ts';
export { readGrid } from './solver/read/read.ts';
export type { GridReading, ReadOptions } from './solver/read/schema.ts';
export type { GridPuzzle, GridResult } from './solver/schema.ts';
export { type GridOptions, solveGrid } from './solver/solve-grid.ts';
export { type BookOptions, makeBook } from './tasks/book-library.ts';
