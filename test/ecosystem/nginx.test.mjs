import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildPage } from '../../scripts/build-page.mjs';
import { problem } from '../../src/tasks/problem.ts';
import { NDJSON, SUDOKU } from '../support/app.mjs';
import { range } from '../support/grid-rules.mjs';
import { pictureOf } from '../support/pictures.mjs';
import { freePort, scratchFolder } from '../support/programs.mjs';
import { clientOf, ENDLESS, ROOT, startServer, until } from '../support/server.mjs';

let replicas;
let front;

/** Runs the deployed configuration, under Docker's limit on files. Only addresses, paths and processes differ. */
async function startNginx(upstreams) {
  const [folder, removeFolder] = scratchFolder();
  const port = await freePort();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const configuration = readFileSync(join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/server cryptogrid:3000(.*) resolve;/, upstreams.map((host) => `server ${host}$1;`).join('\n'))
    .replace('worker_processes auto;', 'worker_processes 1;')
    .replace('listen 8080;', `listen 127.0.0.1:${port};`)
    .replace('http {', `http { ${paths.join(' ')}`);
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'nginx.conf'), configuration);
  const args = ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'errors'), '-g', `daemon off; pid ${folder}/pid;`];
  const nginx = spawn('sh', ['-c', 'ulimit -Sn 1024 && exec nginx "$@"', 'sh', ...args], { stdio: 'inherit' });
  const client = clientOf(`http://127.0.0.1:${port}`);
  await until(() => fetch(`${client.url}/ready`).catch(() => undefined), 'nginx');
  const stop = async () => {
    nginx.kill();
    await once(nginx, 'exit');
    removeFolder();
  };
  return { ...client, stop };
}

beforeAll(async () => {
  replicas = await Promise.all([0, 1].map(() => startServer({ WORKERS: '1', QUEUE_SIZE: '8' })));
  front = await startNginx(replicas.map(({ url }) => new URL(url).host));
});

afterAll(() => Promise.all([front, ...replicas].map(({ stop }) => stop())));

test('700 requests may be open at once, and each keeps the address that a trusted proxy gave it', async ({
  onTestFinished,
}) => {
  const held = [];
  const answerAll = () => held.splice(0).map((response) => response.end(response.req.headers['x-forwarded-for']));
  const upstream = createServer((request, response) => {
    if (request.method === 'GET') response.end();
    else if (held.push(response) === 700) answerAll();
  }).listen({ port: 0, host: '127.0.0.1', backlog: 1000 });
  await once(upstream, 'listening');
  const proxy = await startNginx([`127.0.0.1:${upstream.address().port}`]);
  onTestFinished(() => proxy.stop().then(() => upstream.close()));
  // The first address is the caller's own claim, and the last is another proxy's.
  const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.9, 10.0.0.2' };
  const ask = async () => expect(await (await proxy.post('/grid', '1', { headers })).text()).toBe('203.0.113.9');
  await Promise.all(range(700).map(ask));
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
  const form = new FormData();
  form.set('file', new Blob([Buffer.concat([await pictureOf(SUDOKU)], 2 ** 24)]));
  expect((await fetch(`${front.url}/grid/solve`, { method: 'POST', body: form })).status).toBe(200);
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
  ['body_too_large', 'POST /cryptarithm HTTP/1.1\r\nContent-Length: 3000000'],
  ['body_too_large', 'POST /grid HTTP/1.1\r\nContent-Length: 17000000'],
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
  // Long enough to fail its tryout on the replica that is full.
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
