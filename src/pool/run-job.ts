import type { BatchEntry } from '../solver/core/batch.ts';
import { OUT_OF_TIME } from '../solver/core/budget.ts';
import { formatCount, PuzzleError } from '../solver/core/errors.ts';
import { solveEntry } from '../tasks/batch.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { decodeMessage } from '../tasks/decode.ts';
import { overloaded, Refusal, toProblem } from '../tasks/problem.ts';
import { type BatchTask, isBatch, type Request } from '../tasks/task.ts';
import { validate } from '../tasks/validate.ts';
import {
  clock,
  GIVE_UP,
  type Host,
  type Outcome,
  type PackedEntries,
  type RequestJob,
  type SliceJob,
  type SliceOutcome,
} from './jobs.ts';

/** Decodes, validates, runs and renders, on whichever thread calls it. A batch is only split. */
export async function runRequest(job: RequestJob, host: Host): Promise<Outcome<RequestJob>> {
  const task = TASKS[job.task];
  let deadline = Infinity;
  let wasStopped = false;
  const shouldStop = () => {
    wasStopped = job.expired || host.shouldStop();
    return wasStopped;
  };
  try {
    const request = validate(task, await decodeMessage(task, job.message));
    const timeoutMs = timeoutOf(request, job);
    if ('seed' in task.options) request.seed ??= job.seed;
    deadline = job.receivedAt + (isBatch(task) ? job.timeouts.batchMs : timeoutMs);
    const budget = { timeoutMs: Math.max(0, deadline - clock()), shouldStop };
    if (isBatch(task)) {
      const options = Object.fromEntries(Object.entries(request).filter(([name]) => name in task.options));
      return { kind: 'plan', plan: { entries: pack(task.split(request, budget)), options: { ...options, timeoutMs } } };
    }
    const emit = (line: string) => host.write(line, deadline);
    const { body, timedOut } = task.run(request, { format: job.format, budget, emit });
    return { kind: 'answer', body: host.unsent() + body, timedOut };
  } catch (error) {
    if (error === GIVE_UP) return { kind: 'unfinished', deadline };
    // A text that was cut short by the queue or by a shutdown is not at fault, and another instance may read it.
    const isUnread =
      error === OUT_OF_TIME || (wasStopped && error instanceof PuzzleError && error.code === 'too_large');
    const fault = isUnread ? overloaded('Time ran out before the request was read.') : error;
    return { kind: 'problem', problem: toProblem(fault) };
  }
}

function timeoutOf({ timeoutMs }: Request, { timeouts }: RequestJob): number {
  if (timeoutMs === undefined || timeoutMs <= timeouts.maxMs) return timeoutMs ?? timeouts.defaultMs;
  throw new Refusal(
    'invalid_request',
    `timeoutMs is at most ${formatCount(timeouts.maxMs)} on this service. Lower it.`,
  );
}

function pack(entries: BatchEntry[]): PackedEntries {
  let end = 0;
  const ends = Int32Array.from(entries, ({ text }) => {
    end += text.length;
    return end;
  });
  return {
    text: entries.map(({ text }) => text).join(''),
    ends,
    lines: Int32Array.from(entries, ({ line }) => line ?? 0),
  };
}

export function sliceOf({ text, ends, lines }: PackedEntries, from: number, to: number): PackedEntries {
  const start = from === 0 ? 0 : ends[from - 1];
  return {
    text: text.slice(start, ends[to - 1]),
    ends: ends.subarray(from, to).map((end) => end - start),
    lines: lines.slice(from, to),
  };
}

export function runSlice(job: SliceJob, host: Host): Outcome<SliceJob> {
  const { entries, options, format } = job;
  const outcome: SliceOutcome = { kind: 'slice', body: '', ends: [], sizes: [], elapsedMs: 0, timeouts: 0 };
  const start = clock();
  const shouldStop = () => {
    // In a stream, finished entries do not wait behind a slow one. It starts again in a slice of its own.
    if (format === 'ndjson' && outcome.ends.length > 0 && clock() - start > 2 * job.turnMs) throw GIVE_UP;
    return job.expired || host.shouldStop();
  };
  try {
    for (let index = 0, now = start, bytes = 0; index < entries.ends.length && now - start < job.turnMs; index++) {
      const entry = {
        index: job.firstIndex + index,
        line: entries.lines[index] || undefined,
        text: entries.text.slice(index === 0 ? 0 : entries.ends[index - 1], entries.ends[index]),
      };
      const budget = { timeoutMs: Math.max(0, Math.min(options.timeoutMs, job.deadline - now)), shouldStop };
      const { text, size, timedOut } = solveEntry(TASKS[job.task] as BatchTask, entry, options, format, budget);
      bytes += Buffer.byteLength(text);
      outcome.body += text;
      outcome.ends.push(bytes);
      outcome.sizes.push(size);
      outcome.timeouts += +timedOut;
      now = clock();
      outcome.elapsedMs = now - start;
    }
  } catch (error) {
    if (error !== GIVE_UP) throw error;
  }
  return outcome.ends.length > 0 ? outcome : { kind: 'unfinished', deadline: job.deadline };
}
