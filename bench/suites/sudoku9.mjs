import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { solveGrid } from '../../dist/index.js';
import { isSolution, range } from '../../test/support/grid-rules.mjs';
import { corpus, permute } from '../support/corpora.mjs';
import { bestOf, report } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const tdoku = peer('tdoku');

for (const [file, copies] of [
  ['sudoku-17-clue.txt', 30],
  ['sudoku-hardest.txt', 5],
]) {
  const puzzles = corpus(file).flatMap((line) => range(copies).map(() => permute(line)));
  const solve = (puzzle) => {
    const { status, solutions } = solveGrid(puzzle, { compact: true });
    assert(status === 'complete' && solutions.length === 1, puzzle);
    return solutions[0];
  };
  const input = Buffer.from(`${puzzles.join('\n')}\n`);
  const runTdoku = (limit, output = 'ignore') =>
    execFileSync(tdoku, [limit], { input, stdio: ['pipe', output, 'inherit'], maxBuffer: 2 ** 28 });

  const solutions = puzzles.map(solve);
  const digitsOf = (line) => Array.from(line, (cell) => Number(cell) || 0);
  for (const [index, puzzle] of puzzles.entries()) {
    assert(isSolution('sudoku', digitsOf(puzzle), digitsOf(solutions[index])), puzzle);
  }
  if (tdoku) assert.deepEqual(String(runTdoku('2', 'pipe')).match(/(?<=:1:)\d{81}/g), solutions);

  // With a limit of 2, tdoku's example program counts and then solves again, so the second run is taken off.
  const peerRuns = tdoku ? [() => runTdoku('2'), () => runTdoku('1')] : [];
  const [ours, both, solving] = bestOf(7, () => puzzles.forEach(solve), ...peerRuns);
  report(`${file}, each proof of uniqueness`, ours / puzzles.length, 'tdoku', (both - solving) / puzzles.length);
}
