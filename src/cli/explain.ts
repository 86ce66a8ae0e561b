import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { invalidRequest } from '../solver/core/errors.ts';
import { TASKS } from '../tasks/catalogue.ts';
import type { Task } from '../tasks/task.ts';
import { isCryptarithm } from './family.ts';
import { addFlags, type Flags, flagFor, optionsOf, withExamples } from './flags.ts';
import { runTask } from './run.ts';
import { readGridSource, readSource } from './source.ts';

const { explainGrid, explainCryptarithm, hintGrid, hintCryptarithm } = TASKS;

export function addExplainCommands(program: Command): void {
  withExamples(
    addFlags(program.command('explain'), [explainCryptarithm, explainGrid], ['json']),
    'cryptogrid explain SEND+MORE=MONEY',
    'cryptogrid explain puzzle.txt',
    "echo '6 - 9 / - 2 8 / 1 - -' | cryptogrid explain --kind hidato",
  )
    .description('Solve a grid or a cryptarithm step by step, as a person would, and rate it.')
    .argument(
      '[file or cryptarithm]',
      'Such as puzzle.txt, sudoku.jpg or SEND+MORE=MONEY. With none, or -, standard input.',
    )
    .option('--cryptarithm', 'Read the file as a cryptarithm, even if it could be a grid.')
    .action(explain);

  withExamples(
    addFlags(program.command('hint'), [hintCryptarithm, hintGrid], ['json', 'svg'], ['progress']),
    'cryptogrid hint SEND+MORE=MONEY M:1,O:0',
    'cryptogrid hint puzzle.txt',
    'cryptogrid hint puzzle.txt --patterns x_wing,skyscraper',
    'cryptogrid hint puzzle.txt so-far.txt --svg > hint.svg',
  )
    .description('Check what has been filled in of a grid or a cryptarithm, and give the next step.')
    .argument('[file or cryptarithm]', 'The puzzle, or a picture of a Sudoku. With none, or -, standard input.')
    .argument(
      '[progress]',
      'A file with the grid as filled in so far, or with its pencil marks. Or letters, as M:1,O:0.',
    )
    .option('--cryptarithm', 'Read the file as a cryptarithm, even if it could be a grid.')
    .action(hint);
}

async function explain(argument: string | undefined, flags: Flags): Promise<void> {
  const { text, isSum } = await readEither(argument, flags, explainGrid, explainCryptarithm);
  await runTask(isSum ? explainCryptarithm : explainGrid, flags, async () => text);
}

async function hint(argument: string | undefined, progress: string | undefined, flags: Flags): Promise<void> {
  if (argument === '-' && progress === '-')
    throw invalidRequest('Only one of the two grids can come from standard input.');
  const { text, isSum } = await readEither(argument, flags, hintGrid, hintCryptarithm);
  if (isSum) return runTask(hintCryptarithm, { ...flags, progress }, async () => text);
  const more = progress === undefined ? {} : { progress: await readSource(progress) };
  return runTask(hintGrid, flags, async () => text, more);
}

/** The text or picture of a puzzle, and whether it or the flags make it a cryptarithm. */
async function readEither(argument: string | undefined, flags: Flags, ofGrid: Task, ofSum: Task) {
  const gridFlag = ownFlag(flags, ofGrid.options, ofSum.options);
  const cryptarithmFlag = ownFlag(flags, { cryptarithm: true, ...ofSum.options }, ofGrid.options);
  const isTyped = argument !== undefined && /[=<>]/.test(argument) && !existsSync(argument);
  if (gridFlag && (isTyped || cryptarithmFlag))
    throw invalidRequest(`${flagFor(gridFlag)} is for grids, not for cryptarithms.`);
  const text = isTyped ? argument : await readGridSource(argument, gridFlag ? optionsOf(ofGrid, flags) : {});
  if (typeof text !== 'string') {
    if (cryptarithmFlag) throw invalidRequest('Only a Sudoku is read from a picture. Type the cryptarithm out.');
    return { text, isSum: false };
  }
  const isSum = isTyped || cryptarithmFlag || (!gridFlag && isCryptarithm(text, flags.blank as string | undefined));
  return { text, isSum };
}

/** A flag that was given, and that only one of two tasks takes. */
const ownFlag = (flags: Flags, ours: object, theirs: object) =>
  Object.keys(flags).find((name) => flags[name] !== undefined && name in ours && !(name in theirs));
