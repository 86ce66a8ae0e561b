import assert from 'node:assert/strict';
import { generateGrid, hintGrid, solveGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { rateBySkfr, rateBySukaku } from '../peers/raters.mjs';
import { readCorpus } from '../support/corpora.mjs';
import { duration, percentile, report, sum, time } from '../support/measure.mjs';
import { flags, peer } from '../support/options.mjs';

const NEWSPAPERS = /^(janko|dailykiller|sudokucom|wikipedia)-/;
const SHAPED = { numbrix: 'boards.jsonl', hidato: 'boards.jsonl', magic: 'values.jsonl' };

const [sukaku, skfr] = [peer('sukaku'), peer('skfr')];
const folder = flags.corpora;
const everyNth = (items, n) => items.filter((_, index) => index % n === 0);
const share = (items, test) => `${items.filter(test).length} of ${items.length}`;

function spearman(xs, ys) {
  const rank = (list) => (x) => sum(list.map((y) => Math.sign(x - y)));
  const [a, b] = [xs, ys].map((list) => list.map(rank(list)));
  const dot = (one, other) => sum(one.map((x, index) => x * other[index]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function reportAgreement(name, ratings, references) {
  const pairs = references.map((reference, index) => ({ reference, gap: Math.abs(ratings[index] - reference) }));
  const [lower, upper] = [true, false].map((isLower) => pairs.filter(({ reference }) => reference < 6.2 === isLower));
  const isEqual = ({ gap }) => gap < 0.05;
  console.log(
    `${name}: under 6.2, ${share(lower, isEqual)} equal; from 6.2, ${share(upper, isEqual)} equal and ` +
      `${share(upper, ({ gap }) => gap < 0.25)} within 0.2; Spearman ${spearman(ratings, references).toFixed(3)}`,
  );
}

function rateAll(lines) {
  const results = [];
  const seconds = time(() => {
    for (const line of lines) results.push(solveGrid(line, { rate: true, compact: true }));
  });
  assert(results.every(({ status, count }) => status === 'complete' && count === 1));
  return { ratings: results.map(({ rating }) => rating), seconds };
}

/** Solves each puzzle by hints alone, and times every one. */
function timeHints(puzzles) {
  const times = [];
  for (const { cells, options } of puzzles) {
    const progress = structuredClone(cells);
    while (progress.flat().includes(null)) {
      let steps;
      times.push(time(() => ({ steps } = hintGrid(cells, { ...options, progress }))));
      for (const { row, column, value } of steps.at(-1).placed) progress[row - 1][column - 1] = value;
    }
  }
  return times;
}

/** On one core, the first pass also waits for the compiler, as the first callers of a new worker do. */
function reportHints(name, puzzles, rated = 'under 7') {
  const [first, times] = [timeHints(puzzles), timeHints(puzzles)];
  const [median, most, worst] = [0.5, 0.99, 1].map((part) => duration(percentile(times, part)));
  console.log(
    `${times.length} hints for ${puzzles.length} ${name} rated ${rated}: median ${median}, 99% within ${most}, ` +
      `slowest ${worst}; in a first pass, slowest ${duration(percentile(first, 1))}`,
  );
}

const isUnder7 = ({ cells, options }) => solveGrid(cells, { ...options, rate: true, timeoutMs: 1000 }).rating < 7;

/** Those of the corpora with up to 256 cells, and minimal ones made here. */
function puzzlesOf(kind, size) {
  const made = range(8).map((seed) => generateGrid({ kind, size, seed }));
  const published = folder ? [...readCorpus(flags.corpora, `${kind}.jsonl`), ...readCorpus(folder, SHAPED[kind])] : [];
  const isSuited = (puzzle) =>
    (puzzle.kind ?? kind) === kind && puzzle.count === 1 && puzzle.cells.flat().length <= 256;
  return [...published.filter(isSuited), ...made]
    .map(({ cells, rules }) => ({ cells, options: { kind, ...rules } }))
    .filter(isUnder7);
}

const toLine = ({ cells }) => cells.flatMap((row) => row.map((cell) => cell ?? '.')).join('');
const toCells = (line) => line.match(/.{9}/g).map((row) => Array.from(row, (cell) => Number(cell) || null));

if (!folder) console.log('No --corpora, so rated.txt is replaced by puzzles made here, and killers are skipped.');
const listed = folder && readCorpus(folder, 'rated.txt').filter((line) => Number(line.slice(82)) <= 9);
const lines = listed?.map((line) => line.slice(0, 81)) ?? range(500).map((seed) => toLine(generateGrid({ seed })));
const listedRatings = listed?.map((line) => Number(line.slice(82)));

// This pass also warms our rater up.
const { ratings } = rateAll(lines);
if (listedRatings) reportAgreement('cryptogrid', ratings, listedRatings);

// Sukaku Explainer would take minutes over them all.
const sample = everyNth(lines, 2);
const work = `Solving and rating ${sample.length} puzzles`;
const ours = rateAll(sample);
report(work, ours.seconds);
const peerRuns = {
  'Sukaku Explainer': sukaku && (await rateBySukaku(sukaku, sample, everyNth(sample, 4))),
  SKFR: skfr && rateBySkfr(skfr, sample),
};
for (const [name, run] of Object.entries(peerRuns)) {
  if (!run) continue;
  report(work, ours.seconds, name, run.seconds);
  if (listedRatings) reportAgreement(name, run.ratings, everyNth(listedRatings, 2));
  else reportAgreement(`cryptogrid against ${name}`, ours.ratings, run.ratings);
}

const under7 = lines.filter((_, index) => ratings[index] < 7);
reportHints(
  '9x9s',
  everyNth(under7, 3).map((line) => ({ cells: toCells(line) })),
);
const from7 = lines.filter((_, index) => ratings[index] >= 7 && ratings[index] <= 9);
reportHints(
  '9x9s',
  everyNth(from7, 6).map((line) => ({ cells: toCells(line) })),
  'from 7 to 9',
);

if (folder) {
  const killers = readCorpus(folder, 'killer.jsonl').filter(({ id }) => NEWSPAPERS.test(id));
  reportHints('newspaper killers', killers.map(({ cells, rules }) => ({ cells, options: rules })).filter(isUnder7));
}
reportHints('Numbrix', puzzlesOf('numbrix', 9));
reportHints('Hidato', puzzlesOf('hidato', 8));
reportHints('magic squares', puzzlesOf('magic', 4));
