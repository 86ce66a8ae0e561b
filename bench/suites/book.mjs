// Each book is made by a fresh process, so its time includes loading, and the peak memory is its own.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateCryptarithms, generateGrid, makeBook } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { GREEK } from '../support/corpora.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { duration } from '../support/measure.mjs';

const PUZZLES = 500;

const grids = (order) => range(PUZZLES).map((seed) => generateGrid({ ...order, seed }));
const BOOKS = {
  'minimal 9x9 Sudoku, of any difficulty': () => grids({}),
  '9x9 Numbrix of 30 givens': () => grids({ kind: 'numbrix', givens: 30 }),
  'sums of Greek letter names, whose ratings are cut short': () =>
    range(5).flatMap((index) => generateCryptarithms(GREEK, { operandCount: index + 2 }).puzzles),
};

if (isolatedCase) {
  const puzzles = JSON.parse(readFileSync(isolatedCase.file, 'utf8'));
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  // With the clock stopped, a slow machine does the same work as a fast one.
  const book = await makeBook(puzzles, { now: () => 0 });
  const { user, system } = process.cpuUsage(cpuAtStart);
  assert.equal(Buffer.from(book.subarray(0, 5)).toString(), '%PDF-');
  const times = { seconds: (performance.now() - start) / 1000, cpu: (user + system) / 1e6 };
  console.log(JSON.stringify({ ...times, bytes: book.length, peak: process.resourceUsage().maxRSS * 1024 }));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-book-'));
  const file = join(folder, 'puzzles.json');
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  try {
    for (const [name, make] of Object.entries(BOOKS)) {
      writeFileSync(file, JSON.stringify(make().slice(0, PUZZLES)));
      const { seconds, cpu, bytes, peak } = runIsolated({ file });
      console.log(
        `A book of ${PUZZLES} ${name}: ${duration(seconds)} (CPU ${duration(cpu)}), peak ${megabytes(peak)}, ` +
          `a file of ${megabytes(bytes)}`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
