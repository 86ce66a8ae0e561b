export {
  AmbiguousPuzzleError,
  PuzzleError,
  type PuzzleErrorCode,
  type Reading,
  UnclearPictureError,
} from './solver/core/errors.ts';
export type { SearchStatus, Warning } from './solver/core/schema.ts';
export type { ExplainCryptarithmOptions } from './solver/cryptarithm/explain.ts';
export type { HintCryptarithmOptions } from './solver/cryptarithm/hint.ts';
export type {
  CryptarithmResult,
  Mapping,
} from './solver/cryptarithm/schema.ts';
export type { GenerateCryptarithmsOptions } from './solver/cryptarithm/setting/generate.ts';
export type { GeneratedCryptarithm, GeneratedCryptarithms } from './solver/cryptarithm/setting/schema.ts';
export type { CryptarithmOptions } from './solver/cryptarithm/solve.ts';
export type {
  CryptarithmExplanation,
  CryptarithmHint,
  CryptarithmStep,
} from './solver/cryptarithm/techniques/schema.ts';
export type { CellValue, GridExplanation, GridHint, GridStep } from './solver/explain/schema.ts';
export type { ExplainGridOptions } from './solver/explain-grid.ts';
export type { GenerateGridOptions } from './solver/generate/generate.ts';
export type { GenerateGridsOptions } from './solver/generate/many.ts';
export type { GeneratedGrid } from './solver/generate/schema.ts';
export type { HintGridOptions } from './solver/hint-grid.ts';
export type { GridKind } from './solver/kinds.ts';
export * from './solver/library.ts';
export type { Cell } from './solver/model/cells.ts';
export type { Cage, CellPosition, Conflict } from './solver/model/schema.ts';
export type { GridInput } from './solver/model/sheet.ts';
export type { GridReading, ReadOptions } from './solver/read/schema.ts';
export type { GridPuzzle, GridResult } from './solver/schema.ts';
export type { GridOptions } from './solver/solve-grid.ts';
export type { BookSection } from './tasks/book-schema.ts';
export { type BookOptions, generateCryptarithms, makeBook, type ScanOptions, scanGrid } from './tasks/library.ts';
