export const DEFAULT_TIMEOUT_MS = 10_000;

/** Engines count work in units of roughly 10 ns, so the clock is read a few thousand times a second. */
export const WORK_PER_POLL = 25_000;

export interface BudgetOptions {
  /** Default 10,000. May be `Infinity`. */
  timeoutMs?: number;
  /** The clock, in milliseconds. Default `performance.now`. */
  now?: () => number;
  /** Asked at the start and after each fixed amount of work. Returning true acts as a time-out. */
  shouldStop?: () => boolean;
}

/** Thrown through an engine to end it. Not an Error, since a stack trace would cost more than many searches. */
export const OUT_OF_TIME = Symbol('out of time');
const ATTEMPT_SPENT = Symbol('attempt spent');

const systemClock = () => performance.now();

/** The deadline and cancellation of one request, shared by every search that the request runs. */
export class Budget {
  private readonly now: () => number;
  private readonly shouldStop?: () => boolean;
  private readonly deadline: number;
  private workAtNextPoll = 0;
  private workUntilPoll = 0;
  private attemptEnd = Infinity;

  constructor({ timeoutMs = DEFAULT_TIMEOUT_MS, now = systemClock, shouldStop }: BudgetOptions = {}) {
    this.now = now;
    this.shouldStop = shouldStop;
    this.deadline = now() + timeoutMs;
  }

  /** Work done so far. Engines take turns by this, never by the clock, so that answers repeat. */
  get work(): number {
    return this.workAtNextPoll - this.workUntilPoll;
  }

  /** Records work, and throws OUT_OF_TIME once the deadline has passed or the caller has cancelled. */
  spend(work: number): void {
    this.workUntilPoll -= work;
    if (this.workUntilPoll < 0) this.poll();
  }

  /** Runs a job, but gives it up, with no result, once it has done about so much work. Attempts may nest. */
  attempt<Result>(work: number, job: () => Result): Result | undefined {
    const outerEnd = this.attemptEnd;
    this.attemptEnd = Math.min(outerEnd, this.work + work);
    this.schedulePoll(this.workUntilPoll);
    try {
      return job();
    } catch (signal) {
      if (signal === ATTEMPT_SPENT && this.work <= outerEnd) return undefined;
      throw signal;
    } finally {
      this.attemptEnd = outerEnd;
    }
  }

  /** For a long step that must not count as work, because a cache may spare it. */
  checkTime(): void {
    if (this.shouldStop?.() || this.now() >= this.deadline) throw OUT_OF_TIME;
  }

  private poll(): void {
    this.checkTime();
    if (this.work > this.attemptEnd) throw ATTEMPT_SPENT;
    this.schedulePoll(WORK_PER_POLL);
  }

  private schedulePoll(after: number): void {
    const { work } = this;
    // Kept a small integer, which V8 stores without boxing.
    this.workUntilPoll = Math.min(after, this.attemptEnd - work) | 0;
    this.workAtNextPoll = work + this.workUntilPoll;
  }
}

/** Runs a job that keeps what it has found so far. False if time ran out. */
export function finishes(job: () => void): boolean {
  try {
    job();
    return true;
  } catch (signal) {
    if (signal === OUT_OF_TIME) return false;
    throw signal;
  }
}
