import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { generateGrid, hintGrid, solveGrid } from '../../dist/index.js';
import { PATTERN_NAMES } from '../../dist/solver/model/patterns.js';
import { range } from '../../test/support/grid-rules.mjs';
import { readCorpus } from '../support/corpora.mjs';
import { duration, percentile, time } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

const SEEDS = 5;
const written = ({ row, column, value }) => `${value}${row}${column}`;

/** HoDoKu's positions list the candidates that are gone, and those that the pattern removes. */
function judge({ pattern, text, deleted, removed }) {
  const marks = hintGrid(text).candidates.map((lists, r) =>
    lists.map((list, c) => list.filter((value) => !deleted.includes(written({ row: r + 1, column: c + 1, value })))),
  );
  const found = hintGrid(text, { marks, patterns: [pattern] }).steps.flatMap((step) => step.removed);
  const [solution] = solveGrid(text).solutions;
  return {
    isFound: removed.split(' ').every((mark) => found.map(written).includes(mark)),
    isUnsound: found.some(({ row, column, value }) => solution[row - 1][column - 1] === value),
  };
}

const folder = join(flags.corpora ?? '.', '..', 'ahead');
if (existsSync(join(folder, 'patterns.ndjson'))) {
  const results = readCorpus(folder, 'patterns.ndjson').map(judge);
  const [found, unsound] = ['isFound', 'isUnsound'].map((fact) => results.filter((result) => result[fact]).length);
  console.log(`HoDoKu's positions: ${found} of ${results.length} found, ${unsound} unsound`);
} else console.log('Skipped HoDoKu: ../ahead/patterns.ndjson is not beside --corpora.');

// No plain 9x9 needs direct claiming.
for (const needs of PATTERN_NAMES.filter((name) => name !== 'direct_claiming')) {
  const times = range(SEEDS).map((seed) => time(() => generateGrid({ needs, seed, timeoutMs: 120_000 })));
  const [median, slowest] = [0.5, 1].map((part) => duration(percentile(times, part)));
  console.log(`Setting a 9x9 that needs ${needs}: median ${median}, slowest of ${SEEDS} ${slowest}`);
}
