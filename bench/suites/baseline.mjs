// The one-core rows, in this checkout and in another one that is built, such as the last release. The two take turns.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as current from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { corpus, GREEK } from '../support/corpora.mjs';
import { bestOf, report, sum } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

if (!flags.baseline) {
  console.log('Skipped: give the folder of a built checkout with --baseline.');
  process.exit();
}
const baseline = await import(pathToFileURL(join(flags.baseline, 'dist/index.js')));

/** Each job takes a library. The row is the sum of each job's best time. */
function compare(title, rounds, jobs) {
  if (process.env.ROWS && !title.match(process.env.ROWS)) return;
  const times = jobs.map((job) => bestOf(rounds, ...[current, baseline].map((library) => () => job(library))));
  report(title, sum(times.map(([ours]) => ours)), 'baseline', sum(times.map(([, theirs]) => theirs)));
}

const together = (jobs) => [
  (library) => {
    for (const job of jobs) job(library);
  },
];

const cryptarithms = (file) =>
  corpus(file).map(
    ({ puzzle, options, count }) =>
      (library) =>
        assert.equal(library.solveCryptarithm(puzzle, options).count, count, puzzle),
  );
compare('Sums', 40, together(cryptarithms('sums.jsonl')));
compare('Products', 4, cryptarithms('products.jsonl'));
compare('Systems', 300, together(cryptarithms('systems.jsonl')));
compare('Records', 3, cryptarithms('bases.jsonl'));

for (const [file, rounds] of [
  ['sudoku-17-clue.txt', 100],
  ['sudoku-hardest.txt', 15],
]) {
  const proofs = corpus(file).map(
    (line) => (library) => assert.equal(library.solveGrid(line, { compact: true }).count, 1),
  );
  compare(file, rounds, together(proofs));
}

const firstSolutions = (kind, set = kind) =>
  corpus(`${set}.jsonl`).map(
    ({ cells }) =>
      (library) =>
        library.solveGrid(cells, { kind, limit: 1 }),
  );
for (const set of ['sudoku-16', 'sudoku-25', 'sudoku-36']) compare(set, 3, firstSolutions('sudoku', set));
compare('Paths', 6, [...firstSolutions('numbrix'), ...firstSolutions('hidato')]);
compare('Magic squares', 3, firstSolutions('magic'));

const generations = (kind, size, seeds) =>
  range(seeds).map((seed) => (library) => library.generateGrid({ kind, size, seed }));
compare('Generating 9x9 Sudoku', 10, together(generations('sudoku', 9, 300)));
compare('Generating 6x6 Sudoku', 10, together(generations('sudoku', 6, 300)));
// A seed need not give the same puzzle on both sides, so there are enough of them to even that out.
for (const [kind, size] of [
  ['sudoku', 16],
  ['numbrix', 9],
  ['hidato', 9],
  ['magic', 5],
]) {
  compare(`Generating ${size}x${size} ${kind}`, 1, generations(kind, size, 60));
}
compare(
  'Generating sums',
  2,
  range(7).map((index) => (library) => library.generateCryptarithms(GREEK, { operandCount: index + 2 })),
);
for (const order of [
  ...['easy', 'medium', 'hard', 'diabolical'].map((difficulty) => ({ difficulty })),
  ...[{ variant: 'killer' }, { variant: 'jigsaw' }, { diagonals: true }],
]) {
  const orders = range(200).map((seed) => (library) => library.generateGrid({ ...order, seed }));
  compare(`Setting ${JSON.stringify(order)}`, 3, orders);
}

if (flags.corpora) {
  for (const set of ['killer', 'jigsaw', 'diagonal', 'candidates', 'boards', 'values']) {
    const proofs = corpus(`${set}.jsonl`).map(({ kind, cells, rules, count }) => (library) => {
      const limit = count === null ? 1 : Math.min(count + 1, 1000);
      assert.equal(library.solveGrid(cells, { kind, ...rules, limit }).count, Math.min(count ?? 1, limit));
    });
    compare(`Proving ${set}`, set === 'killer' ? 2 : 6, proofs);
  }
  const layouts = corpus('layouts.jsonl').map(
    ({ text, options }) =>
      (library) =>
        library.solveCryptarithm(text, options),
  );
  compare('Long working', 30, layouts);
  const rated = corpus('rated.txt')
    .filter((_, index) => index % 4 === 0)
    .map((line) => line.split(' '));
  const upTo = (rating) => rated.filter((fields) => Number(fields[1]) <= rating).map(([line]) => line);
  compare(
    'Rating',
    3,
    upTo(9).map((line) => (library) => library.solveGrid(line, { rate: true })),
  );
  compare(
    'First hints',
    10,
    upTo(7).map((line) => (library) => library.hintGrid(line)),
  );
}
compare('sudoku-minimal-25', 1, firstSolutions('sudoku', 'sudoku-minimal-25'));
