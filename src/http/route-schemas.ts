// The parts of a route's schema that follow from its task.
import { z } from 'zod';
import { components, named, ordinal } from '../solver/core/schema.ts';
import { Problem } from '../tasks/problem.ts';
import { MEDIA_TYPES, PICTURE_TYPES, type Task, takesPictures } from '../tasks/task.ts';
import { optionSchema } from '../tasks/text-options.ts';
import { componentUri } from './plugins/openapi.ts';
import { PROBLEM_TYPE } from './plugins/problems.ts';

export function queryOf({ options }: Task): z.ZodObject {
  const written = Object.entries(options).map(([name, option]) => [name, asWritten(option)]);
  return z.strictObject(Object.fromEntries(written));
}

/** In a query, a list or an object is text. A choice of plain types is a list of them, which Java clients can send. */
function asWritten(option: z.core.$ZodType): z.core.$ZodType {
  const { description, anyOf, ...schema } = optionSchema(option);
  const types = (anyOf ?? [schema]).map(({ type }) => type);
  if (types.includes('array') || types.includes('object')) return z.string().optional().meta({ description });
  return anyOf && new Set(types).size > 1 ? z.unknown().optional().meta({ description, type: types }) : option;
}

const Upload = z.object({
  file: z.string().meta({ format: 'binary', description: 'The file to read. Options may be other parts.' }),
});
const Picture = z.string().meta({ format: 'binary', description: 'A picture of a printed 9x9 Sudoku.' });

/** Examples should hold no option, which would win over the one that is set in Swagger UI's form. */
export function bodyOf(task: Task, examples: Record<string, object>, textExample?: string) {
  const { schema, textField } = task;
  const values = Object.entries(examples).map(([name, value]) => [name, { value }]);
  const json = { 'application/json': { schema: schema.meta({ 'x-examples': Object.fromEntries(values) }) } };
  if (!textField) return { content: json };
  const text = z.string().meta({ examples: [textExample] });
  const pictures = takesPictures(task) && Object.fromEntries(PICTURE_TYPES.map((type) => [type, { schema: Picture }]));
  return {
    content: { ...json, 'text/plain': { schema: text }, 'multipart/form-data': { schema: Upload }, ...pictures },
  };
}

const FAILURES = {
  400: 'Bad JSON, a missing field, or a wrong or unknown option.',
  406: 'No type in Accept can be given.',
  408: 'The request took too long to arrive.',
  413: 'The body is over 2 MiB, or 16 MiB for a picture, a batch or a book.',
  415: 'The body is of a type, a charset or an encoding that is not read.',
  422: 'The puzzle cannot be read, made or printed, fits several readings, or is beyond a limit.',
  431: 'The URL and headers are too long.',
  500: 'A fault of the service.',
  503: 'The service is overloaded or not ready. Try again after Retry-After.',
};

export const failures = (...statuses: (keyof typeof FAILURES)[]) =>
  Object.fromEntries(
    statuses.map((status) => [
      status,
      { description: FAILURES[status], content: { [PROBLEM_TYPE]: { schema: Problem } } },
    ]),
  );

/**
 * In JSON Schema this is any string. openapi-typescript makes `never` of this spelling, so openapi-fetch types `data` as
 * the JSON answer alone, which is all that it can give without `parseAs`.
 */
const unparsed = (description: string, more?: object) =>
  z
    .unknown()
    .meta({ description, type: ['string'], oneOf: [{ minLength: 1 }, { type: 'string', maxLength: 0 }], ...more });

/** The answer in each of a task's formats: as JSON, and as one line of a stream. */
export function responsesOf({ formats }: Task, json?: z.ZodType, line?: z.ZodType) {
  const lineId = line && components.get(line)?.id;
  const schemas = {
    json,
    ndjson: unparsed(`One ${lineId} on each line.`, {
      contentMediaType: MEDIA_TYPES.ndjson,
      contentSchema: { type: 'array', items: { $ref: componentUri(lineId) } },
    }),
    text: unparsed('Text for a person to read.'),
    svg: unparsed('A picture.'),
    pdf: z.string().meta({ format: 'binary' }),
  };
  const content = Object.fromEntries(formats.map((format) => [MEDIA_TYPES[format], { schema: schemas[format] }]));
  return {
    200: { description: 'The answer, in the type that Accept asks for.', content },
    ...failures(400, 406, 408, 413, 415, 422, 431, 500, 503),
  };
}

export const Failure = z.object({ error: Problem });

/** A line of a stream: an item, the result that ends it, or the error that cuts it short. */
export const streamLine = (id: string, item: z.ZodType, result: z.ZodType) =>
  named(id, z.union([item, z.object({ result: named(`${id}Result`, result) }), Failure]));

const line = ordinal.optional().describe('Where the puzzle starts, if it came from a text.');

export const solvedEntry = (result: z.ZodObject) => z.union([result.extend({ line }), Failure.extend({ line })]);

/** The whole answer of a batch, and one entry of it. */
export function batchAnswer(name: string, resultOrError: z.ZodType): [z.ZodType, z.ZodType] {
  const entry = named(`${name}BatchEntry`, resultOrError);
  return [named(`${name}Batch`, z.object({ results: z.array(entry) })), entry];
}
