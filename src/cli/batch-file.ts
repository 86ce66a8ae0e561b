import { fstatSync, statSync } from 'node:fs';
import { pack } from '../pool/packed-entries.ts';
import { type BatchEntry, requireBatchSize } from '../solver/core/batch.ts';
import { Budget, DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { PuzzleError } from '../solver/core/errors.ts';
import { overlay } from '../solver/core/fields.ts';
import { type PuzzleOptions, readPuzzle } from '../solver/puzzle.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { JSON_START } from '../tasks/json.ts';
import type { BatchTask, Request } from '../tasks/task.ts';
import { checkRequest } from '../tasks/task.ts';
import { type Batch, batchOf, NO_DEADLINE, workersOf, writeBatch } from './batch.ts';
import { type Flags, optionsOf } from './flags.ts';
import { isJsonLines, jsonPuzzles } from './json-input.ts';
import { fail, reporting } from './run.ts';
import { inviteTyping, joined, linesOf } from './source.ts';
import { terminal } from './terminal.ts';
import { type Cutter, windowsOf } from './windows.ts';

const MAX_TOP_LINES = 1000;
/** No row of a larger grid reads as a grid of this side. */
const MIN_WHOLE_SIDE = 9;
/** But a row of pencil marks does. */
const PENCIL_ROW = /^(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){9}$/;

function isWholeGrid(text: string, options: Request): boolean {
  if (options.layout === 'lines') return true;
  try {
    return (
      readPuzzle(text, options as PuzzleOptions, new Budget()).sheet.rows >= MIN_WHOLE_SIDE && !PENCIL_ROW.test(text)
    );
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

const IS_WHOLE = {
  solveGridBatch: isWholeGrid,
  solveCryptarithmBatch: (text: string) => /^[^=:\n]+=[^=\n]+$/.test(text),
};

type SolvingTask = keyof typeof IS_WHOLE;

const oneALine = (text: string): BatchEntry[] =>
  text.split('\n').flatMap((line, index) => (line.trim() === '' ? [] : [{ line: index + 1, text: line }]));

/** A file has all its lines at hand, so waiting for more is never in vain. */
const mayPause = (file: string) => !(file === '-' ? fstatSync(0) : statSync(file)).isFile();

async function* startingWith<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}

function partsOf(lines: AsyncIterator<string[]>, cutter: Cutter, file: string): Pick<Batch, 'parts' | 'total'> {
  let total = 0;
  async function* parts() {
    let count = 0;
    for await (const { entries, isLast } of windowsOf(lines, cutter, mayPause(file))) {
      count += entries.length;
      if (isLast && count === 0) requireBatchSize(0);
      if (isLast) total = count;
      yield pack(entries);
    }
  }
  return { parts: parts(), total: () => total };
}

/** Enough lines to tell text from JSON, and one request from a puzzle on each line. */
async function topOf(source: AsyncIterator<string[]>): Promise<string[]> {
  let top: string[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    top = top.concat(next.value);
    const [first, second] = top.filter((line) => line.trim() !== '');
    const isClear = second !== undefined || (first && (!first.trimStart().startsWith('{') || isJsonLines([first])));
    if (isClear || top.length > MAX_TOP_LINES) break;
  }
  return top;
}

async function openBatch(name: SolvingTask, file: string, given: Request): Promise<Batch> {
  const task = TASKS[name] as BatchTask;
  const request = checkRequest(task, given);
  inviteTyping(file);
  const source = linesOf(file);
  const first = await topOf(source);
  const lines = startingWith<string[]>(first, source);
  const hasJsonLines = name === 'solveGridBatch' && isJsonLines(first);
  if (!hasJsonLines && JSON_START.test(first.join('\n'))) {
    return batchOf(name, checkRequest(task, overlay(jsonPuzzles(await joined(lines)), given)));
  }
  const cutter: Cutter = {
    split: hasJsonLines ? oneALine : (text) => task.split({ ...request, text }, NO_DEADLINE),
    isWhole: (text) => hasJsonLines || IS_WHOLE[name](text, request),
    warn: fail,
  };
  const options = { ...request, timeoutMs: request.timeoutMs ?? DEFAULT_TIMEOUT_MS };
  return { task: name, options, ...partsOf(lines, cutter, file) };
}

/** Solves every puzzle of a file, or of standard input, or of a list. */
export function solveMany(name: SolvingTask, source: string | string[], flags: Flags): Promise<void> {
  return reporting(flags, async () => {
    const given = optionsOf(TASKS[name], flags);
    const cores = workersOf(flags);
    const batch =
      typeof source === 'string'
        ? await openBatch(name, source, given)
        : batchOf(name, checkRequest(TASKS[name], { ...given, puzzles: source }));
    terminal.begin();
    await writeBatch(batch, flags, cores, 'could not be read');
  });
}
