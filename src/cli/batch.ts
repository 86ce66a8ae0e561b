import { usableCores } from '../pool/cpu-quota.ts';
import type { BatchPlan } from '../pool/jobs.ts';
import type { PackedEntries } from '../pool/packed-entries.ts';
import { planBatch } from '../pool/run-job.ts';
import { Slices } from '../pool/slices.ts';
import { DEFAULT_TIMEOUT_MS } from '../solver/core/budget.ts';
import { formatCount, invalidRequest, quote } from '../solver/core/errors.ts';
import { batchEnds } from '../tasks/batch.ts';
import { TASKS, type TaskName } from '../tasks/catalogue.ts';
import { toProblem } from '../tasks/problem.ts';
import type { BatchFormat, BatchTask, Request } from '../tasks/task.ts';
import { type Flags, formatOf } from './flags.ts';
import { inFlags, withNotesInFlags } from './messages.ts';
import { fail, report } from './run.ts';
import { terminal } from './terminal.ts';
import { CommandWorkers } from './workers.ts';

const MAX_WORKERS = 256;
const TICK_MS = 50;
const decoder = new TextDecoder();

/** A batch whose entries may still be on their way. */
export interface Batch extends Omit<BatchPlan, 'entries'> {
  task: TaskName;
  parts: Iterator<PackedEntries> | AsyncIterator<PackedEntries>;
  /** How many entries there are in all, or 0 until that is known. */
  total(): number;
}

export const NO_DEADLINE = { timeoutMs: Infinity, shouldStop: terminal.tick };

/** The batch that a whole request stands for. */
export function batchOf(task: TaskName, request: Request): Batch {
  const timeoutMs = request.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const { entries, options } = planBatch(TASKS[task] as BatchTask, request, timeoutMs, NO_DEADLINE);
  return { task, options, parts: [entries].values(), total: () => entries.ends.length };
}

export function workersOf({ workers }: Flags): number {
  if (workers === undefined) return usableCores();
  if (/^[1-9]\d*$/.test(`${workers}`) && Number(workers) <= MAX_WORKERS) return Number(workers);
  throw invalidRequest(`--workers must be from 1 to ${MAX_WORKERS}, not ${quote(`${workers}`)}.`);
}

/** Answers a batch on all cores, and shows its progress. */
export async function* answersOf({ task, options, parts, total }: Batch, format: BatchFormat, cores: number) {
  const workers = new CommandWorkers(cores);
  const slices = new Slices({ task, format, options, isStreamed: true, deadline: Infinity }, workers);
  let done = 0;
  const ticker = setInterval(() => {
    terminal.setProgress(done, total());
    terminal.tick();
  }, TICK_MS);
  try {
    terminal.setProgress(done, total());
    for await (const { body, isPlain, ends, notes, failures } of slices.answer(parts)) {
      done += ends.length;
      terminal.setProgress(done, total());
      yield { body, isPlain, done, failures };
      if (isPlain) workers.reuse(body);
      for (const note of notes) terminal.warn(`cryptogrid: ${inFlags(note)}`);
    }
  } finally {
    clearInterval(ticker);
    await workers.close();
  }
}

/** Writes a batch's answer as it comes. Once that has begun, a fault in the input ends it in good order. */
export async function writeBatch(batch: Batch, flags: Flags, cores: number, failing: string): Promise<void> {
  const format = flags.tsv ? 'tsv' : formatOf(flags);
  const [opening, closing] = batchEnds(format);
  let hasBegun = false;
  let done = 0;
  let failures = 0;
  try {
    for await (const answers of answersOf(batch, format, cores)) {
      terminal.write(hasBegun ? '' : opening);
      const { body, isPlain } = answers;
      terminal.write(
        isPlain ? body : format === 'text' ? withNotesInFlags(decoder.decode(body)) : decoder.decode(body),
      );
      hasBegun = true;
      done = answers.done;
      failures += answers.failures;
    }
    terminal.write(hasBegun ? closing : opening + closing);
    const where = format === 'tsv' ? '' : ' The output says why.';
    if (failures > 0) fail(`${formatCount(failures)} of ${formatCount(done)} puzzles ${failing}.${where}`);
  } catch (error) {
    if (!hasBegun) throw error;
    terminal.write(closing);
    report(toProblem(error), {});
  }
}
