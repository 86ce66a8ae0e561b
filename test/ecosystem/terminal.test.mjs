import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SUDOKU } from '../support/app.mjs';
import { freePort, run } from '../support/programs.mjs';
import { CLI, until } from '../support/server.mjs';

const command = `'${process.execPath}' '${CLI}'`;
const onTerminal = (line) => run('script', ['--quiet', '--return', '--command', line, '/dev/null']);

test.each([
  [`${command} generate sudoku --size 36 --timeout-ms 1500`, /\] [\d,]+ of 1,296, \d/],
  [`${command} generate sudoku --min-rating 8 --count 40 --pdf > /dev/null`, /\] \d+ of 40, \d/],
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

test('a PDF is not written to a terminal', () => {
  expect(onTerminal(`${command} generate sudoku --pdf || true`)).toMatch(/^cryptogrid: .*> book\.pdf/);
});

test('every --help ends with examples, which work as pasted', ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    'puzzle.txt': SUDOKU,
    'so-far.txt': `534${SUDOKU.slice(3)}`,
    'puzzles.txt': `${SUDOKU}\n534${SUDOKU.slice(3)}\n`,
    'Easy.txt': `534${SUDOKU.slice(3)}`,
    'Hard.txt': SUDOKU,
    'sums.txt': 'SEND+MORE=MONEY\n',
    'words.txt': 'this is very easy',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const examples = new Set();
  const commands = [[]];
  for (const words of commands) {
    const help = run(process.execPath, [CLI, ...words, '--help']);
    const [, list] = /\nExamples:\n((?: {2}\S.*\n)+)$/.exec(help) ?? [];
    expect(list, words.join(' ')).toContain(['cryptogrid', ...words.slice(0, 1)].join(' '));
    for (const example of list.trim().split('\n')) examples.add(example);
    const names = /\nCommands:\n(.*)\nExamples:/s.exec(help)?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
    commands.push(...names.map((name) => [...words, name]));
  }
  expect(commands.length).toBeGreaterThan(11);
  for (const example of [...examples].filter((line) => !line.includes(' serve'))) {
    const script = `cryptogrid() { ${command} "$@"; }; ${example}`;
    expect(() => run('bash', ['-o', 'pipefail', '-c', script], { cwd: folder }), example).not.toThrow();
  }
});
