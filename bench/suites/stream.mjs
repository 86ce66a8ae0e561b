import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { duration, rounded } from '../support/measure.mjs';
import { megabytes, send, withServer } from '../support/service.mjs';

const SOLUTIONS = 5_000_000;
const BODY = JSON.stringify({ puzzle: 'ABCD+EFGH=IJKL', distinct: false, limit: SOLUTIONS, timeoutMs: 60_000 });
const open = (server) => send(server, '/cryptarithm', BODY, { accept: 'application/x-ndjson' });

/** On a fresh service, the most that memory rises while `use` runs. */
const growthDuring = (use) =>
  withServer({}, async (server) => {
    await sleep(1000);
    const before = await megabytes(server);
    let peak = before;
    let isOver = false;
    const watching = (async () => {
      for (; !isOver; await sleep(50)) peak = Math.max(peak, await megabytes(server));
    })();
    await use(server);
    isOver = true;
    await watching;
    return `+${rounded(peak - before)} MB`;
  });

let seconds;
const reading = await growthDuring(async (server) => {
  const start = performance.now();
  let lines = 0;
  for await (const chunk of await open(server)) {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  }
  assert.equal(lines, SOLUTIONS + 1);
  seconds = (performance.now() - start) / 1000;
});
console.log(`${SOLUTIONS} solutions streamed in ${duration(seconds)}: ${reading}`);

const stalled = await growthDuring(async (server) => {
  const response = await open(server);
  await sleep(8000);
  assert.equal(await server.metric('workers_busy'), 1);
  const start = performance.now();
  response.destroy();
  await server.untilMetric('workers_busy', 0);
  seconds = (performance.now() - start) / 1000;
});
console.log(`A reader that stalls for 8 s: ${stalled}, and the worker is free ${duration(seconds)} after it hangs up`);
