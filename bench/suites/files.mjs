// From file to file, and from socket to socket: what cutting, copying and wrapping add to the kernels.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { solveCryptarithm, solveGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { CLI } from '../../test/support/server.mjs';
import { corpus, permute } from '../support/corpora.mjs';
import { bestOf, report, time } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';
import { send, withServer } from '../support/service.mjs';

const ROUNDS = 3;
const schoku = peer('schoku');
const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
const [input, ours, theirs] = ['input', 'ours', 'theirs'].map((name) => join(folder, name));
const repeated = (items, count) => range(count).map((index) => items[index % items.length]);
const solve = (puzzle) => solveGrid(puzzle, { compact: true }).solutions[0];
const linesIn = (file) => readFileSync(file, 'latin1').trimEnd().split('\n');

function command(...args) {
  const [from, to] = [openSync(input), openSync(ours, 'w')];
  execFileSync(process.execPath, [CLI, ...args, '--tsv', '--workers', '2'], { stdio: [from, to, 'inherit'] });
  for (const file of [from, to]) closeSync(file);
}

// Each run writes a new file. Emptying an old one takes time, which Schoku would save by writing over it.
const removeOutputs = () => [ours, theirs].map((file) => rmSync(file, { force: true }));

for (const [file, count] of [
  ['sudoku-17-clue.txt', 1_000_000],
  ['sudoku-hardest.txt', 100_000],
]) {
  const puzzles = repeated(corpus(file), count).map(permute);
  writeFileSync(input, `${puzzles.join('\n')}\n`);
  const runSchoku = schoku && (() => execFileSync(schoku, ['-rM', '-t2', input, theirs]));
  const [, ...seconds] = bestOf(2 * ROUNDS, removeOutputs, () => command('grid', input), runSchoku);
  const [rows, others] = [linesIn(ours), schoku && linesIn(theirs)];
  assert.equal(rows.length, count);
  for (const [index, puzzle] of puzzles.entries()) {
    assert.equal(rows[index], `${puzzle}\tcomplete\t1\t${others ? others[index].slice(-81) : solve(puzzle)}`);
  }
  report(`${count} of ${file} through the command, two cores`, seconds[0], 'Schoku', seconds[1]);
}

const puzzles = repeated(corpus('sudoku-17-clue.txt'), 100_000).map(permute);
const body = Buffer.from(`${puzzles.join('\n')}\n`);
const solutions = puzzles.map(solve);
await withServer({ WORKERS: '1' }, async (server) => {
  for (const query of ['', '?compact=true']) {
    let [service, kernel] = [Infinity, Infinity];
    for (let round = 0; round < 2 * ROUNDS; round++) {
      const start = performance.now();
      const chunks = await (await send(server, `/grid/batch${query}`, body)).toArray();
      service = Math.min(service, (performance.now() - start) / 1000);
      kernel = Math.min(
        kernel,
        time(() => puzzles.forEach(solve)),
      );
      const { results } = JSON.parse(Buffer.concat(chunks));
      assert.deepEqual(
        results.map((result) => result.solutions.flat(2).join('')),
        solutions,
      );
    }
    report(`100000 17-clue lines through /grid/batch${query}, one worker`, service, 'the library', kernel);
  }
});

const sums = repeated(corpus('sums.jsonl'), 1_000_000);
writeFileSync(input, sums.map(({ puzzle }) => `${puzzle}\n`).join(''));
const inLibrary = () => sums.reduce((total, { puzzle }) => total + solveCryptarithm(puzzle).count, 0);
const [, ...seconds] = bestOf(2, removeOutputs, () => command('cryptarithm'), inLibrary);
const counts = linesIn(ours).map((row) => Number(row.split('\t')[2]));
assert.deepEqual(
  counts,
  sums.map(({ count }) => count),
);
report('1000000 sums through the command, two cores', seconds[0], 'the library on one', seconds[1]);
rmSync(folder, { recursive: true });
