// Runs every command and program that the README and docs/ show, in a project that has the package.
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SUDOKU } from '../support/app.mjs';
import { pictureOf } from '../support/pictures.mjs';
import { run, scratchFolder } from '../support/programs.mjs';
import { CLI, ROOT, startServer } from '../support/server.mjs';

/** These need a clone or Docker. `.ci/run`, package.test.mjs and container.test.mjs run them. */
const RUN_ELSEWHERE = /^(npm ci && npm test|npm install |docker compose up)/;

const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```(sh|js|ts)\n(.*?)\n```/gms)].flatMap(
      ([, language, text]) =>
        (language === 'sh' ? text.split(/(?<!\\)\n/) : [text]).map((code) => ({ page, language, code })),
    ),
  )
  .filter(({ code }) => !code.startsWith('#') && !RUN_ELSEWHERE.test(code));

const [cwd, removeFolder] = scratchFolder();
const bin = join(cwd, 'node_modules/.bin');
let server;

beforeAll(async () => {
  server = await startServer();
  mkdirSync(bin, { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/cryptogrid'));
  symlinkSync(CLI, join(bin, 'cryptogrid'));
  for (const name of ['openapi-fetch', '.bin/openapi-typescript', '.bin/tsc']) {
    symlinkSync(join(ROOT, 'node_modules', name), join(cwd, 'node_modules', name));
  }
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  writeFileSync(join(cwd, 'puzzle.txt'), SUDOKU);
  writeFileSync(join(cwd, 'puzzle.png'), await pictureOf(SUDOKU));
  writeFileSync(join(cwd, 'puzzles.txt'), `${SUDOKU}\n${[...SUDOKU].reverse().join('')}\n`);
});

afterAll(async () => {
  await server.stop();
  removeFolder();
});

const RUNNERS = {
  // The one suite that needs no corpus and no peer stands for the benchmark.
  sh: (code) =>
    code.replace('npm ci && ', '').replace(/^npm run bench .*/, `npm --prefix '${ROOT}' run bench -- records`),
  js: () => 'node example.js',
  ts: () => 'tsc --strict --skipLibCheck --module nodenext --target es2022 example.ts && node example.js',
};

test('there are examples in each language', () => {
  expect(new Set(examples.map(({ language }) => language))).toEqual(new Set(Object.keys(RUNNERS)));
});

test.each(examples)('$page: $code', ({ language, code }) => {
  const local = code.replace(/(http:\/\/)?localhost:3000/g, server.url);
  writeFileSync(join(cwd, `example.${language}`), local);
  rmSync(join(cwd, 'book.pdf'), { force: true });
  const script = `curl() { command curl --fail "$@"; }; ${RUNNERS[language](local)}`;
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
  expect(() => run('bash', ['-o', 'pipefail', '-c', script], { cwd, env })).not.toThrow();
  if (code.includes('book.pdf')) expect(readFileSync(join(cwd, 'book.pdf'), 'latin1')).toMatch(/^%PDF-/);
});
