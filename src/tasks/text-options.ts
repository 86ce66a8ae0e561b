// Options written as text, in a query string, a form or a flag.
import { z } from 'zod';
import { type Fields, unknownField } from '../solver/core/check.ts';
import { invalidRequest, quote } from '../solver/core/errors.ts';
import { tidy } from '../solver/core/text.ts';
import { parseJson } from './json.ts';
import type { Task } from './task.ts';

/** The parts of an option's JSON schema that say how it is written. */
export interface OptionSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  items?: OptionSchema;
  anyOf?: OptionSchema[];
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e\d+)?$/;

const optionSchemas = new WeakMap<object, OptionSchema>();

export function optionSchema(option: z.core.$ZodType): OptionSchema {
  if (!optionSchemas.has(option)) optionSchemas.set(option, z.toJSONSchema(option) as OptionSchema);
  return optionSchemas.get(option) as OptionSchema;
}

/** What does not convert is left as it is, for the check to refuse. */
export function parseOptions(task: Task, pairs: Iterable<[string, string]>): Fields {
  const options: Fields = {};
  for (const [name, raw] of pairs) {
    if (Object.hasOwn(task.puzzle, name))
      throw invalidRequest(`${name} is not an option. Send the puzzle in the body.`);
    if (!Object.hasOwn(task.options, name)) throw unknownField(task.schema, name);
    const { type, items } = optionSchema(task.options[name]);
    const text = raw.trim();
    if (type === 'object' && text !== '') {
      options[name] = parsePairs(name, text, options[name] as Record<string, number> | undefined);
    } else if (name in options) {
      throw invalidRequest(`The option ${name} is given twice. Keep one.`);
    } else if (type === 'boolean') {
      options[name] = /^(true|1|on|)$/i.test(text) || (/^(false|0|off)$/i.test(text) ? false : text);
    } else if (type !== 'string' && text.startsWith('[')) {
      options[name] = parseJson(text, `The value of ${name}`, 'Mend it.');
    } else if (items?.enum && text !== '') {
      options[name] = text.split(/[\s,]+/);
    } else if (text !== '') {
      options[name] = (type === 'integer' || type === 'number') && NUMBER.test(text) ? Number(text) : text;
    }
  }
  return options;
}

function parsePairs(option: string, text: string, pairs: Record<string, number> = {}): Record<string, number> {
  for (const pair of tidy(text)
    .replace(/^\{(.*)\}$/s, '$1')
    .split(',')) {
    const [, name, digit] = /^"?([\p{L}\p{M}]+|\?\d+)"?\s*[:=]\s*(\d+)$/u.exec(pair.trim()) ?? [];
    if (!name) throw invalidRequest(`${option} must look like T:9,H:4, and ${quote(pair)} does not.`);
    if (Object.hasOwn(pairs, name) && pairs[name] !== Number(digit)) {
      throw invalidRequest(`${option} gives ${quote(name)} two different digits. Keep one.`);
    }
    pairs[name] = Number(digit);
  }
  return pairs;
}
