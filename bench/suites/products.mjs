import assert from 'node:assert/strict';
import { solveCryptarithm } from '../../dist/index.js';
import { solveEquations } from '../peers/minizinc.mjs';
import { countByPermutation, toEquations } from '../peers/permutations.mjs';
import { corpus } from '../support/corpora.mjs';
import { bestOf, report, sum, time } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const minizinc = peer('minizinc');

function measure(file, rounds) {
  const puzzles = corpus(file);
  const jobs = puzzles.map(
    ({ puzzle, count }) =>
      () =>
        assert.equal(solveCryptarithm(puzzle).count, count, puzzle),
  );
  bestOf(rounds, ...jobs);
  const ours = bestOf(rounds, ...jobs);
  return puzzles.map(({ puzzle, count }, index) => {
    const equations = toEquations(puzzle);
    const permutations = time(() => assert.equal(countByPermutation(equations), count, puzzle));
    const gecode = minizinc && solveEquations(minizinc, equations, 60_000);
    return { ours: ours[index], permutations, gecode: gecode?.count === count ? gecode.seconds : undefined };
  });
}

function summarise(title, runs) {
  const mean = (some, name) => sum(some.map((run) => run[name])) / some.length;
  report(`${title}, each of ${runs.length}`, mean(runs, 'ours'), 'permutations', mean(runs, 'permutations'));
  const fitting = runs.filter(({ gecode }) => gecode !== undefined);
  if (fitting.length === 0) return;
  report(`${title}, each of ${fitting.length} that fit`, mean(fitting, 'ours'), 'Gecode', mean(fitting, 'gecode'));
}

summarise('Products', measure('products.jsonl', 5));
summarise('Systems', measure('systems.jsonl', 200));
