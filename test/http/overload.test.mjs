import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, describe, expect, test } from 'vitest';
import { NDJSON, SOLVED, SUDOKU, useApp } from '../support/app.mjs';
import { ENDLESS, until } from '../support/server.mjs';

const STREAM = `Accept: ${NDJSON}\r\n`;
const ENDLESS_STREAM = ['/grid/solve?timeoutMs=60000', ENDLESS.text, STREAM];

const request = (path, body, headers = '', length = body.length) =>
  `POST ${path} HTTP/1.1\r\nHost: test\r\nContent-Length: ${length}\r\n${headers}\r\n${body}`;

const opened = [];

/** Sends a request by hand, and reads nothing unless it is asked to. */
function open(service, ...parts) {
  const socket = connect(new URL(service.url).port, '127.0.0.1').on('error', () => {});
  socket.write(request(...parts));
  opened.push(socket);
  return socket;
}

async function expectNothingLeft(service) {
  for (const socket of opened.splice(0)) socket.destroy();
  for (const name of ['workers_busy', 'queue_depth', 'queue_bytes']) await service.untilMetric(name, 0);
}

const callersLeft = (service) => service.metric('requests_total{route="/grid/solve",status="499"}');

describe('with one worker and one place in the queue', () => {
  const service = useApp({ WORKERS: '1', QUEUE_SIZE: '1', QUEUE_BYTES: `${2 ** 24}`, READER_TIMEOUT_MS: '60000' });
  afterEach(() => expectNothingLeft(service));
  const answer = async (path, body) => (await service.post(path, body)).json();

  async function takeWorker(parts = ENDLESS_STREAM) {
    const socket = open(service, ...parts);
    await service.untilMetric('workers_busy', 1);
    return socket;
  }

  async function fillQueue() {
    const sockets = [await takeWorker(), open(service, ...ENDLESS_STREAM)];
    await service.untilMetric('queue_depth', 1);
    return sockets;
  }

  test.each([
    ['a reader that has stalled', ENDLESS_STREAM],
    ['a batch of endless searches', ['/grid/batch?countOnly&timeoutMs=60000', `${ENDLESS.text}\n`.repeat(4)]],
  ])('a short job does not wait for %s', async (_, parts) => {
    await takeWorker(parts);
    expect(await answer('/grid/generate', { size: 9, seed: 1 })).toMatchObject({ minimal: true });
    expect((await answer('/grid', `1\n#${'x'.repeat(1_000_000)}`)).sum).toBe(1);
    expect(await service.metric('workers_busy')).toBe(1);
  });

  test('a full queue still answers small puzzles, batches and streams', async () => {
    await fillQueue();
    expect((await fetch(`${service.url}/health`)).status).toBe(200);
    expect((await answer('/cryptarithm', 'SEND+MORE=MONEY')).count).toBe(1);
    expect((await answer('/cryptarithm', 'TWO*TWO=SQUARE')).count).toBe(3);
    expect((await answer('/grid/solve?compact=true', SUDOKU)).solutions).toEqual([SOLVED]);
    expect((await answer('/grid/solve?limit=500', ENDLESS.text)).count).toBe(500);
    expect((await answer('/grid', '1'.repeat(10_000))).sum).toBe(10_000);
    expect((await answer('/grid/batch', `${SUDOKU}\n`.repeat(40))).results).toHaveLength(40);
    const stream = await service.post('/grid/solve?limit=500', ENDLESS.text, { headers: { accept: NDJSON } });
    expect((await stream.text()).match(/^\{"solution"/gm)).toHaveLength(500);
    expect([await service.metric('workers_busy'), await service.metric('queue_depth')]).toEqual([1, 1]);
  });

  test('a full queue refuses long requests, and empties as callers leave', async () => {
    const before = await callersLeft(service);
    const sockets = await fillQueue();
    const refused = await service.post('/grid/solve', ENDLESS);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
    expect((await refused.json()).code).toBe('overloaded');
    for (const socket of sockets) socket.destroy();
    await until(async () => (await callersLeft(service)) === before + 2);
    expect((await service.post('/grid/solve', { ...ENDLESS, timeoutMs: 50 })).status).toBe(200);
  });

  test('time in the queue counts against the deadline', async () => {
    await takeWorker();
    const response = await service.post('/grid/solve', { ...ENDLESS, timeoutMs: 2500 });
    expect(await response.json()).toMatchObject({ kind: 'sudoku', size: 9, status: 'timeout', count: 0 });
    expect(await service.metric('workers_busy')).toBe(1);
  });

  test('uploads count against the bytes held', async () => {
    const upload = open(service, '/grid/batch', '#'.repeat(16_000_000), '', 2 ** 24);
    await service.untilMetric('queue_bytes', 16_000_000);
    const large = `1\n#${'x'.repeat(1_000_000)}`;
    expect((await service.post('/grid', large)).status).toBe(503);
    expect((await service.post('/grid', '1')).status).toBe(200);
    upload.destroy();
    await service.untilMetric('queue_bytes', 0);
    expect((await service.post('/grid', large)).status).toBe(200);
  });

  test('so do unread answers, even those that were all accepted before the first was ready', async () => {
    const refusals = () => service.metric('refusals_total{code="overloaded"}');
    const before = await refusals();
    // Each answer has nearly 12 MB.
    for (const _ of [0, 1]) open(service, '/grid/solve?limit=65000&timeoutMs=60000', ENDLESS.text);
    await until(async () => (await refusals()) === before + 1);
    expect(await service.metric('queue_bytes')).toSatisfy((bytes) => bytes > 11e6 && bytes <= 2 ** 24);
  });

  test('hanging up on pipelined requests leaves nothing held', async () => {
    const socket = await takeWorker();
    socket.write(request('/cryptarithm/batch', `A+A=B\n#${'x'.repeat(70_000)}`, STREAM).repeat(3));
    socket.destroy();
    await service.untilMetric('workers_busy', 0);
    await service.untilMetric('queue_bytes', 0);
    await fillQueue();
  });

  test('100 Continue is said only to a body that will be read', async () => {
    const firstLine = async (length) =>
      String(await once(open(service, '/cryptarithm', '', 'Expect: 100-continue\r\n', length), 'data')).split('\r')[0];
    expect(await firstLine(1000)).toBe('HTTP/1.1 100 Continue');
    expect(await firstLine(3_000_000)).toMatch(/^HTTP\/1.1 413/);
  });
});

describe('with little patience', () => {
  const service = useApp({ WORKERS: '1', UPLOAD_TIMEOUT_MS: '1000', READER_TIMEOUT_MS: '150' });
  afterEach(() => expectNothingLeft(service));

  test('a slow upload times out', async () => {
    const [answer] = await once(open(service, '/grid', '12', 'X-Request-Id: slow\r\n', 100), 'data');
    expect(String(answer)).toMatch(/^HTTP\/1.1 408.*problem\+json.*x-request-id: slow.*"request_timeout"/s);
  });

  test.each([
    ['a stream', ENDLESS_STREAM],
    ['a large answer', ['/grid/solve?timeoutMs=60000&limit=65000', ENDLESS.text]],
  ])('a reader that stalls on %s is cut off', async (_, parts) => {
    const before = await callersLeft(service);
    open(service, ...parts);
    await until(async () => (await callersLeft(service)) === before + 1);
    await service.untilMetric('workers_busy', 0);
    expect(await service.metric('queue_bytes')).toBe(0);
  });

  test('a stream that is only quiet is not cut off', async () => {
    const body = { puzzles: ['1', ENDLESS.text], countOnly: true, timeoutMs: 600 };
    const response = await service.post('/grid/batch', body, { headers: { accept: NDJSON } });
    expect(await response.text()).toMatch(/"complete".*\n.*"timeout"/);
  });

  test('pipelined requests are answered in turn, whatever the one before set on the socket', async () => {
    const socket = open(service, '/grid/batch', '1', STREAM);
    socket.write(request('/grid/solve?countOnly=true&timeoutMs=500', ENDLESS.text, 'Connection: close\r\n'));
    expect(String(Buffer.concat(await socket.toArray()))).toMatch(/"complete".*"timeout"/s);
  });
});

describe('with two workers', () => {
  const service = useApp();
  afterEach(() => expectNothingLeft(service));
  const RARE = { kind: 'hidato', size: 30, minRating: 9.4, symmetry: 'quarter-turn' };
  const longBatch = () => open(service, '/grid/batch?countOnly&timeoutMs=60000', `${ENDLESS.text}\n`.repeat(2));

  test('one batch does not keep a waiting caller from both', async () => {
    longBatch();
    await service.untilMetric('workers_busy', 2);
    // A stream begins only once it has a worker to itself, or its time is up.
    const response = await service.post('/grid/solve?timeoutMs=20000', ENDLESS.text, { headers: { accept: NDJSON } });
    const reader = response.body.getReader();
    expect(String(Buffer.from((await reader.read()).value))).toMatch(/^\{"solution"/);
    await reader.cancel();
  });

  test('an order whose time went in the queue gets a 503, and is not called impossible', async () => {
    for (const _ of [0, 1]) open(service, ...ENDLESS_STREAM);
    await service.untilMetric('workers_busy', 2);
    const response = await service.post('/grid/generate', { ...RARE, timeoutMs: 2500 });
    expect([response.status, (await response.json()).code]).toEqual([503, 'overloaded']);
  });
});
