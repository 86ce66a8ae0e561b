import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCryptarithms, generateGrid, solveCryptarithm } from '../../dist/index.js';
import { Random } from '../../dist/solver/core/random.js';
import { range } from '../../test/support/grid-rules.mjs';
import { flags } from './options.mjs';

export const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigma tau upsilon phi chi psi omega';

export function readCorpus(folder, file) {
  const lines = readFileSync(join(folder, file), 'utf8').trim().split('\n');
  return file.endsWith('.txt') ? lines : lines.map((line) => JSON.parse(line));
}

/** A file of the folder given with --corpora, or else puzzles of the same kind, made here. */
export function corpus(file) {
  if (flags.corpora) return readCorpus(flags.corpora, file);
  console.log(`No --corpora, so ${file} is replaced by puzzles made here.`);
  return STAND_INS[file]();
}

const random = new Random(1);
const between = (low, high) => low + random.below(high - low);

/** The same puzzle with its digits, bands, stacks and lines shuffled, so that no solver gains from their order. */
export function permute(line) {
  const lines = () => random.shuffle(range(3)).flatMap((band) => random.shuffle(range(3)).map((i) => 3 * band + i));
  const [rows, columns, digits] = [lines(), lines(), random.shuffle(range(9))];
  const cells = rows.flatMap((row) => columns.map((column) => line[9 * row + column]));
  return cells.map((cell) => (cell === '.' ? cell : digits[cell - 1] + 1)).join('');
}

/** Spells the numbers of a true statement with letters. */
function disguise(statement) {
  const puzzle = statement.replace(/\d/g, (digit) => 'QWERTYUIOP'[digit]);
  return { puzzle, count: solveCryptarithm(puzzle, { countOnly: true }).count };
}

function product() {
  const [a, b] = [between(1000, 100_000), between(100, 10_000)];
  return disguise(`${a}*${b}=${a * b}`);
}

function crossNumber() {
  const [a, b, c, d] = range(4).map(() => between(10, 400));
  const sums = [
    [a, b],
    [c, d],
    [a + c, b + d],
    [a, c],
    [b, d],
    [a + b, c + d],
  ];
  return disguise(sums.map(([x, y]) => `${x}+${y}=${x + y}`).join(';'));
}

/** A share of the cells of a random solution. */
export function sampleGrid(kind, size, share, seed) {
  const { solution } = generateGrid({ kind, size, seed, givens: size * size });
  return solution.map((row) => row.map((value) => (random.fraction() < share ? value : null)));
}

const grids = (kind, size, share, count) =>
  range(count).map((seed) => ({ id: `${size}x${size}-${seed}`, cells: sampleGrid(kind, size, share, seed) }));

const sudokuLines = (firstSeed) =>
  range(2000).map((index) =>
    generateGrid({ seed: firstSeed + index })
      .cells.flat()
      .map((cell) => cell ?? '.')
      .join(''),
  );

const STAND_INS = {
  'sums.jsonl': () =>
    [3, 4].flatMap((operandCount) =>
      generateCryptarithms(GREEK, { operandCount }).puzzles.map(({ puzzle }) => ({ puzzle, count: 1 })),
    ),
  'products.jsonl': () => range(20).map(product),
  'systems.jsonl': () => range(20).map(crossNumber),
  'bases.jsonl': () => [],
  'sudoku-17-clue.txt': () => sudokuLines(0),
  'sudoku-hardest.txt': () => sudokuLines(2000),
  'sudoku-16.jsonl': () => grids('sudoku', 16, 0.4, 10),
  'sudoku-25.jsonl': () => grids('sudoku', 25, 0.45, 5),
  'sudoku-36.jsonl': () => grids('sudoku', 36, 0.6, 2),
  'sudoku-minimal-25.jsonl': () => [],
  'numbrix.jsonl': () => [...grids('numbrix', 9, 0.15, 10), ...grids('numbrix', 15, 0.15, 3)],
  'hidato.jsonl': () => grids('hidato', 10, 0.3, 10),
  'magic.jsonl': () => [...grids('magic', 6, 0.4, 5), ...grids('magic', 9, 0.3, 3)],
};
