import { z } from 'zod';
import { components } from '../solver/core/schema.ts';
import { TASKS } from '../tasks/catalogue.ts';
import { Problem } from '../tasks/problem.ts';
import { MEDIA_TYPES, type Task } from '../tasks/task.ts';
import { fieldSchemas, isScalar } from '../tasks/validate.ts';
import { VERSION } from '../version.ts';
import { ANSWERS } from './answer-schemas.ts';
import { PROBLEM_TYPE } from './problems.ts';
import { ROUTES, type Route } from './routes.ts';

const uri = (id?: string) => `#/components/schemas/${id}`;
const reference = (schema: z.ZodType) => ({ $ref: uri(components.get(schema)?.id) });
const TEXT = { schema: { type: 'string' } };

const FAILURES = {
  400: 'Bad JSON, a missing field, or a wrong or unknown option.',
  406: 'No type in Accept can be given.',
  408: 'The request took too long to arrive.',
  413: 'The body is over 2 MiB, or 16 MiB for a batch.',
  415: 'The body is of a type, a charset or an encoding that is not read.',
  422: 'The puzzle cannot be read, or is beyond a limit.',
  431: 'The URL and headers are too long.',
  500: 'A fault of the service.',
  503: 'The service is overloaded or not ready. Try again after Retry-After.',
};

const failures = (...statuses: (string | number)[]) =>
  Object.fromEntries(statuses.map((status) => [status, { $ref: `#/components/responses/Problem${status}` }]));

function queryParameters(task: Task) {
  return Object.keys(task.options).map((name) => {
    const { description, ...schema } = fieldSchemas(task)[name];
    return { name, in: 'query', description, schema: isScalar(schema) ? schema : { type: 'string' } };
  });
}

function requestBody(task: Task, { examples, textExample }: Route) {
  const file = { type: 'string', format: 'binary', description: 'The text to read. Options may be other parts.' };
  const json = {
    schema: { type: 'object', properties: fieldSchemas(task), additionalProperties: false },
    examples: Object.fromEntries(Object.entries(examples).map(([name, value]) => [name, { value }])),
  };
  const others = task.textField && {
    'text/plain': { ...TEXT, example: textExample },
    'multipart/form-data': { schema: { type: 'object', properties: { file }, required: ['file'] } },
  };
  return {
    description: 'An option in the body wins over the same option in the query string.',
    required: task.textField !== undefined,
    content: { 'application/json': json, ...others },
  };
}

function puzzleOperation(route: Route) {
  const task = TASKS[route.task];
  const { json, line } = ANSWERS[route.task];
  const lines = line && { schema: { ...reference(line), description: 'One of these on each line.' } };
  const contents = { json: { schema: reference(json) }, ndjson: lines, text: TEXT, svg: TEXT };
  return {
    operationId: route.task,
    tags: [route.path.startsWith('/grid') ? 'Grids' : 'Cryptarithms'],
    summary: route.summary,
    description: route.description,
    parameters: queryParameters(task),
    requestBody: requestBody(task, route),
    responses: {
      200: {
        description: 'The answer, in the type that Accept asks for.',
        content: Object.fromEntries(task.formats.map((format) => [MEDIA_TYPES[format], contents[format]])),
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
  'application/json': { schema: { type: 'object', properties: { status: { const: status } }, required: ['status'] } },
});

function describeComponents() {
  // As input, objects allow more fields, which later releases may add.
  const { schemas } = z.toJSONSchema(components, { uri, io: 'input' });
  const responses = Object.entries(FAILURES).map(([status, description]) => [
    `Problem${status}`,
    {
      description,
      ...(status === '503' && { headers: { 'Retry-After': { schema: { type: 'integer', minimum: 0 } } } }),
      content: { [PROBLEM_TYPE]: { schema: reference(Problem) } },
    },
  ]);
  return {
    schemas: Object.fromEntries(Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema])),
    responses: Object.fromEntries(responses),
  };
}

export function openApiDocument(): object {
  return {
    openapi: '3.1.0',
    info: {
      title: 'cryptogrid',
      version: VERSION,
      description: 'Solves and makes cryptarithms, Sudoku, Numbrix, Hidato and magic squares, exactly.',
    },
    servers: [{ url: '/' }],
    security: [],
    tags: [
      { name: 'Cryptarithms', description: 'Arithmetic in which letters stand for digits.' },
      { name: 'Grids', description: 'Square puzzles, from 1x1 to 36x36.' },
      { name: 'Service', description: 'For whoever runs it.' },
    ],
    paths: {
      ...Object.fromEntries(ROUTES.map((route) => [route.path, { post: puzzleOperation(route) }])),
      '/health': serviceOperation('health', 'The process is alive', statusIs('ok')),
      '/ready': serviceOperation('ready', 'The service takes puzzles', statusIs('ready'), 503),
      '/metrics': serviceOperation('metrics', 'Prometheus metrics', { 'text/plain': TEXT }),
    },
    components: describeComponents(),
  };
}
