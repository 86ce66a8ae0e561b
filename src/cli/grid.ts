import { type Command, Option } from 'commander';
import { KIND_NAMES } from '../solver/kinds.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { solveMany } from './batch-file.ts';
import { addFlags, type Flags, refuseStrayFlags, withExamples } from './flags.ts';
import { runTask } from './run.ts';
import { readGridSource } from './source.ts';

const KINDS = [...KIND_NAMES, 'auto'];
const { readGrid, solveGrid, solveGridBatch } = TASKS;

export function addGridCommand(program: Command): void {
  const command = program
    .command('grid')
    .description('Read a square grid and show it, or solve it.')
    .argument(
      '[file]',
      'Its text, or a picture of a Sudoku. With none, or -, standard input. Cages, regions or candidates need no grid.',
    )
    .addOption(new Option('--solve <kind>', 'Solve it by these rules.').choices(KINDS))
    .addOption(new Option('--kind <kind>').choices(KINDS).hideHelp())
    .addOption(new Option('--batch', 'Solve every grid in the file, however many. --tsv does so too.').conflicts('svg'))
    .action(grid);
  addFlags(command, [solveGridBatch, solveGrid, readGrid], ['json', 'ndjson', 'svg', 'tsv'], ['kind']);
  withExamples(
    command,
    "echo 'A 3 B - 1 2 3 4 CAFE 0 - 2 C' | cryptogrid grid",
    "echo '1..4 .4.. 2..3 ...1' | cryptogrid grid --solve sudoku --rate",
    'cryptogrid grid puzzle.txt --solve sudoku --svg > solution.svg',
    'cryptogrid grid puzzles.txt --batch --rate --tsv | sort -k 5,5n',
  );
}

function whatItNeeds(flag: string, isBatch: boolean): string {
  if (isBatch && !(flag in solveGridBatch.options)) return 'does not go with --batch';
  if (flag === 'ndjson' || flag in solveGrid.options) return 'needs --solve';
  return flag in readGrid.options ? 'does not go with --solve' : 'needs --batch';
}

async function grid(file: string | undefined, { solve, batch, ...rest }: Flags): Promise<void> {
  const flags: Flags = { kind: solve, ...rest };
  const isBatch = Boolean(batch || flags.tsv);
  const single = flags.kind ? solveGrid : readGrid;
  refuseStrayFlags(isBatch ? solveGridBatch : single, flags, (flag) => whatItNeeds(flag, isBatch));
  if (isBatch) await solveMany('solveGridBatch', file ?? '-', flags);
  else await runTask(single, flags, (options) => readGridSource(file, options));
}
