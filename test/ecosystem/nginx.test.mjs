import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildPage } from '../../scripts/build-page.mjs';
import { problem } from '../../src/tasks/problem.ts';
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
    .replace(
      /server cryptogrid:3000(.*) resolve;/,
      replicas.map(({ url }) => `server ${new URL(url).host}$1;`).join('\n'),
    )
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

test('the page comes through whole, with its policy', async () => {
  await buildPage();
  const [proxied, direct] = await Promise.all([front, replicas[0]].map(({ url }) => fetch(`${url}/play/`)));
  expect(proxied.url).toBe(`${front.url}/play`);
  expect(proxied.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await proxied.text()).toBe(await direct.text());
});

test('the body limits match those of the service', async () => {
  const send = (path, bytes) => front.post(path, '1\n#'.padEnd(bytes));
  expect((await send('/grid', 2 ** 21)).status).toBe(200);
  expect((await send('/grid/batch', 2 ** 24)).status).toBe(200);
  expect((await front.post('/book', JSON.stringify({ puzzles: [SUDOKU] }).padEnd(2 ** 24))).status).toBe(200);
  expect((await send('/grid', 2 ** 21 + 1)).status).toBe(413);
});

/** Sends the head of a request by hand, and checks that nginx refuses it as the service would. */
async function expectProblem(code, head) {
  const socket = connect(new URL(front.url).port, '127.0.0.1');
  socket.write(`${head}\r\nHost: test\r\nConnection: close\r\n\r\n`);
  const [headers, body] = String(await once(socket, 'data')).split('\r\n\r\n');
  socket.destroy();
  const fault = JSON.parse(body);
  expect(fault).toEqual(problem(code, fault.detail));
  expect(headers).toMatch(new RegExp(`^HTTP/1.1 ${fault.status} `));
  expect(headers).toContain('Content-Type: application/problem+json');
  expect(headers).toContain('Access-Control-Allow-Origin: *');
  expect(headers).toMatch(/X-Request-Id: \w+/);
  return headers;
}

test.each([
  ['invalid_request', 'POST /%zz HTTP/1.1'],
  ['invalid_request', 'POST /grid HTTP/1.1\r\nContent-Length: many'],
  ['invalid_request', 'POST /grid HTTP/1.1\r\nTransfer-Encoding: runes'],
  ['method_not_allowed', 'TRACE /grid HTTP/1.1'],
  ['body_too_large', 'POST /grid HTTP/1.1\r\nContent-Length: 3000000'],
  ['body_too_large', 'POST /grid/batch HTTP/1.1\r\nContent-Length: 30000000\r\nExpect: 100-continue'],
  ['headers_too_large', `POST /grid?${'x'.repeat(20_000)} HTTP/1.1`],
  ['headers_too_large', `POST /grid HTTP/1.1\r\nCookie: ${'x'.repeat(20_000)}`],
])("nginx's own %s is a problem with a request id, which any page may read: %#", async (code, head) => {
  await expectProblem(code, head);
});

test('a 503 is tried again on the other replica', async () => {
  const [full] = replicas;
  const hangUp = full.occupy(9);
  await full.untilMetric('queue_depth', 8);
  const refusals = await full.metric('refusals_total{code="overloaded"}');
  // Long enough to fail its trial on the replica that is full.
  const long = () => front.post('/grid/solve', { ...ENDLESS, timeoutMs: 2000 });
  for (const response of await Promise.all(range(4).map(long))) expect(response.status).toBe(200);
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
  const headers = await expectProblem('overloaded', 'POST /grid HTTP/1.1\r\nX-Request-Id: mine');
  expect(headers).toMatch(/X-Request-Id: mine.*Retry-After: 1/s);
});
