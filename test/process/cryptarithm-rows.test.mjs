import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parseLines } from '../support/app.mjs';
import { CLI } from '../support/server.mjs';

const run = (flags, input) => spawnSync(process.execPath, [CLI, 'cryptarithm', ...flags], { input, encoding: 'utf8' });

test('rows in a pipe are one puzzle', () => {
  expect(run(['--blank', '#'], '#7\r\n+2#\r\n---\r\n85\r\n')).toMatchObject({
    status: 0,
    stdout: '57\n+28\n---\n85\n',
    stderr: '',
  });
});

test('rows may stand among one-line puzzles, and their lines count from the top', () => {
  const { stdout, stderr } = run(['--json'], 'A=1\nTitle\n\n123\nx405\n---\n615\n492\n---\n4?815\n\nA+B\nB=2');
  expect(parseLines(stdout)).toMatchObject([
    { count: 1 },
    { count: 1, ignoredLines: [2] },
    { error: { code: 'syntax_error', line: 12 } },
    { count: 1 },
  ]);
  expect(stderr).toMatch(/Line 12/);
});

test('lines that may be one puzzle or two are a question, and the rest go on', () => {
  const { stdout } = run(['--json'], 'A+B=3;\nA<B\nC=1\n');
  expect(parseLines(stdout)).toMatchObject([{ error: { code: 'ambiguous_puzzle', line: 1 } }, { count: 1 }]);
});
