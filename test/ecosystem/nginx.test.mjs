import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NDJSON, SUDOKU } from '../support/app.mjs';
import { range } from '../support/grid-rules.mjs';
import { freePort, scratchFolder } from '../support/programs.mjs';
import { clientOf, ENDLESS, ROOT, startServer, until } from '../support/server.mjs';

const [folder, removeFolder] = scratchFolder();
let replicas;
let nginx;
let front;

beforeAll(async () => {
  replicas = await Promise.all([0, 1].map(() => startServer({ WORKERS: '1', QUEUE_SIZE: '8' })));
  const port = await freePort();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  // Only the addresses and the places for files differ from the deployed configuration.
  const configuration = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/server cryptogrid:3000(.*)/, replicas.map(({ url }) => `server ${new URL(url).host}$1`).join('\n'))
    .replace('listen 8080;', `listen 127.0.0.1:${port};`)
    .replace('http {', `http { ${paths.join(' ')}`);
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  const globals = `daemon off; pid ${folder}/pid;`;
  nginx = spawn('nginx', ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'errors'), '-g', globals], {
    stdio: 'inherit',
  });
  front = clientOf(`http://127.0.0.1:${port}`);
  await until(() => fetch(`${front.url}/ready`).catch(() => undefined), 'nginx');
});

afterAll(async () => {
  nginx.kill();
  await Promise.all([once(nginx, 'exit'), ...replicas.map((replica) => replica.stop())]);
  removeFolder();
});

const busyWorkers = async () => (await Promise.all(replicas.map((replica) => replica.metric('workers_busy')))).join();

test('long requests go to the replica with the fewest', async () => {
  const hangUp = front.occupy(2);
  await until(async () => (await busyWorkers()) === '1,1');
  hangUp();
  await until(async () => (await busyWorkers()) === '0,0');
});

test('a stream arrives while its search is running', async () => {
  const body = { puzzles: [SUDOKU, ENDLESS.text], countOnly: true, timeoutMs: 60_000 };
  const response = await front.post('/grid/batch', body, { headers: { accept: NDJSON, 'x-request-id': 'mine' } });
  const reader = response.body.getReader();
  expect(JSON.parse(Buffer.from((await reader.read()).value)).count).toBe(1);
  expect(response.headers.get('x-request-id')).toBe('mine');
  await until(async () => (await busyWorkers()).includes('1'));
  await reader.cancel();
  await until(async () => (await busyWorkers()) === '0,0');
});

test('the body limits match those of the service', async () => {
  const send = (path, bytes) => front.post(path, '1\n#'.padEnd(bytes));
  expect((await send('/grid', 2 ** 21)).status).toBe(200);
  expect((await send('/grid/batch', 2 ** 24)).status).toBe(200);
  const refused = await send('/grid', 2 ** 21 + 1);
  expect(refused.headers.get('content-type')).toBe('application/problem+json');
  expect((await refused.json()).code).toBe('body_too_large');
});

test('a 503 is tried again on the other replica', async () => {
  const [full] = replicas;
  const hangUp = full.occupy(9);
  await until(async () => (await full.post('/grid', `1\n#${'x'.repeat(5000)}`)).status === 503);
  const refusals = await full.metric('refusals_total{code="overloaded"}');
  for (const _ of range(4)) expect((await front.post('/grid/solve', { ...ENDLESS, timeoutMs: 100 })).status).toBe(200);
  expect(await full.metric('refusals_total{code="overloaded"}')).toBeGreaterThan(refusals);
  hangUp();
  await full.untilMetric('workers_busy', 0);
});

test('no request fails when a replica is killed under load', async () => {
  const requests = [
    ['/cryptarithm', 'SEND+MORE=MONEY'],
    ['/grid/solve', { ...ENDLESS, timeoutMs: 200 }],
    ['/grid/batch?countOnly=true&timeoutMs=50', `${SUDOKU}\n${ENDLESS.text}\n${ENDLESS.text}`],
  ];
  const statuses = [];
  let enough = Infinity;
  const load = range(6).map(async (client) => {
    while (statuses.length < enough) {
      const response = await front.post(...requests[client % requests.length]);
      await response.json();
      statuses.push(response.status);
    }
  });
  await until(async () => statuses.length > 200 && (await replicas[0].metric('workers_busy')) === 1);
  replicas[0].child.kill('SIGKILL');
  await replicas[0].exited;
  enough = statuses.length + 500;
  await Promise.all(load);
  expect(new Set(statuses)).toEqual(new Set([200]));
});

test('with no replica left, the answer is still a problem', async () => {
  await Promise.all(replicas.map((replica) => replica.stop()));
  const response = await front.post('/grid', '1');
  expect([response.status, (await response.json()).code]).toEqual([503, 'overloaded']);
});
