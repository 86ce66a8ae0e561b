import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { solveCryptarithm } from '../../dist/index.js';
import { corpus } from '../support/corpora.mjs';
import { bestOf, report } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const crypt = peer('crypt');
let sums = corpus('sums.jsonl');
const runCrypt = (some) =>
  execFileSync(crypt, { input: some.map(({ puzzle }) => `${puzzle.replaceAll(' ', '')}\n`).join(''), stdio: 'pipe' });

if (crypt) {
  const agrees = (sum) => Number(/(\d+) solution/.exec(runCrypt([sum]))?.[1]) === sum.count;
  const all = sums.length;
  sums = sums.filter(agrees);
  console.log(`crypt gives the right count for ${sums.length} of ${all} puzzles. Both sides are timed on those.`);
}
const solveAll = () => {
  for (const { puzzle, count } of sums) assert.equal(solveCryptarithm(puzzle).solutions.length, count, puzzle);
};
// A service runs for long, so the compiler gets time to finish.
bestOf(40, solveAll);
const [ours, theirs] = bestOf(5, solveAll, crypt && (() => runCrypt(sums)));
report('Each sum, parsing included', ours / sums.length, 'crypt', theirs / sums.length);
