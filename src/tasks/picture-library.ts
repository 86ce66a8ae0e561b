import { z } from 'zod';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { check } from '../solver/core/check.ts';
import { invalidRequest } from '../solver/core/errors.ts';
import { budgetOptions, type Input } from '../solver/core/schema.ts';
import { type GridPuzzle, puzzleOptions } from '../solver/schema.ts';
import { readPicture } from './picture.ts';

const { diagonals, constraints } = puzzleOptions;
/** The rules that a puzzle may have without showing them in its grid. */
const scanOptions = { diagonals, constraints };
const SCAN_GRID = z.strictObject({ ...scanOptions, ...budgetOptions });

export interface ScanOptions extends Input<typeof scanOptions>, BudgetOptions {}

/**
 * Reads a printed 9x9 Sudoku from the bytes of a JPEG, PNG or WebP, as a grid that the other functions take. Rejects
 * with an UnclearPictureError unless every cell is sure and there is exactly one solution.
 */
export async function scanGrid(picture: Uint8Array | ArrayBuffer, options: ScanOptions = {}): Promise<GridPuzzle> {
  const request = check(SCAN_GRID, options ?? {}) as ScanOptions;
  const bytes = picture instanceof ArrayBuffer ? new Uint8Array(picture) : picture;
  if (!(bytes instanceof Uint8Array)) throw invalidRequest("picture must be a file's bytes, such as readFile gives.");
  return readPicture(bytes, request, request);
}
