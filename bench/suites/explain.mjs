import { explainGrid, generateGrid, hintGrid } from '../../dist/index.js';
import { range } from '../../test/support/grid-rules.mjs';
import { readCorpus, sampleGrid } from '../support/corpora.mjs';
import { isolatedCase, runIsolated } from '../support/isolate.mjs';
import { rounded } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

/** By id: the puzzles of newspapers, magazines, books and daily sites. */
const NEWSPAPER = /^(parade|benedek|mayer|smithsonian|dailykiller|sudokucom|janko-killer)/;

const LARGEST = {
  'Explaining an empty 36x36 Sudoku': [explainGrid, 'sudoku', 0],
  'Explaining a 36x36 Sudoku, 60% given': [explainGrid, 'sudoku', 0.6],
  'Explaining an empty 36x36 Numbrix': [explainGrid, 'numbrix', 0],
  'Explaining a 36x36 Numbrix, 30% given': [explainGrid, 'numbrix', 0.3],
  'Explaining a 36x36 Hidato, 50% given': [explainGrid, 'hidato', 0.5],
  'Explaining a 36x36 magic square, 10% given': [explainGrid, 'magic', 0.1],
  'Explaining a 36x36 magic square, 93% given': [explainGrid, 'magic', 0.93],
  'A hint for an empty 36x36 Hidato': [hintGrid, 'hidato', 0],
  'A hint for an empty 36x36 magic square': [hintGrid, 'magic', 0],
};

function uniquePuzzles() {
  const kinds = ['numbrix', 'hidato', 'magic'];
  if (!flags.corpora) {
    const made = (kind, seed) => generateGrid({ kind, seed, size: kind === 'magic' ? 4 : 7 }).cells;
    return kinds.flatMap((kind) =>
      range(20).map((seed) => ({ group: `minimal ${kind}`, kind, cells: made(kind, seed) })),
    );
  }
  const read = (folder, name) => readCorpus(folder, `${name}.jsonl`).map((puzzle) => ({ kind: name, name, ...puzzle }));
  return [
    ...kinds.flatMap((name) => read(flags.corpora, name)),
    ...['boards', 'values', 'diagonal', 'jigsaw', 'killer'].flatMap((name) => read(flags.corpora, name)),
  ]
    .filter(({ count, cells }) => count === 1 && cells.flat().length <= 256)
    .map((puzzle) => {
      const { id, kind, name } = puzzle;
      return { ...puzzle, group: `${NEWSPAPER.test(id) ? 'newspaper' : 'other'} ${kind === 'sudoku' ? name : kind}` };
    });
}

function reportTrials() {
  const puzzles = uniquePuzzles();
  for (const group of [...new Set(puzzles.map((puzzle) => puzzle.group))].sort()) {
    const told = puzzles
      .filter((puzzle) => puzzle.group === group)
      .map(({ kind, cells, rules }) => explainGrid(cells, { kind, ...rules, timeoutMs: 60_000 }));
    const ratings = told.filter((each) => each.ratingIsLowerBound === false).map(({ rating }) => rating);
    const spread = ratings.length > 0 ? `, rated ${Math.min(...ratings)} to ${Math.max(...ratings)}` : '';
    console.log(`With no trial, ${group}: ${ratings.length} of ${told.length}${spread}`);
  }
}

if (isolatedCase) {
  const [run, kind, share] = LARGEST[isolatedCase];
  const result = run(sampleGrid(kind, 36, share, 1), { kind });
  const outcome = `${result.status}, ${result.steps.length} steps, ${rounded(JSON.stringify(result).length / 1e6)} MB of JSON`;
  console.log(JSON.stringify({ outcome, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  if (!flags.corpora) console.log('No --corpora, so the puzzles are made here.');
  reportTrials();
  for (const name of Object.keys(LARGEST)) {
    const { outcome, megabytes } = runIsolated(name);
    console.log(`${name}: ${outcome}, peak ${rounded(megabytes)} MB`);
  }
}
