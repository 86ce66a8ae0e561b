import assert from 'node:assert/strict';
import { solveGrid } from '../../dist/index.js';
import { isSolution } from '../../test/support/grid-rules.mjs';
import { duration, rounded, sum } from './measure.mjs';

export const CAP_MS = 10_000;

export function solveFirst(kind, cells, timeoutMs = CAP_MS) {
  const start = performance.now();
  const { status, solutions } = solveGrid(cells, { kind, limit: 1, timeoutMs });
  return { seconds: (performance.now() - start) / 1000, settled: status !== 'timeout', values: solutions[0]?.flat() };
}

/** Checks a claimed solution against the rules, and a claim of none against the corpus. */
export function validate(kind, { id, cells, count }, { settled, values }) {
  if (settled) assert(values ? isSolution(kind, cells.flat(), values) : count === 0, `a wrong answer to ${id}`);
}

/** Total times to the first solution, or to the proof of none. Each puzzle is solved once, and no solver warms up. */
export function compareTotals(title, puzzles, peers) {
  if (puzzles.length === 0) return;
  const solvers = { cryptogrid: solveFirst, ...peers };
  const runs = puzzles.map((puzzle) =>
    Object.values(solvers).map((solve) => {
      const run = solve(puzzle.kind, puzzle.cells);
      validate(puzzle.kind, puzzle, run);
      return run;
    }),
  );
  const cap = CAP_MS / 1000;
  const totalOf = (index) => sum(runs.map(({ [index]: run }) => (run.settled ? Math.min(run.seconds, cap) : cap)));
  for (const [index, name] of Object.keys(solvers).entries()) {
    const settled = runs.filter((each) => each[index].settled).length;
    const ratio = index > 0 ? `: cryptogrid is ${rounded(totalOf(index) / totalOf(0))}x as fast` : '';
    console.log(`${title}, ${name}: ${duration(totalOf(index))}, ${settled} of ${puzzles.length} settled${ratio}`);
  }
}

export const ofKind = (kind, puzzles) => puzzles.map((puzzle) => ({ ...puzzle, kind }));
