import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../support/programs.mjs';
import { ROOT, startServer } from '../support/server.mjs';

const [cwd, removeFolder] = scratchFolder();
afterAll(removeFolder);
const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const DOCUMENT = join(ROOT, 'openapi/openapi.json');

const CLIENT = `
import createClient from 'openapi-fetch';
import type { paths } from './api.js';

const client = createClient<paths>({ baseUrl: process.argv[2] });
const sum = await client.POST('/cryptarithm', { body: { puzzle: 'SEND+MORE=MONEY' }, params: { query: { limit: 5 } } });
const grid = await client.POST('/grid', { body: { cells: [[1, null], [2, 3]] } });
// @ts-expect-error There is no such kind.
const bad = await client.POST('/grid/generate', { body: { kind: 'chess' } });
if (typeof sum.data === 'object' && 'solutions' in sum.data && typeof grid.data === 'object') {
  const digit: number = sum.data.solutions[0].S;
  console.log(digit, grid.data.sum, bad.error?.code);
}
`;

test("the OpenAPI document passes Redocly's recommended rules", () => {
  const env = { ...process.env, REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  // The project states no licence, so the document cannot name one.
  const args = ['lint', DOCUMENT, '--extends=recommended', '--skip-rule=info-license', '--format=json'];
  expect(JSON.parse(run(tool('redocly'), args, { env, cwd })).problems).toEqual([]);
});

test('a generated client compiles and calls the service', async () => {
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package.json'), '{"type":"module"}');
  writeFileSync(join(cwd, 'client.ts'), CLIENT);
  run(tool('openapi-typescript'), [DOCUMENT, '--output', 'api.ts'], { cwd });
  const flags = ['--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
  run(tool('tsc'), [...flags, 'client.ts'], { cwd });
  const server = await startServer();
  try {
    expect(run(process.execPath, ['client.js', server.url], { cwd })).toBe('9 6 invalid_request\n');
  } finally {
    await server.stop();
  }
});
