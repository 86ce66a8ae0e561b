// The modern variants and everyday killers beside the Interactive Sudoku Solver, with set-up. The engines were tuned on the
// even lines of each set, so only the odd lines are timed.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solveGrid } from '../../dist/index.js';
import { obeys } from '../../test/support/random-constraints.mjs';
import { loadIss, toNotation } from '../peers/iss.mjs';
import { readCorpus } from '../support/corpora.mjs';
import { bestOf, percentile, report, sum, time } from '../support/measure.mjs';
import { flags, peer } from '../support/options.mjs';

const issFolder = peer('iss');
const iss = issFolder && (await loadIss(issFolder));
/** Both solvers are run again on a puzzle while they have spent less than this on it, in seconds. */
const REPEAT_SECONDS = 0.5;
const MAX_ROUNDS = 5;

/** The corpora write a list of cells as "r1c2 r1c3". */
function readPuzzles(folder, file) {
  const positions = (list) =>
    [...list.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => ({ row: +row, column: +column }));
  const expand = (name, value) =>
    /^(cells|circle|copy)$/.test(name) && typeof value === 'string' ? positions(value) : value;
  return readCorpus(folder, file).map((puzzle) => JSON.parse(JSON.stringify(puzzle), expand));
}

function solve({ id, cells, rules, count }) {
  const result = solveGrid(cells, { ...rules, limit: count + 1, timeoutMs: 60_000 });
  assert.deepEqual([result.status, result.count], ['complete', count], id);
  return result.solutions;
}

function check(puzzle) {
  const givens = puzzle.cells.flat();
  for (const solution of solve(puzzle).map((rows) => rows.flat())) {
    assert.ok(
      obeys(solution, puzzle.rules) && givens.every((given, cell) => !given || given === solution[cell]),
      puzzle.id,
    );
  }
}

function compare(name, all, notationOf) {
  const jobsOf = (puzzle) => {
    const notation = notationOf(puzzle);
    return [() => solve(puzzle), iss && (() => assert.equal(iss(notation, puzzle.count + 1), puzzle.count, puzzle.id))];
  };
  const puzzles = all.filter((_, index) => index % 2 === 0);
  const jobs = puzzles.map(jobsOf);
  const times = jobs.map((pair) => bestOf(1, ...pair));
  const print = (when) => {
    const [ours, theirs] = [0, 1].map((side) => times.map((pair) => pair[side]));
    report(`${puzzles.length} ${name}, ${when}, in all`, sum(ours), 'ISS', sum(theirs));
    report(`${puzzles.length} ${name}, ${when}, median`, percentile(ours, 0.5), 'ISS', percentile(theirs, 0.5));
  };
  print('first pass');
  for (let round = 1; round < MAX_ROUNDS; round++) {
    for (const [index, best] of times.entries()) {
      if (round * sum(best.filter(Number.isFinite)) > REPEAT_SECONDS) continue;
      times[index] = bestOf(1, ...jobs[index]).map((seconds, side) => Math.min(seconds, best[side]));
    }
  }
  print(`best of up to ${MAX_ROUNDS}`);
  for (const puzzle of puzzles) check(puzzle);
}

if (flags.corpora) {
  // A set that is not released yet lies beside the corpora.
  const read = (file) =>
    readPuzzles(existsSync(join(flags.corpora, file)) ? flags.corpora : join(flags.corpora, '../ahead'), file);
  const rows = readFileSync(join(flags.corpora, '../constraint-peers.tsv'), 'utf8').split('\n');
  const notations = new Map(rows.map((row) => row.split('\t')).map(([id, , , notation]) => [id, notation]));
  compare('variants', read('constraints.jsonl'), ({ id }) => notations.get(id));
  compare('everyday killers', read('everyday-killers.jsonl'), toNotation);
} else {
  console.log('Skipped: give the folder of the corpora with --corpora.');
}
for (const puzzle of flags.unsolved ? readPuzzles(flags.unsolved, 'constraints.jsonl') : []) {
  let result;
  const seconds = time(() => {
    result = solveGrid(puzzle.cells, { ...puzzle.rules, limit: puzzle.count + 1, timeoutMs: 30_000 });
  });
  assert.ok(result.status === 'timeout' || result.count === puzzle.count, puzzle.id);
  report(`${puzzle.id}, ${result.status}`, seconds);
}
