import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { duration, percentile, rounded } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';
import { probe, requestsPerSecond, withServer } from '../support/service.mjs';

const PROBES = 20_000;
const file = (name) => fileURLToPath(new URL(name, import.meta.url));
const wrk = peer('wrk');

const rate = (server) => requestsPerSecond(wrk, server);

await withServer({}, async (server) => {
  const compare = (echo) => {
    const rounds = [0, 1, 2, 3, 4].map(() => [rate(server), rate(echo)]);
    const [ours, theirs] = [0, 1].map((side) => Math.max(...rounds.map((round) => round[side])));
    console.log(`SEND+MORE=MONEY: ${rounded(ours)} a second, echo ${rounded(theirs)}: ${rounded(ours / theirs)} of it`);
  };
  if (wrk) await withServer({}, compare, { command: [process.execPath, file('../peers/echo.mjs')] });

  const p99 = async () => percentile(await probe(server, (sent) => sent < PROBES), 0.99);
  await p99();
  const unloaded = await p99();
  const hangUp = server.occupy(8);
  await server.untilMetric('queue_depth', 6);
  const saturated = await p99();
  assert.equal(await server.metric('workers_busy'), 2);
  console.log(
    `p99 of ${PROBES} small requests: ${duration(unloaded)} unloaded, ${duration(saturated)} saturated, ` +
      `${rounded(saturated / unloaded)}x, none failed`,
  );

  const start = performance.now();
  hangUp();
  await server.untilMetric('workers_busy', 0);
  console.log(`Workers free ${duration((performance.now() - start) / 1000)} after their callers hang up`);
  const asked = performance.now();
  await (await server.post('/grid/solve?countOnly=true&timeoutMs=500', '-'.repeat(81))).text();
  console.log(`Answer ${duration((performance.now() - asked - 500) / 1000)} after a deadline`);
});
