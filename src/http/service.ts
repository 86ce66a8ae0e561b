import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from '../pool/pool.ts';
import { Metrics } from './metrics.ts';
import type { Settings } from './settings.ts';

/** How long the last answers may take to be written, once the grace period is over. */
const LAST_ANSWERS_MS = 4000;
const POLL_MS = 10;

declare module 'fastify' {
  interface FastifyInstance {
    service: Service;
  }
}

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

  /** Takes no new puzzles, and returns once every accepted one has its answer, or its time is up. */
  async drain(): Promise<void> {
    this.state = 'draining';
    await this.quiet(this.settings.SHUTDOWN_GRACE_MS);
    this.pool.scheduler.windUp();
    await this.quiet(LAST_ANSWERS_MS);
  }

  private async quiet(maxMs: number): Promise<void> {
    const end = performance.now() + maxMs;
    do await sleep(POLL_MS);
    while (this.inFlight > 0 && performance.now() < end);
  }
}
