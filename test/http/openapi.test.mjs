import { expect, test } from 'vitest';
import { ANSWERS } from '../../src/http/answer-schemas.ts';
import { GUIDE } from '../../src/http/docs/guide.ts';
import { openApiDocument } from '../../src/http/docs/openapi.ts';
import { takeSamples } from '../../src/http/docs/samples.ts';
import { ROUTES } from '../../src/http/routes.ts';
import { TASKS } from '../../src/tasks/catalogue.ts';
import { Problem } from '../../src/tasks/problem.ts';
import { NDJSON, parseLines, SUDOKU, useApp } from '../support/app.mjs';

const service = useApp({ WORKERS: '1' });

/** Parsing drops what a schema does not declare, so this also catches an undocumented field. */
const expectDescribed = (schema, value) => expect(schema.parse(value)).toEqual(value);

test('the service serves what its routes and their answers now make (npm run openapi renews it)', async () => {
  const made = openApiDocument(await takeSamples(new URL('../../dist/worker.js', import.meta.url)));
  expect((await service.api.get('/openapi.json')).body).toEqual(JSON.parse(JSON.stringify(made)));
});

test('every answer but a PDF has an example', async () => {
  const { paths, components } = (await service.api.get('/openapi.json')).body;
  const answers = Object.values(paths)
    .flatMap(Object.values)
    .map(({ responses }) => responses[200]);
  for (const { content } of [...answers, ...Object.values(components.responses)]) {
    for (const [type, { example }] of Object.entries(content)) expect(!example, type).toBe(type === 'application/pdf');
  }
});

test('the cryptarithms in the guide have solutions', async () => {
  const puzzles = [...GUIDE.matchAll(/\| `([^`]+)` \|$/gm)].map(([, puzzle]) => puzzle);
  expect(puzzles).toContain('SEND+MORE==+MONEY');
  const { results } = await (await service.post('/cryptarithm/batch', { puzzles })).json();
  expect(results.map(({ count }) => count)).toEqual(puzzles.map(() => 1));
});

test.each(ROUTES)('no example of $path holds an option', ({ task, examples }) => {
  expect(
    Object.values(examples)
      .flatMap(Object.keys)
      .filter((name) => name in TASKS[task].options),
  ).toEqual([]);
});

const variations = ROUTES.flatMap((route) =>
  Object.entries(route.variations ?? {}).map(([title, fields]) => ({ ...route, title, fields })),
);

test.each(variations)(
  '$title works on $path, with its options in the query',
  async ({ path, task, examples, fields }) => {
    const { text, ...options } = fields;
    const query = Object.entries(options).map(([name, value]) => [
      name,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    const response = await service.post(`${path}?${new URLSearchParams(query)}`, text ?? Object.values(examples)[0]);
    const answer = await response.json();
    expect(response.status, answer.detail).toBe(200);
    expectDescribed(ANSWERS[task].json, answer);
    for (const result of answer.results ?? [answer]) expect(result.count ?? result.size).toBeGreaterThan(0);
  },
);

test.each(ROUTES.filter(({ task }) => ANSWERS[task].json))(
  'the examples of $path work, and their answers fit the schemas',
  async (route) => {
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
  },
);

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
