import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../test/support/grid-rules.mjs';
import { ENDLESS } from '../../test/support/server.mjs';
import { percentile, rounded } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';
import { megabytes, SMALL, withServer } from '../support/service.mjs';

const seconds = Number(flags['soak-seconds']);
const streamed = { accept: 'application/x-ndjson' };
const EMPTY = ENDLESS.text;
const multipart = { 'content-type': 'multipart/form-data; boundary=b' };
const UPLOAD = `--b\r\nContent-Disposition: form-data; name="file"\r\n\r\n1\n#${'x'.repeat(1e6)}\r\n--b--\r\n`;

/** Path, body, the status to expect or the milliseconds after which to hang up, and headers. */
const LIGHT = [
  ['/cryptarithm', SMALL, { status: 200 }],
  ['/grid/solve', EMPTY, { status: 200 }],
  ['/cryptarithm', 'SEND+MORE', { status: 422 }],
  ['/grid', '{"text":', { status: 400 }],
  ['/nothing', '', { status: 404 }],
];
const HEAVY = [
  ['/grid/solve', { ...ENDLESS, timeoutMs: 150 }, { status: 200 }],
  ['/grid/solve', ENDLESS, { hangUpMs: 60 }],
  ['/grid/solve', EMPTY, { hangUpMs: 100 }, streamed],
  ['/grid/solve?limit=3000', EMPTY, { status: 200 }],
  ['/grid/solve', '-'.repeat(625), { status: 200 }],
  ['/grid/batch', `${EMPTY}\n`.repeat(2000), { status: 200 }],
  ['/grid/batch?countOnly=true', `${EMPTY}\n`.repeat(2000), { hangUpMs: 80 }],
  ['/grid/generate', { kind: 'numbrix', size: 7 }, { status: 200 }],
  ['/grid', UPLOAD, { status: 200 }, multipart],
  ['/grid/solve?limit=1000', EMPTY, { status: 200 }, streamed],
  ['/grid', '1'.repeat(3_000_000), { status: 413 }],
];

await withServer({}, async (server) => {
  const end = performance.now() + 1000 * seconds;
  let sent = 0;
  const client = async (requests, first) => {
    for (let turn = first; performance.now() < end; turn++, sent++) {
      const [path, body, { status, hangUpMs }, headers] = requests[turn % requests.length];
      const signal = hangUpMs && AbortSignal.timeout(hangUpMs);
      const exchange = server.post(path, body, { headers, signal }).then(async (response) => {
        await response.arrayBuffer();
        return response.status;
      });
      if (hangUpMs) await assert.rejects(exchange);
      else assert.equal(await exchange, status, path);
    }
  };
  const samples = [];
  const sampler = async () => {
    for (; performance.now() < end; await sleep(250)) samples.push(await megabytes(server));
  };
  await Promise.all([sampler(), client(LIGHT, 0), ...range(4).map((index) => client(HEAVY, 2 * index))]);
  const fifth = Math.floor(samples.length / 5);
  const medians = range(5).map((part) => rounded(percentile(samples.slice(part * fifth, (part + 1) * fifth), 0.5)));
  console.log(`${sent} requests in ${seconds} s. Median memory in each fifth of the run: ${medians.join(', ')} MB`);
  await server.untilMetric('workers_busy', 0);
  await server.untilMetric('queue_bytes', 0);
});
