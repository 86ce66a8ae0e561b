import { setImmediate as nextTurn } from 'node:timers/promises';
import { clock, GIVE_UP, type Outcome, type SliceJob } from '../pool/jobs.ts';
import { runSlice } from '../pool/run-job.ts';
import { CARRY_ON } from '../pool/signals.ts';
import type { SliceRunner } from '../pool/slices.ts';
import { Thread } from '../pool/thread.ts';
import { terminal } from './terminal.ts';

/** A batch that needs less than this starts only one thread, and does not wait for it. */
const ALONE_MS = 10;
/** The main thread's turn. Reading, dealing out and writing wait for the end of it. */
const MAIN_TURN_MS = 4;
/** A puzzle that takes longer is too slow for the main thread. */
const SLOW_MS = 10;
/** For this long, any puzzle may be slow, because the code is cold. */
const COLD_MS = 100;
/** A slice that answers so many has no slow puzzle. */
const QUICK_ENTRIES = 16;
const THREAD_OPTIONS = { stuckMs: 60_000, isForCommand: true };

/**
 * Runs slices on a thread for each core but one. The main thread, which is under way long before they are, takes short
 * turns on the last core between dealing out slices. If it meets a slow puzzle, it leaves that core to one more thread.
 */
export class CommandWorkers implements SliceRunner {
  /** Long, so that a thread seldom waits for the main one. */
  readonly turnMs = 100;
  private readonly threads: Thread[] = [];
  private readonly starting = new Set<Thread>();
  private readonly idle: Thread[] = [];
  /** Those whose slices are quick. Each is sent its next before it ends one, so it never waits for the main thread. */
  private readonly fedAhead = new Set<Thread>();
  private readonly spares: ArrayBuffer[] = [];
  private mainThreadMs = 0;
  private hasRetired = false;

  constructor(private cores: number) {
    if (cores > 1) this.startThread();
  }

  get workers(): number {
    const ready = this.hasRetired ? this.cores : Math.min(this.cores, 1 + this.threads.length - this.starting.size);
    return ready + this.fedAhead.size;
  }

  async run(slice: SliceJob, signal: AbortSignal): Promise<Outcome<SliceJob>> {
    // Meanwhile the answers before this slice are written, and the threads are heard.
    if (this.idle.length === 0) await nextTurn();
    const job = { ...slice, spare: this.spares.pop() };
    const thread = this.idle.pop() ?? (this.hasRetired ? this.newThread() : undefined);
    if (!thread) return this.runHere(job);
    try {
      const outcome = await thread.run(job, { signal, write: async () => {} }, CARRY_ON);
      const isQuick = outcome.kind === 'slice' && outcome.ends.length >= QUICK_ENTRIES;
      if (isQuick && !this.fedAhead.has(thread)) {
        this.fedAhead.add(thread);
        this.idle.push(thread);
      }
      this.idle.push(thread);
      return outcome as Outcome<SliceJob>;
    } catch {
      this.goOnAlone();
      return { kind: 'unfinished', deadline: Infinity };
    }
  }

  /** Takes back an answer that has been written. Fresh memory for each would keep the garbage collector busy. */
  reuse({ buffer }: Uint8Array): void {
    if (this.spares.length < 2 * this.workers) this.spares.push(buffer as ArrayBuffer);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private runHere(job: SliceJob): Outcome<SliceJob> {
    // Waiting for a slow reader must not count against a puzzle's time.
    terminal.flush();
    const isAlone = this.cores === 1;
    const start = clock();
    const end = start + Math.max(SLOW_MS, COLD_MS - this.mainThreadMs);
    const shouldStop = () => {
      if (!isAlone && clock() > end) throw GIVE_UP;
      return terminal.tick();
    };
    const outcome = runSlice(isAlone ? job : { ...job, turnMs: MAIN_TURN_MS }, { shouldStop });
    this.mainThreadMs += clock() - start;
    if (outcome.kind === 'unfinished') {
      this.hasRetired = true;
      this.idle.push(...this.starting);
      this.starting.clear();
    }
    while (!this.hasRetired && this.mainThreadMs > ALONE_MS && this.threads.length < this.cores - 1) this.startThread();
    return outcome;
  }

  private startThread(): void {
    const thread = this.newThread();
    this.starting.add(thread);
    thread.start().then(
      () => this.starting.delete(thread) && this.idle.push(thread),
      () => this.goOnAlone(),
    );
  }

  private newThread(): Thread {
    const thread = new Thread(THREAD_OPTIONS, () => {});
    this.threads.push(thread);
    return thread;
  }

  /** Some hosts allow no threads. Any other fault of a thread happens again on the main one, and is reported there. */
  private goOnAlone(): void {
    this.cores = 1;
    this.fedAhead.clear();
    this.hasRetired = false;
  }
}
