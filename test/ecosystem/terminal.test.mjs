import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort, run } from '../support/programs.mjs';
import { CLI, ROOT, startServer, until } from '../support/server.mjs';

const command = `'${process.execPath}' '${CLI}'`;
const onTerminal = (line) => run('script', ['--quiet', '--return', '--command', line, '/dev/null']);

test.each([
  [`${command} generate sudoku --size 36 --timeout-ms 1500`, /\] [\d,]+ of 1,296, \d/],
  [`yes ${'.'.repeat(81)} | head -8 | ${command} grid --batch --count-only --timeout-ms 200`, /\] \d of 8, \d/],
])('a long run shows progress on a terminal, and only there: %#', (line, progress) => {
  expect(onTerminal(line)).toMatch(progress);
  expect(run('sh', ['-c', `${line} 2>&1`])).not.toMatch(progress);
});

/** Runs a line on a terminal whose keyboard stays open, and whose screen is read only on demand. */
function openTerminal(line, onTestFinished) {
  const terminal = spawn('script', ['--quiet', '--command', `exec ${line}`, '/dev/null']);
  // The terminal then hangs up on its command.
  onTestFinished(() => terminal.kill('SIGKILL'));
  return terminal;
}

test('nobody is asked to type a grid that its rules make needless', async ({ onTestFinished }) => {
  const line = `${command} grid --solve sudoku --regions AABBAABBCCDDCCDD --count-only`;
  const screen = await openTerminal(line, onTestFinished).stdout.toArray();
  expect(screen.join('').trim()).toBe('# Exactly 288 solutions.');
});

test('a terminal that stops reading the log does not stop the service', async ({ onTestFinished }) => {
  const port = await freePort();
  openTerminal(`env WORKERS=1 ${command} serve --host 127.0.0.1 --port ${port}`, onTestFinished);
  const headers = { 'x-request-id': 'x'.repeat(200) };
  const ask = () => fetch(`http://127.0.0.1:${port}/ready`, { headers, signal: AbortSignal.timeout(10_000) });
  await until(async () => (await ask().catch(() => undefined))?.ok);
  for (let sent = 0; sent < 3000; sent++) expect(await (await ask()).text()).toContain('ready');
});

test("the README's requests and commands work as pasted", async () => {
  const server = await startServer();
  try {
    const lines = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/^(curl|npx cryptogrid|echo) .*/gm);
    expect(lines.filter((line) => line.includes('curl')).length).toBeGreaterThanOrEqual(7);
    for (const line of lines) {
      const local = line.replace('localhost:3000', server.url).replace('curl ', 'curl --fail ');
      expect(run('bash', ['-o', 'pipefail', '-c', local], { cwd: ROOT }), line).toMatch(/\d/);
    }
  } finally {
    await server.stop();
  }
});
