import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { invalidRequest } from '../solver/core/errors.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { decodeRaw } from '../tasks/decode.ts';
import { isCryptarithm } from './family.ts';
import { addFlags, type Flags, flagFor, optionsOf, withExamples } from './flags.ts';
import { reporting, runTask } from './run.ts';
import { readGridSource, readSource } from './source.ts';

const { explainGrid, explainCryptarithm, hintGrid } = TASKS;

export function addExplainCommands(program: Command): void {
  withExamples(
    addFlags(program.command('explain'), [explainCryptarithm, explainGrid], ['json']),
    'cryptogrid explain SEND+MORE=MONEY',
    'cryptogrid explain puzzle.txt',
    "echo '6 - 9 / - 2 8 / 1 - -' | cryptogrid explain --kind hidato",
  )
    .description('Solve a grid or a cryptarithm step by step, as a person would, and rate it.')
    .argument('[file or cryptarithm]', 'Such as puzzle.txt or SEND+MORE=MONEY. With none, or -, standard input.')
    .option('--cryptarithm', 'Read the file as a cryptarithm, even if it could be a grid.')
    .action(explain);

  withExamples(
    addFlags(program.command('hint'), [hintGrid], ['json', 'svg'], ['progress']),
    'cryptogrid hint puzzle.txt',
    'cryptogrid hint puzzle.txt --patterns x_wing,skyscraper',
    'cryptogrid hint puzzle.txt so-far.txt --svg > hint.svg',
  )
    .description('Check what has been filled in of a grid, and give the next step.')
    .argument('[file]', 'The puzzle. With none, or -, standard input.')
    .argument('[progress]', 'A file with the grid as it is filled in so far, or with its pencil marks.')
    .action((file: string | undefined, progressFile: string | undefined, flags: Flags) =>
      runTask(hintGrid, flags, async (options) => {
        if (file === '-' && progressFile === '-')
          throw invalidRequest('Only one of the two grids can come from standard input.');
        const text = await readGridSource(file, options);
        if (progressFile === undefined) return text;
        return JSON.stringify({ ...decodeRaw(hintGrid, text), progress: await readSource(progressFile) });
      }),
    );
}

function explain(argument: string | undefined, { cryptarithm, ...flags }: Flags): Promise<void> {
  return reporting(flags, async () => {
    const gridFlag = ownFlag(flags, explainGrid.options, explainCryptarithm.options);
    const cryptarithmFlag = ownFlag(
      { cryptarithm, ...flags },
      { cryptarithm, ...explainCryptarithm.options },
      explainGrid.options,
    );
    const isTyped = argument !== undefined && /[=<>]/.test(argument) && !existsSync(argument);
    if (gridFlag && (isTyped || cryptarithmFlag))
      throw invalidRequest(`${flagFor(gridFlag)} is for grids, not for cryptarithms.`);
    const text = isTyped ? argument : await readGridSource(argument, gridFlag ? optionsOf(explainGrid, flags) : {});
    const isSum = isTyped || cryptarithmFlag || (!gridFlag && isCryptarithm(text, flags.blank as string | undefined));
    await runTask(isSum ? explainCryptarithm : explainGrid, flags, async () => text);
  });
}

/** A flag that was given, and that only one of two tasks takes. */
const ownFlag = (flags: Flags, ours: object, theirs: object) =>
  Object.keys(flags).find((name) => flags[name] !== undefined && name in ours && !(name in theirs));
