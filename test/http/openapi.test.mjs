import { expect, test } from 'vitest';
import { GUIDE } from '../../src/http/guide.ts';
import { components } from '../../src/solver/core/schema.ts';
import { NDJSON, parseLines, SUDOKU, useApp } from '../support/app.mjs';
import { DOCUMENT, examplesOf, OPERATIONS } from '../support/openapi.mjs';

const service = useApp({ WORKERS: '1' });

/** Parsing drops what a schema does not declare, so this also catches an undocumented field. */
const expectDescribed = (name, value) => expect(components._idmap.get(name).parse(value)).toEqual(value);

function* nodesOf(node) {
  if (typeof node !== 'object' || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesOf(child);
}

test('the stored document is the one that the routes make (npm run openapi renews it)', async () => {
  expect((await service.api.get('/openapi.json')).body).toEqual(DOCUMENT);
});

test('nothing in it trips a generated client', () => {
  for (const node of nodesOf(DOCUMENT)) {
    expect(node).not.toHaveProperty('default');
    expect(node).not.toHaveProperty('readOnly');
    const bounds = [node.minimum, node.maximum].filter(Number.isFinite).map(Math.abs);
    for (const bound of bounds) expect(bound).toBeLessThan(node.format === 'int64' ? 2 ** 52 : 2 ** 31);
  }
  const { GridResult, CryptarithmResult, GridReading, CellValue } = DOCUMENT.components.schemas;
  const { limit, sum } = DOCUMENT.paths['/grid/solve'].post.requestBody.content['application/json'].schema.properties;
  const large = [GridResult.properties.count, CryptarithmResult.properties.count, GridReading.properties.sum];
  for (const { format } of [...large, CellValue.properties.value, limit, sum]) expect(format).toBe('int64');
});

test('the cryptarithms in the guide have solutions', async () => {
  const puzzles = [...GUIDE.matchAll(/\| `([^`]+)` \|$/gm)].map(([, puzzle]) => puzzle);
  expect(puzzles).toContain('SEND+MORE==+MONEY');
  const { results } = await (await service.post('/cryptarithm/batch', { puzzles })).json();
  expect(results.map(({ count }) => count)).toEqual(puzzles.map(() => 1));
});

test('the grids that a description offers have solutions', async () => {
  const offers = [...DOCUMENT.paths['/grid/solve'].post.description.matchAll(/`(\w+)` with `([^`]+)`/g)];
  expect(offers).toHaveLength(3);
  for (const [, kind, text] of offers) {
    expect((await (await service.post('/grid/solve', { kind, text })).json()).count).toBeGreaterThan(0);
  }
});

test.each(OPERATIONS)('no example of $path holds an option', (operation) => {
  const options = operation.parameters.map(({ name }) => name);
  const fields = Object.values(examplesOf(operation).json).flatMap(Object.keys);
  expect(fields.filter((name) => options.includes(name))).toEqual([]);
});

test.each(OPERATIONS.filter(({ path }) => path !== '/book'))(
  'the examples of $path work, and their answers fit the schemas',
  async (operation) => {
    const { content } = operation.responses[200];
    const { json, text } = examplesOf(operation);
    for (const example of [...Object.values(json), text].filter(Boolean)) {
      const response = await service.post(operation.path, example);
      const answer = await response.json();
      expect(response.status, answer.detail).toBe(200);
      expectDescribed(content['application/json'].schema.$ref.split('/').at(-1), answer);
      for (const result of answer.results ?? [answer]) expect(result.count ?? result.size).toBeGreaterThan(0);
      if (!content[NDJSON]) continue;
      const streamed = await service.post(operation.path, example, { headers: { accept: NDJSON } });
      const [, line] = content[NDJSON].schema.description.split(' ');
      for (const each of parseLines(await streamed.text())) expectDescribed(line, each);
    }
  },
);

test('conflicts, skipped lines and errors fit the schemas', async () => {
  const answer = async (path, body) => (await service.post(path, body)).json();
  const titled = `Monday\n${`55${SUDOKU.slice(2)}`.replace(/.{9}/g, '$&\n')}`;
  expectDescribed('GridReading', await answer('/grid', titled));
  expectDescribed('GridResult', await answer('/grid/solve', titled));
  expectDescribed('GridBatch', await answer('/grid/batch', { puzzles: [titled, '$'] }));
  expectDescribed('Problem', await answer('/grid', '$'));
});

test('the root leads to Swagger UI, which loads nothing from elsewhere', async () => {
  await service.api.get('/').expect('location', '/docs');
  const { text } = await service.api.get('/docs').expect(200);
  expect(text).toContain('swagger-ui-bundle.js');
  expect(text).not.toMatch(/https?:/);
});

test('every operation lists the refusals that any request may get', async () => {
  const { paths } = (await service.api.get('/openapi.json')).body;
  for (const { responses } of Object.values(paths).flatMap(Object.values)) {
    expect(Object.keys(responses)).toEqual(expect.arrayContaining(['400', '408', '431']));
  }
});
