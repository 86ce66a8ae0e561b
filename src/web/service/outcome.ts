import { distinct } from '../game/diagram.ts';
import type { Draft } from '../saved/format.ts';
import { answer, api, type Schemas, ServiceError } from './client.ts';
import { pastedFields, statesCryptarithm } from './pasted.ts';
import { readAs, type SearchResult } from './solving.ts';

/** Enough to tell one solution from several, and soon over if the puzzle is hard. */
export const QUICK_SEARCH = { limit: 2, timeoutMs: 1000 };

/** It decides only which kind is tried first, and so whose error is shown. The service does the reading. */
const ARITHMETIC =
  /[\p{L}\d?□■*)] *[+=] *[\p{L}\d?□■*(]|[×÷√⟌]|^ *[+x] *[\p{L}\d?*]+ *$|[\p{L}\d?*] *\) *[\p{L}\d?*]/mu;
const JSON_START = /^\s*\{\s*"/;
const LIST_OF_ROWS = /\],\s*\[/;

const OTHER_GRIDS = ['numbrix', 'hidato', 'magic'] as const;

/** A Sudoku with a slip in it can be read as a path too, but its numbers repeat, and are mostly no more than its side. */
function isSudokuAstray({ puzzle }: SearchResult): boolean {
  if (!('grid' in puzzle)) return false;
  const { cells } = puzzle.grid;
  const givens = cells.flat().filter((value) => value !== null);
  const repeats = givens.length - distinct(givens).length;
  return repeats > 2 || (repeats > 0 && 2 * givens.filter((value) => value <= cells.length).length > givens.length);
}

/** Text that states cages or regions is a Sudoku, however much it looks like arithmetic. */
const isSurelySudoku = ({ puzzle, count }: SearchResult) =>
  count === 1 || ('grid' in puzzle && (puzzle.grid.cages ?? puzzle.grid.regions) !== undefined);

/** One solution is the best sign of the right kind, then several, then the fewest broken rules. */
function merit({ count, status, conflicts = [] }: SearchResult): number {
  if (count > 0) return count === 1 ? 3 : 2;
  return status === 'timeout' ? 1 : -conflicts.length;
}

/** Reads a draft as its kind, or else as the kind that suits it best. */
async function read(draft: Draft, signal: AbortSignal): Promise<SearchResult> {
  if (draft.kind !== 'auto') return readAs(draft.kind, draft, QUICK_SEARCH, signal);
  const pasted = pastedFields(draft.text);
  if (pasted && statesCryptarithm(pasted)) return readAs('cryptarithm', draft, QUICK_SEARCH, signal);
  // The service prefers a kind in the body to this one, and says what is wrong with broken JSON.
  if (pasted ? pasted.kind : JSON_START.test(draft.text)) return readAs('sudoku', draft, QUICK_SEARCH, signal);
  const refusals: ServiceError[] = [];
  const attempt = (kind: Exclude<Draft['kind'], 'auto'>, rules = draft.rules) =>
    readAs(kind, { ...draft, rules }, QUICK_SEARCH, signal).catch((error: unknown) => {
      if (!(error instanceof ServiceError && error.problem)) throw error;
      refusals.push(error);
      return undefined;
    });

  let best: SearchResult | undefined;
  if (ARITHMETIC.test(draft.text) && !LIST_OF_ROWS.test(draft.text)) {
    const sum = await attempt('cryptarithm');
    if (sum?.count) return sum;
    const sudoku = await attempt('sudoku');
    if (sum) return sudoku && isSurelySudoku(sudoku) ? sudoku : sum;
    best = sudoku;
  } else best = (await attempt('sudoku')) ?? (await attempt('cryptarithm'));
  if (best && merit(best) > 0) return best;

  // What reads as either of those gives way only to a kind that has exactly one solution.
  const isTaken = best !== undefined;
  for (const kind of OTHER_GRIDS) {
    const reading = await attempt(kind);
    if (!reading || isSudokuAstray(reading)) continue;
    if (reading.count === 1) return reading;
    if (!best || (!isTaken && merit(reading) > merit(best))) best = reading;
  }
  if (best) return best;
  const anyIntegers = await attempt('magic', { ...draft.rules, values: draft.rules.values || 'any' });
  if (anyIntegers?.count && !isSudokuAstray(anyIntegers)) return anyIntegers;
  throw refusals[0];
}

const LARGEST_DRAWN = 36;

/** What the service made of a draft. */
export interface DraftOutcome {
  draft: Draft;
  reading?: SearchResult;
  problem?: Schemas['Problem'];
  /** Beside a problem: the square that the text is, rules aside. */
  bare?: Schemas['GridReading'];
}

async function readBare({ text, rules: { format, blank } }: Draft, signal: AbortSignal) {
  const bare = await answer(api.POST('/grid', { body: { text, format, blank }, signal })).catch(() => undefined);
  return bare && bare.size <= LARGEST_DRAWN ? bare : undefined;
}

const FROM_ONE = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A Sudoku that was written with letters is shown and played with them, as a book would print it. */
async function withItsLetters(reading: SearchResult, draft: Draft, signal: AbortSignal): Promise<SearchResult> {
  if (!('grid' in reading.puzzle)) return reading;
  const { grid } = reading.puzzle;
  const side = grid.cells.length;
  if (grid.kind !== 'sudoku' || grid.symbols || side < 10 || side > FROM_ONE.length) return reading;
  const isFromOne = grid.cells.flat().every((value) => value === null || value <= side);
  if (!isFromOne || (!draft.rules.symbols && (await readBare(draft, signal))?.format !== 'chars')) return reading;
  return { ...reading, puzzle: { grid: { ...grid, symbols: FROM_ONE.slice(0, side) } } };
}

export async function outcomeOf(draft: Draft, signal: AbortSignal): Promise<DraftOutcome> {
  try {
    return { draft, reading: await withItsLetters(await read(draft, signal), draft, signal) };
  } catch (error) {
    if (!(error instanceof ServiceError && error.problem)) throw error;
    const { problem } = error;
    const isSquare = problem.code === 'value_out_of_range' || problem.code === 'invalid_size';
    return { draft, problem, bare: isSquare ? await readBare(draft, signal) : undefined };
  }
}
