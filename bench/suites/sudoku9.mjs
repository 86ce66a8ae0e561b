import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { solveGrid } from '../../dist/index.js';
import { Random } from '../../dist/solver/core/random.js';
import { isSolution, range } from '../../test/support/grid-rules.mjs';
import { corpus } from '../support/corpora.mjs';
import { bestOf, report } from '../support/measure.mjs';
import { peer } from '../support/options.mjs';

const tdoku = peer('tdoku');
const random = new Random(1);

/** The same puzzle with its digits, bands, stacks and lines shuffled, so that no solver gains from their order. */
function permute(line) {
  const lines = () => random.shuffle(range(3)).flatMap((band) => random.shuffle(range(3)).map((i) => 3 * band + i));
  const [rows, columns, digits] = [lines(), lines(), random.shuffle(range(9))];
  const cells = rows.flatMap((row) => columns.map((column) => line[9 * row + column]));
  return cells.map((cell) => (cell === '.' ? cell : digits[cell - 1] + 1)).join('');
}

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
