#!/usr/bin/env node
import { Argument, Command, Option } from 'commander';
import { solveCryptarithms } from './cli/cryptarithm.ts';
import { addExplainCommands } from './cli/explain.ts';
import { addFlags, type Flags } from './cli/flags.ts';
import { fail, runBatch, runTask } from './cli/run.ts';
import { readGridSource, readSource } from './cli/source.ts';
import { printable } from './solver/core/errors.ts';
import { KIND_NAMES } from './solver/grid/kinds.ts';
import { TASKS } from './tasks/catalogue.ts';
import { VERSION } from './version.ts';

const program = new Command('cryptogrid')
  .description('Solves and makes cryptarithms, Sudoku, Numbrix, Hidato and magic squares.')
  .version(VERSION)
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .showHelpAfterError('Add --help to see the options.');

program
  .command('serve')
  .description('Run the REST service. Its other settings come from the environment.')
  .option('--host <address>', 'Where to listen. Default HOST, or 127.0.0.1.')
  .option('--port <number>', 'Default PORT, or 3000.')
  .action(async ({ host = process.env.HOST, port = process.env.PORT }) => {
    // Loaded late, so that the other commands start without Fastify.
    const [{ serve }, { SettingsError }] = await Promise.all([import('./http/serve.ts'), import('./http/settings.ts')]);
    await serve({ ...process.env, HOST: host, PORT: port }).catch((error) => {
      if (!(error instanceof SettingsError)) throw error;
      fail(error.message);
    });
  });

addFlags(program.command('cryptarithm'), TASKS.solveCryptarithm, { svg: true })
  .description('Solve cryptarithms.')
  .argument('[puzzles...]', 'Such as SEND+MORE=MONEY. With none, standard input: one a line, or one set out in rows.')
  .showHelpAfterError('Put -- before a puzzle that starts with a minus. Add --help to see the options.')
  .action(solveCryptarithms);

addFlags(program.command('grid'), [TASKS.solveGridBatch, TASKS.solveGrid, TASKS.readGrid], {
  svg: true,
  except: 'kind',
})
  .description('Read a square grid and show it, or solve it.')
  .argument('[file]', 'With none, or -, standard input. Cages, regions or candidates need no grid.')
  .addOption(new Option('--solve <kind>', 'Solve it by these rules.').choices(KIND_NAMES))
  .addOption(new Option('--kind <kind>').choices(KIND_NAMES).conflicts('solve').hideHelp())
  .addOption(new Option('--batch', 'Solve every grid in the file.').conflicts('svg'))
  .action((file: string | undefined, { solve, batch, ...rest }: Flags) => {
    const flags = { kind: solve, ...rest };
    if (batch) return runBatch(TASKS.solveGridBatch, flags, () => readSource(file));
    return runTask(flags.kind ? TASKS.solveGrid : TASKS.readGrid, flags, (options) => readGridSource(file, options));
  });

addExplainCommands(program);

const generate = program.command('generate').description('Make puzzles with exactly one solution.');

addFlags(generate.command('grid', { isDefault: true }), TASKS.generateGrid, { svg: true })
  .description('Make a Sudoku, Numbrix, Hidato or magic square. This is the default.')
  .addArgument(new Argument('[kind]', 'The same as --kind.').choices(KIND_NAMES))
  .action((kind: string | undefined, flags: Flags) => {
    if (kind && flags.kind && kind !== flags.kind)
      return fail(`The kind is given as ${kind} and as ${flags.kind}. Keep one.`);
    return runTask(TASKS.generateGrid, { kind, ...flags }, async () => '');
  });

addFlags(generate.command('cryptarithm'), TASKS.generateCryptarithms)
  .description('Make cryptarithms from a word list.')
  .argument('[file or words...]', 'A file of words, or the words themselves. With none, or -, standard input.')
  .action((words: string[], flags: Flags) =>
    runTask(TASKS.generateCryptarithms, flags, async () => (words.length > 1 ? words.join(' ') : readSource(words[0]))),
  );

await program.parseAsync();
