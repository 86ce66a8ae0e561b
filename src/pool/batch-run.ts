import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LIMITS } from '../solver/core/limits.ts';
import { batchEnds, renderOutputSpent } from '../tasks/batch.ts';
import {
  type BatchPlan,
  type Caller,
  type Chunk,
  clock,
  type RequestJob,
  type SliceJob,
  type SliceOutcome,
} from './jobs.ts';
import { sliceOf } from './run-job.ts';
import type { Ticket } from './ticket.ts';

const LEAST_TURN_MS = 25;
const MOST_TURN_MS = 500;
const FIRST_SLICE_ENTRIES = 32;
const MOST_SLICE_ENTRIES = 4096;
/** Finished output that may wait for an earlier slice, or for the reader. */
const MOST_HELD_BYTES = 4 * 1024 * 1024;

/** Entries `from` up to `to`. */
interface Range {
  from: number;
  to: number;
  work?: Promise<void>;
  outcome?: SliceOutcome;
}

export interface BatchRunner {
  workers: number;
  ticket: Ticket;
  /** Told how much output is held. It refuses what does not fit. */
  hold(bytes: number): void;
  runSlice(job: SliceJob, caller: Caller): Promise<SliceOutcome>;
}

/**
 * Spreads a batch over the workers in short slices, each of which queues like any request, and puts the answers back in
 * order. The output budget is applied in that order, so that the answer does not depend on timing.
 */
export class BatchRun {
  timeouts = 0;
  private readonly job: RequestJob;
  private readonly plan: BatchPlan;
  private readonly runner: BatchRunner;
  private readonly caller: Caller;
  private readonly finished = new AbortController();
  /** Everything not yet sent, in order. */
  private readonly ranges: Range[];
  private sliceEntries = FIRST_SLICE_ENTRIES;
  private turnMs = LEAST_TURN_MS;
  private heldBytes = 0;
  private failure?: { error: unknown };

  constructor(job: RequestJob, plan: BatchPlan, caller: Caller, runner: BatchRunner) {
    this.job = job;
    this.plan = plan;
    this.runner = runner;
    this.caller = caller;
    this.ranges = plan.entries.ends.length > 0 ? [{ from: 0, to: plan.entries.ends.length }] : [];
  }

  /** Returns what has not been streamed. */
  async run(): Promise<Chunk[]> {
    const { format } = this.job;
    const stop = () => this.finished.abort();
    setMaxListeners(0, this.finished.signal);
    this.caller.signal.addEventListener('abort', stop);
    const [opening, closing] = batchEnds(format);
    const chunks: Chunk[] = [opening];
    let room = format === 'ndjson' ? Infinity : LIMITS.listedCells;
    try {
      while (this.ranges.length > 0) {
        const { from, outcome } = await this.nextInOrder();
        const fitting = outcome.sizes.findIndex((size) => {
          room -= size;
          return room < 0;
        });
        if (fitting >= 0) {
          stop();
          const bytes = typeof outcome.body === 'string' ? Buffer.from(outcome.body) : outcome.body;
          chunks.push(bytes.subarray(0, outcome.ends[fitting - 1] ?? 0), ...(await this.refuseFrom(from + fitting)));
          break;
        }
        this.timeouts += outcome.timeouts;
        chunks.push(outcome.body);
        // A batch with no place in the queue may yet be refused, which a stream that has begun cannot be.
        if (format === 'ndjson' && this.runner.ticket.hasPlace) await this.send(chunks.splice(0));
      }
    } finally {
      stop();
    }
    return [...chunks, closing];
  }

  private async send(chunks: Chunk[]): Promise<void> {
    for (const chunk of chunks) {
      await this.caller.write(chunk);
      this.hold(-Buffer.byteLength(chunk));
    }
  }

  private hold(change: number): void {
    if (this.finished.signal.aborted) return;
    this.heldBytes += change;
    this.runner.hold(this.heldBytes);
  }

  private async nextInOrder(): Promise<{ from: number; outcome: SliceOutcome }> {
    for (;;) {
      this.caller.signal.throwIfAborted();
      if (this.failure) throw this.failure.error;
      const [{ from, outcome }] = this.ranges;
      if (outcome) {
        this.ranges.shift();
        return { from, outcome };
      }
      this.dispatch();
      await this.ranges[0].work;
    }
  }

  private dispatch(): void {
    const { ranges, runner } = this;
    let running = ranges.filter(({ work }) => work).length;
    const held = ranges.reduce((bytes, { outcome }) => bytes + (outcome?.body.length ?? 0), 0);
    for (let index = 0; index < ranges.length && !this.finished.signal.aborted; index++) {
      const range = ranges[index];
      if (range.work || range.outcome) continue;
      if (index > 0 && (running >= runner.workers || held > MOST_HELD_BYTES)) return;
      this.cut(range, Math.min(this.sliceEntries, Math.ceil((range.to - range.from) / runner.workers)));
      range.work = this.solve(range);
      running++;
    }
  }

  /** Leaves a range so many entries, and puts the rest after it. */
  private cut(range: Range, entries: number): void {
    const to = range.from + entries;
    if (to < range.to) this.ranges.splice(this.ranges.indexOf(range) + 1, 0, { from: to, to: range.to });
    range.to = to;
  }

  private async solve(range: Range): Promise<void> {
    const { task, format } = this.job;
    const { from, to } = range;
    const { deadline } = this.runner.ticket;
    const entries = sliceOf(this.plan.entries, from, to);
    const { turnMs } = this;
    const job: SliceJob = { kind: 'slice', task, format, ...this.plan, entries, firstIndex: from, turnMs, deadline };
    const start = clock();
    try {
      range.outcome = await this.runner.runSlice(job, { write: this.caller.write, signal: this.finished.signal });
      const { ends, elapsedMs, body } = range.outcome;
      this.hold(Buffer.byteLength(body));
      this.cut(range, ends.length);
      // After a long wait the next turn is longer, or long searches would leave a batch almost no time.
      this.turnMs = Math.max(LEAST_TURN_MS, Math.min((clock() - start - elapsedMs) / 2, MOST_TURN_MS));
      const affordable = Math.floor((0.8 * this.turnMs * ends.length) / Math.max(elapsedMs, 0.01));
      this.sliceEntries = Math.max(1, Math.min(affordable, MOST_SLICE_ENTRIES));
    } catch (error) {
      this.failure ??= { error };
      this.finished.abort();
    }
    range.work = undefined;
    this.dispatch();
  }

  private async refuseFrom(first: number): Promise<Chunk[]> {
    const { lines } = this.plan.entries;
    const chunks: Chunk[] = [];
    for (let from = first; from < lines.length; from += MOST_SLICE_ENTRIES) {
      const refusals = Array.from(lines.subarray(from, from + MOST_SLICE_ENTRIES), (line, offset) =>
        renderOutputSpent({ index: from + offset, line: line || undefined }, this.job.format),
      );
      chunks.push(Buffer.from(refusals.join('')));
      await nextTurn();
    }
    return chunks;
  }
}
