import type { Task } from '../../tasks/task.ts';
import { type FieldSchema, fieldSchemas, isScalar } from '../../tasks/validate.ts';
import type { Route } from '../routes.ts';

/** In a query, a list is written as text. */
function asWritten(schema: FieldSchema & { anyOf?: FieldSchema[] }): object {
  if (isScalar(schema)) return schema;
  return { type: schema.anyOf?.every(isScalar) ? schema.anyOf.map(({ type }) => type) : 'string' };
}

export function queryParameters(task: Task) {
  return Object.keys(task.options).map((name) => {
    // A `default` here would fill Swagger UI's form, and so be sent as if it had been chosen.
    const { description, default: byDefault, ...schema } = fieldSchemas(task)[name];
    return {
      name,
      in: 'query',
      description: byDefault === undefined ? description : `${description} Default ${byDefault}.`,
      schema: asWritten(schema),
    };
  });
}

/**
 * openapi-fetch overlooks `parseAs` beside a body that holds a literal type. So where every call needs `parseAs`, choices
 * are spelt in a way that means the same, but is typed as any string or number.
 */
function bodyFields(task: Task): object {
  if (task.formats.includes('json')) return fieldSchemas(task);
  const respell = ({ enum: choices, ...schema }: FieldSchema) => ({
    ...schema,
    anyOf: choices?.map((choice) => ({ const: choice })),
  });
  return Object.fromEntries(Object.entries(fieldSchemas(task)).map(([name, schema]) => [name, respell(schema)]));
}

export function requestBody(task: Task, { examples, textExample }: Route) {
  const file = { type: 'string', format: 'binary', description: 'The text to read. Options may be other parts.' };
  const json = {
    schema: { type: 'object', properties: bodyFields(task), additionalProperties: false },
    examples: Object.fromEntries(Object.entries(examples).map(([name, value]) => [name, { value }])),
  };
  const others = task.textField && {
    'text/plain': { schema: { type: 'string' }, example: textExample },
    'multipart/form-data': { schema: { type: 'object', properties: { file }, required: ['file'] } },
  };
  return {
    description:
      (task.textField ? 'JSON, or the bare puzzle as text/plain, which this page chooses if you paste one. ' : '') +
      'Options may go here too, and then win over the parameters.',
    required: Object.keys(task.puzzle).length > 0,
    content: { 'application/json': json, ...others },
  };
}
