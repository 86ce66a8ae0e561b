import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterEach, expect, test } from 'vitest';
import { NDJSON, parseLines } from '../support/app.mjs';
import { freePort } from '../support/programs.mjs';
import { CLI, ENDLESS, startServer, until } from '../support/server.mjs';

let server;
afterEach(() => server?.stop());

test('on SIGTERM, /ready turns 503 and accepted work finishes', async () => {
  server = await startServer({ SHUTDOWN_GRACE_MS: '60000', WORKERS: '1' });
  expect((await fetch(`${server.url}/ready`)).status).toBe(200);
  // It cannot end before it is read.
  const streamed = { headers: { accept: NDJSON } };
  const accepted = await server.post('/grid/solve?limit=65000&timeoutMs=60000', ENDLESS.text, streamed);
  server.child.kill('SIGTERM');
  await until(async () => (await fetch(`${server.url}/ready`)).status === 503);
  expect((await fetch(`${server.url}/health`)).status).toBe(200);
  expect((await server.post('/grid', '1')).status).toBe(503);
  expect((await accepted.text()).slice(-200)).toContain('"status":"limit","count":65000');
  expect(await server.exited).toEqual([0, null]);
});

test('when the grace period ends, every accepted request gets a time-out', async () => {
  server = await startServer({ SHUTDOWN_GRACE_MS: '200' });
  const json = async (path, body) => (await server.post(path, body)).json();
  const running = json('/grid/solve', ENDLESS);
  const stream = server.post('/grid/solve', ENDLESS, { headers: { accept: NDJSON } });
  await server.untilMetric('workers_busy', 2);
  const queued = json('/grid/solve', ENDLESS);
  const batch = json('/grid/batch', { puzzles: Array(500).fill(ENDLESS.text), countOnly: true });
  await server.untilMetric('queue_depth', 3);
  server.child.kill('SIGTERM');

  const results = [await running, await queued, parseLines(await (await stream).text())[0].result];
  results.push(...(await batch).results);
  expect(results.map(({ status }) => status)).toEqual(Array(503).fill('timeout'));
  expect(await server.exited).toEqual([0, null]);
  expect(parseLines(server.log()).filter(({ route }) => route?.startsWith('/grid'))).toHaveLength(4);
});

test('a log that nobody reads neither stops the service nor keeps it alive', async ({ onTestFinished }) => {
  const PORT = await freePort();
  const child = spawn(process.execPath, [CLI, 'serve'], { env: { PORT, WORKERS: '1' } });
  onTestFinished(() => child.kill('SIGKILL'));
  const ask = () => fetch(`http://127.0.0.1:${PORT}/ready`, { headers: { 'x-request-id': 'x'.repeat(200) } });
  await until(async () => (await ask().catch(() => undefined))?.ok);
  for (let sent = 0; sent < 600; sent++) await (await ask()).text();
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
