import * as z from 'zod/mini';
import type { Draft } from '../saved/format.ts';
import { parse } from '../saved/store.ts';
import { answer, api, asRaw, filled, numberIn, problemOf, type Schemas } from './client.ts';
import { gridResultOf, QUICK_SEARCH, type SearchResult, solveCryptarithm } from './solving.ts';

const JsonObject = z.record(z.string(), z.unknown());

/** The page needs every solution in full, whatever a pasted request asks for. */
const SHAPES_THE_ANSWER = ['limit', 'timeoutMs', 'countOnly', 'compact', 'restate', 'drawing', 'rate'];

/** The puzzle in a text that is JSON: the body of a request, or a generator's answer. */
export function pastedFields(text: string): Record<string, unknown> | undefined {
  const whole = parse(JsonObject, text);
  const fields = JsonObject.safeParse(whole?.puzzle).data ?? whole;
  return fields && Object.fromEntries(Object.entries(fields).filter(([name]) => !SHAPES_THE_ANSWER.includes(name)));
}

/** As a raw body, the text may itself be JSON, with cages or any other rule. */
function bodyOf(text: string) {
  const pasted = pastedFields(text);
  return asRaw(pasted ? JSON.stringify(pasted) : text);
}

/** What one route made of a text. */
export interface Found {
  result?: SearchResult;
  /** The text as a square of numbers, rules aside. */
  square?: Schemas['GridReading'];
  problem?: Schemas['Problem'];
}

export async function readSquare({ text, rules }: Draft, signal: AbortSignal): Promise<Found> {
  const query = { format: rules.format, blank: filled(rules.blank) };
  return { square: await answer(api.POST('/grid', { params: { query }, ...bodyOf(text), signal })) };
}

export async function readCryptarithm({ text, rules }: Draft, signal: AbortSignal): Promise<Found> {
  const fields = {
    leadingZeros: rules.leadingZeros || undefined,
    singleLetterZero: rules.singleLetterZero || undefined,
    caseSensitive: rules.caseSensitive || undefined,
    distinct: rules.sharedDigits ? false : undefined,
    base: numberIn(rules.base),
    blank: filled(rules.blank),
    layout: rules.oneLineWorking ? ('long' as const) : undefined,
    ...(pastedFields(text) ?? { puzzle: text }),
  };
  return { result: await solveCryptarithm(fields, QUICK_SEARCH, signal) };
}

/** The rules that bear on a kind, which are the ones that the page shows for it. */
function gridRulesOf(kind: Draft['kind'], rules: Draft['rules']) {
  const isFor = (...kinds: Draft['kind'][]) => kind === 'auto' || kinds.includes(kind);
  return {
    format: rules.format,
    blank: filled(rules.blank),
    ...(isFor('sudoku') && {
      diagonals: rules.diagonals || undefined,
      boxRows: numberIn(rules.boxRows),
      symbols: filled(rules.symbols),
      regions: filled(rules.regions),
    }),
    ...(isFor('numbrix', 'hidato') && { hole: filled(rules.hole) }),
    ...(isFor('magic') && { values: filled(rules.values), sum: numberIn(rules.sum) }),
  };
}

export async function readGrid(draft: Draft, signal: AbortSignal): Promise<Found> {
  const kind = draft.kind === 'cryptarithm' ? undefined : draft.kind;
  const query = { kind, ...gridRulesOf(draft.kind, draft.rules), ...QUICK_SEARCH, restate: true, drawing: true };
  const result = gridResultOf(
    await answer(api.POST('/grid/solve', { params: { query }, ...bodyOf(draft.text), signal })),
  );
  return { result: await withItsLetters(result, draft, signal) };
}

const FROM_ONE = '123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A Sudoku that was written with letters is shown and played with them, as a book would print it. */
async function withItsLetters(result: SearchResult, draft: Draft, signal: AbortSignal): Promise<SearchResult> {
  if (!('grid' in result.puzzle)) return result;
  const { grid } = result.puzzle;
  const side = grid.cells.length;
  if (grid.kind !== 'sudoku' || grid.symbols || side < 10 || side > FROM_ONE.length) return result;
  if (grid.cells.flat().some((value) => value !== null && value > side)) return result;
  const { square } = await readSquare(draft, signal).catch((error): Found => ({ problem: problemOf(error) }));
  if (!draft.rules.symbols && !/^symbols /m.test(draft.text) && square?.format !== 'chars') return result;
  return { ...result, puzzle: { ...result.puzzle, grid: { ...grid, symbols: FROM_ONE.slice(0, side) } } };
}
