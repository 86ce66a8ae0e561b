import type { MessagePort } from 'node:worker_threads';
import { clock, GIVE_UP, type Host } from './jobs.ts';
import { ABANDON, HEARTBEAT, ORDER, UNREAD, WIND_UP } from './signals.ts';

const CHUNK_LENGTH = 32 * 1024;
const MOST_UNREAD = 4;
/** The longest that a line waits for others to share its chunk. */
const FLUSH_MS = 20;

export class WorkerHost implements Host {
  protected readonly signals: Int32Array;

  constructor(signals: Int32Array) {
    this.signals = signals;
  }

  shouldStop(): boolean {
    Atomics.add(this.signals, HEARTBEAT, 1);
    const order = Atomics.load(this.signals, ORDER);
    if (order === ABANDON) throw GIVE_UP;
    return order === WIND_UP;
  }
}

/** Sends a stream in chunks, and sleeps while the reader is behind, so that memory stays bounded. */
export class StreamingHost extends WorkerHost {
  private readonly port: MessagePort;
  private pending = '';
  private flushedAt = 0;

  constructor(signals: Int32Array, port: MessagePort) {
    super(signals);
    this.port = port;
  }

  override shouldStop(): boolean {
    const isDue = this.pending !== '' && clock() - this.flushedAt >= FLUSH_MS;
    if (isDue && Atomics.load(this.signals, UNREAD) < MOST_UNREAD) this.flush();
    return super.shouldStop();
  }

  write(text: string, deadline: number): void {
    this.pending += text;
    if (this.pending.length < CHUNK_LENGTH) return;
    for (;;) {
      const unread = Atomics.load(this.signals, UNREAD);
      if (unread < MOST_UNREAD || super.shouldStop() || clock() >= deadline) break;
      Atomics.wait(this.signals, UNREAD, unread, FLUSH_MS);
    }
    this.flush();
  }

  flush(): void {
    if (this.pending === '') return;
    Atomics.add(this.signals, UNREAD, 1);
    this.port.postMessage(this.pending);
    this.pending = '';
    this.flushedAt = clock();
  }
}
