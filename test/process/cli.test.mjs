import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import lz from 'lz-string';
import { afterAll, expect, test } from 'vitest';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { parseLines, SOLVED, SUDOKU } from '../support/app.mjs';
import { CLI, ROOT } from '../support/server.mjs';

const folder = mkdtempSync(join(tmpdir(), 'cryptogrid-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'grid.txt'), Buffer.from('\ufeffA-\r\n01', 'utf16le'));

const run = (line, input) =>
  spawnSync(process.execPath, [CLI, ...line.split(' ')], { input, cwd: folder, encoding: 'utf8' });

test('a book is made of a link, and of its JSON', () => {
  const [link] = /https:\S+/.exec(run('generate sudoku --size 4 --variant thermo --seed 1 --link').stdout);
  const json = lz.decompressFromBase64(decodeURIComponent(link.split('/fpuzzles')[1]));
  for (const text of [link, json]) expect(run('book', text).stdout).toMatch(/^%PDF/);
});

test('a book is made of cryptarithms to order', () => {
  expect(run('generate cryptarithm send more money --phrase demo --pdf --paper a5').stdout).toMatch(/^%PDF/);
});

test.each([
  ['cryptarithm SEND+MORE=MONEY', '', 'S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2\n'],
  ['cryptarithm THE+BEST+SPOT=SPOTS --no-distinct --leading-zeros --count-only', '', '# Exactly 112 solutions.\n'],
  ['cryptarithm A+1=B --base 16 --fixed A:14', '', 'A: 14, B: 15\n'],
  ['cryptarithm', 'A=1\r\n\n# note\rB=2', '# A=1\nA: 1\n# B=2\nB: 2\n'],
  ['cryptarithm', Buffer.from('\ufeffÉ=1\r\n', 'utf16le'), '# É=1\nÉ: 1\n'],
  ['cryptarithm A+B=C --fixed A:1 --fixed B:2', '', 'A: 1, B: 2, C: 3\n'],
  ['grid grid.txt', '', '10  -\n 0  1\n'],
  ['grid --json', '7', '{"size":1,"format":"chars","blanks":0,"sum":7,"cells":[[7]]}\n'],
  ['grid - --solve sudoku --compact', SUDOKU, `${SOLVED}\n`],
  ['grid --batch --compact', `${SUDOKU}\n`, `# Puzzle 1, line 1\n${SOLVED}\n`],
  ['generate cryptarithm send more money --count-only', '', '# Exactly 1 puzzle.\n'],
])('%s', (line, input, stdout) => {
  expect(run(line, input)).toMatchObject({ status: 0, stdout, stderr: '' });
});

test('a generated grid can be piped to the solver', () => {
  const { solution } = JSON.parse(run('generate numbrix --size 5 --seed 2 --json').stdout);
  const puzzle = run('generate numbrix --size 5 --seed 2').stdout;
  expect(JSON.parse(run('grid --solve numbrix --json', puzzle).stdout).solutions).toEqual([solution]);
});

test.each([
  ['cryptarithm A+', '', /Line 1, column 3: Expected/],
  ['cryptarithm A=1 --base 99', '', /base/],
  ['cryptarithm --nonsense', '', /unknown option/],
  ['cryptarithm A + B = C', '', /Put quotes/],
  ['cryptarithm', '{"puzzles":["A=1"]}', /JSON needs --batch/],
  ['grid missing.txt', '', /no such file/],
  ['grid', '12345', /not a perfect square/],
  ['grid --limit 3', '1', /--limit needs --solve/],
  ['grid --batch', `${SUDOKU}\n${SUDOKU}1`, /1 of 2 puzzles/],
  ['generate magic --size 2', '', /no 2x2/],
  ['generate numbrix --kind magic', '', /unknown option '--kind'/],
  ['serve --port many', '', /PORT must be/],
])('%s fails clearly', (line, input, message) => {
  const { status, stderr } = run(line, input);
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n +at /);
});

test('each line is answered as it is entered, and a bad one stops nothing', async () => {
  const child = spawn(process.execPath, [CLI, 'cryptarithm', '--json']);
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    return parseLines(String(await once(child.stdout, 'data')))[0];
  };
  expect((await ask('A=1')).solutions).toEqual([{ A: 1 }]);
  expect((await ask('A=')).error).toMatchObject({ code: 'syntax_error', line: 2 });
  expect((await ask('B=2')).solutions).toEqual([{ B: 2 }]);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('no text of the caller can steer the terminal', () => {
  const hostile = '\x1b[2J\x9b1m\u202e';
  for (const line of [`cryptarithm A=1 ${hostile}`, `grid ${hostile}`, `grid --${hostile}`]) {
    const { stdout, stderr } = run(line);
    expect(stdout + stderr).toContain('\\u001b[2J\\u009b1m\\u202e');
    expect(stdout + stderr).not.toMatch(/[^\n -~]/);
  }
});

test.each([
  ['grid --solve numbrix --json', /^cryptogrid: Warning.*--kind hidato/],
  ['grid --solve numbrix --batch --json', /^cryptogrid: Puzzle 1\. Warning.*--kind hidato/],
])('%s writes warnings to standard error', (line, warning) => {
  const { status, stdout, stderr } = run(line, '1 - -\n- 2 -\n- - -');
  expect([status, stderr]).toEqual([0, expect.stringMatching(warning)]);
  expect(stdout).toContain('"warnings"');
});

test('rules are flags, and with cages the grid may be left out', () => {
  const cages = JSON.stringify([{ sum: 3, cells: [1, 2].map((column) => ({ row: 4, column })) }]);
  const { stdout } = run(
    `grid --solve sudoku --cages ${cages} --regions AABBAABBCCDDCCDD --diagonals --count-only`,
    '',
  );
  expect(stdout).toBe('# Exactly 8 solutions.\n');
});

test('grid has a flag for every option of its tasks', () => {
  const flags = run('grid --help').stdout.match(/(?<=^ +--(no-)?)(?!no-)[a-z-]+/gm);
  const names = flags.map((flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  const options = [TASKS.readGrid, TASKS.solveGrid, TASKS.solveGridBatch].flatMap((task) => Object.keys(task.options));
  expect(options.filter((name) => !names.includes(name) && name !== 'kind')).toEqual([]);
});

test('--help lists the options of the API', () => {
  expect(run('cryptarithm --help').stdout).toMatch(/--no-distinct +Let .*--single-letter-zero.*--timeout-ms.*--json/s);
});

test('the library loads no package but zod and lz-string, and no part of Node', () => {
  const hook = `export const resolve = (name, context, next) => {
    if (!/^(\\.|file:|zod$|lz-string$)/.test(name)) throw new Error('imported ' + name);
    return next(name, context);
  };`;
  const script = `(await import('node:module')).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log(Object.keys(await import('./dist/index.js')).join(' '));`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  const released = 'PuzzleError generateCryptarithms generateGrid readGrid solveCryptarithm solveGrid';
  expect(stdout.trim().split(' ')).toEqual(expect.arrayContaining(released.split(' ')));
});

test('each build leaves the command executable', () => {
  expect(spawnSync(CLI, ['cryptarithm', 'A+A=2'], { encoding: 'utf8' }).stdout).toBe('A: 1\n');
});

test('a question prints each reading, with the way to ask for it', () => {
  const square = '4 . 2 / . 5 . / 8 . 6';
  const { status, stderr } = run('grid --solve auto', square);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/1\. .*Hidato.*Add --kind hidato.*2\. .*Add --kind magic/s),
  ]);
  const [{ body }] = JSON.parse(run('grid --solve auto --json', square).stdout).error.readings;
  expect(JSON.parse(run('grid --solve hidato --json', JSON.stringify(body)).stdout).count).toBe(1);
  expect(run('explain', 'send+MORE=money').stderr).toMatch(/Add --no-case-sensitive.*Add --case-sensitive/s);
});

test("a cure is a flag or a command, and the caller's own text is left as it is", () => {
  expect(run('grid --solve sudoku', '1..4\n.4..\n2..3\n...1\n\n1..4\n.4..\n2..3\n...1').stderr).toContain(
    'grid --batch',
  );
  expect(run('cryptarithm A+B=A').stderr).toContain('--single-letter-zero');
  expect(run('grid timeoutMs.txt').stderr).toContain('"timeoutMs.txt"');
});

test.each([
  ['grid --solve auto', '4 . 2 / . 5 . / 8 . 6'],
  ['grid --solve sudoku', 'The diagonals count too\n1..4\n.4..\n2..3\n...1'],
  ['explain', 'to+GO=OUT'],
])('what %s prints for a reading gets an answer', (line, text) => {
  const [, reading] = run(line, text).stderr.split(/^ {2}\d\. /m);
  const flags = /Add (.*)/.exec(reading)?.[1] ?? '';
  const input = /rite it as:\n(.*)/s.exec(reading)?.[1] ?? text;
  expect(run(`${line} ${flags}`.trim(), input).status).toBe(0);
});
