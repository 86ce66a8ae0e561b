// How many cryptarithms are explained with no trial, in how many steps and words, and how fast. Also ratings and hints.
import assert from 'node:assert/strict';
import { explainCryptarithm, hintCryptarithm, solveCryptarithm } from '../../dist/index.js';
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

/** A result, with the processor time that it took. */
function timed(run) {
  const start = process.cpuUsage();
  return { ...run(), seconds: process.cpuUsage(start).user / 1e6 };
}

function spread(items, read, show = String) {
  const values = items.map(read);
  return [0.5, 0.9, 1].map((part) => show(percentile(values, part))).join(' / ');
}

const wordsIn = (sentences) => sentences.join(' ').split(' ').length;
const time = (runs) => spread(runs, ({ seconds }) => seconds, duration);

/** Every hint that a player gets who takes each one. */
function hintsFor({ text, options }) {
  const [hints, progress] = [[], {}];
  for (;;) {
    const hint = timed(() => hintCryptarithm(text, { ...options, progress, timeoutMs: 120_000 }));
    if (hint.solved) return hints;
    hints.push(hint);
    for (const { letter, value } of hint.steps.at(-1).placed) progress[letter] = value;
  }
}

function measure(name, puzzles, withHints = false) {
  const lessons = puzzles.map(({ text, options }) => {
    const lesson = timed(() => explainCryptarithm(text, { ...options, timeoutMs: 120_000 }));
    const placed = lesson.steps.flatMap((step) => step.placed.map(({ letter, value }) => [letter, value]));
    assert.equal(lesson.status, 'complete', text);
    assert.deepEqual(Object.fromEntries(placed), lesson.solution, text);
    return lesson;
  });
  const ratings = puzzles.map(({ text, options }) => timed(() => solveCryptarithm(text, { ...options, rate: true })));
  const argued = lessons.filter(({ techniques }) => !techniques.trial).length;
  const alike = Math.max(...ratings.map(({ rating }) => ratings.filter((other) => other.rating === rating).length));
  console.log(
    `${name} (${puzzles.length}): ${argued} with no trial; steps ${spread(lessons, ({ steps }) => steps.length)}; ` +
      `words ${spread(lessons, ({ steps }) => wordsIn(steps.map(({ text }) => text)))}, or with each case's working ` +
      `${spread(lessons, ({ steps }) => wordsIn(steps.flatMap(({ text, working }) => working ?? text)))}; ` +
      `processor time ${time(lessons)}\n` +
      `  ${rounded((100 * alike) / puzzles.length)}% share one rating; processor time to rate ${time(ratings)}`,
  );
  if (!withHints) return;
  const hints = puzzles.flatMap(hintsFor);
  console.log(
    `  ${hints.length} hints: steps ${spread(hints, ({ steps }) => steps.length)}; processor time ${time(hints)}`,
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
  const codebusters = readCorpus(flags.corpora, '../ahead/codebusters.txt').map((text) => ({ text }));
  measure('Codebusters sums', codebusters, true);
  const layouts = readCorpus(flags.corpora, 'layouts.jsonl');
  measure(
    'Printed layouts',
    layouts.filter(({ count }) => count === 1),
  );
} else {
  console.log('No --corpora, so the published sums and layouts are skipped.');
}
