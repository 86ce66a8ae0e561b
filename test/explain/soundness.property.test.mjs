// Every path and magic technique, at every point of a solution, is held to all the solutions of a puzzle with several.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateGrid } from '../../src/index.ts';
import { Budget } from '../../src/solver/core/budget.ts';
import { Random } from '../../src/solver/core/random.ts';
import { Runner } from '../../src/solver/explain/runner.ts';
import { KINDS } from '../../src/solver/kinds.ts';
import { cellName, toRows } from '../../src/solver/model/cells.ts';
import { countSolutions } from '../../src/solver/model/count.ts';
import { withGivens } from '../../src/solver/model/model.ts';
import { readPuzzle } from '../../src/solver/puzzle.ts';
import { range } from '../support/grid-rules.mjs';

const MAX_SOLUTIONS = 60;
const budget = new Budget({ timeoutMs: Infinity });
const solutionOf = (kind, size, seed) => generateGrid({ kind, size, seed, givens: size * size }).solution.flat();

/** A filled board, from which the end of the path may be cut to leave holes. */
function pathPuzzle(seed) {
  const [kind, size] = [
    ['numbrix', 5],
    ['hidato', 4],
  ][seed % 2];
  const last = size * size - (seed % 5);
  const values = solutionOf(kind, size, seed);
  const holes = range(size * size)
    .filter((cell) => values[cell] > last)
    .map((cell) => ({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1 }));
  return { size, values: values.map((value) => (value > last ? null : value)), options: { kind, holes } };
}

/** Of 1 to n², or the sum of two such squares, whose values have gaps and repeats. */
function magicPuzzle(seed) {
  const size = seed % 5 === 0 ? 3 : 4;
  const plain = solutionOf('magic', size, seed);
  if (seed % 3 > 0) return { size, values: plain, options: { kind: 'magic' } };
  const values = solutionOf('magic', size, seed + 1).map((value, cell) => value + plain[cell]);
  return { size, values, options: { kind: 'magic', values } };
}

/** Takes givens away until there are several solutions, and then one more if they stay few. */
function loosen({ size, values, options }, random) {
  const rows = toRows({ rows: size, columns: size }, (cell) => values[cell]);
  const { kind, model } = readPuzzle(rows, options, budget);
  let loosest;
  let { givens } = model;
  let spare = 2;
  for (const cell of random.shuffle(range(givens.length))) {
    const thinner = withGivens(model, givens.with(cell, 0));
    const solutions = [];
    const count = countSolutions(kind, thinner, MAX_SOLUTIONS, budget, (found) => solutions.push([...found]));
    if (count === MAX_SOLUTIONS) continue;
    givens = thinner.givens;
    if (count > 1) loosest = { model: thinner, solutions };
    if (count > 1 && --spare === 0) break;
  }
  return loosest;
}

function expectSound({ placed, removed, explain }, board, solutions) {
  const { text } = explain();
  const isCandidate = ({ cell, index }) => board.placed[cell] === 0 && board.candidatesIn(cell).includes(index);
  const isRight =
    placed.length + removed.length > 0 &&
    [...placed, ...removed].every(isCandidate) &&
    solutions.every((solution) => placed.every(({ cell, index }) => solution[cell] === index)) &&
    solutions.every((solution) => removed.every(({ cell, index }) => solution[cell] !== index)) &&
    placed.every(({ cell }) => text.includes(cellName(cell, board.model.shape))) &&
    !/undefined|NaN| {2}/.test(text);
  expect(isRight, text).toBe(true);
}

test.each([
  ['numbrix', pathPuzzle],
  ['magic', magicPuzzle],
])('the techniques for %s hold in every solution', (name, puzzleFor) => {
  const ladder = KINDS[name].ladder;
  const fired = new Set();
  fc.assert(
    fc.property(fc.noBias(fc.nat(1e6)), (seed) => {
      const loose = loosen(puzzleFor(seed), new Random(seed));
      fc.pre(loose !== undefined);
      const runner = new Runner(ladder, loose.model, false, budget);
      for (;;) {
        const found = ladder.techniques.flatMap(({ name, find }) => {
          const deduction = find(runner.board, budget, Infinity);
          return deduction ? { ...deduction, technique: name } : [];
        });
        if (found.length === 0) break;
        for (const deduction of found) {
          expectSound(deduction, runner.board, loose.solutions);
          fired.add(deduction.technique);
        }
        runner.apply(found[seed % found.length]);
      }
    }),
    // The first seeds are fixed, so that every technique fires whatever SEED is.
    { examples: [[0], [37], [39]], numRuns: Number(process.env.RUNS ?? 12) },
  );
  expect([...fired].sort()).toEqual(ladder.techniques.map((technique) => technique.name).sort());
});
