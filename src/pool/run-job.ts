import { type BudgetOptions, OUT_OF_TIME } from '../solver/core/budget.ts';
import { formatCount, PuzzleError } from '../solver/core/errors.ts';
import { solveEntry } from '../tasks/batch.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { decodeMessage } from '../tasks/decode.ts';
import { overloaded, Refusal, toProblem } from '../tasks/problem.ts';
import { type BatchTask, isBatch, type Request } from '../tasks/task.ts';
import { validate } from '../tasks/validate.ts';
import {
  type BatchPlan,
  clock,
  GIVE_UP,
  type Host,
  type Outcome,
  type RequestJob,
  type SliceJob,
  type SliceOutcome,
} from './jobs.ts';
import { pack, textAt } from './packed-entries.ts';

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
    if (isBatch(task)) return { kind: 'plan', plan: planBatch(task, request, timeoutMs, budget) };
    const emit = (line: string) => host.write(line, deadline);
    const { body, timedOut } = await task.run(request, { format: job.format, budget, emit });
    return { kind: 'answer', body: typeof body === 'string' ? host.unsent() + body : body, timedOut };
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

export function planBatch(task: BatchTask, request: Request, timeoutMs: number, budget: BudgetOptions): BatchPlan {
  const options = Object.fromEntries(Object.entries(request).filter(([name]) => name in task.options));
  const entries = pack(task.split(request, budget));
  return { entries, options: { ...options, timeoutMs } };
}

export function runSlice(job: SliceJob, host: Pick<Host, 'shouldStop'>): Outcome<SliceJob> {
  const { entries, options, format } = job;
  const task = TASKS[job.task] as BatchTask;
  const outcome: SliceOutcome = {
    kind: 'slice',
    body: '',
    ends: [],
    sizes: [],
    keys: [],
    notes: [],
    elapsedMs: 0,
    timeouts: 0,
    failures: 0,
  };
  const start = clock();
  const shouldStop = () => {
    // In a stream, finished entries do not wait behind a slow one. It starts again in a slice of its own.
    if (job.isStreamed && outcome.ends.length > 0 && clock() - start > 2 * job.turnMs) throw GIVE_UP;
    return job.expired || host.shouldStop();
  };
  try {
    for (let index = 0, now = start, bytes = 0; index < entries.ends.length && now - start < job.turnMs; index++) {
      const entry = {
        index: job.firstIndex + index,
        line: entries.lines[index] || undefined,
        text: textAt(entries, index),
      };
      const budget = { timeoutMs: Math.max(0, Math.min(options.timeoutMs, job.deadline - now)), shouldStop };
      const { text, size, key, timedOut, failed, notes } = solveEntry(task, entry, options, format, budget);
      bytes += Buffer.byteLength(text);
      outcome.body += text;
      outcome.ends.push(bytes);
      outcome.sizes.push(size);
      if (key !== undefined) outcome.keys[index] = key;
      if (notes) outcome.notes.push(...notes);
      outcome.timeouts += +timedOut;
      outcome.failures += +failed;
      now = clock();
      outcome.elapsedMs = now - start;
    }
  } catch (error) {
    if (error !== GIVE_UP) throw error;
  }
  return outcome.ends.length > 0 ? outcome : { kind: 'unfinished', deadline: job.deadline };
}
