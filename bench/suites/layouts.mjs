import assert from 'node:assert/strict';
import { solveCryptarithm } from '../../dist/index.js';
import { readCorpus } from '../support/corpora.mjs';
import { bestOf, percentile, report, time } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

if (flags.corpora) {
  const layouts = readCorpus(flags.corpora, 'layouts.jsonl');
  const jobs = layouts.map(({ id, text, options, count }) => () => {
    const result = solveCryptarithm(text, options);
    assert.deepEqual([result.status, result.count], ['complete', count], id);
  });
  report('Slowest layout, before the compiler has warmed up', Math.max(...jobs.map(time)));
  const seconds = bestOf(10, ...jobs);
  report(`Median of ${layouts.length} layouts, count proved`, percentile(seconds, 0.5));
  const slowestFirst = [...seconds.keys()].sort((a, b) => seconds[b] - seconds[a]);
  for (const index of slowestFirst.slice(0, 3)) report(layouts[index].id, seconds[index]);
} else {
  console.log('The layouts are published puzzles, so this suite needs --corpora.');
}
