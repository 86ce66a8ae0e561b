import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { generateCryptarithms, generateGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { GREEK } from '../support/corpora.mjs';
import { bestOf, duration, percentile, report, time } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const PUZZLES = 300;
const SEEDS = 20;
const qqwing = peer('qqwing');

const [ours, theirs] = bestOf(
  3,
  () => assert(range(PUZZLES).every((seed) => generateGrid({ seed }).minimal)),
  qqwing && (() => execFileSync(qqwing, ['--generate', `${PUZZLES}`, '--one-line'])),
);
report('Each minimal 9x9 Sudoku', ours / PUZZLES, 'qqwing', theirs / PUZZLES);

for (const [kind, size] of [
  ['sudoku', 16],
  ['numbrix', 9],
  ['hidato', 9],
  ['magic', 5],
]) {
  let minimal = 0;
  const times = range(SEEDS).map((seed) =>
    time(() => {
      minimal += +generateGrid({ kind, size, seed }).minimal;
    }),
  );
  const spread = `median ${duration(percentile(times, 0.5))}, slowest ${duration(Math.max(...times))}`;
  console.log(`${size}x${size} ${kind}: ${minimal} of ${SEEDS} seeds minimal in the default time, ${spread}`);
}

const countAll = () => range(7).map((index) => generateCryptarithms(GREEK, { operandCount: index + 2 }).count);
report(
  'Greek letter names, 2 to 8 operands',
  time(() => assert.deepEqual(countAll(), [4, 38, 128, 207, 184, 30, 2])),
);
