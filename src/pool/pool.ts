import { merge } from '../tasks/merge.ts';
import { type Problem, Refusal } from '../tasks/problem.ts';
import { BatchRun } from './batch-run.ts';
import {
  type Chunk,
  clock,
  GIVE_UP,
  type Job,
  type OutcomeOf,
  type RequestJob,
  type RequestOutcome,
  type SliceJob,
  type SliceOutcome,
  type Timeouts,
} from './jobs.ts';
import { Lane } from './lane.ts';
import { runRequest } from './run-job.ts';
import type { Caller, ThreadOptions } from './thread.ts';
import { warmUp } from './warm-up.ts';

/** A body up to this size is tried on the main thread. */
export const SMALL_BODY_BYTES = 4096;
/** In polls of the budget: about a millisecond on the main thread, and 25 on the express thread. */
const INLINE_ALLOWANCE = 6;
const EXPRESS_ALLOWANCE = 100;
/** Reading is not part of an allowance, so a longer text gets its short try on a thread of its own. */
const MOST_EXPRESS_LENGTH = 64 * 1024;
/** The allowance counts work, so that a busy machine does not send small puzzles to the queue. This is its backstop. */
const MOST_INLINE_MS = 10;

export interface PoolOptions extends ThreadOptions {
  workers: number;
  /** Requests that may wait for a worker. */
  queueSize: number;
  /** Bytes of large bodies and answers that may be held at once. */
  queueBytes: number;
  timeouts: Timeouts;
  batchTimeoutMs: number;
}

export type Submission = Pick<RequestJob, 'task' | 'format' | 'message'>;

/** The rest of the answer, after whatever was streamed to the caller. */
export type Reply = { chunks: Chunk[]; timeouts: number } | { problem: Problem };

const overloaded = (cause: string) => new Refusal('overloaded', `${cause} Try again after the time in Retry-After.`);

/**
 * Runs each request in the cheapest place that can finish it. A small one is tried on the main thread. The rest go to
 * a worker, but if all are busy they first get a short try on the express thread, so that nothing quick waits behind a
 * long search. The express thread also answers for requests whose time runs out in the queue.
 */
export class Pool {
  readonly options: PoolOptions;
  heldBytes = 0;
  private readonly solvers: Lane;
  private readonly express: Lane;
  private readonly bulky: Lane;
  private admitted = 0;
  private isWindingUp = false;

  constructor(options: PoolOptions, onError: (error: Error) => void) {
    this.options = options;
    this.solvers = new Lane(options.workers, options, onError);
    this.express = new Lane(1, options, onError);
    this.bulky = new Lane(1, { ...options, onDemand: true }, onError);
  }

  get busy(): number {
    return this.solvers.busy;
  }

  get queued(): number {
    return this.solvers.queued + this.express.queued + this.bulky.queued;
  }

  get hasJobs(): boolean {
    return this.solvers.busy + this.express.busy + this.bulky.busy > 0;
  }

  async start(): Promise<void> {
    await Promise.all([this.solvers.start(), this.express.start(), warmUp()]);
  }

  /** Refuses if so many more bytes would not fit. */
  requireRoom(bytes: number): void {
    if (this.heldBytes + bytes > this.options.queueBytes) throw overloaded('The service holds too much data just now.');
  }

  /** `connect` is called only if the request leaves the main thread. */
  async submit({ task, format, message }: Submission, connect: () => Caller): Promise<Reply> {
    const job: RequestJob = {
      kind: 'request',
      task,
      format,
      message,
      receivedAt: clock(),
      timeouts: this.options.timeouts,
    };
    const isSmall = job.message.body.length <= SMALL_BODY_BYTES;
    const inline = isSmall ? await this.tryInline(job) : undefined;
    if (inline?.kind === 'answer' || inline?.kind === 'problem') return toReply(inline);

    const { workers, queueSize, batchTimeoutMs } = this.options;
    if (this.admitted >= workers + queueSize) throw overloaded('Every worker is busy and the queue is full.');
    this.requireRoom(0);
    this.admitted++;
    try {
      const caller = connect();
      const outcome = inline?.kind === 'plan' ? inline : await this.runRequest(job, caller);
      if (outcome.kind !== 'plan') return toReply(outcome);
      const hold = (bytes: number) => {
        this.heldBytes += bytes;
      };
      const runner = { workers, deadline: job.receivedAt + batchTimeoutMs, hold, runSlice: this.runSlice.bind(this) };
      const batch = new BatchRun(job, outcome.plan, runner, caller);
      return { chunks: await batch.run(), timeouts: batch.timeouts };
    } finally {
      this.admitted--;
    }
  }

  /** From now on every search ends at once, as at a time-out. */
  windUp(): void {
    this.isWindingUp = true;
    this.solvers.windUp();
  }

  async close(): Promise<void> {
    await Promise.all([this.solvers.close(), this.express.close(), this.bulky.close()]);
  }

  private tryInline(job: RequestJob): Promise<RequestOutcome> {
    const shouldStop = () => {
      if (clock() - job.receivedAt > MOST_INLINE_MS) throw GIVE_UP;
      return false;
    };
    return runRequest(merge(job, { allowance: INLINE_ALLOWANCE }), { shouldStop });
  }

  private sideLane(job: Job): Lane {
    const { length } = job.kind === 'slice' ? job.entries.text : job.message.body;
    return length <= MOST_EXPRESS_LENGTH ? this.express : this.bulky;
  }

  private async runRequest(job: RequestJob, caller: Caller): Promise<RequestOutcome> {
    if (this.solvers.hasIdle) return this.runOnSolver(job, caller, Infinity);
    const quick = await this.sideLane(job).run({ ...job, allowance: EXPRESS_ALLOWANCE }, caller);
    return quick.kind === 'unfinished' ? this.runOnSolver(job, caller, quick.deadline) : quick;
  }

  private async runSlice(job: SliceJob, caller: Caller): Promise<SliceOutcome> {
    // Only the start of a batch may pass the queue, which is enough for a small one.
    if (!this.solvers.hasIdle && job.firstIndex < EXPRESS_ALLOWANCE) {
      const quick = await this.sideLane(job).run({ ...job, allowance: EXPRESS_ALLOWANCE }, caller);
      if (quick.ends.length > 0) return quick;
    }
    return this.runOnSolver(job, caller, job.deadline);
  }

  private async runOnSolver<Given extends Job>(
    job: Given,
    caller: Caller,
    deadline: number,
  ): Promise<OutcomeOf<Given>> {
    let outcome = this.isWindingUp ? undefined : await this.solvers.run(job, caller, deadline);
    if (!outcome) {
      // When winding up, the workers are about to be free, and there may be much to answer.
      const lane = this.isWindingUp ? this.solvers : this.sideLane(job);
      outcome = (await lane.run({ ...job, expired: true }, caller)) as OutcomeOf<Given>;
    }
    caller.signal.throwIfAborted();
    return outcome;
  }
}

function toReply(outcome: RequestOutcome): Reply {
  if (outcome.kind === 'problem') return outcome;
  if (outcome.kind === 'answer') return { chunks: [outcome.body], timeouts: +outcome.timedOut };
  throw new Error(`A request ended as ${outcome.kind}.`);
}
