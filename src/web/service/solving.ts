import { keyOf } from '../game/diagram.ts';
import {
  type PlayerEntries,
  type PuzzleSource,
  SavedCryptarithm,
  type SavedFigure,
  type SavedPuzzle,
} from '../saved/format.ts';
import { answer, api, problemOf, type Schemas } from './client.ts';

/** How a puzzle was read, and what a search found. */
export interface SearchResult
  extends Pick<Schemas['GridResult'], 'status' | 'count' | 'reason' | 'warnings' | 'ignoredLines' | 'conflicts'> {
  puzzle: SavedPuzzle;
  solutions: PlayerEntries[];
}

export interface SearchLimits {
  limit: number;
  timeoutMs?: number;
}

/** Enough to tell one solution from several, and soon over if the puzzle is hard. */
export const QUICK_SEARCH = { limit: 2, timeoutMs: 1000 };

const gridEntries = (rows: number[][]): PlayerEntries =>
  Object.fromEntries(
    rows.flatMap((values, y) => values.map((value, x) => [keyOf({ row: y + 1, column: x + 1 }), { value }])),
  );

export function gridResultOf({ puzzle, drawing, solutions, ...result }: Schemas['GridResult']): SearchResult {
  if (!puzzle) throw new Error('The service did not say how it read the puzzle.');
  return {
    ...result,
    // A puzzle with no constraints is stored as version 1, which the page can draw by itself.
    puzzle: { grid: puzzle, ...(puzzle.constraints && { drawing }) },
    solutions: solutions.filter((each) => typeof each !== 'string').map(gridEntries),
  };
}

/** The fields may have been pasted, so the service checks them before any is kept. */
export async function solveCryptarithm(
  fields: Partial<SavedCryptarithm> & { operands?: string[]; result?: string },
  search: SearchLimits,
  signal: AbortSignal,
): Promise<SearchResult> {
  const body = { ...fields, ...search, restate: true };
  const { figure, rules, solutions, ...result } = await answer(api.POST('/cryptarithm', { body, signal }));
  if (!figure) throw new Error('The service did not say how it read the puzzle.');
  const cryptarithm = SavedCryptarithm.parse({
    puzzle: `${fields.operands?.join('+')}=${fields.result}`,
    ...fields,
    ...rules,
  });
  const toEntries = (digits: Schemas['Mapping']) =>
    Object.fromEntries(Object.entries(digits).map(([letter, value]) => [letter, { value }]));
  return { ...result, puzzle: { cryptarithm, figure }, solutions: solutions.map(toEntries) };
}

export async function solve(source: PuzzleSource, search: SearchLimits, signal: AbortSignal): Promise<SearchResult> {
  if (!('grid' in source)) return solveCryptarithm(source.cryptarithm, search, signal);
  const body = { ...source.grid, ...search, restate: true, drawing: true };
  const { puzzle, ...result } = await answer(api.POST('/grid/solve', { body, signal }));
  // The service leaves out symbols that run from 1, since they change no rule.
  return gridResultOf({ ...result, puzzle: puzzle && { symbols: source.grid.symbols, ...puzzle } });
}

/** A stored text may fit several puzzles. The one that is being played is the one that is drawn like its figure. */
export async function asDrawn(
  { cryptarithm, figure }: { cryptarithm: SavedCryptarithm; figure: SavedFigure },
  signal: AbortSignal,
): Promise<SavedCryptarithm> {
  const read = (fields: Partial<SavedCryptarithm>) => solveCryptarithm(fields, QUICK_SEARCH, signal);
  const drawing = ({ cells }: SavedFigure) => cells.map((cell) => [keyOf(cell), cell.letter, cell.text]).join();
  const problem = await read(cryptarithm).then(() => undefined, problemOf);
  for (const { body } of problem?.readings ?? []) {
    const { puzzle } = await read(body);
    if ('figure' in puzzle && drawing(puzzle.figure) === drawing(figure)) return puzzle.cryptarithm;
  }
  return cryptarithm;
}
