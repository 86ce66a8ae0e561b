import { clock, GIVE_UP, type Host } from './jobs.ts';
import { HEARTBEAT, ON_TRYOUT, ORDER, STOP, UNREAD, WIND_UP } from './signals.ts';

const CHUNK_LENGTH = 32 * 1024;
const MAX_UNREAD = 4;
/** A stream that outgrows this many chunks while it is on its tryout must wait for a seat. */
const MAX_KEPT_ON_TRYOUT = 256;
/** The longest that a line waits for others to share its chunk. */
const FLUSH_MS = 20;

/** Obeys the main thread's orders. Sends a stream in chunks, and sleeps while the reader is behind. */
export class WorkerHost implements Host {
  private readonly chunks: string[] = [];
  private pending = '';
  private sentAt = 0;

  constructor(
    private readonly signals: Int32Array,
    private readonly send: (chunk: string) => void,
  ) {}

  shouldStop(): boolean {
    const order = this.order();
    if (order === ON_TRYOUT) return false;
    if (this.pending !== '' && this.chunks.length === 0 && clock() - this.sentAt >= FLUSH_MS) this.endChunk();
    this.sendChunks();
    return order === WIND_UP;
  }

  write(text: string, deadline: number): void {
    this.pending += text;
    if (this.pending.length < CHUNK_LENGTH) return;
    this.endChunk();
    if (this.order() === ON_TRYOUT) {
      if (this.chunks.length > MAX_KEPT_ON_TRYOUT) throw GIVE_UP;
      return;
    }
    while (!this.sendChunks() && this.order() !== WIND_UP && clock() < deadline) {
      Atomics.wait(this.signals, UNREAD, MAX_UNREAD, FLUSH_MS);
    }
  }

  unsent(): string {
    return this.chunks.join('') + this.pending;
  }

  private order(): number {
    Atomics.add(this.signals, HEARTBEAT, 1);
    const order = Atomics.load(this.signals, ORDER);
    if (order === STOP) throw GIVE_UP;
    return order;
  }

  private endChunk(): void {
    this.chunks.push(this.pending);
    this.pending = '';
  }

  /** Sends as many as the reader has room for. True if that was all of them. */
  private sendChunks(): boolean {
    while (this.chunks.length > 0 && Atomics.load(this.signals, UNREAD) < MAX_UNREAD) {
      Atomics.add(this.signals, UNREAD, 1);
      this.send(this.chunks.shift() as string);
      this.sentAt = clock();
    }
    return this.chunks.length === 0;
  }
}
