import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../support/programs.mjs';
import { ROOT, startServer, until } from '../support/server.mjs';

const [cwd, removeFolder] = scratchFolder();
afterAll(removeFolder);
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const DOCUMENT = join(ROOT, 'openapi/openapi.json');

const PRELUDE = `
import createClient from 'openapi-fetch';
import type { components, paths } from './api.js';

const client = createClient<paths>({ baseUrl: process.argv[2] });
const SMALL = '1..4.4..2..3...1';
const seen: Record<string, unknown> = {};

function answer<Data>({ data, error }: { data?: Data; error?: components['schemas']['Problem'] }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}
`;

/** For each route: the arguments of an ordinary call, a use of its `data`, and the type and value that this has. */
const CALLS = {
  'POST /cryptarithm': [
    `{ body: { puzzle: 'SEND+MORE=MONEY' }, params: { query: { limit: 5 } } }`,
    'data.solutions[0].S',
    9,
  ],
  'POST /cryptarithm/batch': [
    `{ body: { puzzles: ['SEND+MORE=MONEY', '+'] } }`,
    `data.results.map((entry) => ('error' in entry ? entry.error.code : entry.status)).join()`,
    'complete,syntax_error',
  ],
  'POST /cryptarithm/explain': [`{ body: { puzzle: 'SEND+MORE=MONEY' } }`, 'data.solution?.M ?? -1', 1],
  'POST /cryptarithm/hint': [`{ body: { puzzle: 'TO+GO=OUT', progress: { O: 2 } } }`, 'data.mistakes.length', 1],
  'POST /cryptarithm/generate': [`{ body: { words: ['send', 'more', 'money'] } }`, 'data.puzzles.length', 1],
  'POST /grid': ['{ body: { cells: [[1, null], [2, 3]] } }', 'data.sum', 6],
  'POST /grid/solve': [`{ body: { text: SMALL, kind: 'sudoku', rate: true } }`, 'data.size', 4],
  'POST /grid/batch': ['{ body: { puzzles: [SMALL, SMALL] } }', 'data.results.length', 2],
  'POST /grid/explain': ['{ body: { text: SMALL } }', 'data.steps[0].placed.length', 1],
  'POST /grid/hint': ['{ body: { text: SMALL, progress: SMALL } }', 'data.solved', false],
  'POST /grid/generate': ['{ body: { size: 4, seed: 7 } }', 'data.solution[0].length', 4],
  'POST /grid/generate/batch': [
    `{ body: { size: 4, count: 2 }, params: { query: { seed: 7 } } }`,
    `data.results.map((entry) => ('error' in entry ? entry.error.code : entry.puzzle.kind)).join()`,
    'sudoku,sudoku',
  ],
  'POST /book': [
    `{ body: { puzzles: [{ text: SMALL }], paper: 'letter', perPage: 2 }, parseAs: 'blob' }`,
    'data.type',
    'application/pdf',
  ],
  'GET /grid/rules': ['{ params: { query: { size: 6 } } }', 'data.rules[0].type', 'cage'],
  'GET /health': ['{}', 'data.status', 'ok'],
  'GET /ready': ['{}', 'data.status', 'ready'],
  'GET /metrics': [`{ parseAs: 'text' }`, `data.includes('cryptogrid_')`, true],
};

const callOf = ([route, [init, use, value]]) => `{
  const data = answer(await client.${route.replace(' ', "('")}', ${init}));
  const value: ${typeof value} = ${use};
  seen['${route}'] = value;
}`;

const OTHER_USES = `
const whole: components['schemas']['GeneratedGrid'] = answer(await client.POST('/grid/generate'));
const again = answer(await client.POST('/grid/solve', { body: whole.puzzle }));
answer(await client.POST('/grid/hint', { body: { ...whole.puzzle, progress: whole.solution } }));
answer(await client.POST('/grid/batch', { body: { puzzles: [whole.puzzle, SMALL, { text: SMALL }] } }));
answer(await client.POST('/book', { body: { puzzles: [whole, SMALL] }, parseAs: 'blob' }));
answer(await client.POST('/book', { body: { sections: [{ title: 'One', puzzles: [whole.puzzle] }] }, parseAs: 'blob' }));
const headers = { accept: 'image/svg+xml' };
const picture: string = answer(await client.POST('/grid/solve', { body: { text: SMALL }, params: { query: { kind: 'sudoku' } }, headers, parseAs: 'text' }));
// @ts-expect-error There is no such kind.
const refused = await client.POST('/grid/generate', { body: { kind: 'chess' } });
// @ts-expect-error There is no such field.
again.letters;
seen.others = [again.count, picture.includes('<svg'), refused.error?.code];
console.log(JSON.stringify(seen));
`;

test("the OpenAPI document passes Redocly's recommended rules", () => {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  // The project states no licence, so the document cannot name one.
  const args = ['lint', DOCUMENT, '--extends=recommended', '--skip-rule=info-license', '--format=json'];
  expect(JSON.parse(run(tool('redocly'), args, { env, cwd })).problems).toEqual([]);
});

test('there is a call to every route', () => {
  const { paths } = JSON.parse(readFileSync(DOCUMENT, 'utf8'));
  const routes = Object.entries(paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(CALLS).sort()).toEqual(routes.sort());
});

test('a generated client compiles under strict with no casts, and calls the service', async () => {
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  writeFileSync(join(cwd, 'client.ts'), [PRELUDE, ...Object.entries(CALLS).map(callOf), OTHER_USES].join('\n'));
  run(tool('openapi-typescript'), [DOCUMENT, '--output', 'api.ts'], { cwd });
  const flags = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
  run(tool('tsc'), [...flags, 'client.ts'], { cwd });
  const server = await startServer();
  try {
    await until(async () => (await fetch(`${server.url}/ready`)).ok, 'the service');
    expect(JSON.parse(run(process.execPath, ['client.js', server.url], { cwd }))).toEqual({
      ...Object.fromEntries(Object.entries(CALLS).map(([route, [, , value]]) => [route, value])),
      others: [1, true, 'invalid_request'],
    });
  } finally {
    await server.stop();
  }
});
