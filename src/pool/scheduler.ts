import { overloaded } from '../tasks/problem.ts';
import { type Caller, clock, type Finished, type Job, type Outcome } from './jobs.ts';
import { CARRY_ON, ON_TRYOUT, type Order, STOP, WIND_UP } from './signals.ts';
import type { Thread } from './thread.ts';
import { GLANCE_MS, isStale, type Ticket, type Tickets, tryoutLength } from './ticket.ts';

/** How long a request that has no place in the queue waits for its tryout. */
const PATIENCE_MS = 1000;

type Runner = Pick<Thread, 'run' | 'order'>;

/** A job, and its claim on a thread. */
interface Claim {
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
 * Shares out the threads, of which there is one more than there are seats. A job with a seat runs to its end, unless
 * its batch has several seats and must give one up. The rest queue for seats in order, and meanwhile each gets one tryout
 * on the spare thread, which is all that a short job needs.
 */
export class Scheduler {
  private readonly tickets: Tickets;
  private readonly seats: number;
  private readonly idle: Runner[];
  private readonly seated = new Set<Claim>();
  /** The jobs that have no seat, oldest first. The one on its tryout keeps its turn here. */
  private readonly queue = new Set<Claim>();
  /** Those of them that wait for the spare thread. */
  private line = new Set<Claim>();
  private onTryout?: Claim;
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
    let claim: Claim;
    const leave = () => {
      if (!claim.thread) this.refuse(claim, caller.signal.reason);
    };
    caller.signal.addEventListener('abort', leave);
    try {
      return (await new Promise<Finished>((resolve, reject) => {
        claim = { job, ticket, caller, since: 0, resolve, reject };
        this.wait(claim);
      })) as Finished<Given>;
    } finally {
      caller.signal.removeEventListener('abort', leave);
    }
  }

  /** From now on every job ends at once, as if its time had run out. */
  windUp(): void {
    this.isWindingUp = true;
    for (const claim of [...this.seated, ...this.queue]) {
      clearTimeout(claim.timer);
      if (claim.thread) claim.thread.order(WIND_UP);
      else if (this.queue.has(claim)) this.wait(claim);
    }
  }

  private wait(claim: Claim): void {
    const { ticket, caller } = claim;
    claim.since = clock();
    // Only a thread can write the answer to a job whose time has run out, but that takes it no time.
    if (this.isWindingUp || claim.since >= ticket.deadline) claim.job = { ...claim.job, expired: true };
    const mayTry = claim.job.expired || ticket.tryoutMs > 0;
    if (caller.signal.aborted) {
      this.refuse(claim, caller.signal.reason);
    } else if (this.tickets.place(ticket) || mayTry) {
      this.queue.add(claim);
      if (mayTry) this.line.add(claim);
    } else {
      this.refuse(claim, overloaded('Every worker is busy and the queue is full.'));
    }
    this.dispatch();
    if (!this.queue.has(claim) || claim.thread || claim.job.expired) return;
    if (!mayTry) this.reclaimSeat(claim);
    this.limitWait(claim);
  }

  private limitWait(claim: Claim): void {
    const { ticket } = claim;
    const ms = Math.min(ticket.deadline - claim.since, ticket.hasPlace ? Infinity : PATIENCE_MS);
    claim.timer = setTimeout(() => {
      if (!this.tickets.place(ticket)) ticket.tryoutMs = 0;
      this.wait(claim);
    }, ms);
  }

  private dispatch(): void {
    this.fillSeats((ticket) => ticket.seats === 0);
    this.fillSeats(() => true);
    if (!this.onTryout && this.line.size > 0) this.beginTryout(this.nextInLine());
  }

  private fillSeats(isEligible: (ticket: Ticket) => boolean): void {
    for (const claim of this.queue) {
      if (this.seated.size === this.seats) return;
      if (!isEligible(claim.ticket) || !this.tickets.place(claim.ticket)) continue;
      // A job on its tryout takes its seat without starting again, unless it has been told to end.
      if (claim.thread?.order(CARRY_ON) ?? true) this.seat(claim);
    }
  }

  private seat(claim: Claim): void {
    this.dequeue(claim);
    this.seated.add(claim);
    claim.ticket.seats++;
    if (claim === this.onTryout) this.onTryout = undefined;
    else this.start(claim, CARRY_ON);
  }

  /** Has a batch with several seats give up its latest, for a request that has none. That slice starts again later. */
  private reclaimSeat({ ticket }: Claim): boolean {
    if (ticket.seats > 0 || !ticket.hasPlace) return false;
    const staying = [...this.seated].filter(({ isLeaving }) => !isLeaving);
    const slice = staying.findLast((claim) =>
      staying.some((other) => other !== claim && other.ticket === claim.ticket),
    );
    if (!slice?.thread?.order(STOP)) return false;
    slice.isLeaving = true;
    return true;
  }

  /** The first of those that are least like the others, so that a flood mostly delays itself. */
  private nextInLine(): Claim {
    const crowd = ({ ticket }: Claim) => this.tickets.crowd(ticket);
    return [...this.line].reduce((best, claim) => (crowd(claim) < crowd(best) ? claim : best));
  }

  private beginTryout(claim: Claim): void {
    clearTimeout(claim.timer);
    this.line.delete(claim);
    this.onTryout = claim;
    if (!claim.job.expired) claim.timer = setTimeout(() => this.endTryout(claim), tryoutLength(claim.ticket));
    this.start(claim, ON_TRYOUT);
  }

  /** Code that is not yet optimised is several times slower, so a tryout may run over while it delays only a flood. */
  private endTryout(claim: Claim): void {
    const { tickets } = this;
    const isDelayed = ({ job, ticket }: Claim) => job.expired || tickets.crowd(ticket) <= tickets.crowd(claim.ticket);
    const isOver = isStale(claim.ticket) || tickets.hasTwin(claim.ticket) || [...this.line].some(isDelayed);
    // With a seat on its way, the job need not start again.
    const mayStop = !this.reclaimSeat(claim);
    if (isOver && mayStop) claim.thread?.order(STOP);
    else claim.timer = setTimeout(() => this.endTryout(claim), GLANCE_MS);
  }

  private async start(claim: Claim, order: Order): Promise<void> {
    const { job, ticket, caller } = claim;
    const thread = this.idle.pop() as Runner;
    const startedAt = clock();
    let outcome: Outcome | undefined;
    claim.thread = thread;
    try {
      outcome = await thread.run(job, caller, order);
      this.idle.push(thread);
    } catch (error) {
      // Its worker may be starting anew.
      this.idle.unshift(thread);
      claim.reject(error);
    }
    claim.thread = undefined;
    clearTimeout(claim.timer);
    claim.isLeaving = false;
    if (this.seated.delete(claim)) ticket.seats--;
    if (claim === this.onTryout) {
      this.onTryout = undefined;
      ticket.tryoutMs -= clock() - startedAt;
    }
    if (outcome?.kind === 'unfinished') return this.waitForSeat(claim, outcome.deadline);
    this.dequeue(claim);
    if (outcome) claim.resolve(outcome);
    this.dispatch();
  }

  private waitForSeat(claim: Claim, deadline: number): void {
    claim.ticket.tryoutMs = 0;
    claim.ticket.deadline = deadline;
    // Long jobs come in bursts, and whoever came after this one's burst must not wait for all of it.
    this.line = new Set([...this.line].sort((a, b) => b.since - a.since));
    this.wait(claim);
  }

  private refuse(claim: Claim, error: unknown): void {
    this.dequeue(claim);
    claim.reject(error);
  }

  private dequeue(claim: Claim): void {
    clearTimeout(claim.timer);
    this.queue.delete(claim);
    this.line.delete(claim);
  }
}
