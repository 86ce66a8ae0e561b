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
/** A slice that answers so many within its turn is quick. */
const QUICK_ENTRIES = 16;
const THREAD_OPTIONS = { stuckMs: 60_000, isForCommand: true };

/**
 * Runs slices on a thread for each core but one. The main thread, which is under way long before they are, takes short
 * turns on the last core between dealing out slices. If it meets a slow puzzle, it leaves that core to one more thread.
 */
export class CommandWorkers implements SliceRunner {
  /** Long, so that a thread seldom waits for the main one. */
  readonly turnMs = 100;
  /** Each thread, and how many slices it has in hand. */
  private readonly loads = new Map<Thread, number>();
  private readonly starting = new Set<Thread>();
  private readonly spares: ArrayBuffer[] = [];
  private mainLoad = 0;
  private mainThreadMs = 0;
  private hasRetired = false;
  /**
   * While slices are quick, a thread is sent its next before it ends one, so it never waits for the main thread. A slow
   * puzzle ends that for good, since a slice would wait behind the next such while another core is free.
   */
  private pace?: 'quick' | 'slow';

  constructor(private cores: number) {
    if (cores > 1) this.startThread();
  }

  get workers(): number {
    const ready = this.hasRetired ? this.cores : Math.min(this.cores, 1 + this.loads.size - this.starting.size);
    return this.pace === 'quick' ? 2 * ready - 1 : ready;
  }

  async run(slice: SliceJob, signal: AbortSignal): Promise<Outcome<SliceJob>> {
    let thread = this.freeThread();
    if (!thread) {
      // Meanwhile the answers before this slice are written, and the threads are heard.
      this.mainLoad++;
      await nextTurn();
      this.mainLoad--;
      thread = this.freeThread();
    }
    const job = { ...slice, spare: this.spares.pop() };
    if (!thread) return this.runHere(job);
    this.addLoad(thread, 1);
    try {
      const outcome = (await thread.run(job, { signal, write: async () => {} }, CARRY_ON)) as Outcome<SliceJob>;
      if (outcome.kind !== 'slice' || outcome.elapsedMs > 2 * job.turnMs) this.pace = 'slow';
      else if (outcome.ends.length >= QUICK_ENTRIES) this.pace ??= 'quick';
      return outcome;
    } catch {
      this.goOnAlone();
      return { kind: 'unfinished', deadline: Infinity };
    } finally {
      this.addLoad(thread, -1);
    }
  }

  /** Takes back an answer that has been written. Fresh memory for each would keep the garbage collector busy. */
  reuse({ buffer }: Uint8Array): void {
    if (this.spares.length < 2 * this.workers) this.spares.push(buffer as ArrayBuffer);
  }

  async close(): Promise<void> {
    await Promise.all([...this.loads.keys()].map((thread) => thread.close()));
  }

  /** The least busy of those that are ready, if it has room for a slice. */
  private freeThread(): Thread | undefined {
    if (this.cores === 1) return undefined;
    const ready = [...this.loads].filter(([thread]) => !this.starting.has(thread));
    const [thread, load = Infinity] = ready.sort((a, b) => a[1] - b[1])[0] ?? [];
    // The main thread is served first, so what it has left unfinished comes back to it, and shows whether it is slow.
    if (load < (this.pace === 'quick' && this.mainLoad > 0 ? 2 : 1)) return thread;
    if (!this.hasRetired) return undefined;
    return this.loads.size < this.cores ? this.newThread() : thread;
  }

  private addLoad(thread: Thread, change: number): void {
    this.loads.set(thread, (this.loads.get(thread) ?? 0) + change);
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
      this.pace = 'slow';
      this.starting.clear();
    }
    while (!this.hasRetired && this.mainThreadMs > ALONE_MS && this.loads.size < this.cores - 1) this.startThread();
    return outcome;
  }

  private startThread(): void {
    const thread = this.newThread();
    this.starting.add(thread);
    thread.start().then(
      () => this.starting.delete(thread),
      () => this.goOnAlone(),
    );
  }

  private newThread(): Thread {
    const thread = new Thread(THREAD_OPTIONS, () => {});
    this.loads.set(thread, 0);
    return thread;
  }

  /** Some hosts allow no threads. Any other fault of a thread happens again on the main one, and is reported there. */
  private goOnAlone(): void {
    this.cores = 1;
  }
}
