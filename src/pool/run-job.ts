import { type BudgetOptions, OUT_OF_TIME } from '../solver/core/budget.ts';
import { formatCount, invalidRequest, PuzzleError } from '../solver/core/errors.ts';
import { expiredEntry, solveEntry } from '../tasks/batch.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { decodeMessage } from '../tasks/decode.ts';
import { readPicture, withScanned } from '../tasks/picture.ts';
import { overloaded } from '../tasks/problem.ts';
import { type BatchTask, checkRequest, isBatch, optionsIn, type Request, requestProblem } from '../tasks/task.ts';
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
import { bytesAt, pack, textAt } from './packed-entries.ts';
import { SliceOutput, Stencil } from './slice-output.ts';

/** A wait this short, or a twentieth of the time allowed, is only the hand-over to a thread. */
const HAND_OVER_MS = 50;
/** Reading the clock takes a tenth as long as such an entry, and none takes over a fifth of a millisecond. */
const QUICK_ENTRIES_PER_POLL = 16;

/** An order or a book that ran out of time is not to blame if the service took some of that time. */
function asLostTime(error: unknown): unknown {
  const isTimeOut = error instanceof PuzzleError && error.code === 'generation_timeout';
  return isTimeOut ? overloaded('The queue, or a shutdown, took time that this request needed.') : error;
}

/** Decodes, checks, runs and renders, on whichever thread calls it. A batch is only split. */
export async function runRequest(job: RequestJob, host: Host): Promise<Outcome<RequestJob>> {
  const task = TASKS[job.task];
  const waitedMs = clock() - job.receivedAt;
  let request: Request = {};
  let deadline = Infinity;
  let wasStopped = false;
  const shouldStop = () => {
    wasStopped = job.expired || host.shouldStop();
    return wasStopped;
  };
  try {
    const { fields, picture } = await decodeMessage(task, job.message);
    request = checkRequest(task, fields);
    const timeoutMs = timeoutOf(request, job, 'isLong' in task);
    if (task.drawsSeed) request.seed ??= job.seed;
    deadline = job.receivedAt + (isBatch(task) ? job.timeouts.batchMs : timeoutMs);
    const timeLeft = () => ({ timeoutMs: Math.max(0, deadline - clock()), shouldStop });
    if (picture && host.isInline) throw GIVE_UP;
    const scanned = picture && (await readPicture(picture, request, timeLeft()));
    if (scanned) request = withScanned(task, request, scanned);
    const budget = timeLeft();
    if (isBatch(task)) return { kind: 'plan', plan: planBatch(task, request, timeoutMs, budget) };
    const emit = (line: string) => host.write(line, deadline);
    const { body, timedOut } = await task.run(request, { format: job.format, budget, emit, scanned });
    return { kind: 'answer', body: typeof body === 'string' ? host.unsent() + body : body, timedOut };
  } catch (error) {
    if (error === GIVE_UP) return { kind: 'unfinished', deadline };
    // A reader that is stopped calls its text too large to read in time, but another instance may read it.
    if (error === OUT_OF_TIME || (wasStopped && error instanceof PuzzleError && error.code === 'too_large')) {
      return { kind: 'problem', problem: overloaded('Time ran out before the request was read.').problem };
    }
    const hasLostTime = wasStopped || waitedMs > Math.max(HAND_OVER_MS, (deadline - job.receivedAt) / 20);
    return { kind: 'problem', problem: requestProblem(task, request, hasLostTime ? asLostTime(error) : error) };
  }
}

function timeoutOf({ timeoutMs }: Request, { timeouts }: RequestJob, isLong: boolean): number {
  if (timeoutMs === undefined) return isLong ? timeouts.maxMs : timeouts.defaultMs;
  if (timeoutMs <= timeouts.maxMs) return timeoutMs;
  throw invalidRequest(`timeoutMs is at most ${formatCount(timeouts.maxMs)} on this service. Lower it.`);
}

export function planBatch(task: BatchTask, request: Request, timeoutMs: number, budget: BudgetOptions): BatchPlan {
  const entries = pack(task.split(request, budget));
  return { entries, options: { ...optionsIn(task, request), timeoutMs } };
}

let latest: { terms: string; stencil?: Stencil } | undefined;

/** The slices of a batch share one, since making it costs as much as a hundred answers. */
function stencilFor(task: BatchTask, job: SliceJob): Stencil | undefined {
  const shortcut = task.shortcut?.(job.options);
  if (!shortcut) return undefined;
  const terms = JSON.stringify([job.task, job.format, job.options]);
  if (latest?.terms !== terms) latest = { terms, stencil: new Stencil(shortcut, job.format) };
  return latest.stencil;
}

export function runSlice(job: SliceJob, host: Pick<Host, 'shouldStop'>): Outcome<SliceJob> {
  const { entries, options, format, firstIndex, turnMs, deadline, expired } = job;
  const task = TASKS[job.task] as BatchTask;
  const outcome: SliceOutcome = {
    kind: 'slice',
    body: new Uint8Array(),
    isPlain: true,
    ends: [],
    sizes: [],
    keys: [],
    notes: [],
    elapsedMs: 0,
    timeouts: 0,
    failures: 0,
  };
  const stencil = stencilFor(task, job);
  const output = new SliceOutput(job.spare);
  const start = clock();
  let wasStopped = false;
  const shouldStop = () => {
    // In a stream, finished entries do not wait behind a slow one. It starts again in a slice of its own.
    if (job.isStreamed && outcome.ends.length > 0 && clock() - start > 2 * turnMs) throw GIVE_UP;
    wasStopped = host.shouldStop();
    return wasStopped;
  };
  const blame = (error: unknown) => (wasStopped || clock() >= deadline ? asLostTime(error) : error);
  try {
    for (let index = 0, now = start; index < entries.ends.length && now - start < turnMs; index++) {
      const place = { index: firstIndex + index, line: entries.lines[index] || undefined };
      const timeoutMs = Math.min(options.timeoutMs, deadline - now);
      const isLate = expired || wasStopped || now >= deadline;
      if (!isLate && timeoutMs > 0 && stencil?.answer(bytesAt(entries, index), place, output)) {
        outcome.ends.push(output.length);
        outcome.sizes.push(stencil.size);
        if (index % QUICK_ENTRIES_PER_POLL > 0) continue;
        shouldStop();
        now = clock();
        continue;
      }
      const entry = { index: place.index, line: place.line, text: textAt(entries, index) };
      const { text, size, key, timedOut, failed, notes } = isLate
        ? expiredEntry(task, entry, options, format)
        : solveEntry(task, entry, options, format, { timeoutMs, shouldStop }, blame);
      output.write(text);
      outcome.isPlain = false;
      outcome.ends.push(output.length);
      outcome.sizes.push(size);
      if (key !== undefined) outcome.keys[index] = key;
      if (notes) outcome.notes.push(...notes);
      outcome.timeouts += +timedOut;
      outcome.failures += +failed;
      now = clock();
    }
  } catch (error) {
    if (error !== GIVE_UP) throw error;
  }
  outcome.body = output.bytes;
  outcome.elapsedMs = clock() - start;
  return outcome.ends.length > 0 ? outcome : { kind: 'unfinished', deadline };
}
