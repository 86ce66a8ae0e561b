import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { explainGrid, generateCryptarithms, generateGrid } from '../../dist/index.js';
import { DIFFICULTY_NAMES } from '../../dist/solver/explain/rating.js';
import { VARIANTS } from '../../dist/solver/generate/choices.js';
import { range } from '../../test/support/grid-rules.mjs';
import { GREEK } from '../support/corpora.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { duration, percentile, report, sum, time } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const PUZZLES = 200;
const SEEDS = 20;

/** Seconds for each puzzle of a run of seeds. */
const timesOf = (order, isMet, count, first = 0) =>
  range(count).map((index) =>
    time(() => assert(isMet(generateGrid({ ...order, seed: first + index, timeoutMs: 60_000 })))),
  );

// A fresh process, which also pays for V8's compiling. The explainer checks the answers once the clock has stopped.
if (isolatedCase) {
  const made = [];
  const seconds = sum(timesOf(isolatedCase, (each) => made.push(each), PUZZLES)) / PUZZLES;
  for (const { cells, rating } of made) {
    const explained = explainGrid(cells);
    assert.deepEqual([explained.count, explained.difficulty, explained.rating], [1, isolatedCase.difficulty, rating]);
  }
  console.log(seconds);
  process.exit();
}

const [qqwing, solo] = [peer('qqwing'), peer('sgt-solo')];

/** The mean of the fourth 200 seeds. That of the first, while V8 is still compiling, goes in the row's name. */
function measure(name, order, isMet) {
  const means = range(4).map((run) => sum(timesOf(order, isMet, PUZZLES, run * PUZZLES)) / PUZZLES);
  return [`Each ${name} (${duration(means[0])} for the first ${PUZZLES})`, means[3]];
}

/** Seconds for each puzzle. */
const peerMean = (program, count, ...flags) =>
  program && time(() => execFileSync(program, ['--generate', `${count}`, ...flags])) / count;

report(
  `Each of the first ${PUZZLES} diabolical 9x9s in a fresh process`,
  runIsolated({ difficulty: 'diabolical' }),
  'qqwing expert',
  peerMean(qqwing, PUZZLES, '--difficulty', 'expert'),
);

const isMinimal = ({ minimal }) => minimal;
report(...measure('minimal 9x9 Sudoku', {}, isMinimal), 'qqwing', peerMean(qqwing, PUZZLES));

// qqwing takes a good part of a second for each simple puzzle.
for (const [difficulty, level, count] of [
  ['easy', 'simple', 60],
  ['medium', 'easy', PUZZLES],
  ['hard', 'intermediate', PUZZLES],
  ['diabolical', 'expert', PUZZLES],
]) {
  const ours = measure(`${difficulty} 9x9`, { difficulty }, (made) => made.difficulty === difficulty);
  report(...ours, `qqwing ${level}`, peerMean(qqwing, count, '--difficulty', level));
}

// Solo's default is a trivial puzzle with a half turn. "adu" drops the symmetry and allows any difficulty, as we do.
for (const [name, order, isMet, ...presets] of [
  ['killer', { variant: 'killer' }, ({ givens }) => givens === 0, '3x3k'],
  ['jigsaw', { variant: 'jigsaw' }, ({ puzzle }) => puzzle.regions, '9j', '9jadu'],
  ['X', { diagonals: true }, ({ puzzle }) => puzzle.diagonals, '3x3x', '3x3xadu'],
]) {
  const ours = measure(`9x9 ${name}`, order, isMet);
  for (const preset of presets) {
    const count = preset.endsWith('adu') ? SEEDS : PUZZLES;
    report(...ours, `sgt-solo ${preset}`, peerMean(solo, count, preset));
  }
}

for (const [name, order, isMet] of [
  ['9x9 rated 8.0 or more', { minRating: 8 }, ({ rating }) => rating >= 8],
  ['9x9 ring Numbrix', { kind: 'numbrix', pattern: 'ring' }, ({ givens }) => givens === 16],
  ['minimal 16x16 Sudoku', { size: 16 }, isMinimal],
  ['minimal 9x9 Numbrix', { kind: 'numbrix' }, isMinimal],
  ['minimal 9x9 Hidato', { kind: 'hidato' }, isMinimal],
  ['minimal 5x5 magic square', { kind: 'magic', size: 5 }, isMinimal],
]) {
  const times = timesOf(order, isMet, SEEDS);
  const [mean, median, slowest] = [sum(times) / SEEDS, percentile(times, 0.5), Math.max(...times)].map(duration);
  console.log(`A ${name}, over ${SEEDS} seeds: mean ${mean}, median ${median}, slowest ${slowest}`);
}

for (const variant of VARIANTS.filter((name) => name !== 'killer' && name !== 'jigsaw')) {
  const figures = DIFFICULTY_NAMES.map((difficulty) => {
    const times = timesOf({ variant, difficulty }, (made) => made.difficulty === difficulty, SEEDS);
    return `${difficulty} ${duration(percentile(times, 0.5))} (${duration(Math.max(...times))})`;
  });
  console.log(`A 9x9 ${variant}, median (slowest) over ${SEEDS} seeds: ${figures.join(', ')}`);
}

const countAll = () => range(7).map((index) => generateCryptarithms(GREEK, { operandCount: index + 2 }).count);
report(
  'Greek letter names, 2 to 8 operands',
  time(() => assert.deepEqual(countAll(), [4, 38, 128, 207, 184, 30, 2])),
);
