import { keyOf } from '../game/diagram.ts';
import {
  type Draft,
  type PlayerEntries,
  type PuzzleSource,
  SavedCryptarithm,
  type SavedGrid,
  type SavedPuzzle,
} from '../saved/format.ts';
import { answer, api, asPlainText, type Schemas } from './client.ts';
import { pastedFields } from './pasted.ts';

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

const gridEntries = (rows: number[][]): PlayerEntries =>
  Object.fromEntries(
    rows.flatMap((values, y) => values.map((value, x) => [keyOf({ row: y + 1, column: x + 1 }), { value }])),
  );

function gridReading({ puzzle, solutions, ...result }: Schemas['GridResult']): SearchResult {
  if (!puzzle) throw new Error('The service did not say how it read the puzzle.');
  return {
    ...result,
    puzzle: { grid: puzzle },
    solutions: solutions.filter((each) => typeof each !== 'string').map(gridEntries),
  };
}

/** The fields may have been pasted, so the service checks them before any is kept. */
async function solveCryptarithm(
  fields: Partial<SavedCryptarithm> & { operands?: string[]; result?: string },
  search: SearchLimits,
  signal: AbortSignal,
): Promise<SearchResult> {
  const body = { ...fields, ...search, restate: true };
  const { figure, solutions, ...result } = await answer(api.POST('/cryptarithm', { body, signal }));
  if (!figure) throw new Error('The service did not say how it read the puzzle.');
  const cryptarithm = SavedCryptarithm.parse({ puzzle: `${fields.operands?.join('+')}=${fields.result}`, ...fields });
  const toEntries = (digits: Schemas['Mapping']) =>
    Object.fromEntries(Object.entries(digits).map(([letter, value]) => [letter, { value }]));
  return { ...result, puzzle: { cryptarithm, figure }, solutions: solutions.map(toEntries) };
}

export async function solve(source: PuzzleSource, search: SearchLimits, signal: AbortSignal): Promise<SearchResult> {
  if (!('grid' in source)) return solveCryptarithm(source.cryptarithm, search, signal);
  const body = { ...source.grid, ...search, restate: true };
  const { puzzle, ...result } = await answer(api.POST('/grid/solve', { body, signal }));
  // The service leaves out symbols that run from 1, since they change no rule.
  return gridReading({ ...result, puzzle: puzzle && { symbols: source.grid.symbols, ...puzzle } });
}

const filled = (text?: string) => text?.trim() || undefined;
const numberIn = (text?: string) => (filled(text) ? Number(text) : undefined);

function cryptarithmRulesOf(rules: Draft['rules']): Partial<SavedCryptarithm> {
  return {
    leadingZeros: rules.leadingZeros || undefined,
    singleLetterZero: rules.singleLetterZero || undefined,
    caseSensitive: rules.caseSensitive || undefined,
    distinct: rules.sharedDigits ? false : undefined,
    base: numberIn(rules.base),
    blank: filled(rules.blank),
    layout: rules.oneLineWorking ? 'long' : undefined,
  };
}

function gridRulesOf(
  kind: SavedGrid['kind'],
  { diagonals, boxRows, symbols, regions, hole, values, sum }: Draft['rules'],
) {
  if (kind === 'magic') return { values: filled(values), sum: numberIn(sum) };
  if (kind !== 'sudoku') return { hole: filled(hole) };
  return { diagonals, boxRows: numberIn(boxRows), symbols: filled(symbols), regions: filled(regions) };
}

/** Reads a draft as one kind, with those of its rules that bear on that kind. */
export async function readAs(
  kind: Exclude<Draft['kind'], 'auto'>,
  draft: Draft,
  search: SearchLimits,
  signal: AbortSignal,
): Promise<SearchResult> {
  const { text, rules } = draft;
  const pasted = pastedFields(text);
  if (kind === 'cryptarithm') {
    return solveCryptarithm({ ...cryptarithmRulesOf(rules), ...(pasted ?? { puzzle: text }) }, search, signal);
  }
  const query = {
    kind,
    format: rules.format,
    blank: filled(rules.blank),
    ...gridRulesOf(kind, rules),
    ...search,
    restate: true,
  };
  // As a raw body, the text may itself be JSON, with cages or any other rule.
  const request = api.POST('/grid/solve', {
    params: { query },
    ...asPlainText(pasted ? JSON.stringify(pasted) : text),
    signal,
  });
  return gridReading(await answer(request));
}
