import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { ENDLESS, startServer } from '../support/server.mjs';

let server;
afterEach(() => server.stop());

async function saturate(queued, env) {
  server = await startServer({ WORKERS: '1', ...env });
  const hangUp = server.occupy(1 + queued);
  await server.untilMetric('workers_busy', 1);
  await server.untilMetric('queue_depth', queued);
  return hangUp;
}

/** Sends the head of a request, and as much of its body as is given. */
function open(path, length, body, headers = '') {
  const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {});
  socket.write(`POST ${path} HTTP/1.1\r\nHost: test\r\nContent-Length: ${length}\r\n${headers}\r\n${body}`);
  return socket;
}

test('with every worker busy, quick requests are answered and do not wait', async () => {
  await saturate(1);
  const answer = async (path, body) => (await server.post(path, body)).json();
  expect((await fetch(`${server.url}/health`)).status).toBe(200);
  expect((await answer('/cryptarithm', 'SEND+MORE=MONEY')).count).toBe(1);
  expect((await answer('/cryptarithm', 'TWO*TWO=SQUARE')).count).toBe(3);
  expect((await answer('/grid/solve?compact=true', SUDOKU)).solutions).toEqual([SOLVED]);
  expect((await answer('/grid', '1'.repeat(10_000))).sum).toBe(10_000);
  expect((await answer('/grid/batch', `${SUDOKU}\n${SUDOKU}`)).results).toHaveLength(2);
  expect([await server.metric('workers_busy'), await server.metric('queue_depth')]).toEqual([1, 1]);
});

test('a full queue refuses heavy requests only, and empties as callers leave', async () => {
  const hangUp = await saturate(2, { QUEUE_SIZE: '2' });
  const refused = await server.post('/grid/solve', ENDLESS);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  expect((await refused.json()).code).toBe('overloaded');
  expect((await server.post('/cryptarithm', 'A+1=B')).status).toBe(200);
  hangUp();
  await server.untilMetric('workers_busy', 0);
  await server.untilMetric('requests_total{route="/grid/solve",status="499"}', 3);
  expect((await server.post('/grid/solve', { ...ENDLESS, timeoutMs: 100 })).status).toBe(200);
});

test('time in the queue counts against the deadline', async () => {
  await saturate(0);
  const response = await server.post('/grid/solve', { ...ENDLESS, timeoutMs: 1500 });
  expect(await response.json()).toMatchObject({ kind: 'sudoku', size: 9, status: 'timeout', count: 0 });
  expect(await server.metric('workers_busy')).toBe(1);
});

test('the bytes held are bounded, uploads included', async () => {
  server = await startServer({ QUEUE_BYTES: `${2 ** 24}` });
  const upload = open('/grid/batch', 2 ** 24, '#'.repeat(16_000_000));
  await server.untilMetric('queue_bytes', 16_000_000);
  const large = '1'.repeat(1_000_000);
  expect((await server.post('/grid', large)).status).toBe(503);
  expect((await server.post('/grid', '1')).status).toBe(200);
  upload.destroy();
  await server.untilMetric('queue_bytes', 0);
  expect((await server.post('/grid', large)).status).toBe(200);
});

test('a slow upload times out', async () => {
  server = await startServer({ UPLOAD_TIMEOUT_MS: '300' });
  const [answer] = await once(open('/grid', 100, '12'), 'data');
  expect(String(answer)).toMatch(/^HTTP\/1.1 408.*problem\+json.*"request_timeout"/s);
});

test.each([
  ['a stream', '/grid/solve?timeoutMs=60000', 'Accept: application/x-ndjson\r\n'],
  ['a large answer', '/grid/solve?timeoutMs=60000&limit=100000', ''],
])('a reader that stalls on %s is cut off', async (_, path, headers) => {
  server = await startServer({ READER_TIMEOUT_MS: '300' });
  const reader = open(path, 81, ENDLESS.text, headers).pause();
  await server.untilMetric('requests_total{route="/grid/solve",status="499"}', 1);
  await server.untilMetric('workers_busy', 0);
  expect(await server.metric('queue_bytes')).toBe(0);
  reader.destroy();
});

test('a stream that is only quiet is not cut off', async () => {
  server = await startServer({ READER_TIMEOUT_MS: '300' });
  const body = { puzzles: ['1', ENDLESS.text], countOnly: true, timeoutMs: 1500 };
  const response = await server.post('/grid/batch', body, { headers: { accept: 'application/x-ndjson' } });
  expect(await response.text()).toMatch(/"complete".*\n.*"timeout"/);
});

const request = (path, body, headers = '') =>
  `POST ${path} HTTP/1.1\r\nHost: test\r\nContent-Length: ${body.length}\r\n${headers}\r\n${body}`;

test('pipelined requests are answered in turn, whatever the one before set on the socket', async () => {
  server = await startServer({ READER_TIMEOUT_MS: '200' });
  const socket = open('/grid/batch', 1, '1');
  socket.write(request('/grid/solve?countOnly=true&timeoutMs=1000', ENDLESS.text, 'Connection: close\r\n'));
  expect(String(Buffer.concat(await socket.toArray()))).toMatch(/"complete".*"timeout"/s);
});

test('hanging up on pipelined requests leaves nothing held', async () => {
  server = await startServer({ WORKERS: '1', QUEUE_SIZE: '1' });
  const socket = open('/grid/solve?countOnly=true', 81, ENDLESS.text);
  socket.write(
    request('/cryptarithm/batch', `A+A=B\n#${'x'.repeat(5000)}`, 'Accept: application/x-ndjson\r\n').repeat(3),
  );
  await server.untilMetric('workers_busy', 1);
  socket.destroy();
  await server.untilMetric('workers_busy', 0);
  await server.untilMetric('queue_bytes', 0);
  const both = await Promise.all([0, 1].map(() => server.post('/grid/solve', { ...ENDLESS, timeoutMs: 300 })));
  expect(both.map(({ status }) => status)).toEqual([200, 200]);
});

test('a large body is read while every worker is busy', async () => {
  await saturate(0);
  expect((await (await server.post('/grid', '1'.repeat(1_000_000))).json()).sum).toBe(1_000_000);
  expect(await server.metric('workers_busy')).toBe(1);
});
