import assert from 'node:assert/strict';
import { generateCryptarithms } from '../../dist/index.js';
import { DIFFICULTY_NAMES } from '../../dist/solver/explain/rating.js';
import { range } from '../../test/support/grid-rules.mjs';
import { duration, percentile, report, time } from '../support/measure.mjs';

const TO_TWENTY = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`;

function measure(name, order, seeds) {
  const times = range(seeds).map((seed) =>
    time(() => assert.equal(generateCryptarithms({ ...order, seed, timeoutMs: 60_000 }).count, order.limit)),
  );
  const [median, slowest] = [percentile(times, 0.5), Math.max(...times)].map(duration);
  console.log(`${name}, over ${seeds} seeds: median ${median}, slowest ${slowest}`);
}

for (const difficulty of DIFFICULTY_NAMES) measure(`30 ${difficulty} word sums`, { difficulty, limit: 30 }, 5);
measure('A skeleton multiplication', { style: 'skeleton', working: 'multiplication', limit: 1 }, 21);
measure('A skeleton long division', { style: 'skeleton', working: 'division', limit: 1 }, 21);
measure('A keyed long division', { style: 'key', working: 'division', limit: 1 }, 21);

for (const [last, words] of [
  ['twenty', TO_TWENTY],
  ['a hundred', undefined],
]) {
  const list = () => generateCryptarithms({ words, numberWords: 'en', allowRepeats: true });
  const seconds = time(() => assert.equal(list().status, 'complete'));
  report(`All ${list().count} doubly-true English sums of up to 5 words, to ${last}`, seconds);
}
