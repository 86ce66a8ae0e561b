// The service's rows, in this checkout and in another one that is built. Both servers are up, and they take turns.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { range } from '../../test/support/grid-rules.mjs';
import { corpus } from '../support/corpora.mjs';
import { report } from '../support/measure.mjs';
import { flags, peer } from '../support/options.mjs';
import { requestsPerSecond, send, withServer } from '../support/service.mjs';

if (!flags.baseline) {
  console.log('Skipped: give the folder of a built checkout with --baseline.');
  process.exit();
}
const wrk = peer('wrk');

const request = (path, body, headers) => async (server) => {
  const start = performance.now();
  const response = await send(server, path, body, headers);
  await response.toArray();
  assert.equal(response.statusCode, 200, path);
  return (performance.now() - start) / 1000;
};

function batchOf(file, count) {
  const lines = corpus(file);
  const text = range(count).map((index) => lines[index % lines.length]);
  return request('/grid/batch?compact=true', Buffer.from(text.join('\n')));
}

const ROWS = [
  ['49,000 17-clue lines', 6, batchOf('sudoku-17-clue.txt', 49_000)],
  ['49,000 hardest lines', 3, batchOf('sudoku-hardest.txt', 49_000)],
  ['100,000 9x9 solutions', 3, request('/grid/solve?limit=100000', '-'.repeat(81))],
  ['A stream of 500,000', 3, request('/cryptarithm?limit=500000', 'ABCDEFGHIJ>1', { accept: 'application/x-ndjson' })],
  ...(wrk ? [['Each small request', 5, (server) => 1 / requestsPerSecond(wrk, server)]] : []),
];

async function compare(...servers) {
  for (const [title, rounds, measure] of ROWS) {
    const best = [Infinity, Infinity];
    for (let round = 0; round < rounds; round++) {
      for (const [side, server] of servers.entries()) best[side] = Math.min(best[side], await measure(server));
    }
    report(title, best[0], 'baseline', best[1]);
  }
}

const command = [process.execPath, join(flags.baseline, 'dist/cli.js'), 'serve'];
await withServer({}, (ours) => withServer({}, (baseline) => compare(ours, baseline), { command }));
