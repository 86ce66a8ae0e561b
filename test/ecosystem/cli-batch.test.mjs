import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { solveGrid } from '../../dist/index.js';
import { parseLines, SOLVED, SUDOKU } from '../support/app.mjs';
import { CLI } from '../support/server.mjs';

const run = (line, input, node = []) =>
  spawnSync(process.execPath, [...node, CLI, ...line.split(' ')], { input, encoding: 'utf8', maxBuffer: 2 ** 26 });
const rowsOf = (tsv) =>
  tsv
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));

test('a batch may be longer than the service takes, and than the heap holds, and keeps its order on threads', () => {
  const puzzles = Array.from({ length: 81 }, (_, cell) => `${SOLVED.slice(0, cell)}.${SOLVED.slice(cell + 1)}`);
  const lines = Array.from({ length: 100_100 }, (_, index) => puzzles[index % 81]);
  const comment = `\n# ${'x'.repeat(500)}\n`;
  const { stdout, status } = run('grid --tsv --count-only --workers 2', lines.join(comment), [
    '--max-old-space-size=56',
  ]);
  expect(status).toBe(0);
  expect(stdout === lines.map((line) => `${line}\tcomplete\t1\t\n`).join('')).toBe(true);
});

test('a whole grid is answered while the input is still open', async () => {
  const child = spawn(process.execPath, [CLI, 'grid', '--batch', '--ndjson', '--compact']);
  for (const line of [1, 2]) {
    child.stdin.write(`${SUDOKU}\n`);
    expect(parseLines(String(await once(child.stdout, 'data')))).toMatchObject([{ line, solutions: [SOLVED] }]);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('--tsv has one line for each puzzle, whatever it is, with the same columns', () => {
  const block = SUDOKU.match(/.{9}/g).join('\n');
  const { stdout, stderr, status } = run('grid --tsv --rate', `${block}\n\n${'.'.repeat(16)}\n\n${SUDOKU}1\n`);
  expect(rowsOf(stdout)).toEqual([
    [SUDOKU, 'complete', '1', SOLVED, '1.2'],
    ['.'.repeat(16), 'limit', '2', expect.stringMatching(/^[1-4]{16}$/), ''],
    [`${SUDOKU}1`, 'error', '', '', ''],
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Puzzle 3\. .*82.*1 of 3 puzzles/s)]);
});

test('--tsv writes boards so that they read back, and cryptarithms so that --fixed takes them', () => {
  const [[puzzle, , , solution]] = rowsOf(run('grid --solve numbrix --tsv', '1 - - 4\n8 - - 5').stdout);
  expect(solution).toBe('1,2,3,4/8,7,6,5');
  expect(solveGrid(puzzle, { kind: 'numbrix' })).toMatchObject({ rows: 2, count: 1 });
  expect(rowsOf(run('cryptarithm --tsv', 'A+A=2\n AB\n+ B\n---\n BA\n').stdout)).toEqual([
    ['A+A=2', 'complete', '1', 'A:1'],
    ['AB\\n+ B\\n---\\n BA', 'complete', '1', 'A:8,B:9'],
  ]);
});

test.each(['--json', '--ndjson', '--count 3 --json', '--count 3 --ndjson', '--count 3'])(
  'what generate writes with %s, a batch reads',
  (flags) => {
    const made = run(`generate sudoku --size 4 --variant killer --seed 1 ${flags}`).stdout;
    const counts = rowsOf(run('grid --tsv', made).stdout).map(([, status, count]) => `${status} ${count}`);
    expect(counts).toEqual(new Array(flags.includes('3') ? 3 : 1).fill('complete 1'));
  },
);

test('each of several files is a section of a book', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'Sums.txt'), 'TO+GO=OUT\n');
  writeFileSync(join(folder, 'Grids.json'), JSON.stringify([SUDOKU]));
  const { stdout } = run(`book ${join(folder, 'Sums.txt')} ${join(folder, 'Grids.json')} --paper a5 --gutter 6`);
  expect(stdout.match(/(?<=\/Title \()\w+/g)).toEqual(['Sums', 'Grids', 'Solutions']);
});

test('a mix needs no count', () => {
  expect(run('generate sudoku --size 4 --difficulty mixed').stdout).toMatch(/^# 4x4 sudoku.*easy/);
});

test('an order becomes a book, and so does a file', () => {
  expect(run('generate sudoku --size 4 --count 3 --per-page 6 --pdf').stdout).toMatch(/^%PDF-.*%%EOF\n$/s);
  expect(run('book', 'SEND+MORE=MONEY\nA+A=2\n').stdout).toMatch(/^%PDF-/);
  expect(run('book', `${SUDOKU}\n${'.'.repeat(81)}`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/uzzle 2/),
  });
});

test('a book asks about a sum that may be a grid, and takes the flag that it advises', () => {
  const text = '1.11\n1111\n----\n2222';
  expect(run('book', text).stderr).toMatch(/add --cryptarithm/);
  expect(run('book --cryptarithm', text).stdout).toMatch(/^%PDF-/);
  expect(run('book --cryptarithm --kind magic', text).stderr).toMatch(/--kind is for grids/);
});

test.each([
  ['generate cryptarithm --limit 500 --pdf --worked --no-solutions', /--worked .* --no-solutions/],
  ['generate sudoku --pdf --worked', /unknown option '--worked'/],
])('%s would print no working, and says so', (line, message) => {
  expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test("a kind's help has its own flags, and not those of the others", () => {
  const { stdout } = run('generate sudoku --help');
  expect(stdout).toMatch(/^Usage: cryptogrid generate sudoku .*--difficulty.*--variant.*--count/s);
  expect(stdout).not.toContain('--keep-ends');
});

const shell = (script, input) =>
  spawnSync('sh', ['-c', script.replace('cryptogrid', `'${process.execPath}' '${CLI}'`)], { input, encoding: 'utf8' });

test('a pause before JSON, or between its lines, changes nothing', () => {
  const script = '(echo; sleep 0.6; read -r line; echo "$line"; sleep 0.2; echo "$line") | cryptogrid grid --tsv';
  expect(rowsOf(shell(script, `{"text":"${SUDOKU}"}\n`).stdout)).toEqual(
    new Array(2).fill([SUDOKU, 'complete', '1', SOLVED]),
  );
});

test('a closed standard error loses no answer, and a full disk is an error', () => {
  const { stdout } = shell('{ cryptogrid grid --tsv 2>&1 >&3 | true; } 3>&1', `${SUDOKU}1\n${SUDOKU}\n`.repeat(100));
  expect(rowsOf(stdout)).toHaveLength(200);
  expect(shell('cryptogrid grid --tsv > /dev/full', SUDOKU)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^cryptogrid: Cannot write.*no space.*\n$/),
  });
});

test.each(['utf8', 'utf16le'])(
  'a long input in %s is decoded across its chunks, and a bad byte spoils one entry',
  (encoding) => {
    const bad = Buffer.from(encoding === 'utf8' ? [0xff] : [0, 0xdc]);
    const input = Buffer.concat([
      Buffer.from(`\ufeff${'𝐀+日=2; 日>1\n'.repeat(6000)}A+`, encoding),
      bad,
      Buffer.from('=2', encoding),
    ]);
    const { results } = JSON.parse(run('cryptarithm --batch --json --count-only --single-letter-zero', input).stdout);
    expect(results.map(({ count, error }) => count ?? error.code)).toEqual([
      ...Array(6000).fill(1),
      'invalid_character',
    ]);
  },
);

test('a book of generated text has the codes and the base that its JSON has', () => {
  const order = 'generate cryptarithm --phrase to,go --base 8 --limit 2 --seed 1';
  const [ofText, ofJson] = [order, `${order} --json`].map((line) => run('book', run(line).stdout).stdout);
  expect(ofText).toMatch(/^%PDF-/);
  expect(ofText.length).toBe(ofJson.length);
  expect(run('book', '# Code: 812\nTO+GO=OUT').stderr).toMatch(/code on line 1/);
});
