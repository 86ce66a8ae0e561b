import type { BatchEntry } from '../solver/core/batch.ts';
import { formatCount } from '../solver/core/errors.ts';
import { solveEntry } from '../tasks/batch.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { decodeMessage } from '../tasks/decode.ts';
import { Refusal, toProblem } from '../tasks/problem.ts';
import { type BatchTask, isBatch, type Request } from '../tasks/task.ts';
import { validate } from '../tasks/validate.ts';
import {
  clock,
  GIVE_UP,
  type Host,
  type Job,
  type PackedEntries,
  type RequestJob,
  type RequestOutcome,
  type SliceJob,
  type SliceOutcome,
} from './jobs.ts';

function stopper({ allowance = Infinity, expired }: Job, host: Host): () => boolean {
  let polls = 0;
  return () => {
    if (expired) return true;
    if (++polls > allowance) throw GIVE_UP;
    return host.shouldStop();
  };
}

/** Decodes, validates, runs and renders, on whichever thread calls it. A batch is only split. */
export async function runRequest(job: RequestJob, host: Host): Promise<RequestOutcome> {
  const task = TASKS[job.task];
  let deadline = Infinity;
  try {
    const request = validate(task, await decodeMessage(task, job.message));
    const timeoutMs = timeoutOf(request, job);
    if (isBatch(task)) {
      const options = Object.fromEntries(Object.entries(request).filter(([name]) => name in task.options));
      return {
        kind: 'plan',
        plan: { entries: pack(task.split(request, { timeoutMs: Infinity })), options: { ...options, timeoutMs } },
      };
    }
    deadline = job.receivedAt + timeoutMs;
    let gathered = '';
    const { body, timedOut } = task.run(request, {
      format: job.format,
      budget: { timeoutMs: Math.max(0, deadline - clock()), shouldStop: stopper(job, host) },
      emit(line) {
        if (host.write) host.write(line, deadline);
        else gathered += line;
      },
    });
    return { kind: 'answer', body: gathered + body, timedOut };
  } catch (error) {
    return error === GIVE_UP ? { kind: 'unfinished', deadline } : { kind: 'problem', problem: toProblem(error) };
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

export function runSlice(job: SliceJob, host: Host): SliceOutcome {
  const { entries, options, format } = job;
  const isStopped = stopper(job, host);
  const outcome: SliceOutcome = { kind: 'slice', body: '', ends: [], sizes: [], elapsedMs: 0, timeouts: 0 };
  const start = clock();
  const shouldStop = () => {
    // In a stream, finished entries do not wait behind a slow one. It starts again in a slice of its own.
    if (format === 'ndjson' && outcome.ends.length > 0 && clock() - start > 2 * job.turnMs) throw GIVE_UP;
    return isStopped();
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
  return outcome;
}
