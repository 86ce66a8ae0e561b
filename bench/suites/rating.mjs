import assert from 'node:assert/strict';
import { join } from 'node:path';
import { explainGrid, generateGrid, hintGrid, solveGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { rateBySkfr, rateBySukaku } from '../peers/raters.mjs';
import { readCorpus } from '../support/corpora.mjs';
import { duration, percentile, report, sum, time } from '../support/measure.mjs';
import { flags, peer } from '../support/options.mjs';

const NEWSPAPERS = /^(janko|dailykiller|sudokucom|wikipedia)-/;

const [sukaku, skfr] = [peer('sukaku'), peer('skfr')];
const folder = flags.corpora && join(flags.corpora, '../ahead');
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
function reportHints(name, puzzles) {
  const times = [];
  for (const { cells, rules } of puzzles) {
    const progress = structuredClone(cells);
    while (progress.flat().includes(null)) {
      let hint;
      const seconds = time(() => {
        hint = hintGrid(cells, { ...rules, progress });
      });
      times.push(seconds);
      for (const { row, column, value } of hint.steps.at(-1).placed) progress[row - 1][column - 1] = value;
    }
  }
  const [median, most, worst] = [0.5, 0.99, 1].map((part) => duration(percentile(times, part)));
  console.log(`${times.length} hints for ${name}: median ${median}, 99% within ${most}, slowest ${worst}`);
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
  'Sudoku rated under 7',
  everyNth(under7, 3).map((line) => ({ cells: toCells(line) })),
);

if (folder) {
  const killers = readCorpus(folder, 'killer.jsonl').filter(({ id }) => NEWSPAPERS.test(id));
  const needsNoTrial = ({ cells, rules }) => {
    const { status, techniques } = explainGrid(cells, rules);
    return status === 'complete' && !techniques.trial;
  };
  console.log(`Newspaper killers with no trial: ${share(killers, needsNoTrial)}`);
  reportHints('newspaper killers', everyNth(killers, 3));
}
