import { constants, getPriority, setPriority } from 'node:os';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { Job, Report } from './jobs.ts';
import { runRequest, runSlice } from './run-job.ts';
import { warmUp } from './warm-up.ts';
import { WorkerHost } from './worker-host.ts';

/** A longer answer is encoded here and handed over, since copying it would hold up the main thread. */
const MAX_COPIED = 512 * 1024;
const NICENESS = 5;

const port = parentPort as MessagePort;

function report(message: Report): void {
  if ('body' in message && typeof message.body === 'string' && message.body.length > MAX_COPIED) {
    const body = new TextEncoder().encode(message.body);
    port.postMessage({ ...message, body }, [body.buffer]);
  } else {
    port.postMessage(message, message.kind === 'slice' ? [message.body.buffer as ArrayBuffer] : []);
  }
}

async function work(job: Job): Promise<void> {
  const host = new WorkerHost(workerData, (text) => report({ kind: 'chunk', text }));
  try {
    report(job.kind === 'slice' ? runSlice(job, host) : await runRequest(job, host));
  } catch (error) {
    report({ kind: 'fault', error });
  }
}

function giveWay(): void {
  try {
    // On Linux a priority belongs to a thread, so this lets the main thread cut in. Elsewhere it would slow the process.
    if (process.platform === 'linux') setPriority(Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  } catch {
    // Some sandboxes forbid it, and the service works without.
  }
}

giveWay();
if (process.argv[2] !== 'command') await warmUp();
port.on('message', work);
port.on('messageerror', (error) => report({ kind: 'fault', error }));
report({ kind: 'ready' });
