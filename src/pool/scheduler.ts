import { overloaded } from '../tasks/problem.ts';
import { type Caller, clock, type Finished, type Job, type Outcome } from './jobs.ts';
import { CARRY_ON, ON_TRIAL, type Order, STOP, WIND_UP } from './signals.ts';
import type { Thread } from './thread.ts';
import { GLANCE_MS, isStale, type Ticket, type Tickets, trialLength } from './ticket.ts';

/** How long a request that has no place in the queue waits for its trial. */
const PATIENCE_MS = 1000;

type Runner = Pick<Thread, 'run' | 'order'>;

interface Entry {
  job: Job;
  readonly ticket: Ticket;
  readonly caller: Caller;
  /** When it last began to wait. */
  since: number;
  thread?: Runner;
  timer?: NodeJS.Timeout;
  /** It has been told to give up its seat. */
  isLeaving?: boolean;
  resolve(outcome: Finished): void;
  reject(error: unknown): void;
}

/**
 * Shares out the threads, of which there is one more than there are seats. A job with a seat runs to its end. The rest
 * queue for seats in order, and meanwhile each gets one trial on the spare thread, which is all that a short job needs.
 */
export class Scheduler {
  private readonly tickets: Tickets;
  private readonly seats: number;
  private readonly idle: Runner[];
  private readonly seated = new Set<Entry>();
  /** The jobs that have no seat, oldest first. The one on trial keeps its turn here. */
  private readonly queue = new Set<Entry>();
  /** Those of them that wait for the spare thread. */
  private line = new Set<Entry>();
  private onTrial?: Entry;
  private isWindingUp = false;

  constructor(threads: readonly Runner[], tickets: Tickets) {
    this.tickets = tickets;
    this.seats = threads.length - 1;
    this.idle = [...threads];
  }

  get busy(): number {
    return this.seated.size;
  }

  get queued(): number {
    return this.queue.size;
  }

  async run<Given extends Job>(job: Given, ticket: Ticket, caller: Caller): Promise<Finished<Given>> {
    let entry: Entry;
    const leave = () => {
      if (!entry.thread) this.refuse(entry, caller.signal.reason);
    };
    caller.signal.addEventListener('abort', leave);
    try {
      return (await new Promise<Finished>((resolve, reject) => {
        entry = { job, ticket, caller, since: 0, resolve, reject };
        this.wait(entry);
      })) as Finished<Given>;
    } finally {
      caller.signal.removeEventListener('abort', leave);
    }
  }

  /** From now on every job ends at once, as if its time had run out. */
  windUp(): void {
    this.isWindingUp = true;
    for (const entry of [...this.seated, ...this.queue]) {
      clearTimeout(entry.timer);
      if (entry.thread) entry.thread.order(WIND_UP);
      else if (this.queue.has(entry)) this.wait(entry);
    }
  }

  private wait(entry: Entry): void {
    const { ticket, caller } = entry;
    entry.since = clock();
    // Only a thread can write the answer to a job whose time has run out, but that takes it no time.
    if (this.isWindingUp || entry.since >= ticket.deadline) entry.job = { ...entry.job, expired: true };
    const mayTry = entry.job.expired || ticket.trialMs > 0;
    if (caller.signal.aborted) {
      this.refuse(entry, caller.signal.reason);
    } else if (this.tickets.place(ticket) || mayTry) {
      this.queue.add(entry);
      if (mayTry) this.line.add(entry);
    } else {
      this.refuse(entry, overloaded('Every worker is busy and the queue is full.'));
    }
    this.dispatch();
    if (!this.queue.has(entry) || entry.thread || entry.job.expired) return;
    if (!mayTry) this.reclaimSeat(entry);
    this.limitWait(entry);
  }

  private limitWait(entry: Entry): void {
    const { ticket } = entry;
    const ms = Math.min(ticket.deadline - entry.since, ticket.hasPlace ? Infinity : PATIENCE_MS);
    entry.timer = setTimeout(() => {
      if (!this.tickets.place(ticket)) ticket.trialMs = 0;
      this.wait(entry);
    }, ms);
  }

  private dispatch(): void {
    this.fillSeats((ticket) => ticket.seats === 0);
    this.fillSeats(() => true);
    if (!this.onTrial && this.line.size > 0) this.beginTrial(this.nextInLine());
  }

  private fillSeats(isEligible: (ticket: Ticket) => boolean): void {
    for (const entry of this.queue) {
      if (this.seated.size === this.seats) return;
      if (!isEligible(entry.ticket) || !this.tickets.place(entry.ticket)) continue;
      // A job on trial takes its seat without starting again, unless it has been told to end.
      if (entry.thread?.order(CARRY_ON) ?? true) this.seat(entry);
    }
  }

  private seat(entry: Entry): void {
    this.dequeue(entry);
    this.seated.add(entry);
    entry.ticket.seats++;
    if (entry === this.onTrial) this.onTrial = undefined;
    else this.start(entry, CARRY_ON);
  }

  /** Has a batch with several seats give up its latest, for a request that has none. That slice starts again later. */
  private reclaimSeat({ ticket }: Entry): boolean {
    if (ticket.seats > 0 || !ticket.hasPlace) return false;
    const staying = [...this.seated].filter(({ isLeaving }) => !isLeaving);
    const slice = staying.findLast((entry) =>
      staying.some((other) => other !== entry && other.ticket === entry.ticket),
    );
    if (!slice?.thread?.order(STOP)) return false;
    slice.isLeaving = true;
    return true;
  }

  /** The first of those that are least like the others, so that a flood mostly delays itself. */
  private nextInLine(): Entry {
    const crowd = ({ ticket }: Entry) => this.tickets.crowd(ticket);
    return [...this.line].reduce((best, entry) => (crowd(entry) < crowd(best) ? entry : best));
  }

  private beginTrial(entry: Entry): void {
    clearTimeout(entry.timer);
    this.line.delete(entry);
    this.onTrial = entry;
    if (!entry.job.expired) entry.timer = setTimeout(() => this.endTrial(entry), trialLength(entry.ticket));
    this.start(entry, ON_TRIAL);
  }

  /** Code that is not yet optimised is several times slower, so a trial may run over while it delays only a flood. */
  private endTrial(entry: Entry): void {
    const { tickets } = this;
    const isDelayed = ({ job, ticket }: Entry) => job.expired || tickets.crowd(ticket) <= tickets.crowd(entry.ticket);
    const isOver = isStale(entry.ticket) || tickets.hasTwin(entry.ticket) || [...this.line].some(isDelayed);
    // With a seat on its way, the job need not start again.
    const mayStop = !this.reclaimSeat(entry);
    if (isOver && mayStop) entry.thread?.order(STOP);
    else entry.timer = setTimeout(() => this.endTrial(entry), GLANCE_MS);
  }

  private async start(entry: Entry, order: Order): Promise<void> {
    const { job, ticket, caller } = entry;
    const thread = this.idle.pop() as Runner;
    const startedAt = clock();
    let outcome: Outcome | undefined;
    entry.thread = thread;
    try {
      outcome = await thread.run(job, caller, order);
      this.idle.push(thread);
    } catch (error) {
      // Its worker may be starting anew.
      this.idle.unshift(thread);
      entry.reject(error);
    }
    entry.thread = undefined;
    clearTimeout(entry.timer);
    entry.isLeaving = false;
    if (this.seated.delete(entry)) ticket.seats--;
    if (entry === this.onTrial) {
      this.onTrial = undefined;
      ticket.trialMs -= clock() - startedAt;
    }
    if (outcome?.kind === 'unfinished') return this.waitForSeat(entry, outcome.deadline);
    this.dequeue(entry);
    if (outcome) entry.resolve(outcome);
    this.dispatch();
  }

  private waitForSeat(entry: Entry, deadline: number): void {
    entry.ticket.trialMs = 0;
    entry.ticket.deadline = deadline;
    // Long jobs come in bursts, and whoever came after this one's burst must not wait for all of it.
    this.line = new Set([...this.line].sort((a, b) => b.since - a.since));
    this.wait(entry);
  }

  private refuse(entry: Entry, error: unknown): void {
    this.dequeue(entry);
    entry.reject(error);
  }

  private dequeue(entry: Entry): void {
    clearTimeout(entry.timer);
    this.queue.delete(entry);
    this.line.delete(entry);
  }
}
