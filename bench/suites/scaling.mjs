// Each reader at a tenth of its limit and at about the limit. A ratio near 10 is linear.
import assert from 'node:assert';
import { generateCryptarithms, readGrid, solveCryptarithm, solveGrid } from '../../dist/index.js';
import { readCryptarithm } from '../../dist/solver/cryptarithm/read.js';
import { splitGrids } from '../../dist/solver/read/split.js';
import { TASKS } from '../../dist/tasks/catalogue.js';
import { range } from '../../test/support/grid-rules.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { bestOf, duration, rounded } from '../support/measure.mjs';

const square = (scale, entry, separator) => {
  const side = Math.floor(Math.sqrt(scale));
  return `${range(side).map(entry).join(separator)}\n`.repeat(side);
};
const spell = (number) => Array.from(number.toString(26), (digit) => (Number.parseInt(digit, 26) + 10).toString(36));
const withoutSearch = { timeoutMs: 0 };

const solveBatch = (text) => splitGrids(text, 'auto').map((entry) => solveGrid(entry.text));
const refused = (read) => (text) => assert.throws(() => read(text), { code: /too_large|not_square/ });

const CASES = {
  'A sum of many words': [(tenths) => `${'AB+'.repeat(3300 * tenths)}C=DEFGH`, solveCryptarithm],
  'A system': [(tenths) => `${'A*B<CD;'.repeat(1400 * tenths)}A=B`, (text) => readCryptarithm(text, {})],
  'A grid of characters': [(tenths) => square(100_000 * tenths, (index) => index % 10, ''), readGrid],
  'A CSV grid': [(tenths) => square(70_000 * tenths, (index) => index % 20 || '', ','), readGrid],
  'A batch of sums': [
    (tenths) => 'SEND+MORE=MONEY\n'.repeat(10_000 * tenths),
    (text) => TASKS.solveCryptarithmBatch.split({ text }, { timeoutMs: Infinity }),
  ],
  'A batch of lines': [(tenths) => `${'.'.repeat(81)}\n`.repeat(10_000 * tenths), (text) => splitGrids(text, 'auto')],
  'A batch of titled blocks': [
    (tenths) => `Grid 01\n${'003020600\n'.repeat(9)}`.repeat(10_000 * tenths),
    (text) => splitGrids(text, 'auto'),
  ],
  'A batch of CSV blocks': [
    (tenths) => `${'1,,3,,,6,,,9\n'.repeat(9)}\n`.repeat(10_000 * tenths),
    (text) => splitGrids(text, 'auto'),
  ],
  'Refusing a line of 1s': [(tenths) => '1'.repeat(1_600_000 * tenths), refused(solveBatch)],
  'Refusing commas': [(tenths) => `${','.repeat(200_000 * tenths)}\n,`, refused(readGrid)],
  'Refusing tiny blocks': [(tenths) => '12\n34\n\n'.repeat(230_000 * tenths), refused(solveBatch)],
  'A word list': [
    (tenths) => range(1000 * tenths).map((index) => spell(index + 50_000).join('')),
    (words) => generateCryptarithms(words, withoutSearch),
  ],
};

if (isolatedCase) {
  const [name, tenths] = isolatedCase;
  const [make, read] = CASES[name];
  const input = make(tenths);
  const before = process.resourceUsage().maxRSS;
  read(input);
  const megabytes = (process.resourceUsage().maxRSS - before) / 1024;
  console.log(JSON.stringify({ megabytes, seconds: bestOf(5, () => read(input))[0] }));
} else {
  for (const name of Object.keys(CASES)) {
    const [small, large] = [1, 10].map((tenths) => runIsolated([name, tenths]));
    const times = `${duration(small.seconds)} to ${duration(large.seconds)} (${rounded(large.seconds / small.seconds)}x)`;
    console.log(`${name}: ${times}, peak memory +${rounded(small.megabytes)} to +${rounded(large.megabytes)} MB`);
  }
}
