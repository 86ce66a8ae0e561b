// Runs the acceptance suites, whose runner is the first argument, against a real process.
import { spawnSync } from 'node:child_process';
import { startServer } from '../test/support/server.mjs';

const server = await startServer();
const [runner, ...suites] = process.argv.slice(2);
const { status } = spawnSync(process.execPath, [runner, '--url', server.url, ...suites], { stdio: 'inherit' });
await server.stop();
process.exitCode = status ?? 1;
