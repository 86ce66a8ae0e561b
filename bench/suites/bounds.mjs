// For the most demanding inputs: the longest time between two checks of the budget, and the peak memory.
import { generateCryptarithms, generateGrid, solveCryptarithm, solveGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { sampleGrid } from '../support/corpora.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { duration, rounded } from '../support/measure.mjs';

const timeoutMs = Number(process.env.BOUNDS_MS ?? 10_000);

const grid = (kind, size, share, options) => () => {
  const cells = sampleGrid(kind, size, share, 1);
  return (budget) => solveGrid(cells, { kind, countOnly: true, ...options, ...budget });
};
const cryptarithm = (puzzle, options) => () => (budget) =>
  solveCryptarithm(puzzle, { countOnly: true, ...options, ...budget });
const ideographs = (count, first = 0) => range(count).map((index) => String.fromCodePoint(0x4e00 + first + index));
const words = range(10_000).map((index) => String(index * 7919).replace(/\d/g, (digit) => 'abcdefghij'[digit]));

const CASES = {
  'Empty 36x36 Sudoku, listed': grid('sudoku', 36, 0, { countOnly: false, limit: 7716 }),
  'Hard 36x36 Sudoku': grid('sudoku', 36, 0.45),
  'Empty 9x9 Sudoku, listed': grid('sudoku', 9, 0, { countOnly: false, limit: 100_000 }),
  'Empty 36x36 Numbrix': grid('numbrix', 36, 0),
  'Sparse 36x36 Numbrix': grid('numbrix', 36, 0.06),
  'Sparse 36x36 Hidato': grid('hidato', 36, 0.12),
  'Empty 36x36 magic square': grid('magic', 36, 0),
  'Tight 36x36 magic square': grid('magic', 36, 0.8),
  'Tight 12x12 magic square': grid('magic', 12, 0.6),
  'Generating a 36x36 Hidato': () => (budget) => generateGrid({ kind: 'hidato', size: 36, seed: 1, ...budget }),
  'Generating from 10,000 words': () => (budget) => generateCryptarithms(words, { countOnly: true, ...budget }),
  'A sum of 20,000 letters, listed': cryptarithm(
    `${ideographs(10_000).join('')}+1=${ideographs(10_000, 10_000).join('')}`,
    {
      distinct: false,
      countOnly: false,
    },
  ),
  'A product of long words': cryptarithm(`${'ABCDE'.repeat(4000)}*${'FGHIJ'.repeat(4000)}=${'JABFD'.repeat(8000)}`),
  'A system of 10,000 comparisons': cryptarithm(
    range(10_000)
      .map((i) => `A*B!=${i}`.slice(0, 9))
      .join(';'),
  ),
  'Large powers': cryptarithm("ABC^DEFGH % '1000003' = IJ"),
};

if (isolatedCase) {
  const run = CASES[isolatedCase]();
  let last = performance.now();
  let longest = 0;
  const shouldStop = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    return false;
  };
  run({ timeoutMs, shouldStop });
  console.log(JSON.stringify({ seconds: longest / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  for (const name of Object.keys(CASES)) {
    const { seconds, megabytes } = runIsolated(name);
    console.log(`${name}: checks at most ${duration(seconds)} apart, peak ${rounded(megabytes)} MB`);
  }
}
