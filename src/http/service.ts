import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from '../pool/pool.ts';
import { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

/** How long the last answers may take to be written, once the grace period is over. */
const LAST_ANSWERS_MS = 4000;
const POLL_MS = 10;

/** What the routes share. */
export class Service {
  readonly settings: Settings;
  readonly pool: Pool;
  readonly metrics: Metrics;
  state: 'starting' | 'ready' | 'draining' = 'starting';
  /** Requests whose answers are not over yet. */
  inFlight = 0;

  constructor(settings: Settings, onError: (error: Error) => void, workerUrl?: URL) {
    this.settings = settings;
    this.pool = new Pool(
      {
        workers: settings.WORKERS,
        queueSize: settings.QUEUE_SIZE,
        queueBytes: settings.QUEUE_BYTES,
        timeouts: {
          defaultMs: settings.DEFAULT_TIMEOUT_MS,
          maxMs: settings.MAX_TIMEOUT_MS,
          batchMs: settings.BATCH_TIMEOUT_MS,
        },
        stuckMs: settings.STUCK_WORKER_MS,
        workerUrl,
      },
      onError,
    );
    this.metrics = new Metrics(this.pool);
  }

  async start(): Promise<void> {
    await this.pool.start();
    if (this.state === 'starting') this.state = 'ready';
  }

  /** Takes no new puzzles, and returns once every accepted one has its answer. */
  async drain(): Promise<void> {
    this.state = 'draining';
    await this.quiet(this.settings.SHUTDOWN_GRACE_MS);
    const { scheduler } = this.pool;
    scheduler.windUp();
    // Every search ends at once now, but a large batch still has its entries to render.
    do await sleep(POLL_MS);
    while (scheduler.busy + scheduler.queued > 0);
    await this.quiet(LAST_ANSWERS_MS);
  }

  private async quiet(mostMs: number): Promise<void> {
    const end = performance.now() + mostMs;
    do await sleep(POLL_MS);
    while (this.inFlight > 0 && performance.now() < end);
  }
}
