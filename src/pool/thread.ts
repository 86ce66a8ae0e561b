import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Chunk, Job, OutcomeOf } from './jobs.ts';
import { ABANDON, CARRY_ON, HEARTBEAT, newSignals, ORDER, UNREAD, WIND_UP } from './signals.ts';
import type { Assignment } from './worker.ts';

/** A worker that has not noticed by then that its caller has gone is replaced. */
const ABANDON_MS = 80;
const IDLE_MS = 30_000;
/** Small, so that the short-lived text of a stream does not swell the process. It limits no live data. */
const YOUNG_GENERATION_MB = 12;

export interface ThreadOptions {
  /** A worker that shows no sign of life for this long is replaced. */
  stuckMs: number;
  workerUrl?: URL;
  /** The worker exists only while it has work. */
  onDemand?: boolean;
}

/** Whoever is waiting for a job. */
export interface Caller {
  /** Fires when the answer is no longer wanted. */
  signal: AbortSignal;
  /** Sends part of a stream. Settles, and never rejects, once the reader has taken it or gone. */
  write(chunk: Chunk): Promise<void>;
}

/** One worker, which runs one job at a time. Piscina replaces it if it dies or is aborted. */
export class Thread {
  private readonly piscina: Piscina;
  private readonly stuckMs: number;
  private signals = newSignals();

  constructor({ stuckMs, workerUrl, onDemand }: ThreadOptions, onError: (error: Error) => void) {
    this.stuckMs = stuckMs;
    this.piscina = new Piscina({
      filename: (workerUrl ?? new URL('worker.js', import.meta.url)).href,
      minThreads: onDemand ? 0 : 1,
      idleTimeout: IDLE_MS,
      maxThreads: 1,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    this.piscina.on('error', onError);
  }

  async start(): Promise<void> {
    await this.piscina.run(undefined);
  }

  async run<Given extends Job>(job: Given, caller: Caller): Promise<OutcomeOf<Given>> {
    const { signals } = this;
    signals[ORDER] = CARRY_ON;
    signals[UNREAD] = 0;
    const backstop = new AbortController();
    let abandoning: NodeJS.Timeout | undefined;
    const abandon = () => {
      Atomics.store(signals, ORDER, ABANDON);
      abandoning = setTimeout(() => backstop.abort(), ABANDON_MS);
    };
    caller.signal.addEventListener('abort', abandon);
    const watchdog = this.watch(() => backstop.abort(new Error('The worker is stuck.')));
    const streams = job.kind === 'request' && job.format === 'ndjson' && job.allowance === undefined;
    const stream = streams ? relay(signals, caller) : undefined;
    try {
      const assignment: Assignment = { job, signals, port: stream?.port };
      return await this.piscina.run(assignment, { signal: backstop.signal, transferList: stream && [stream.port] });
    } catch (error) {
      // The old worker may touch its signals once more as it ends.
      this.signals = newSignals();
      throw error;
    } finally {
      caller.signal.removeEventListener('abort', abandon);
      clearTimeout(abandoning);
      clearInterval(watchdog);
      stream?.finish();
    }
  }

  windUp(): void {
    Atomics.compareExchange(this.signals, ORDER, CARRY_ON, WIND_UP);
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }

  private watch(onStuck: () => void): NodeJS.Timeout {
    const checks = 4;
    let heartbeat = this.signals[HEARTBEAT];
    let silent = 0;
    return setInterval(() => {
      const latest = Atomics.load(this.signals, HEARTBEAT);
      silent = latest === heartbeat ? silent + 1 : 0;
      heartbeat = latest;
      if (silent === checks) onStuck();
    }, this.stuckMs / checks);
  }
}

/** Passes a worker's chunks to the caller, and tells the worker as each is taken. */
function relay(signals: Int32Array, caller: Caller) {
  const { port1: here, port2: port } = new MessageChannel();
  let isFinished = false;
  here.on('message', async (chunk: string) => {
    await caller.write(chunk);
    if (isFinished) return;
    Atomics.sub(signals, UNREAD, 1);
    Atomics.notify(signals, UNREAD);
  });
  return {
    port,
    /** The outcome comes by another port, and may overtake the last chunks. */
    finish() {
      isFinished = true;
      for (let late = receiveMessageOnPort(here); late; late = receiveMessageOnPort(here)) caller.write(late.message);
      here.close();
    },
  };
}
