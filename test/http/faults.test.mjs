import { expect, test } from 'vitest';
import { NDJSON, parseLines, useApp } from '../support/app.mjs';

const service = useApp({ STUCK_WORKER_MS: '4000' }, new URL('../support/faulty-worker.mjs', import.meta.url));

/** Too large for the main thread. */
const padded = (grid) => `#${'x'.repeat(5000)}\n${grid}`;
const countMagic = async () =>
  (await service.post('/grid/solve?kind=magic&countOnly=true&timeoutMs=60000', padded('-'.repeat(16)))).json();

async function expectBothWorkers() {
  const counts = await Promise.all([countMagic(), countMagic()]);
  expect(counts.map(({ count }) => count)).toEqual([7040, 7040]);
}

test.each(['die', 'throw', 'stick'])('a worker that should %s fails its own request only', async (fault) => {
  const neighbour = service.post('/grid/solve?countOnly=true&timeoutMs=5000', '-'.repeat(81));
  await service.untilMetric('workers_busy', 1);
  const response = await service.post(`/grid/solve?symbols=${fault}`, padded('1'));
  const problem = await response.json();
  expect([response.status, problem.code]).toEqual([500, 'internal']);
  expect(JSON.stringify(problem)).not.toContain('secret');
  expect((await (await neighbour).json()).status).toBe('timeout');
  await expectBothWorkers();
});

test('a stream that fails midway ends with an error line', async () => {
  const response = await service.post('/grid/solve?symbols=emit-die', padded('1'), { headers: { accept: NDJSON } });
  expect(parseLines(await response.text())).toMatchObject([{ solution: 'first' }, { error: { code: 'internal' } }]);
});

test('a stuck worker is replaced when its caller leaves', async () => {
  const hangUp = new AbortController();
  const failures = await service.metric('refusals_total{code="internal"}');
  service.post('/grid/solve?symbols=stick', padded('1'), { signal: hangUp.signal }).catch(() => {});
  await service.untilMetric('workers_busy', 1);
  hangUp.abort();
  await service.untilMetric('workers_busy', 0);
  await expectBothWorkers();
  expect(await service.metric('refusals_total{code="internal"}')).toBe(failures);
});
