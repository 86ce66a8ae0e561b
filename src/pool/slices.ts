import { setMaxListeners } from 'node:events';
import { clock, type Outcome, type SliceJob, type SliceOutcome } from './jobs.ts';
import { type PackedEntries, pack, sliceOf } from './packed-entries.ts';

const MAX_TURN_MS = 500;
const FIRST_SLICE_ENTRIES = 32;
export const MAX_SLICE_ENTRIES = 4096;
/** Finished output that may wait for an earlier slice, or for the reader. */
const MAX_HELD_BYTES = 4 * 1024 * 1024;

/** The entries `from` up to `to` of a list, whose first is at `offset` in the batch. */
interface Range {
  entries: PackedEntries;
  offset: number;
  from: number;
  to: number;
  work?: Promise<void>;
  outcome?: SliceOutcome;
}

/** What all the slices of a batch share. */
export type SliceTerms = Omit<SliceJob, 'kind' | 'entries' | 'firstIndex' | 'turnMs'>;

export interface SliceRunner {
  workers: number;
  /** How long a slice runs when it need not wait for a worker. */
  turnMs: number;
  /** What it leaves unfinished is dealt out again. */
  run(job: SliceJob, signal: AbortSignal): Promise<Outcome<SliceJob>>;
}

/**
 * Runs a batch, for the service and the command. It spreads the entries over the workers in short slices, and hands their
 * answers back in order. An entry whose key repeats an earlier one is dropped, and an empty one is added for it.
 */
export class Slices {
  private readonly stopped = new AbortController();
  /** Everything not yet handed back, in order. */
  private readonly ranges: Range[] = [];
  private readonly keys = new Set<string>();
  private added = 0;
  private sliceEntries = FIRST_SLICE_ENTRIES;
  private turnMs: number;

  constructor(
    private readonly terms: SliceTerms,
    private readonly runner: SliceRunner,
  ) {
    this.turnMs = runner.turnMs;
    setMaxListeners(0, this.stopped.signal);
  }

  /** Answers the entries in order, with at most two parts in hand at once. */
  async *answer(parts: Iterator<PackedEntries> | AsyncIterator<PackedEntries>): AsyncGenerator<SliceOutcome> {
    let asked = 0;
    const addPart = async () => {
      const { done, value } = await parts.next();
      if (!done) asked += this.add(value);
      return !done;
    };
    try {
      for (let answered = 0, hasMore = await addPart(); hasMore; ) {
        const partEnd = asked;
        const adding = addPart();
        // It may fail while this part is being answered, and is then heard of after that.
        adding.catch(() => {});
        while (answered < partEnd) {
          const outcome = await this.next();
          answered += outcome.ends.length;
          yield outcome;
        }
        hasMore = await adding;
      }
    } finally {
      this.stop();
    }
  }

  /** Ends the slices under way. `answer` then throws the reason. */
  stop(reason?: unknown): void {
    this.stopped.abort(reason);
  }

  private add(entries: PackedEntries): number {
    const { length } = entries.ends;
    if (length > 0) this.ranges.push({ entries, offset: this.added, from: 0, to: length });
    this.added += length;
    this.dispatch();
    return length;
  }

  private async next(): Promise<SliceOutcome> {
    for (;;) {
      this.stopped.signal.throwIfAborted();
      const [{ outcome }] = this.ranges;
      if (outcome) {
        this.ranges.shift();
        return outcome.keys.length > 0 ? this.withoutRepeats(outcome) : outcome;
      }
      this.dispatch();
      await this.ranges[0].work;
    }
  }

  private withoutRepeats(outcome: SliceOutcome): SliceOutcome {
    const { keys, ends, sizes } = outcome;
    const isNew = (key?: string) => key === undefined || (!this.keys.has(key) && this.keys.add(key));
    const kept = [...ends.keys()].filter((index) => isNew(keys[index]));
    if (kept.length === ends.length) return outcome;
    this.add(pack(new Array(ends.length - kept.length).fill({ text: '' })));
    const parts = kept.map((index) => outcome.body.subarray(ends[index - 1] ?? 0, ends[index]));
    let end = 0;
    const keptEnds = parts.map(({ length }) => {
      end += length;
      return end;
    });
    return { ...outcome, body: Buffer.concat(parts), ends: keptEnds, sizes: kept.map((index) => sizes[index]) };
  }

  private dispatch(): void {
    const { ranges, runner } = this;
    let running = ranges.filter(({ work }) => work).length;
    const held = ranges.reduce((bytes, { outcome }) => bytes + (outcome?.body.length ?? 0), 0);
    for (let index = 0; index < ranges.length && !this.stopped.signal.aborted; index++) {
      const range = ranges[index];
      if (range.work || range.outcome) continue;
      if (index > 0 && (running >= runner.workers || held > MAX_HELD_BYTES)) return;
      const left = this.added - range.offset - range.from;
      this.cut(range, Math.min(this.sliceEntries, Math.ceil(left / runner.workers)));
      range.work = this.solve(range);
      running++;
    }
  }

  /** Leaves a range at most so many entries, and puts the rest after it. */
  private cut(range: Range, count: number): void {
    const { entries, offset, from, to } = range;
    if (from + count >= to) return;
    range.to = from + count;
    this.ranges.splice(this.ranges.indexOf(range) + 1, 0, { entries, offset, from: range.to, to });
  }

  private async solve(range: Range): Promise<void> {
    const { from, to, offset } = range;
    const entries = sliceOf(range.entries, from, to);
    const job: SliceJob = { kind: 'slice', ...this.terms, entries, firstIndex: offset + from, turnMs: this.turnMs };
    const start = clock();
    try {
      const outcome = await this.runner.run(job, this.stopped.signal);
      if (outcome.kind === 'slice') this.accept(range, outcome, clock() - start);
    } catch (error) {
      this.stop(error);
    }
    range.work = undefined;
    this.dispatch();
  }

  private accept(range: Range, outcome: SliceOutcome, roundTripMs: number): void {
    const { ends, elapsedMs } = outcome;
    range.outcome = outcome;
    this.cut(range, ends.length);
    // After a long wait the next turn is longer, or long searches would leave a batch almost no time.
    this.turnMs = Math.max(this.runner.turnMs, Math.min((roundTripMs - elapsedMs) / 2, MAX_TURN_MS));
    const affordable = Math.floor((0.8 * this.turnMs * ends.length) / Math.max(elapsedMs, 0.01));
    this.sliceEntries = Math.max(1, Math.min(affordable, MAX_SLICE_ENTRIES));
  }
}
