import { z } from 'zod';
import { formatCount, invalidRequest, type PuzzleError, quote } from './errors.ts';
import { LIMITS } from './limits.ts';
import { listed } from './words.ts';

export type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * The one check of a request, for the routes, the command and the library. It returns the fields without their nulls,
 * which mean absent. It fills in no defaults, so that a reader can tell what the caller has stated.
 */
export function check<Schema extends z.ZodObject>(schema: Schema, fields: unknown): z.input<Schema> {
  if (!isObject(fields)) throw invalidRequest(`The options must be an object, not ${show(fields)}.`);
  let checked = fields;
  // Parsing the whole object would visit every absent field too, which takes a third as long as solving a 9x9.
  for (const name in fields) {
    const field = compiledField(schema, name);
    if (z.validate(field, fields[name])) continue;
    checked = { ...checked, [name]: checkField(name, schema.shape[name], withoutNulls(fields[name])) };
  }
  return checked as z.input<Schema>;
}

export function unknownField({ shape }: z.ZodObject, name: string): PuzzleError {
  return invalidRequest(`Unknown option ${quote(name)}. This takes ${Object.keys(shape).join(', ')}.`);
}

const compiledFields = new Map<z.ZodObject, Map<string, z.ZodType>>();

/** Each is compiled at its first use, since a command needs only a few. */
function compiledField(schema: z.ZodObject, name: string): z.ZodType {
  const known = compiledFields.get(schema)?.get(name);
  if (known) return known;
  if (!Object.hasOwn(schema.shape, name)) throw unknownField(schema, name);
  const field = z.compile(schema.shape[name]);
  compiledFields.set(schema, (compiledFields.get(schema) ?? new Map()).set(name, field));
  return field;
}

/** In a list, null stays: it is a blank cell. */
function withoutNulls(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  if (depth > LIMITS.jsonDepth) throw invalidRequest(`A request nests at most ${LIMITS.jsonDepth} deep.`);
  if (Array.isArray(value)) return value.map((item) => item && withoutNulls(item, depth + 1));
  const entries = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(entries.map(([name, item]) => [name, withoutNulls(item, depth + 1)]));
}

function checkField(name: string, schema: z.ZodType, value: unknown): unknown {
  const context = { error: expectation, reportInput: true, abortEarly: true };
  const { error } = schema.safeParse(value, context);
  if (error) throw invalidRequest(describeIssue(name, error.issues[0]));
  return value;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'a text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  Function: 'a function',
};

/** Zod's error map. Each message completes "… must be". */
const expectation: z.core.$ZodErrorMap = (issue) => {
  const units = { string: ' characters long', array: ' items long' }[issue.origin as string] ?? '';
  switch (issue.code) {
    case 'invalid_type':
      return issue.inst instanceof z.ZodNumberFormat ? 'a whole number' : (TYPE_NAMES[issue.expected] ?? 'left out');
    case 'too_small':
      return units && issue.minimum === 1 ? 'filled in' : `at least ${formatCount(Number(issue.minimum))}${units}`;
    case 'too_big':
      return `at most ${formatCount(Number(issue.maximum))}${units}`;
    case 'invalid_value':
      return issue.values.length === 1 ? show(issue.values[0]) : `one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `an object with only ${listed(Object.keys((issue.inst as z.ZodObject).shape))}`;
    default:
      return 'something else';
  }
};

function describeIssue(within: string, issue: z.core.$ZodIssue): string {
  const steps = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 40)}`));
  const path = within + steps.join('');
  if (issue.code === 'unrecognized_keys') return `${path} must be ${issue.message}, not ${quote(issue.keys[0])}.`;
  const choices = issue.code === 'invalid_union' ? issue.errors.map(([first]) => first) : [issue];
  // The choice that failed further in is the one that was meant.
  const meant = choices.find((choice) => choice !== issue && choice.path.length > 0);
  if (meant) return describeIssue(path, meant);
  const expected = choices.map(({ message }) => message).join(' or ');
  if (issue.code === 'custom') return `${path} must be ${expected}.`;
  if (issue.input === undefined) return `${path} is missing. It must be ${expected}.`;
  return `${path} must be ${expected}, not ${show(issue.input)}.`;
}

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `a list of ${formatCount(value.length)}`;
  return value instanceof Object || isObject(value) ? 'an object' : String(value);
}
