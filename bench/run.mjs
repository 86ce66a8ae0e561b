// Runs each suite in a process of its own. docs/performance.md explains the methods.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../test/support/programs.mjs';
import { chosenSuites, flags, USAGE } from './support/options.mjs';

const ONE_CORE = [
  'sums',
  'products',
  'records',
  'sudoku9',
  'sudoku',
  'paths',
  'magic',
  'unsolved',
  'generate',
  'sums-to-order',
  'book',
  'pictures',
  'scaling',
  'variants',
  'constraints',
  'layouts',
  'rating',
  'explain',
  'patterns',
  'argue',
  'baseline',
];
const SUITES = [...ONE_CORE, 'bounds', 'stream', 'cores', 'files', 'batch', 'load', 'soak', 'baseline-service'];

const unknown = chosenSuites.find((suite) => !SUITES.includes(suite));
if (flags.help || unknown) {
  console.log(`${unknown ? `There is no suite ${unknown}.\n` : ''}${USAGE}\nSuites: ${SUITES.join(' ')}`);
  process.exit(unknown ? 1 : 0);
}

const taskset = findProgram('taskset');
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
if (!taskset) console.log('taskset was not found, so the solver suites are not pinned to one core.');
for (const suite of chosenSuites.length > 0 ? chosenSuites : SUITES) {
  console.log(`\n== ${suite}`);
  const file = fileURLToPath(new URL(`suites/${suite}.mjs`, import.meta.url));
  const pin = taskset && ONE_CORE.includes(suite) ? [taskset, '--cpu-list', '0'] : [];
  const [program, ...args] = [...pin, process.execPath, file, ...process.argv.slice(2)];
  if (spawnSync(program, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
