import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Pool } from '../pool/pool.ts';
import { PROBLEMS } from '../tasks/problem.ts';

export const CALLER_LEFT = 499;

/** Every label comes from a fixed set: a route's pattern, a status, or a problem's code. */
export class Metrics {
  readonly registry = new Registry();
  private readonly requests = this.counter(
    'requests_total',
    'Requests that ended. 499 is a caller that left.',
    'route',
    'status',
  );
  readonly refusals = this.counter('refusals_total', 'Requests answered with a problem.', 'code');
  readonly timeouts = this.counter('timeouts_total', 'Searches that ran out of time.', 'route');
  private readonly latency = new Histogram({
    name: 'cryptogrid_request_duration_seconds',
    help: 'Time from the headers of a request to the end of its answer.',
    labelNames: ['route'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, 300],
    registers: [this.registry],
  });

  constructor(pool: Pool) {
    this.gauge('queue_depth', 'Jobs that are waiting for a worker.', () => pool.scheduler.queued);
    this.gauge('queue_bytes', 'Bytes of large bodies and answers held.', () => pool.held.total);
    this.gauge('workers', 'Workers in the pool.', () => pool.options.workers);
    this.gauge('workers_busy', 'Workers that are running a job.', () => pool.scheduler.busy);
    this.gauge('resident_memory_bytes', 'Memory of the process, workers included.', process.memoryUsage.rss);
    for (const code of Object.keys(PROBLEMS)) this.refusals.inc({ code }, 0);
  }

  record(route: string, status: number, seconds: number): void {
    this.requests.inc({ route, status });
    this.latency.observe({ route }, seconds);
  }

  /** Prometheus misses the first rise of a series that does not exist until then. */
  startAtZero(route: string): void {
    const statuses = new Set([200, CALLER_LEFT, ...Object.values(PROBLEMS).map(([status]) => status)]);
    for (const status of statuses) this.requests.inc({ route, status }, 0);
    this.timeouts.inc({ route }, 0);
    this.latency.zero({ route });
  }

  private counter(name: string, help: string, ...labelNames: string[]): Counter {
    return new Counter({ name: `cryptogrid_${name}`, help, labelNames, registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `cryptogrid_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(read()),
    });
    this.registry.registerMetric(gauge);
  }
}
