import { z } from 'zod';
import { quote } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import { parseJson } from './json.ts';
import { Refusal } from './problem.ts';
import type { Request, Task } from './task.ts';

/** The parts of a JSON schema that the query string, the flags and the OpenAPI document derive from. */
export interface FieldSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
}

type Takes = Pick<Task, 'puzzle' | 'options'>;

interface Compiled {
  schema: z.ZodType<Request>;
  fields: Record<string, FieldSchema>;
}

const compiled = new WeakMap<Takes, Compiled>();

function compile(task: Takes): Compiled {
  let known = compiled.get(task);
  if (!known) {
    const schema = z.strictObject({ ...task.puzzle, ...task.options });
    const { properties } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    known = { schema, fields: properties as Record<string, FieldSchema> };
    compiled.set(task, known);
  }
  return known;
}

export const fieldSchemas = (task: Takes): Record<string, FieldSchema> => compile(task).fields;

/** Any other field is written as JSON, or in a short form of its own, where it has to be text. */
export const isScalar = ({ type }: FieldSchema): boolean => type !== undefined && type !== 'object' && type !== 'array';

const invalid = (detail: string) => new Refusal('invalid_request', detail);

export function validate(task: Takes, fields: Record<string, unknown>): Request {
  const { schema, fields: known } = compile(task);
  for (const name in fields) if (!Object.hasOwn(known, name)) throw unknownOption(task, name);
  const parsed = schema.safeParse(fields);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const fault = message
    .replace(/^Invalid (input|option): /, '')
    .replace(/^Too (\w+): /, 'too $1, ')
    .replace(/\bint\b/, 'a whole number')
    .replace(/boolean, received string/, 'a boolean, true or false')
    .replace(/(a whole )?number, received \w+/, 'a whole number');
  const given = fields[path.join()];
  const shown = given === undefined || typeof given === 'object' ? '' : `, ${quote(String(given))},`;
  throw invalid(`The value of ${quote(path.join('.'))}${shown} is wrong: ${fault}.`);
}

function unknownOption(task: Takes, name: string): Refusal {
  if (Object.hasOwn(task.puzzle, name)) return invalid(`${name} is not an option. Send the puzzle in the body.`);
  return invalid(`Unknown option ${quote(name)}. The options are ${Object.keys(task.options).join(', ')}.`);
}

/** Options written as text, in a query string, a form or a flag. What does not convert is left for `validate`. */
export function parseOptions(task: Takes, pairs: Iterable<[string, string]>): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  const { fields } = compile(task);
  for (const [name, raw] of pairs) {
    if (!Object.hasOwn(task.options, name)) throw unknownOption(task, name);
    const { type } = fields[name];
    const text = raw.trim();
    if (type === 'object' && text !== '') {
      options[name] = parsePairs(name, text, options[name] as Record<string, number> | undefined);
    } else if (name in options) {
      throw invalid(`The option ${name} is given twice. Keep one.`);
    } else if (type === 'boolean') {
      options[name] = /^(true|1|on|)$/i.test(text) || (/^(false|0|off)$/i.test(text) ? false : text);
    } else if (!isScalar(fields[name]) && text.startsWith('[')) {
      options[name] = parseJson(text, `The value of ${name}`, 'Mend it.');
    } else if (text !== '') {
      options[name] = (type === 'integer' || type === 'number') && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
    }
  }
  return options;
}

function parsePairs(option: string, text: string, pairs: Record<string, number> = {}): Record<string, number> {
  for (const pair of tidy(text)
    .replace(/^\{(.*)\}$/s, '$1')
    .split(',')) {
    const [, name, digit] = /^"?([\p{L}\p{M}]+|\?\d+)"?\s*[:=]\s*(\d+)$/u.exec(pair.trim()) ?? [];
    if (!name) throw invalid(`${option} must look like T:9,H:4, and ${quote(pair)} does not.`);
    if (Object.hasOwn(pairs, name) && pairs[name] !== Number(digit)) {
      throw invalid(`${option} gives ${quote(name)} two different digits. Keep one.`);
    }
    pairs[name] = Number(digit);
  }
  return pairs;
}
