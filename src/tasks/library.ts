// The library's functions that need more than the solver: word lists, a PDF or a picture.
import { z } from 'zod';
import type { BudgetOptions } from '../solver/core/budget.ts';
import { check, isObject } from '../solver/core/check.ts';
import { invalidRequest } from '../solver/core/errors.ts';
import { type Input, strings, takes } from '../solver/core/schema.ts';
import {
  type GenerateCryptarithmsOptions,
  generateCryptarithms as generate,
} from '../solver/cryptarithm/setting/generate.ts';
import type { WordsInput } from '../solver/cryptarithm/setting/order.ts';
import { type GeneratedCryptarithms, generateCryptarithmsOptions } from '../solver/cryptarithm/setting/schema.ts';
import { type GridPuzzle, puzzleOptions } from '../solver/schema.ts';
import {
  BOOK_DEFAULTS,
  type BookSection,
  type BookSettings,
  bookFields,
  bookList,
  bookOptions,
} from './book-schema.ts';
import { lexicon } from './lexicon.ts';
import { readPicture } from './picture.ts';

const ORDER = takes(
  { words: z.union([z.string(), strings]).optional(), ...generateCryptarithmsOptions },
  'onPuzzle',
  'onProgress',
);

/** Lists the puzzles that some words make, or makes puzzles to order. Each has exactly one solution. */
export function generateCryptarithms(order?: GenerateCryptarithmsOptions): GeneratedCryptarithms;
export function generateCryptarithms(
  words: WordsInput | undefined,
  order?: GenerateCryptarithmsOptions,
): GeneratedCryptarithms;
export function generateCryptarithms(first?: unknown, order?: GenerateCryptarithmsOptions): GeneratedCryptarithms {
  const given = check(ORDER, isObject(first) ? first : { words: first });
  return generate({ ...given, ...check(ORDER, order ?? {}) } as GenerateCryptarithmsOptions, lexicon);
}

export interface BookOptions extends BookSettings, BudgetOptions {
  /** Told how far the work has come, counted in puzzles. */
  onProgress?: (done: number, total: number) => void;
}

const MAKE_BOOK = takes({ ...bookFields, ...bookOptions }, 'onProgress');

/**
 * Makes a PDF of up to 500 puzzles, each proved to have one solution. A puzzle is a generator's result, the text of a
 * Sudoku, or an object with `text`, `cells` or (for a cryptarithm) `puzzle`, and the options that solving it takes.
 * A list of sections, each `{ title, puzzles }`, may stand for the puzzles.
 * Rejects with a PuzzleError on bad input, or if time runs out.
 */
export async function makeBook(
  puzzles: readonly (object | string)[] | readonly BookSection[],
  options: BookOptions = {},
): Promise<Uint8Array> {
  const request = check(MAKE_BOOK, { ...options, ...bookList(puzzles) });
  const budget = { ...request, timeoutMs: request.timeoutMs ?? BOOK_DEFAULTS.timeoutMs } as BookOptions;
  // Late, since the rest of the library draws nothing.
  const { printBook } = await import('./book-printing.ts');
  const { body } = await printBook(request, { format: 'pdf', budget, emit() {}, onProgress: budget.onProgress });
  return body as Uint8Array;
}

const { diagonals, constraints } = puzzleOptions;
/** The rules that a puzzle may have without showing them in its grid. */
const scanOptions = { diagonals, constraints };
const SCAN_GRID = takes(scanOptions);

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
