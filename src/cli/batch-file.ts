import { fstatSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type PackedEntries, pack } from '../pool/packed-entries.ts';
import { requireBatchSize, type Splitter } from '../solver/core/batch.ts';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { overlay } from '../solver/core/fields.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { JSON_START } from '../tasks/json.ts';
import type { BatchTask, Request } from '../tasks/task.ts';
import { checkRequest } from '../tasks/task.ts';
import { type Batch, batchOf, NO_DEADLINE, workersOf, writeBatch } from './batch.ts';
import { type Flags, optionsOf } from './flags.ts';
import { isJsonLines, jsonPuzzles } from './json-input.ts';
import { fail } from './run.ts';
import { inviteTyping, joined, linesIn, type Run, runsOf } from './source.ts';
import { terminal } from './terminal.ts';

const MAX_TOP_LINES = 1000;
/** How long a puzzle that is plainly whole waits for more lines. */
const PATIENCE_MS = 150;

type SolvingTask = 'solveGridBatch' | 'solveCryptarithmBatch';

function oneALine(): Splitter {
  let number = 0;
  const add = (lines: string[]) => lines.map((text) => ({ line: ++number, text })).filter(({ text }) => text.trim());
  return { add, pause: () => [], end: () => [] };
}

/** A file has all its lines at hand, so waiting for more is never in vain. */
const mayPause = (file: string) => !(file === '-' ? fstatSync(0) : statSync(file)).isFile();

async function* startingWith<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}

/** The puzzles of some lines, as they are settled. What has come whole is answered before a fault in the source is told. */
async function* split(
  source: AsyncIterator<Run>,
  splitter: Splitter,
  mayPause: boolean,
): AsyncGenerator<PackedEntries> {
  const add = (run: Run) => (!Array.isArray(run) && splitter.addList?.(run)) || splitter.add(linesIn(run));
  let pause: Promise<undefined> | undefined;
  for (let next = source.next(); ; ) {
    let arrived: IteratorResult<Run> | undefined;
    try {
      arrived = await (pause ? Promise.race([next, pause]) : next);
    } catch (error) {
      yield pack(splitter.pause());
      throw error;
    }
    if (arrived?.done) return yield pack(splitter.end());
    const entries = pack(arrived ? add(arrived.value) : splitter.pause());
    if (!arrived || entries.ends.length > 0) pause = undefined;
    if (arrived) {
      if (mayPause) pause ??= sleep(PATIENCE_MS, undefined, { ref: false });
      next = source.next();
      // It may fail while these are being answered, and is then heard of at the next turn.
      next.catch(() => {});
    }
    if (entries.ends.length > 0) yield entries;
  }
}

function partsOf(settled: AsyncIterable<PackedEntries>): Pick<Batch, 'parts' | 'total'> {
  let total = 0;
  async function* parts() {
    let count = 0;
    for await (const entries of settled) {
      count += entries.ends.length;
      yield entries;
    }
    if (count === 0) requireBatchSize(0);
    total = count;
  }
  return { parts: parts(), total: () => total };
}

/** Enough lines to tell text from JSON, and one request from a puzzle on each line. */
async function topOf(source: AsyncIterator<Run>): Promise<string[]> {
  let top: string[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    top = top.concat(linesIn(next.value));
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
  const source = runsOf(file);
  const first = await topOf(source);
  const lines = startingWith<Run>(first, source);
  const hasJsonLines = name === 'solveGridBatch' && isJsonLines(first);
  if (!hasJsonLines && JSON_START.test(first.join('\n'))) {
    return batchOf(name, checkRequest(task, overlay(jsonPuzzles(await joined(lines)), given)));
  }
  const splitter = (!hasJsonLines && task.splitter?.(request, NO_DEADLINE, fail)) || oneALine();
  const options = { ...request, timeoutMs: request.timeoutMs ?? DEFAULT_TIMEOUT_MS };
  return { task: name, options, ...partsOf(split(lines, splitter, mayPause(file))) };
}

/** Solves every puzzle of a file, or of standard input, or of a list. */
export async function solveMany(name: SolvingTask, source: string | string[], flags: Flags): Promise<void> {
  const given = optionsOf(TASKS[name], flags);
  const cores = workersOf(flags);
  const batch =
    typeof source === 'string'
      ? await openBatch(name, source, given)
      : batchOf(name, checkRequest(TASKS[name], { ...given, puzzles: source }));
  terminal.begin();
  await writeBatch(batch, flags, cores, 'could not be read');
}
