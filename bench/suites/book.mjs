// Each book is made by a fresh process, so its time includes loading, and the peak memory is its own.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateCryptarithms, generateGrid, makeBook } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { duration } from '../support/measure.mjs';

const PUZZLES = 500;

const grids = (order) => range(PUZZLES).map((seed) => generateGrid({ ...order, seed }));
const sums = async (order) =>
  (await generateCryptarithms({ ...order, seed: 1, limit: PUZZLES, timeoutMs: Infinity })).puzzles;
const workings = ['skeleton', 'key'].flatMap((style) =>
  ['multiplication', 'division'].map((working) => [
    `long ${working}s in the style ${style}`,
    () => sums({ style, working }),
  ]),
);
const BOOKS = [
  ['word sums', () => sums({})],
  ['word sums, worked', () => sums({}), { worked: true }],
  ...workings,
  ['minimal 9x9 Sudoku', () => grids({})],
  ['9x9 killers', () => grids({ variant: 'killer' })],
  ['minimal 9x9 Numbrix', () => grids({ kind: 'numbrix' })],
];

if (isolatedCase) {
  const puzzles = JSON.parse(readFileSync(isolatedCase.file, 'utf8'));
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  // With the clock stopped, a slow machine does the same work as a fast one.
  const book = await makeBook(puzzles, { ...isolatedCase.options, now: () => 0 });
  const { user, system } = process.cpuUsage(cpuAtStart);
  assert.equal(Buffer.from(book.subarray(0, 5)).toString(), '%PDF-');
  const times = { seconds: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
  console.log(JSON.stringify({ ...times, bytes: book.length, peak: process.resourceUsage().maxRSS * 1024 }));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-book-'));
  const file = join(folder, 'puzzles.json');
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  try {
    for (const [name, make, options] of BOOKS) {
      writeFileSync(file, JSON.stringify(await make()));
      const { seconds, cpu, bytes, peak } = runIsolated({ file, options });
      console.log(
        `A book of ${PUZZLES} ${name}: ${duration(seconds)} (CPU ${duration(cpu)}), peak ${megabytes(peak)}, ` +
          `a file of ${megabytes(bytes)}`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
