#!/usr/bin/env node
import { Command } from 'commander';
import { addBookCommand } from './cli/book.ts';
import { addCryptarithmCommand } from './cli/cryptarithm.ts';
import { addExplainCommands } from './cli/explain.ts';
import { type Flags, withExamples } from './cli/flags.ts';
import { addGenerateCommands } from './cli/generate.ts';
import { addGridCommand } from './cli/grid.ts';
import { fail, reporting } from './cli/run.ts';
import { printable } from './solver/core/errors.ts';
import { VERSION } from './version.ts';

const program = withExamples(
  new Command('cryptogrid'),
  'cryptogrid cryptarithm SEND+MORE=MONEY',
  'cryptogrid grid puzzle.txt --solve sudoku',
  'cryptogrid explain puzzle.txt',
  'cryptogrid serve',
)
  .description('Solves, explains and sets cryptarithms, Sudoku, Numbrix, Hidato and magic squares.')
  .version(VERSION)
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .showHelpAfterError('Add --help to see the options.');

withExamples(program.command('serve'), 'cryptogrid serve', 'WORKERS=4 cryptogrid serve --host 0.0.0.0 --port 8080')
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

const COMMANDS = new Map([
  ['cryptarithm', addCryptarithmCommand],
  ['grid', addGridCommand],
  ['explain', addExplainCommands],
  ['hint', addExplainCommands],
  ['generate', addGenerateCommands],
  ['book', addBookCommand],
]);
// Working out the flags of every command would add a sixth to the time that one takes to start.
const chosen = COMMANDS.get(process.argv[2]);
for (const add of chosen ? [chosen] : new Set(COMMANDS.values())) add(program);

// An error is told in the format that the flags ask for.
const flags: Flags = {};
program.hook('preAction', (_, command) => void Object.assign(flags, command.opts()));
await reporting(flags, () => program.parseAsync());
