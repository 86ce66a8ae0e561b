import { describe, expect, test } from 'vitest';
import { batchReply } from '../../src/pool/batch-reply.ts';
import { HeldBytes } from '../../src/pool/held-bytes.ts';
import { InlineHost } from '../../src/pool/inline-host.ts';
import { clock, GIVE_UP } from '../../src/pool/jobs.ts';
import { runRequest, runSlice } from '../../src/pool/run-job.ts';
import { CARRY_ON, newSignals, ORDER, STOP, UNREAD } from '../../src/pool/signals.ts';
import { WorkerHost } from '../../src/pool/worker-host.ts';

const MB = 1_000_000;
const PATIENT = { shouldStop: () => false, write() {}, unsent: () => '' };
const jobOf = (task, body, more) => ({
  kind: 'request',
  task,
  format: 'json',
  message: { body: Buffer.from(body), contentType: '', query: '' },
  receivedAt: clock(),
  timeouts: { defaultMs: 60_000, maxMs: 60_000, batchMs: 300_000 },
  seed: 42,
  ...more,
});

describe('held bytes', () => {
  test('never pass the limit, and a refusal changes nothing', () => {
    const held = new HeldBytes(10 * MB);
    const [first, second] = [{}, {}];
    held.hold(first, 6 * MB);
    held.hold(second, 3 * MB);
    expect(() => held.hold(second, 5 * MB)).toThrow(/too much data/);
    expect(held.total).toBe(9 * MB);
    held.release(first);
    held.hold(second, 10 * MB);
    expect(held.total).toBe(10 * MB);
    expect(() => held.hold(second, 11 * MB)).toThrow(/Ask for less/);
  });

  test('leave room for what is small, and none is kept for a caller that has left', () => {
    const held = new HeldBytes(MB);
    held.hold({ closed: true }, MB);
    held.hold({}, MB);
    held.hold({}, 10_000);
    expect(held.total).toBe(MB);
  });
});

test('a generator that starts again makes the same puzzle, and a seed that is given wins', async () => {
  const make = async (body) => JSON.parse((await runRequest(jobOf('generateGrid', body), PATIENT)).body);
  expect(await make('{"size":4}')).toMatchObject({ seed: 42, cells: (await make('{"size":4}')).cells });
  expect((await make('{"size":4,"seed":0}')).seed).toBe(0);
});

test('the main thread gives up a long job, and learns its deadline', async () => {
  const job = jobOf('solveGrid', JSON.stringify({ text: '-'.repeat(81), countOnly: true, timeoutMs: 5000 }));
  expect(await runRequest(job, new InlineHost(job.receivedAt))).toEqual({
    kind: 'unfinished',
    deadline: job.receivedAt + 5000,
  });
});

test('a stream sends nothing on its tryout, then no more than its reader takes, and loses nothing', () => {
  const signals = newSignals();
  const sent = [];
  const host = new WorkerHost(signals, (chunk) => sent.push(chunk));
  const lines = [...'abcdefghij'].map((letter) => letter.repeat(40_000));
  for (const line of lines) host.write(line, Infinity);
  host.shouldStop();
  expect(sent).toHaveLength(0);
  signals[ORDER] = CARRY_ON;
  host.shouldStop();
  expect(sent).toHaveLength(4);
  signals[UNREAD]--;
  host.shouldStop();
  expect(sent).toHaveLength(5);
  expect(sent.join('') + host.unsent()).toBe(lines.join(''));
  signals[ORDER] = STOP;
  expect(() => host.shouldStop()).toThrow(expect.toSatisfy((thrown) => thrown === GIVE_UP));
});

describe('a streamed batch', () => {
  async function stream(hasPlace, hold = () => {}) {
    const job = jobOf('solveCryptarithmBatch', 'A=1\n'.repeat(200), { format: 'ndjson' });
    const { plan } = await runRequest(job, PATIENT);
    let streamed = '';
    const write = async (chunk) => {
      streamed += chunk;
    };
    // Earlier slices take longer, so they finish out of order.
    const slowly = (slice) =>
      new Promise((resolve) => setTimeout(resolve, 20 - slice.firstIndex / 10, runSlice(slice, PATIENT)));
    const runner = { workers: 4, ticket: { deadline: Infinity, hasPlace }, hold, runSlice: slowly };
    const { chunks } = await batchReply(job, plan, { signal: new AbortController().signal, write }, runner);
    return { streamed, rest: chunks.join('') };
  }
  const inOrder = Array.from({ length: 200 }, (_, index) => `"line":${index + 1},`);

  test('keeps its order, and lets go of what it has sent', async () => {
    const holdings = [];
    const { streamed } = await stream(true, (bytes) => holdings.push(bytes));
    expect(streamed.match(/"line":\d+,/g)).toEqual(inOrder);
    expect([Math.max(...holdings) > 0, holdings.at(-1)]).toEqual([true, 0]);
  });

  test('does not begin while it might still be refused', async () => {
    const { streamed, rest } = await stream(false);
    expect([streamed, rest.match(/"line":\d+,/g)]).toEqual(['', inOrder]);
  });

  test('fails if its output finds no room', async () => {
    const refuse = () => {
      throw new Error('no room');
    };
    await expect(stream(true, refuse)).rejects.toThrow('no room');
  });
});

describe('an entry that is left when time is spent', () => {
  async function expire(task, request, how) {
    const { plan } = await runRequest(jobOf(task, JSON.stringify(request)), PATIENT);
    const slice = { ...plan, task, format: 'ndjson', firstIndex: 0, turnMs: Infinity, deadline: Infinity, ...how };
    return JSON.parse(Buffer.from(runSlice(slice, PATIENT).body));
  }

  test.each([{ expired: true }, { deadline: 0 }])('is not read: %o', async (how) => {
    const timedOut = { status: 'timeout', count: 0, solutions: [] };
    expect(await expire('solveGridBatch', { puzzles: ['$'] }, how)).toEqual({ kind: 'sudoku', size: 0, ...timedOut });
    expect(await expire('solveCryptarithmBatch', { puzzles: ['$'] }, how)).toEqual({ letters: [], ...timedOut });
    expect(await expire('generateGridBatch', {}, how)).toMatchObject({ error: { status: 503 } });
  });
});

test.each([
  ['a shutdown', 503, {}, { ...PATIENT, shouldStop: () => true }],
  ['the queue', 503, { receivedAt: clock() - 1000 }, PATIENT],
  ['nothing else', 422, {}, PATIENT],
])('an order that loses time to %s gets a %i', async (_, status, more, host) => {
  const order = { kind: 'hidato', size: 30, minRating: 9.4, timeoutMs: 20 };
  expect((await runRequest(jobOf('generateGrid', JSON.stringify(order), more), host)).problem.status).toBe(status);
});
