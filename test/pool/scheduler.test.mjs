// The scheduler on a fake clock, with threads that only pretend to work.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { clock } from '../../src/pool/jobs.ts';
import { Scheduler } from '../../src/pool/scheduler.ts';
import { STOP, WIND_UP } from '../../src/pool/signals.ts';
import { Tickets } from '../../src/pool/ticket.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'hrtime'] });
});
afterEach(() => {
  vi.useRealTimers();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const LONG = 60_000;

class FakeThread {
  run(job, caller, order) {
    if (this.end) throw new Error('This thread has a job already.');
    job.starts.push(clock());
    this.current = order;
    const timeLeft = job.expired ? 0 : Math.max(0, job.deadline - clock());
    const abandon = () => this.order(STOP);
    caller.signal.addEventListener('abort', abandon);
    return new Promise((resolve, reject) => {
      const finish = () => this.end(job.ms <= timeLeft ? 'answer' : 'timeout');
      const timer = setTimeout(finish, Math.min(job.ms, timeLeft));
      this.end = (kind) => {
        this.end = undefined;
        clearTimeout(timer);
        caller.signal.removeEventListener('abort', abandon);
        if (job.fails) reject(new Error('lost'));
        else resolve({ kind, deadline: job.deadline });
      };
    });
  }

  order(order) {
    if (order <= this.current) return false;
    this.current = order;
    if (order >= WIND_UP) this.end?.(order === STOP ? 'unfinished' : 'timeout');
    return true;
  }
}

function poolOf(workers, queueSize = 64) {
  const tickets = new Tickets(workers + queueSize);
  const threads = Array.from({ length: workers + 1 }, () => new FakeThread());
  const scheduler = new Scheduler(threads, tickets);
  /** Submits a job that needs `ms` of a thread. What it returns is filled in as the job goes on. */
  const submit = (ms, { from = 'everyone', timeoutMs = LONG, fails } = {}) => {
    const sentAt = clock();
    const hangUp = new AbortController();
    const request = { starts: [], hangUp: () => hangUp.abort() };
    const ticket = tickets.open([from], sentAt + timeoutMs);
    const end = (result) => {
      tickets.close(ticket);
      Object.assign(request, { result, tookMs: clock() - sentAt });
    };
    scheduler.run({ ms, fails, deadline: ticket.deadline, starts: request.starts }, ticket, hangUp).then(
      ({ kind }) => end(kind),
      (error) => end(error.problem?.code ?? error.name),
    );
    return request;
  };
  const many = (count, ms, options) => Array.from({ length: count }, () => submit(ms, options));
  return { scheduler, submit, many };
}

function expectQuick(request) {
  expect(request.result).toBe('answer');
  expect(request.tookMs).toBeLessThanOrEqual(2000);
}

describe('a job of 0.2 s is answered within 2 s', () => {
  const bursts = [2, 8, 66, 200].flatMap((size) => [1, 300, 699, 900, 1500, 2100, 5000].map((delay) => [size, delay]));
  test.each(bursts)('after %i long jobs from the same address, sent %i ms before', async (size, delay) => {
    const { submit, many } = poolOf(2);
    many(size, Infinity);
    await pass(delay);
    const short = submit(200);
    await pass(2000);
    expectQuick(short);
  });

  test('between a burst of long jobs and a steady stream of tiny ones', async () => {
    const { submit, many } = poolOf(2);
    many(40, Infinity);
    await pass(100);
    const short = submit(200);
    for (let sent = 0; sent < 100; sent++) await pass(20).then(() => submit(5));
    expectQuick(short);
  });

  test('in an endless flood of long jobs from another address', async () => {
    const { submit } = poolOf(2);
    const shorts = [];
    for (let tick = 1; tick <= 1200; tick++) {
      submit(Infinity, { from: 'flood' });
      if (tick % 130 === 0 && tick < 1000) shorts.push(submit(200));
      await pass(10);
    }
    expect(shorts).toHaveLength(7);
    for (const short of shorts) expectQuick(short);
  });
});

test('a tryout runs over while it delays only a flood, but not for ever', async () => {
  const { submit, many } = poolOf(2);
  many(10, Infinity, { from: 'flood' });
  await pass(300);
  const cold = submit(1400);
  await pass(2000);
  expectQuick(cold);
  const long = submit(2500);
  await pass(5000);
  expect(long.result).toBeUndefined();
});

test('a tryout that has run over yields to a newcomer', async () => {
  const { submit } = poolOf(1);
  for (const from of ['first', 'second']) submit(Infinity, { from });
  await pass(1000);
  const short = submit(10);
  await pass(50);
  expect(short.result).toBe('answer');
});

test('short jobs take the spare thread in order', async () => {
  const { many } = poolOf(1);
  many(1, Infinity);
  const shorts = many(5, 10);
  await pass(50);
  expect(shorts.map(({ tookMs }) => tookMs)).toEqual([10, 20, 30, 40, 50]);
});

test('long jobs get seats in order, and start at most twice', async () => {
  const { scheduler, many } = poolOf(2);
  const jobs = many(6, 3000);
  await pass(2500);
  expect([scheduler.busy, scheduler.queued]).toEqual([2, 4]);
  await pass(10_000);
  expect(jobs.map(({ tookMs }) => tookMs)).toEqual([3000, 3000, 6000, 6000, 9000, 9000]);
  expect(jobs.map(({ starts }) => starts.length)).toEqual([1, 1, 2, 2, 2, 2]);
  expect([scheduler.busy, scheduler.queued]).toEqual([0, 0]);
});

test('a job on its tryout takes a seat that comes free, without starting again', async () => {
  const { submit } = poolOf(1);
  submit(100);
  const second = submit(5000);
  await pass(5000);
  expect(second).toMatchObject({ result: 'answer', starts: [expect.any(Number)] });
});

test('a full queue refuses long jobs soon, and takes them again once a caller leaves', async () => {
  const { scheduler, submit, many } = poolOf(1, 1);
  const [, queued] = many(2, Infinity);
  const excess = many(100, Infinity);
  await pass(2000);
  expect(new Set(excess.map(({ result }) => result))).toEqual(new Set(['overloaded']));
  queued.hangUp();
  await pass(0);
  const next = submit(Infinity);
  await pass(5000);
  expect([queued.result, next.result, scheduler.queued]).toEqual(['AbortError', undefined, 1]);
});

test('a job whose time runs out in the queue is answered then', async () => {
  const { submit } = poolOf(1);
  submit(Infinity);
  const late = submit(Infinity, { timeoutMs: 3000 });
  await pass(3010);
  expect(late.result).toBe('timeout');
  expect(late.tookMs).toBeGreaterThanOrEqual(3000);
});

test('hanging up frees a seat, the spare thread or a turn in the queue', async () => {
  const { scheduler, many } = poolOf(1);
  const jobs = many(3, Infinity);
  for (const job of jobs.toReversed()) job.hangUp();
  await pass(0);
  expect(jobs.map(({ result }) => result)).toEqual(Array(3).fill('AbortError'));
  expect([scheduler.busy, scheduler.queued, jobs[2].starts]).toEqual([0, 0, []]);
});

test('a lost thread fails one job, and its seat is used again', async () => {
  const { submit } = poolOf(1);
  const jobs = [submit(1000, { fails: true }), submit(10, { fails: true }), submit(3000)];
  await pass(4000);
  expect(jobs.map(({ result }) => result)).toEqual(['Error', 'Error', 'answer']);
});

test('winding up answers every job at once', async () => {
  const { scheduler, submit, many } = poolOf(2);
  const jobs = many(10, Infinity);
  await pass(1000);
  scheduler.windUp();
  jobs.push(submit(Infinity));
  await pass(20);
  expect(jobs.map(({ result }) => result)).toEqual(Array(11).fill('timeout'));
});
