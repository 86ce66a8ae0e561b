import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/programs.mjs';
import { CLI, ROOT, startServer } from '../support/server.mjs';

const command = `'${process.execPath}' '${CLI}'`;
const onTerminal = (line) => run('script', ['--quiet', '--return', '--command', line, '/dev/null']);

test.each([
  [`${command} generate sudoku --size 36 --timeout-ms 1500`, /\] [\d,]+ of 1,296, \d/],
  [`yes ${'.'.repeat(81)} | head -8 | ${command} grid --batch --count-only --timeout-ms 200`, /\] \d of 8, \d/],
])('a long run shows progress on a terminal, and only there: %#', (line, progress) => {
  expect(onTerminal(line)).toMatch(progress);
  expect(run('sh', ['-c', `${line} 2>&1`])).not.toMatch(progress);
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
