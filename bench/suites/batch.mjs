// Large requests, with small ones sent all the while. The service reports how long its event loop was ever held.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { range } from '../../test/support/grid-rules.mjs';
import { CLI, until } from '../../test/support/server.mjs';
import { corpus } from '../support/corpora.mjs';
import { duration, percentile } from '../support/measure.mjs';
import { probe, send, withServer } from '../support/service.mjs';

const hardest = corpus('sudoku-hardest.txt');
const lines = (count) => range(count).map((index) => hardest[index % hardest.length]);
const monitor = fileURLToPath(new URL('../support/loop-monitor.mjs', import.meta.url));
const command = [process.execPath, '--import', monitor, CLI, 'serve'];

async function longestHold(server) {
  const before = server.log().length;
  server.child.kill('SIGUSR2');
  return Number((await until(() => /"heldSeconds":([\d.e-]+)/.exec(server.log().slice(before))))[1]);
}

async function run(server, title, path, body, headers) {
  const bytes = Buffer.from(body);
  await longestHold(server);
  const start = performance.now();
  let seconds;
  const probing = probe(server, () => seconds === undefined);
  const response = await send(server, path, bytes, headers);
  const chunks = await response.toArray();
  seconds = (performance.now() - start) / 1000;
  assert.equal(response.statusCode, 200, title);
  const small = `small requests p99 ${duration(percentile(await probing, 0.99))}`;
  console.log(
    `${title}: ${duration(seconds)}, ${small}, event loop held ${duration(await longestHold(server))} at most`,
  );
  return chunks;
}

async function solveLines(server, count) {
  const chunks = await run(server, `${count} lines`, '/grid/batch?compact=true', lines(count).join('\n'));
  const { results } = JSON.parse(Buffer.concat(chunks));
  assert.equal(results.filter(({ status, count }) => status === 'complete' && count === 1).length, count);
}

await withServer(
  { WORKERS: '2' },
  async (server) => {
    await solveLines(server, 49_000);
    const rated = lines(100_000).map((line) => `${line} ${'x'.repeat(78)}`);
    await run(server, 'A 16 MB JSON batch of 100,000', '/grid/batch', JSON.stringify({ puzzles: rated }));
    await run(server, 'A 1000x1000 grid as SVG', '/grid', `${'7'.repeat(1000)}\n`.repeat(1000), {
      accept: 'image/svg+xml',
    });
    await run(server, '100,000 9x9 solutions', '/grid/solve?limit=100000', '-'.repeat(81));
    await run(server, 'A batch past its output budget', '/grid/batch?limit=100000', `${'-'.repeat(81)}\n`.repeat(3));
  },
  { command },
);
