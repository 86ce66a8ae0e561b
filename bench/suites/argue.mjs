// How many cryptarithms are explained with no trial, in how many steps, and how fast.
import assert from 'node:assert/strict';
import { explainCryptarithm, solveCryptarithm } from '../../dist/index.js';
import { Random } from '../../dist/solver/core/random.js';
import { readCorpus } from '../support/corpora.mjs';
import { duration, percentile, rounded } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

const random = new Random(1);

/** True sums of numbers of two to seven digits, in letters, that have one solution. */
function randomSums(words, count) {
  const sums = [];
  while (sums.length < count) {
    const longest = 4 + random.below(4);
    const numbers = Array.from({ length: words }, () => {
      const least = 10 ** (longest - 1 - random.below(2) * random.below(3));
      return least + random.below(9 * least);
    });
    const text = `${numbers.join('+')}=${numbers.reduce((a, b) => a + b)}`.replace(
      /\d/g,
      (digit) => 'QWERTYUIOP'[digit],
    );
    if (solveCryptarithm(text, { limit: 2 }).count === 1) sums.push({ text });
  }
  return sums;
}

function measure(name, puzzles) {
  const runs = puzzles.map(({ text, options }) => {
    const start = process.cpuUsage();
    const { status, steps, techniques, solution } = explainCryptarithm(text, { ...options, timeoutMs: 120_000 });
    const seconds = process.cpuUsage(start).user / 1e6;
    const placed = steps.flatMap((step) => step.placed.map(({ letter, value }) => [letter, value]));
    assert.equal(status, 'complete', text);
    assert.deepEqual(Object.fromEntries(placed), solution, text);
    return { seconds, steps: steps.length, isArgued: !techniques.trial };
  });
  const share = (passes) => `${rounded((100 * runs.filter(passes).length) / runs.length)}%`;
  const spread = (field, show) =>
    [0.5, 0.9, 1]
      .map((part) =>
        show(
          percentile(
            runs.map((run) => run[field]),
            part,
          ),
        ),
      )
      .join(' / ');
  console.log(
    `${name} (${runs.length}): ${share((run) => run.isArgued)} with no trial, ` +
      `${share((run) => run.isArgued && run.steps <= 60)} in 60 steps too; ` +
      `steps ${spread('steps', String)}; processor time ${spread('seconds', duration)}`,
  );
}

console.log('Each figure is given as median / 90th percentile / most. Every puzzle has one solution.');
for (const words of [2, 3]) measure(`Random sums of ${words} words`, randomSums(words, 100));
if (flags.corpora) {
  const isShort = ({ puzzle, count, options }) => count === 1 && !options && puzzle.split('+').length <= 3;
  const sums = readCorpus(flags.corpora, 'sums.jsonl').filter(isShort);
  measure(
    'Sums of two or three words',
    sums.map(({ puzzle }) => ({ text: puzzle })),
  );
  const layouts = readCorpus(flags.corpora, 'layouts.jsonl');
  measure(
    'Printed layouts',
    layouts.filter(({ count }) => count === 1),
  );
} else {
  console.log('No --corpora, so the published sums and layouts are skipped.');
}
