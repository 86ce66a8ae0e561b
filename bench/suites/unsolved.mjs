import { readCorpus } from '../support/corpora.mjs';
import { solveFirst, validate } from '../support/first-solutions.mjs';
import { duration, rounded } from '../support/measure.mjs';
import { flags } from '../support/options.mjs';

if (!flags.unsolved) console.log('Skipped: give the folder of unsolved puzzles with --unsolved.');
for (const kind of flags.unsolved ? ['numbrix', 'magic'] : []) {
  for (const puzzle of readCorpus(flags.unsolved, `${kind}.jsonl`)) {
    const run = solveFirst(kind, puzzle.cells, 60_000);
    validate(kind, puzzle, run);
    const peak = `peak of the process so far ${rounded(process.resourceUsage().maxRSS / 1024)} MB`;
    console.log(`${kind} ${puzzle.id}: ${run.settled ? 'solved in' : 'open after'} ${duration(run.seconds)}, ${peak}`);
  }
}
