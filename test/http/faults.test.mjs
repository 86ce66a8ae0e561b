import { expect, test } from 'vitest';
import { NDJSON, parseLines, useApp } from '../support/app.mjs';
import { ENDLESS } from '../support/server.mjs';

const service = useApp({ STUCK_WORKER_MS: '4000' }, new URL('../support/faulty-worker.mjs', import.meta.url));
const failures = () => service.metric('refusals_total{code="internal"}');

/** Too large for the main thread. */
const padded = (grid) => `#${'x'.repeat(5000)}\n${grid}`;

/** An endless stream begins only once it has a worker to itself, and keeps it until it is cancelled. */
async function takeWorker() {
  const response = await service.post('/grid/solve?timeoutMs=60000', ENDLESS.text, { headers: { accept: NDJSON } });
  expect(response.status).toBe(200);
  return () => response.body.cancel();
}

async function expectBothWorkers() {
  const releases = await Promise.all([takeWorker(), takeWorker()]);
  expect(await service.metric('workers_busy')).toBe(2);
  for (const release of releases) await release();
  await service.untilMetric('workers_busy', 0);
}

test.each(['die', 'throw', 'stick'])('a worker that should %s fails its own request only', async (fault) => {
  const before = await failures();
  const releaseNeighbour = await takeWorker();
  const response = await service.post(`/grid/solve?symbols=${fault}`, padded('1'));
  const problem = await response.json();
  expect([response.status, problem.code]).toEqual([500, 'internal']);
  expect(problem.detail).toMatch(/^The service failed on this request\. Try again, and report its x-request-id/);
  expect([await service.metric('workers_busy'), await failures()]).toEqual([1, before + 1]);
  await releaseNeighbour();
  await expectBothWorkers();
});

test('a stream that fails midway ends with an error line', async () => {
  const response = await service.post('/grid/solve?symbols=emit-die', padded('1'), { headers: { accept: NDJSON } });
  expect(parseLines(await response.text())).toMatchObject([{ solution: 'first' }, { error: { code: 'internal' } }]);
});

test('a stuck worker is replaced when its caller leaves', async () => {
  const hangUp = new AbortController();
  const before = await failures();
  service.post('/grid/solve?symbols=stick', padded('1'), { signal: hangUp.signal }).catch(() => {});
  await service.untilMetric('workers_busy', 1);
  hangUp.abort();
  await service.untilMetric('workers_busy', 0);
  await expectBothWorkers();
  expect(await failures()).toBe(before);
});
