import { usableCores } from '../pool/cpu-quota.ts';
import type { BatchPlan } from '../pool/jobs.ts';
import type { PackedEntries } from '../pool/packed-entries.ts';
import { planBatch } from '../pool/run-job.ts';
import { Slices } from '../pool/slices.ts';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { formatCount, quote } from '../solver/core/errors.ts';
import { batchEnds, describeProblem } from '../tasks/batch.ts';
import { TASKS, type TaskName } from '../tasks/catalogue.ts';
import { Refusal, toProblem } from '../tasks/problem.ts';
import type { BatchFormat, BatchTask, Request } from '../tasks/task.ts';
import { type Flags, formatOf } from './flags.ts';
import { fail } from './run.ts';
import { terminal } from './terminal.ts';
import { CommandWorkers } from './workers.ts';

const MAX_WORKERS = 256;
const TICK_MS = 50;

/** A batch whose entries may still be on their way. */
export interface Batch extends Omit<BatchPlan, 'entries'> {
  task: TaskName;
  parts: AsyncIterable<Part> | Iterable<Part>;
}

interface Part {
  entries: PackedEntries;
  isLast: boolean;
}

export const NO_DEADLINE = { timeoutMs: Infinity, shouldStop: terminal.tick };

/** The batch that a whole request stands for. */
export function batchOf(task: TaskName, request: Request): Batch {
  const timeoutMs = request.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const { entries, options } = planBatch(TASKS[task] as BatchTask, request, timeoutMs, NO_DEADLINE);
  return { task, options, parts: [{ entries, isLast: true }] };
}

export function workersOf({ workers }: Flags): number {
  if (workers === undefined) return usableCores();
  if (/^[1-9]\d*$/.test(`${workers}`) && Number(workers) <= MAX_WORKERS) return Number(workers);
  throw new Refusal('invalid_request', `--workers must be from 1 to ${MAX_WORKERS}, not ${quote(`${workers}`)}.`);
}

/** Answers a batch on all cores, in order, with at most two parts in hand at once. */
export async function solveBatch(batch: Batch, format: BatchFormat, cores: number, take: (text: string) => void) {
  const { task, options, parts } = batch;
  const workers = new CommandWorkers(cores);
  const slices = new Slices({ task, format, options, isStreamed: true, deadline: Infinity }, workers);
  const tally = { done: 0, failures: 0 };
  let added = 0;
  let total = 0;
  const answerUpTo = async (count: number) => {
    while (tally.done < count) {
      const { body, ends, notes, failures } = await slices.next();
      take(typeof body === 'string' ? body : new TextDecoder().decode(body));
      for (const note of notes) terminal.warn(`cryptogrid: ${note}`);
      tally.done += ends.length;
      tally.failures += failures;
      terminal.setProgress(tally.done, total);
    }
    terminal.flush();
  };

  const ticker = setInterval(terminal.tick, TICK_MS);
  let answering = Promise.resolve();
  try {
    for await (const { entries, isLast } of parts) {
      added += entries.ends.length;
      if (isLast) total = added;
      terminal.setProgress(tally.done, total);
      slices.add(entries);
      await answering;
      answering = answerUpTo(added);
      // It may fail while the next part is awaited, and is then heard of after that.
      answering.catch(() => {});
    }
  } finally {
    await answering.finally(() => {
      clearInterval(ticker);
      slices.stop();
      return workers.close();
    });
  }
  return tally;
}

/** Writes a batch's answer as it comes. Once that has begun, a fault in the input ends it in good order. */
export async function writeBatch(batch: Batch, flags: Flags, cores: number, failing: string): Promise<void> {
  const format = flags.tsv ? 'tsv' : formatOf(flags);
  const [opening, closing] = batchEnds(format);
  let hasBegun = false;
  try {
    const { done, failures } = await solveBatch(batch, format, cores, (text) => {
      terminal.write(hasBegun ? text : opening + text);
      hasBegun = true;
    });
    terminal.write(hasBegun ? closing : opening + closing);
    const where = format === 'tsv' ? '' : ' The output says why.';
    if (failures > 0) fail(`${formatCount(failures)} of ${formatCount(done)} puzzles ${failing}.${where}`);
  } catch (error) {
    if (!hasBegun) throw error;
    terminal.write(closing);
    fail(describeProblem(toProblem(error)));
  }
}
