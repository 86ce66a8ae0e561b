import assert from 'node:assert/strict';
import { solveCryptarithm } from '../../dist/index.js';
import { corpus } from '../support/corpora.mjs';
import { report, time } from '../support/measure.mjs';

for (const { puzzle, options, count } of corpus('bases.jsonl')) {
  const seconds = time(() => {
    const result = solveCryptarithm(puzzle, options);
    assert.deepEqual([result.status, result.count], ['complete', count], puzzle);
  });
  report(`Base ${options.base}, ${puzzle.slice(0, 40)}…`, seconds);
}
