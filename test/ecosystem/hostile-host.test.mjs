import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { CLI, startServer } from '../support/server.mjs';

const LINUX = process.platform === 'linux';
/** Too little address space for a WebAssembly memory. */
const CRAMPED = ['sh', '-c', 'ulimit -v 4000000 && exec "$@"', 'sh', process.execPath];
const JITLESS = [process.execPath, '--jitless'];

const FORBID_PRIORITY = `import os from 'node:os';
  import { syncBuiltinESMExports } from 'node:module';
  os.setPriority = () => { throw new Error('EPERM'); };
  syncBuiltinESMExports();`;

test.runIf(LINUX).each([
  ['with no JIT, and no right to set a priority', [...JITLESS, '--import', `data:text/javascript,${FORBID_PRIORITY}`]],
  ['under ulimit -v', CRAMPED],
])('the service and the command solve a 9x9 %s', async (_, node) => {
  const [program, ...args] = [...node, CLI, 'grid', '--solve', 'sudoku', '--compact'];
  expect(spawnSync(program, args, { input: SUDOKU, encoding: 'utf8' }).stdout).toBe(`${SOLVED}\n`);

  const server = await startServer({ WORKERS: '1' }, { command: [...node, CLI, 'serve'] });
  onTestFinished(server.stop);
  // A batch is solved by a worker.
  const { results } = await (await server.post('/grid/batch?compact', SUDOKU)).json();
  expect(results).toMatchObject([{ status: 'complete', solutions: [SOLVED] }]);
});

test('a busy port is a message and exit 1', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const args = [CLI, 'serve', '--host', '127.0.0.1', '--port', squatter.address().port];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^cryptogrid: Cannot listen .*EADDRINUSE.*PORT\.\n$/)]);
});
