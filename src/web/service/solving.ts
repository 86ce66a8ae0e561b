import { distinct, keyOf } from '../game/diagram.ts';
import type { Grade } from '../game/words.ts';
import {
  type PlayerEntries,
  type PuzzleSource,
  SavedCryptarithm,
  type SavedFigure,
  type SavedGrid,
  type SavedPuzzle,
} from '../saved/format.ts';
import type { operations } from './api.generated.ts';
import { answer, api, problemOf, type Schemas, withLongTimeout } from './client.ts';

/** How a puzzle was read, and what a search found. */
export interface SearchResult
  extends Pick<Schemas['GridResult'], 'status' | 'count' | 'reason' | 'warnings' | 'ignoredLines' | 'conflicts'> {
  puzzle: SavedPuzzle;
  solutions: PlayerEntries[];
}

interface SearchLimits {
  limit: number;
  timeoutMs?: number;
}

/** Enough to tell one solution from several, and soon over if the puzzle is hard. */
export const QUICK_SEARCH = { limit: 2, timeoutMs: 1000 };

const byCell = <Item>(rows: Item[][], entryOf: (item: Item) => PlayerEntries[string]): PlayerEntries =>
  Object.fromEntries(
    rows.flatMap((items, y) => items.map((item, x) => [keyOf({ row: y + 1, column: x + 1 }), entryOf(item)])),
  );

export function gridResultOf({ puzzle, drawing, solutions, ...result }: Schemas['GridResult']): SearchResult {
  if (!puzzle) throw new Error('The service did not say how it read the puzzle.');
  return {
    ...result,
    // A puzzle with no constraints is stored as version 1, which the page can draw by itself.
    puzzle: { grid: puzzle, ...(puzzle.constraints && { drawing }) },
    solutions: solutions.filter((each) => typeof each !== 'string').map((rows) => byCell(rows, (value) => ({ value }))),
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

type GridQuery = NonNullable<operations['solveGrid']['parameters']['query']>;

/** For what comes with a search, where its solutions are not wanted. */
const ask = (body: SavedGrid, query: GridQuery, signal: AbortSignal) =>
  answer(api.POST('/grid/solve', { body, params: { query: { countOnly: true, limit: 1, ...query } }, signal }));

export type Survey = Pick<Schemas['GridResult'], 'status' | 'count'> & Grade;
const SURVEY = { countOnly: true, limit: 1000, rate: true, timeoutMs: 2000 };

/** A fuller count than the quick search gives, and the rating if there is one solution. */
export const survey = (source: PuzzleSource, signal: AbortSignal): Promise<Survey> =>
  'grid' in source
    ? ask(source.grid, SURVEY, signal)
    : answer(api.POST('/cryptarithm', { body: source.cryptarithm, params: { query: SURVEY }, signal }));

/** As pencil marks, the values that each cell has in some solution. */
export async function possibleIn(grid: SavedGrid, signal: AbortSignal): Promise<PlayerEntries> {
  const { possible } = await withLongTimeout((timeoutMs) => ask(grid, { possible: true, timeoutMs }, signal));
  if (!possible) throw new Error('Time ran out before each value was tried.');
  return byCell(possible, (marks) => ({ marks }));
}

/** The drawing of a grid's rules, whatever is wrong with its givens or its regions. */
export async function drawingOf({ cells, regions, cages, constraints, diagonals }: SavedGrid, signal: AbortSignal) {
  const labels = regions?.flat() ?? [];
  const areWhole = distinct(labels).every((label) => labels.filter((each) => each === label).length === cells.length);
  const rules = { cages, constraints, diagonals, regions: areWhole ? regions : undefined };
  const blank = cells.map((row) => row.map(() => null));
  return (await ask({ kind: 'sudoku', cells: blank, ...rules }, { drawing: true, timeoutMs: 1 }, signal)).drawing;
}

/** Undefined for a puzzle that SudokuPad cannot hold. */
export async function sudokuPadLink(source: PuzzleSource, signal: AbortSignal): Promise<string | undefined> {
  if (!('grid' in source) || source.grid.kind !== 'sudoku') return undefined;
  const linked = ask(source.grid, { link: true, timeoutMs: 1 }, signal);
  return linked.then(
    ({ link }) => link,
    (error) => void problemOf(error),
  );
}

export const listRules = async (size: number | undefined, signal: AbortSignal) =>
  (await answer(api.GET('/grid/rules', { params: { query: { size } }, signal }))).rules;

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
