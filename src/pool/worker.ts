import { constants, getPriority, setPriority } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import type { Job } from './jobs.ts';
import { runRequest, runSlice } from './run-job.ts';
import { warmUp } from './warm-up.ts';
import { StreamingHost, WorkerHost } from './worker-host.ts';

/** A longer answer is encoded here and handed over, since copying it would hold up the main thread. */
const MOST_COPIED = 512 * 1024;
const NICENESS = 5;

export interface Assignment {
  job: Job;
  signals: Int32Array;
  /** For a stream. */
  port?: MessagePort;
}

// On Linux a priority belongs to a thread, so this lets the main thread cut in. Elsewhere it would slow the process.
if (process.platform === 'linux') setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
await warmUp();

/** With no assignment, it only shows that the thread is ready. */
export default async function work(assignment?: Assignment): Promise<unknown> {
  if (!assignment) return undefined;
  const { job, signals, port } = assignment;
  const stream = port && new StreamingHost(signals, port);
  const host = stream ?? new WorkerHost(signals);
  const outcome = job.kind === 'slice' ? runSlice(job, host) : await runRequest(job, host);
  stream?.flush();
  if (!('body' in outcome) || outcome.body.length <= MOST_COPIED) return outcome;
  const body = new TextEncoder().encode(outcome.body as string);
  return move({ [transferableSymbol]: body.buffer, [valueSymbol]: { ...outcome, body } });
}
