// What a second core adds to a batch, and what a batch costs on one. No other client runs meanwhile.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../test/support/grid-rules.mjs';
import { findProgram } from '../../test/support/programs.mjs';
import { CLI } from '../../test/support/server.mjs';
import { corpus } from '../support/corpora.mjs';
import { bestOf, report, time } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';
import { send, withServer } from '../support/service.mjs';

const ROUNDS = 4;
const taskset = findProgram('taskset');
const onCores = (list) => [...(taskset ? [taskset, '--cpu-list', list] : []), process.execPath, CLI];
const hardest = corpus('sudoku-hardest.txt');
const lines = (count) =>
  range(count)
    .map((index) => hardest[index % hardest.length])
    .join('\n');
const countUnique = (results) => results.filter(({ status, count }) => status === 'complete' && count === 1).length;

/** Seconds, from sending a batch to its last byte. */
async function timeBatch(server, path, text, check) {
  const body = Buffer.from(text);
  const start = performance.now();
  const chunks = await (await send(server, path, body)).toArray();
  const seconds = (performance.now() - start) / 1000;
  check(JSON.parse(Buffer.concat(chunks)).results);
  return seconds;
}

await withServer({ WORKERS: '1' }, (one) =>
  withServer({ WORKERS: '2' }, async (two) => {
    const best = [Infinity, Infinity];
    const check = (results) => assert.equal(countUnique(results), 49_000);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, server] of [one, two].entries()) {
        best[index] = Math.min(best[index], await timeBatch(server, '/grid/batch?compact=true', lines(49_000), check));
      }
    }
    report('49,000 hardest lines, two workers', best[1], 'one worker', best[0]);
  }),
);

const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
const file = join(folder, 'hardest.txt');
const answers = join(folder, 'answers.txt');
writeFileSync(file, lines(90_000));
const throughCommand = (list, workers) => () => {
  const [program, ...args] = [...onCores(list), 'grid', file, '--batch', '--compact', '--workers', workers];
  const output = openSync(answers, 'w');
  execFileSync(program, args, { stdio: ['ignore', output, 'inherit'] });
  closeSync(output);
};
const [oneCore, twoCores] = bestOf(ROUNDS, throughCommand('0', '1'), throughCommand('0,1', '2'));
assert.equal(readFileSync(answers, 'utf8').match(/^\d{81}\n(?!#|\d)/gm).length, 90_000);
report('90,000 hardest lines through the command, two cores', twoCores, 'one core', oneCore);
rmSync(folder, { recursive: true });

const COPIES = 20;
const crypt = peer('crypt');
const runCrypt = (some) =>
  execFileSync(crypt, { input: some.map(({ puzzle }) => `${puzzle.replaceAll(' ', '')}\n`).join(''), stdio: 'pipe' });
const sums = corpus('sums.jsonl').filter(
  (sum) => !crypt || Number(/(\d+) solution/.exec(runCrypt([sum]))?.[1]) === sum.count,
);
const text = sums
  .map(({ puzzle }) => `${puzzle}\n`)
  .join('')
  .repeat(COPIES);
const checkSums = (results) =>
  assert.deepEqual(
    results.map(({ solutions }) => solutions.length),
    range(COPIES).flatMap(() => sums.map(({ count }) => count)),
  );
await withServer(
  { WORKERS: '1' },
  async (server) => {
    let [ours, theirs] = [Infinity, Infinity];
    for (let round = 0; round < 2 * ROUNDS; round++) {
      ours = Math.min(ours, await timeBatch(server, '/cryptarithm/batch', text, checkSums));
      if (crypt && round % 2 === 1)
        theirs = Math.min(
          theirs,
          time(() => runCrypt(sums)),
        );
    }
    report(
      'Each sum of a batch, with the service on one core',
      ours / COPIES / sums.length,
      'crypt',
      theirs / sums.length,
    );
  },
  { command: [...onCores('0'), 'serve'] },
);
