import type { Draft } from '../saved/format.ts';
import { problemOf } from './client.ts';
import { type Found, pastedFields, readCryptarithm, readGrid, readSquare } from './reading.ts';

/** One of the puzzles that a text may mean. */
export interface Choice extends Found {
  message: string;
}

/** What the service made of a draft. With `choices` it is a question. */
export interface DraftOutcome extends Found {
  choices?: Choice[];
}

/** A reading of the rows may still leave the kind open, and so be a question itself. */
const MAX_NESTED_QUESTIONS = 2;

const choicesIn = ({ choices, ...found }: DraftOutcome, message = ''): Choice[] =>
  choices?.map((choice) => ({ ...choice, message: `${message} ${choice.message}`.trim() })) ?? [{ ...found, message }];

/** Asks one route. If it has a question, asks it about each reading too, so that each can be drawn. */
async function ask(read: typeof readGrid, draft: Draft, signal: AbortSignal, depth = 0): Promise<DraftOutcome> {
  try {
    return await read(draft, signal);
  } catch (error) {
    const problem = problemOf(error);
    if (!problem.readings || depth === MAX_NESTED_QUESTIONS) return { problem };
    const choices = problem.readings.map(async ({ message, body }) =>
      choicesIn(await ask(read, { ...draft, text: JSON.stringify(body), rules: {} }, signal, depth + 1), message),
    );
    return { problem, choices: (await Promise.all(choices)).flat() };
  }
}

const gridIn = ({ result }: Found) => (result && 'grid' in result.puzzle ? result.puzzle.grid : undefined);
const isBoard = (found: Found) => (gridIn(found)?.kind ?? 'sudoku') !== 'sudoku';
const isEmpty = (found: Found) => gridIn(found)?.cells.flat().some(Boolean) === false;
const skipped = ({ result }: Found) => result?.ignoredLines?.length ?? 0;
const isRead = ({ problem, choices }: DraftOutcome) =>
  choices ? !choices.every((choice) => isBoard(choice) && isEmpty(choice)) : !problem;

const RULED_LINE = /^ *-{3,} *$/m;
/** A sign between two words, a sign before the only word of a line, or the bracket of a division or a root. */
const ARITHMETIC = [
  /[\p{L}\d?□■*)] ?[+=] ?[\p{L}\d?□■*(]/u,
  /^ *([+×]|x ) *[\p{L}\d?*]+ *$/mu,
  /^ *[-*] +\p{L}+ *\n *-{3,} *$/mu,
  /[÷√⟌]|^ *[\p{L}\d?*]+ *\) *[\p{L}\d?*]+ *$/mu,
];
const LIST_OF_ROWS = /\],\s*\[/;

/** `kind=auto` chooses among grids only, so the route for cryptarithms is asked too. */
async function askBoth(draft: Draft, signal: AbortSignal): Promise<DraftOutcome> {
  const [grid, sum] = await Promise.all([ask(readGrid, draft, signal), ask(readCryptarithm, draft, signal)]);
  // SumoCue writes a killer with + and =, so it parses as an equation too.
  const hasCages = gridIn(grid)?.cages !== undefined;
  // The ruled lines of a sum can be taken for the blank rows of a grid, and its own rows skipped as prose.
  const isRemnant = (found: Found) => isBoard(found) || skipped(found) > skipped(sum);
  if (isRead(sum) && RULED_LINE.test(draft.text) && !hasCages && choicesIn(grid).every(isRemnant)) return sum;
  if (isRead(grid) && isRead(sum) && !hasCages) return { choices: [...choicesIn(grid), ...choicesIn(sum)] };
  if (isRead(grid) || isRead(sum)) return isRead(grid) ? grid : sum;
  // Neither can read it, so all that is left to choose is whose error helps more.
  const isPlainlyGrid =
    LIST_OF_ROWS.test(draft.text) ||
    grid.problem?.code === 'invalid_request' ||
    sum.problem?.detail.includes('/grid/solve');
  return ARITHMETIC.some((sign) => sign.test(draft.text)) && !isPlainlyGrid ? sum : grid;
}

export async function outcomeOf(draft: Draft, signal: AbortSignal): Promise<DraftOutcome> {
  if (draft.squareOnly) return ask(readSquare, draft, signal);
  const pasted = pastedFields(draft.text);
  const statesSum = typeof pasted?.puzzle === 'string' || pasted?.operands !== undefined;
  if (draft.kind === 'cryptarithm' || (draft.kind === 'auto' && statesSum)) return ask(readCryptarithm, draft, signal);
  const outcome = await (draft.kind === 'auto' && !pasted ? askBoth(draft, signal) : ask(readGrid, draft, signal));
  const isSquare = outcome.problem?.code === 'value_out_of_range' || outcome.problem?.code === 'invalid_size';
  return isSquare ? { ...outcome, square: (await ask(readSquare, draft, signal)).square } : outcome;
}
