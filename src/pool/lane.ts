import { clock, type Job, type OutcomeOf } from './jobs.ts';
import { type Caller, Thread, type ThreadOptions } from './thread.ts';

interface Waiter {
  /** With no thread, the wait has expired. */
  wake(thread?: Thread): void;
  canExpire: boolean;
}

/** Some threads, and a queue for them that is served in order. */
export class Lane {
  private readonly threads: Thread[];
  private readonly idle: Thread[];
  private readonly waiters = new Set<Waiter>();

  constructor(size: number, options: ThreadOptions, onError: (error: Error) => void) {
    this.threads = Array.from({ length: size }, () => new Thread(options, onError));
    this.idle = [...this.threads];
  }

  get busy(): number {
    return this.threads.length - this.idle.length;
  }

  get queued(): number {
    return this.waiters.size;
  }

  get hasIdle(): boolean {
    return this.idle.length > 0;
  }

  async start(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.start()));
  }

  /** Undefined if the deadline passed while the job was still in the queue. */
  async run<Given extends Job>(job: Given, caller: Caller, deadline: number): Promise<OutcomeOf<Given> | undefined>;
  async run<Given extends Job>(job: Given, caller: Caller): Promise<OutcomeOf<Given>>;
  async run(job: Job, caller: Caller, deadline = Infinity): Promise<unknown> {
    caller.signal.throwIfAborted();
    const thread = this.idle.pop() ?? (await this.wait(caller.signal, deadline));
    try {
      caller.signal.throwIfAborted();
      return await thread?.run(job, caller);
    } finally {
      if (thread) this.release(thread);
    }
  }

  /** Ends the running jobs and the queued ones as if their time had run out. */
  windUp(): void {
    for (const waiter of this.waiters) if (waiter.canExpire) waiter.wake();
    for (const thread of this.threads) thread.windUp();
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private wait(signal: AbortSignal, deadline: number): Promise<Thread | undefined> {
    return new Promise((resolve) => {
      const leave = () => waiter.wake();
      const timer = deadline < Infinity ? setTimeout(leave, Math.max(0, deadline - clock())) : undefined;
      const waiter: Waiter = {
        canExpire: timer !== undefined,
        wake: (thread) => {
          this.waiters.delete(waiter);
          clearTimeout(timer);
          signal.removeEventListener('abort', leave);
          resolve(thread);
        },
      };
      signal.addEventListener('abort', leave);
      this.waiters.add(waiter);
    });
  }

  private release(thread: Thread): void {
    const [next] = this.waiters;
    if (next) next.wake(thread);
    else this.idle.push(thread);
  }
}
