// Killer, jigsaw, X and pencil marks beside the Interactive Sudoku Solver; boards with holes; magic squares of any values.
import assert from 'node:assert/strict';
import { solveGrid } from '../../dist/index.js';
import { loadIss, toNotation } from '../peers/iss.mjs';
import { readCorpus } from '../support/corpora.mjs';
import { bestOf, duration, report, sum, time } from '../support/measure.mjs';
import { flags, peer } from '../support/options.mjs';

const issFolder = peer('iss');
const iss = issFolder && (await loadIss(issFolder));

/** Proves the count, or finds one solution where the count is not known. */
function solve({ id, kind, cells, rules, count }) {
  const result = solveGrid(cells, { kind, ...rules, limit: count === null ? 1 : count + 1, timeoutMs: 60_000 });
  assert.deepEqual([result.status, result.count], count === null ? ['limit', 1] : ['complete', count], id);
}

function compare(name, puzzles) {
  const times = puzzles.map((puzzle) => {
    const notation = toNotation(puzzle);
    const theirs = iss && (() => assert.equal(iss(notation, puzzle.count + 1), puzzle.count, puzzle.id));
    return bestOf(2, () => solve(puzzle), theirs);
  });
  const [ours, theirs] = [0, 1].map((side) => sum(times.map((pair) => pair[side])));
  report(`${puzzles.length} ${name}, in all`, ours, 'ISS', theirs);
}

if (flags.corpora) {
  const published = (name) => readCorpus(flags.corpora, `${name}.jsonl`);
  for (const name of ['killer', 'jigsaw', 'diagonal', 'candidates']) compare(name, published(name));
  for (const name of ['boards', 'values']) {
    const times = published(name).map((puzzle) => time(() => solve(puzzle)));
    const quick = times.filter((seconds) => seconds <= 0.2).length;
    console.log(`${times.length} ${name}, cold: slowest ${duration(Math.max(...times))}, ${quick} within 0.2 s`);
  }
} else {
  console.log('Skipped: give the folder of the corpora with --corpora.');
}
for (const puzzle of flags.unsolved ? readCorpus(flags.unsolved, 'killer.jsonl') : []) {
  report(
    puzzle.id,
    time(() => solve(puzzle)),
  );
}
