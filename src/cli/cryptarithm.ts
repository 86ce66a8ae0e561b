import { type Command, Option } from 'commander';
import { invalidRequest } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import type { CryptarithmRules } from '../solver/cryptarithm/read.ts';
import { type Cut, Cutter } from '../solver/cryptarithm/reading/cutter.ts';
import { requireSure } from '../solver/cryptarithm/reading/split.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { answerCryptarithm } from '../tasks/cryptarithm.ts';
import { JSON_START } from '../tasks/json.ts';
import type { Context, Request } from '../tasks/task.ts';
import { checkRequest } from '../tasks/task.ts';
import { solveMany } from './batch-file.ts';
import { addFlags, type Flags, formatOf, optionsOf, refuseStrayFlags, withExamples } from './flags.ts';
import { answerRequest, reporting } from './run.ts';
import { linesIn, runsOf } from './source.ts';
import { terminal } from './terminal.ts';

const task = TASKS.solveCryptarithm;

export function addCryptarithmCommand(program: Command): void {
  const command = program
    .command('cryptarithm')
    .description('Solve cryptarithms.')
    .argument('[puzzles...]', 'Such as SEND+MORE=MONEY. With none, standard input: one a line, or one set out in rows.')
    .addOption(new Option('--batch', 'Answer as a batch does, on all cores. --tsv does so too.').conflicts('svg'))
    .showHelpAfterError('Put -- before a puzzle that starts with a minus. Add --help to see the options.')
    .action(solveCryptarithms);
  addFlags(command, [task, TASKS.solveCryptarithmBatch], ['json', 'ndjson', 'svg', 'tsv']);
  withExamples(
    command,
    'cryptogrid cryptarithm SEND+MORE=MONEY',
    "cryptogrid cryptarithm 'TWO*TWO=SQUARE' --leading-zeros --json",
    'cryptogrid cryptarithm --tsv < sums.txt',
  );
}

/** Answers each puzzle as it comes. A bad one is reported, and the rest go on. */
async function solveCryptarithms(puzzles: string[], { batch, ...flags }: Flags): Promise<void> {
  const isBatch = batch || flags.tsv;
  const cure = () => (isBatch ? 'does not go with --batch' : 'needs --batch');
  refuseStrayFlags(isBatch ? TASKS.solveCryptarithmBatch : task, flags, cure);
  const options = checkRequest(task, optionsOf(task, flags));
  if (puzzles.length > 1 && puzzles.includes('=')) {
    throw invalidRequest('Each argument is one puzzle. Put quotes round a puzzle that has spaces.');
  }
  const fromInput = puzzles.length === 0 || puzzles.join() === '-';
  if (isBatch) await solveMany('solveCryptarithmBatch', fromInput ? '-' : puzzles, flags);
  else await (fromInput ? solveInput(options, flags) : solveArguments(puzzles, options, flags));
}

function solve(puzzle: string, options: Request, flags: Flags, linesAbove = 0): Promise<void> {
  const run = (request: Request, context: Context) => answerCryptarithm(puzzle, request, context, linesAbove);
  return answerRequest({ ...task, run }, { ...options, puzzle }, flags, linesAbove);
}

/** Text answers to several puzzles would otherwise run together. */
function writeHeading(puzzle: string, flags: Flags): void {
  if (formatOf(flags) === 'text') terminal.write(`# ${puzzle.trim().replace(/\s+/g, ' ')}\n`);
}

async function solveArguments(puzzles: string[], options: Request, flags: Flags): Promise<void> {
  for (const [index, puzzle] of puzzles.entries()) {
    if (puzzles.length > 1) {
      writeHeading(puzzle, flags);
      terminal.setProgress(index, puzzles.length);
    }
    await solve(puzzle, options, flags);
  }
}

/** A sign between two words. A typed line that has one is answered at once, and not held as the first of several rows. */
const EXPRESSION = /[\p{L}\d]\s*[-+*×^]\s*[\p{L}\d(]/u;

async function solveInput(options: Request, flags: Flags): Promise<void> {
  const isTyped = process.stdin.isTTY;
  const cutter = new Cutter(options as CryptarithmRules);
  let solved = 0;
  const solveAll = async (entries: Cut[]) => {
    for (const entry of entries) {
      const { text, line = 1 } = entry;
      if (isTyped) {
        terminal.begin();
      } else {
        if (!text.includes('\n')) writeHeading(text, flags);
        else if (solved > 0 || entries.length > 1) writeHeading(`The puzzle at line ${line}`, flags);
        terminal.setProgress(solved++, 0);
      }
      if (entry.doubt) await reporting(flags, async () => requireSure([entry]));
      else await solve(text, options, flags, line - 1);
      if (isTyped) terminal.finish();
      else terminal.flush();
    }
  };

  if (isTyped) {
    terminal.warn('Type one puzzle a line, such as SEND+MORE=MONEY, or rows and then an empty line. Ctrl-D ends.');
  }
  let number = 0;
  // The lines that came together are cut before any is answered, since a rule may stand under its puzzles.
  const cuts: Cut[] = [];
  let unfinished = '';
  const keep = (line: string) => {
    unfinished = line;
  };
  for await (const run of runsOf('-', keep)) {
    const lines = linesIn(run);
    if (number === 0 && JSON_START.test(lines.slice(0, 9).join('\n'))) throw invalidRequest('JSON needs --batch.');
    for (const [index, source] of lines.entries()) {
      const text = tidy(source);
      const endsPuzzle = isTyped && (text.trim() === '' || (!cutter.isHolding && EXPRESSION.test(text)));
      cuts.push(...cutter.add({ number: ++number, text }, lines[index + 1]));
      if (endsPuzzle) cuts.push(...cutter.end());
    }
    const mayWait = !isTyped && cutter.mayAmend(unfinished);
    unfinished = '';
    if (mayWait) continue;
    cutter.release();
    await solveAll(cuts.splice(0));
  }
  await solveAll(cuts.concat(cutter.end()));
}
