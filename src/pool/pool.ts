import { chooseSeed } from '../solver/generate/seeds.ts';
import type { Problem } from '../tasks/problem.ts';
import { batchReply } from './batch-reply.ts';
import { HeldBytes, type Holder } from './held-bytes.ts';
import { InlineHost } from './inline-host.ts';
import { type Caller, type Chunk, clock, type Finished, type RequestJob, type Timeouts } from './jobs.ts';
import { runRequest } from './run-job.ts';
import { Scheduler } from './scheduler.ts';
import { Thread, type ThreadOptions } from './thread.ts';
import { Tickets } from './ticket.ts';
import { warmUp } from './warm-up.ts';

/** A body up to this size is tried on the main thread. */
const SMALL_BODY_BYTES = 4096;

export interface PoolOptions extends ThreadOptions {
  workers: number;
  /** Requests that may wait for a worker. */
  queueSize: number;
  /** Bytes of large bodies and answers that may be held at once. */
  queueBytes: number;
  timeouts: Timeouts;
}

export type Submission = Pick<RequestJob, 'task' | 'format' | 'message'>;

/** The caller of a request that leaves the main thread. */
export interface Client extends Caller {
  address: string;
  holder: Holder;
}

/** The rest of the answer, after whatever was streamed to the caller. */
export type Reply = { chunks: Chunk[]; timeouts: number } | { problem: Problem };

/** Gives a small request a moment of the main thread, and hands whatever that does not finish to the scheduler. */
export class Pool {
  readonly options: PoolOptions;
  readonly held: HeldBytes;
  readonly scheduler: Scheduler;
  private readonly threads: Thread[];
  private readonly tickets: Tickets;

  constructor(options: PoolOptions, onError: (error: Error) => void) {
    this.options = options;
    this.held = new HeldBytes(options.queueBytes);
    this.threads = Array.from({ length: options.workers + 1 }, () => new Thread(options, onError));
    this.tickets = new Tickets(options.workers + options.queueSize);
    this.scheduler = new Scheduler(this.threads, this.tickets);
  }

  async start(): Promise<void> {
    await Promise.all([...this.threads.map((thread) => thread.start()), warmUp()]);
  }

  /** `connect` is called only if the request leaves the main thread. */
  async submit({ task, format, message }: Submission, connect: () => Client): Promise<Reply> {
    const { workers, timeouts } = this.options;
    const receivedAt = clock();
    const job: RequestJob = { kind: 'request', task, format, message, receivedAt, timeouts, seed: chooseSeed() };
    const inline =
      message.body.length <= SMALL_BODY_BYTES ? await runRequest(job, new InlineHost(receivedAt)) : undefined;
    if (inline?.kind === 'answer' || inline?.kind === 'problem') return toReply(inline);

    const client = connect();
    // Callers behind one proxy share an address, but a flood also tends to repeat one request.
    const groups = [client.address, `${client.address} ${task} ${message.body.length} ${message.query}`];
    // Until a job has been decoded, only the latest that its deadline can be is known.
    const latest = receivedAt + Math.max(timeouts.maxMs, timeouts.batchMs);
    const ticket = this.tickets.open(groups, inline?.kind === 'unfinished' ? inline.deadline : latest);
    try {
      const outcome = inline?.kind === 'plan' ? inline : await this.scheduler.run(job, ticket, client);
      if (outcome.kind !== 'plan') return toReply(outcome);
      ticket.deadline = receivedAt + timeouts.batchMs;
      return await batchReply(job, outcome.plan, client, {
        workers,
        ticket,
        hold: (bytes) => this.held.hold(client.holder, message.body.length + bytes),
        runSlice: (slice, caller) => this.scheduler.run(slice, ticket, caller),
      });
    } finally {
      this.tickets.close(ticket);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}

const toReply = (outcome: Exclude<Finished<RequestJob>, { kind: 'plan' }>): Reply =>
  outcome.kind === 'problem' ? outcome : { chunks: [outcome.body], timeouts: +outcome.timedOut };
