import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ANSWERS } from '../../src/http/answer-schemas.ts';
import { ROUTES } from '../../src/http/routes.ts';
import { Problem } from '../../src/tasks/problem.ts';
import { NDJSON, parseLines, SUDOKU, useApp } from '../support/app.mjs';

const service = useApp({ WORKERS: '1' });

/** Parsing drops what a schema does not declare, so this also catches an undocumented field. */
const expectDescribed = (schema, value) => expect(schema.parse(value)).toEqual(value);

test('openapi/openapi.json is what the service serves (npm run openapi renews it)', async () => {
  const stored = JSON.parse(readFileSync(new URL('../../openapi/openapi.json', import.meta.url), 'utf8'));
  expect((await service.api.get('/openapi.json')).body).toEqual(stored);
});

test.each(ROUTES)('the examples of $path work, and their answers fit the schemas', async (route) => {
  const { json, line } = ANSWERS[route.task];
  for (const example of [...Object.values(route.examples), route.textExample].filter(Boolean)) {
    const response = await service.post(route.path, example);
    const answer = await response.json();
    expect(response.status).toBe(200);
    expectDescribed(json, answer);
    for (const result of answer.results ?? [answer]) expect(result.count ?? result.size).toBeGreaterThan(0);
    if (!line) continue;
    const streamed = await service.post(route.path, example, { headers: { accept: NDJSON } });
    for (const each of parseLines(await streamed.text())) expectDescribed(line, each);
  }
});

test('conflicts, skipped lines and errors fit the schemas', async () => {
  const answer = async (path, body) => (await service.post(path, body)).json();
  const titled = `Monday\n${`55${SUDOKU.slice(2)}`.replace(/.{9}/g, '$&\n')}`;
  expectDescribed(ANSWERS.readGrid.json, await answer('/grid', titled));
  expectDescribed(ANSWERS.solveGrid.json, await answer('/grid/solve', titled));
  expectDescribed(ANSWERS.solveGridBatch.json, await answer('/grid/batch', `${titled}\n$`));
  expectDescribed(Problem, await answer('/grid', '$'));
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
