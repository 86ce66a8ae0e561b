import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { GridExplanation, GridHint } from '../../src/solver/explain/schema.ts';
import { SOLVED, SUDOKU, useApp } from '../support/app.mjs';
import { scratchFolder } from '../support/programs.mjs';
import { CLI } from '../support/server.mjs';

const MISTAKEN = `531${SUDOKU.slice(3)}`;

describe('the routes', () => {
  const service = useApp({ WORKERS: '1' });
  const ask = async (path, body, accept) => (await service.post(path, body, { headers: { accept } })).text();

  test.each([
    [
      '/grid/explain',
      { text: SUDOKU },
      /^ 1\. Hidden single\. In box .*\[hidden single, 1\.2\]\n.*\n5 3 4 6 7 8 9 1 2\n.*# Rated 1\.2: easy\.\n$/s,
    ],
    [
      '/grid/explain',
      { text: '12..34..........' },
      /^# There are several solutions\. .*r4c4\.\n# To leave one solution, give \d in r/,
    ],
    [
      '/grid/explain',
      { text: '1...1...........' },
      /^# The puzzle has no solution\.\n# 1 appears 2 times.* See r1c1, r2c1\.\n$/,
    ],
    ['/grid/hint', { text: SUDOKU, progress: MISTAKEN }, /^A mistake: 1 in r1c3\.\n$/],
    [`/grid/hint?progress=${SOLVED}`, SUDOKU, /^Solved\.\n$/],
    ['/grid/hint?patterns=naked_single,jellyfish', SUDOKU, /^1\. Naked single\. .*\n4\. Naked single\. [^\n]*\n/s],
    ['/grid/hint?patterns=bug_plus_one', SUDOKU, /^This position has no step of those patterns\.\n$/],
    ['/grid/batch?rate&compact', SUDOKU, /9\n# Rated 1\.2: easy\.\n$/],
    ['/cryptarithm/explain', 'SEND+MORE=MONEY', /^1\. .*S: 9, E: 5/s],
    ['/cryptarithm/hint?progress=M:1,S:8', 'SEND+MORE=MONEY', /^A mistake: S = 8\.\n$/],
    ['/cryptarithm/batch?rate', 'TO+GO=OUT', /U: 0\n# Rated 1\.\d: easy\.\n$/],
  ])('%s tells %j as text', async (path, body, text) => {
    expect(await ask(path, body, 'text/plain')).toMatch(text);
  });

  test('a hint is drawn with its first step, or with the mistakes', async () => {
    const draw = (progress) => ask('/grid/hint', { text: SUDOKU, progress }, 'image/svg+xml');
    expect(await draw()).toMatch(/^<svg.*<circle.*fits only in/s);
    const picture = await draw(MISTAKEN);
    expect(picture).toContain('A mistake: 1 in r1c3.');
    expect(picture).not.toContain('<circle');
  });

  test('a chain is drawn with its links, and the legend names only what is drawn', async () => {
    const chain = await ask('/grid/hint', { text: SUDOKU, patterns: ['xy_chain'] }, 'image/svg+xml');
    expect(chain).toMatch(/stroke-width="1.6" d="M[^"]+Q.*stroke-dasharray="4 3" d="M[^"]+Q.*Solid.*Dashed.*Red/s);
    expect(chain).not.toContain('Green');
    expect(await ask('/grid/hint', { text: SUDOKU }, 'image/svg+xml')).not.toMatch(/dasharray|Solid|Red/);
  });

  test('the answers about a puzzle with no solution fit their schemas', async () => {
    for (const [name, schema] of Object.entries({ explain: GridExplanation, hint: GridHint })) {
      const answer = JSON.parse(await ask(`/grid/${name}`, MISTAKEN, 'application/json'));
      expect(schema.parse(answer)).toEqual({ ...answer, count: 0 });
    }
  });

  test('progress that is no grid is refused', async () => {
    const { body } = await service.api
      .post('/grid/hint')
      .send({ text: SUDOKU, progress: [1, 2] })
      .expect(400);
    expect(body.detail).toMatch(/^progress.* must be a list/);
  });
});

describe('the commands', () => {
  const [folder, remove] = scratchFolder();
  afterAll(remove);
  writeFileSync(join(folder, 'puzzle.txt'), SUDOKU);
  const run = (line, input) =>
    spawnSync(process.execPath, [CLI, ...line.split(' ')], { input, cwd: folder, encoding: 'utf8' });

  test.each([
    ['explain puzzle.txt', '', 0, '# Rated 1.2: easy.'],
    ['explain', ' TO\n+GO\n---\nOUT\n', 0, 'T: 2, O: 1, G: 8, U: 0'],
    ['explain TO+GO=OUT --kind magic', '', 1, '--kind is for grids'],
    ['hint puzzle.txt -', MISTAKEN, 0, 'A mistake: 1 in r1c3.'],
    ['hint - O:1', ' TO\n+GO\n---\nOUT\n', 0, 'so T = 2'],
  ])('%s', (line, input, status, words) => {
    const result = run(line, input);
    expect(result.stdout + result.stderr).toContain(words);
    expect(result.status).toBe(status);
  });
});
