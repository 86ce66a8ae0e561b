import { Worker } from 'node:worker_threads';
import type { Caller, Job, Outcome, Report } from './jobs.ts';
import { copyOf } from './packed-entries.ts';
import { HEARTBEAT, newSignals, ORDER, type Order, STOP, UNREAD } from './signals.ts';

/** A worker that has not noticed by then that its caller has gone is replaced. */
const ABANDON_MS = 500;
const HEARTBEAT_CHECKS = 4;
const RESOURCE_LIMITS = {
  /** Small, so that the short-lived text of a stream does not swell the process. It limits no live data. */
  maxYoungGenerationSizeMb: 12,
  /** The default reserves so much address space that a few workers cannot start under `ulimit -v`. */
  codeRangeSizeMb: 32,
};

export interface ThreadOptions {
  /** A worker that shows no sign of life for this long is replaced. */
  stuckMs: number;
  workerUrl?: URL;
  /** The command's workers start at once. Those of the service warm up first. */
  isForCommand?: boolean;
}

interface Running {
  caller: Caller;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** One worker, which runs one job at a time, and is replaced if it dies or is stuck. */
export class Thread {
  private worker?: Worker;
  private signals = newSignals();
  /** The job under way, and any that are to follow it. They share one order. */
  private readonly jobs: Running[] = [];
  private starting?: { resolve(): void; reject(error: Error): void };
  private isWarm = false;
  private isClosed = false;

  constructor(
    private readonly options: ThreadOptions,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Returns once a worker is warm. A job that comes early may have the first one replaced. */
  async start(): Promise<void> {
    if (this.isWarm) return;
    await new Promise<void>((resolve, reject) => {
      this.starting = { resolve, reject };
      if (!this.worker) this.spawn();
    });
  }

  async run(job: Job, caller: Caller, order: Order): Promise<Outcome> {
    if (this.isClosed) throw new Error('The pool is closed.');
    const worker = this.worker ?? this.spawn();
    Atomics.store(this.signals, ORDER, order);
    Atomics.store(this.signals, UNREAD, 0);
    let abandoning: NodeJS.Timeout | undefined;
    const abandon = () => {
      this.order(STOP);
      abandoning = setTimeout(() => this.lose(worker, new Error('The worker did not stop.')), ABANDON_MS);
    };
    caller.signal.addEventListener('abort', abandon);
    const watchdog = this.watch(worker);
    try {
      return await new Promise((resolve, reject) => {
        if (job.kind !== 'slice') worker.postMessage(job);
        else worker.postMessage({ ...job, entries: copyOf(job.entries) }, job.spare && [job.spare]);
        this.jobs.push({ caller, resolve, reject });
      });
    } finally {
      caller.signal.removeEventListener('abort', abandon);
      clearTimeout(abandoning);
      clearInterval(watchdog);
    }
  }

  /** False if the job already has that order, or a later one. */
  order(order: Order): boolean {
    if (order <= Atomics.load(this.signals, ORDER)) return false;
    Atomics.store(this.signals, ORDER, order);
    return true;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.worker?.terminate();
  }

  private spawn(): Worker {
    // A worker that was given up may touch its own signals once more as it ends.
    this.signals = newSignals();
    const url = this.options.workerUrl ?? new URL('worker.js', import.meta.url);
    const worker = new Worker(url, {
      workerData: this.signals,
      argv: this.options.isForCommand ? ['command'] : [],
      resourceLimits: RESOURCE_LIMITS,
    });
    worker.on('message', (report: Report) => worker === this.worker && this.receive(report));
    worker.on('messageerror', (error) => this.lose(worker, error));
    worker.on('error', (error) => this.lose(worker, error));
    worker.on('exit', (code) => this.lose(worker, new Error(`The worker ended with code ${code}.`)));
    this.worker = worker;
    return worker;
  }

  private async receive(report: Report): Promise<void> {
    const { jobs, signals } = this;
    const [running] = jobs;
    if (report.kind === 'ready') {
      this.isWarm = true;
      return this.starting?.resolve();
    }
    if (!running) return;
    if (report.kind !== 'chunk') jobs.shift();
    if (report.kind === 'fault') return running.reject(report.error);
    if (report.kind !== 'chunk') return running.resolve(report);
    await running.caller.write(report.text);
    if (running !== jobs[0]) return;
    Atomics.sub(signals, UNREAD, 1);
    Atomics.notify(signals, UNREAD);
  }

  private lose(worker: Worker, error: Error): void {
    if (worker !== this.worker) return;
    this.worker = undefined;
    worker.terminate();
    const lost = this.jobs.splice(0);
    for (const { reject } of lost) reject(error);
    if (this.isClosed) return;
    // One that dies idle may be unable to start, so its successor waits for a job.
    if (lost.length > 0) {
      this.spawn();
    } else {
      this.starting?.reject(error);
      this.onError(error);
    }
  }

  private watch(worker: Worker): NodeJS.Timeout {
    let heartbeat = this.signals[HEARTBEAT];
    let silent = 0;
    return setInterval(() => {
      const latest = Atomics.load(this.signals, HEARTBEAT);
      silent = latest === heartbeat ? silent + 1 : 0;
      heartbeat = latest;
      if (silent === HEARTBEAT_CHECKS) this.lose(worker, new Error('The worker is stuck.'));
    }, this.options.stuckMs / HEARTBEAT_CHECKS);
  }
}
