import { z } from 'zod';
import { components } from '../../solver/core/schema.ts';
import { TASKS } from '../../tasks/catalogue.ts';
import { Problem } from '../../tasks/problem.ts';
import { MEDIA_TYPES } from '../../tasks/task.ts';
import { VERSION } from '../../version.ts';
import { ANSWERS } from '../answer-schemas.ts';
import { PROBLEM_TYPE } from '../problems.ts';
import { ROUTES, type Route } from '../routes.ts';
import { GUIDE } from './guide.ts';
import { queryParameters, requestBody } from './requests.ts';
import type { Samples } from './samples.ts';

const uri = (id?: string) => `#/components/schemas/${id}`;
const reference = (schema: z.ZodType) => ({ $ref: uri(components.get(schema)?.id) });

/**
 * In JSON Schema this is any string. openapi-typescript makes `never` of this spelling, so openapi-fetch types `data` as
 * the JSON answer alone, which is all that it can give without `parseAs`.
 */
const UNPARSED = {
  description: 'An answer that is not one JSON value, as text in UTF-8.',
  type: ['string'],
  oneOf: [{ minLength: 1 }, { type: 'string', maxLength: 0 }],
};
const notJson = (details: object = {}) => ({ schema: { $ref: uri('Unparsed'), ...details } });

/** By the first part of a path. */
const TAGS: Record<string, { name: string; description: string }> = {
  cryptarithm: { name: 'Cryptarithms', description: 'Arithmetic in which letters stand for digits.' },
  grid: { name: 'Grids', description: 'Sudoku, Numbrix, Hidato and magic squares.' },
  book: { name: 'Books', description: 'Puzzles to print.' },
};

const FAILURES = {
  400: 'Bad JSON, a missing field, or a wrong or unknown option.',
  406: 'No type in Accept can be given.',
  408: 'The request took too long to arrive.',
  413: 'The body is over 2 MiB, or 16 MiB for a batch or a book.',
  415: 'The body is of a type, a charset or an encoding that is not read.',
  422: 'The puzzle cannot be read, made or printed, or is beyond a limit.',
  431: 'The URL and headers are too long.',
  500: 'A fault of the service.',
  503: 'The service is overloaded or not ready. Try again after Retry-After.',
};

const failures = (...statuses: (string | number)[]) =>
  Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/Problem${status}` }]));

function description({ description, variations }: Route): string {
  if (!variations) return description;
  const code = (value: unknown) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
  const lines = Object.entries(variations).map(([title, { text, ...options }]) => {
    const settings = Object.entries(options).map(([name, value]) => `**${name}** to ${code(value)}`);
    return `- ${title}: set ${settings.join(', ')}${text ? `, and send ${code(text)}` : ''}.`;
  });
  return `${description}\n\n${lines.join('\n')}`;
}

function puzzleOperation(route: Route, answers: Samples['answers'][string]) {
  const task = TASKS[route.task];
  const { json, line } = ANSWERS[route.task];
  const lines =
    line &&
    notJson({
      description: `One ${components.get(line)?.id} on each line.`,
      contentMediaType: MEDIA_TYPES.ndjson,
      contentSchema: { type: 'array', items: reference(line) },
    });
  const contents = {
    json: json && { schema: reference(json) },
    ndjson: lines,
    text: notJson(),
    svg: notJson(),
    pdf: { schema: { type: 'string', format: 'binary' } },
  };
  return {
    operationId: route.task,
    tags: [TAGS[route.path.split('/')[1]].name],
    summary: route.summary,
    description: description(route),
    parameters: queryParameters(task),
    requestBody: requestBody(task, route),
    responses: {
      200: {
        description: 'The answer, in the type that Accept asks for.',
        content: Object.fromEntries(
          task.formats.map((format) => [
            MEDIA_TYPES[format],
            { ...contents[format], example: answers[MEDIA_TYPES[format]] },
          ]),
        ),
      },
      ...failures(...Object.keys(FAILURES)),
    },
  };
}

function serviceOperation(operationId: string, summary: string, content: object, ...statuses: number[]) {
  const responses = { 200: { description: summary, content }, ...failures(400, 408, 431, ...statuses) };
  return { get: { operationId, tags: ['Service'], summary, responses } };
}

const statusIs = (status: string) => ({
  'application/json': {
    schema: { type: 'object', properties: { status: { const: status } }, required: ['status'] },
    example: { status },
  },
});

function describeComponents(problems: Problem[]) {
  // As input, objects allow more fields, which later releases may add.
  const { schemas } = z.toJSONSchema(components, { uri, io: 'input' });
  const responses = Object.entries(FAILURES).map(([status, description]) => [
    `Problem${status}`,
    {
      description,
      ...(status === '503' && { headers: { 'Retry-After': { schema: { type: 'integer', minimum: 0 } } } }),
      content: {
        [PROBLEM_TYPE]: {
          schema: reference(Problem),
          example: problems.find((each) => each.status === Number(status)),
        },
      },
    },
  ]);
  return {
    schemas: {
      ...Object.fromEntries(Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema])),
      Unparsed: UNPARSED,
    },
    responses: Object.fromEntries(responses),
  };
}

export function openApiDocument({ answers, problems }: Samples): object {
  return {
    openapi: '3.1.0',
    info: { title: 'cryptogrid', version: VERSION, description: GUIDE },
    servers: [{ url: '/' }],
    security: [],
    tags: [...Object.values(TAGS), { name: 'Service', description: 'For whoever runs it.' }],
    paths: {
      ...Object.fromEntries(ROUTES.map((route) => [route.path, { post: puzzleOperation(route, answers[route.path]) }])),
      '/health': serviceOperation('health', 'The process is alive', statusIs('ok')),
      '/ready': serviceOperation('ready', 'The service takes puzzles', statusIs('ready'), 503),
      '/metrics': serviceOperation('metrics', 'Prometheus metrics', {
        'text/plain': { schema: { type: 'string' }, example: answers['/metrics']['text/plain'] },
      }),
    },
    components: describeComponents(problems),
  };
}
