import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOLVED, SUDOKU } from '../support/app.mjs';
import { pictureOf } from '../support/pictures.mjs';
import { copyProject, run, scratchFolder } from '../support/programs.mjs';
import { ROOT, startServer } from '../support/server.mjs';

const [folder, removeFolder] = scratchFolder();
const SLOW = 600_000;
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const sources = {};

beforeAll(() => {
  const repository = join(folder, 'repository');
  copyProject(repository);
  const git = (...args) =>
    run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd: repository });
  git('init');
  git('add', '.');
  git('commit', '--message', 'Test');
  sources.git = `git+file://${repository}`;
  const packed = run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], { cwd: ROOT });
  sources.tarball = join(folder, packed.trim().split('\n').at(-1));
});
afterAll(removeFolder);

const CONSUMER = `
import { generateGrid, type GridResult, PuzzleError, solveCryptarithm, solveGrid } from 'cryptogrid';

const digit: number = solveCryptarithm('SEND+MORE=MONEY').solutions[0].S;
const solved: GridResult<string> = solveGrid(generateGrid({ seed: 1 }).cells, { compact: true });
try {
  // @ts-expect-error There is no such kind.
  solveGrid('1', { kind: 'chess' });
} catch (error) {
  console.log(digit, solved.solutions[0].length, error instanceof PuzzleError && error.code);
}
`;

test.each(['tarball', 'git'])(
  'installed from %s, it solves, serves and imports with types',
  { timeout: SLOW },
  async (from) => {
    const cwd = join(folder, from);
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{"type":"module","private":true}');
    // Strict, so that a dependency which needs a later Node is an error.
    run('npm', ['install', '--allow-git=root', '--engine-strict', '--no-audit', '--no-fund', sources[from]], { cwd });
    const notices = readFileSync(join(cwd, 'node_modules/cryptogrid/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    expect(notices).toContain(readFileSync(join(ROOT, 'node_modules/zod/LICENSE'), 'utf8'));

    const command = join(cwd, 'node_modules/.bin/cryptogrid');
    expect(run(command, ['cryptarithm', 'A+1=3'], { cwd })).toBe('A: 2\n');
    writeFileSync(join(cwd, 'puzzle.png'), await pictureOf(SUDOKU));
    expect(run(command, ['grid', 'puzzle.png', '--solve', 'sudoku', '--compact'], { cwd })).toContain(SOLVED);
    expect(run(command, ['generate', 'cryptarithm', '--limit', '1'], { cwd })).toMatch(/^[A-Z]+\+[A-Z]+=/);

    writeFileSync(join(cwd, 'consumer.ts'), CONSUMER);
    run(tool('tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.ts'], { cwd });
    expect(run(process.execPath, ['consumer.js'], { cwd })).toBe('9 81 invalid_request\n');

    const server = await startServer({}, { command: [command, 'serve'], cwd });
    try {
      const response = await server.post('/grid/solve?kind=magic&countOnly=true', '-'.repeat(16));
      expect((await response.json()).count).toBe(7040);
      const sums = await server.post('/cryptarithm/generate?numberWords=en&allowRepeats=true', '');
      expect(await sums.text()).toContain('FORTY+TEN+TEN=SIXTY');
      expect((await fetch(`${server.url}/docs/static/swagger-ui-bundle.js`, { method: 'HEAD' })).status).toBe(200);
      expect(await (await fetch(`${server.url}/play`)).text()).toContain('<script type="module">');
    } finally {
      await server.stop();
    }
  },
);

test('an install without the compilers says what to run, and works once there is a build', { timeout: SLOW }, () => {
  const cwd = join(folder, 'clone');
  copyProject(cwd);
  const install = () => run('npm', ['ci', '--omit=dev', '--no-audit', '--no-fund'], { cwd });
  expect(install).toThrow(/Run: npm ci && npm prune --omit=dev/);
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  install();
  expect(run(process.execPath, ['dist/cli.js', 'cryptarithm', 'A+1=3'], { cwd })).toBe('A: 2\n');
});
