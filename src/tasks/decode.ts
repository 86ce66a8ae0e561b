import { quote } from '../solver/core/errors.ts';
import { charsetOf, decodeText } from './encoding.ts';
import { isObject, parseJson } from './json.ts';
import { readParts } from './multipart.ts';
import { Refusal } from './problem.ts';
import type { Task } from './task.ts';
import { parseOptions } from './validate.ts';

/** A request as it arrived. */
export interface Message {
  body: Uint8Array;
  contentType: string;
  query: string;
}

type Fields = Record<string, unknown>;

const URL_ENCODED = 'application/x-www-form-urlencoded';
const FORM_START = /^(puzzle|text|file)=/;
/** Any other text that starts with a brace is a grid from a program in C or Java. */
export const JSON_START = /^\s*\{\s*["}]/;

const invalid = (detail: string) => new Refusal('invalid_request', detail);

export function bodyKind(contentType: string): 'json' | 'multipart' | 'form' | 'raw' {
  if (contentType === 'application/json') return 'json';
  const type = contentType.split(';', 1)[0].trim().toLowerCase();
  if (type === 'application/json' || type.endsWith('+json')) return 'json';
  if (type === 'multipart/form-data') return 'multipart';
  if (type === URL_ENCODED) return 'form';
  if (type === '' || type === 'application/octet-stream' || type.startsWith('text/')) return 'raw';
  throw new Refusal(
    'unsupported_media_type',
    `The content type ${quote(type)} is not read. Send application/json, text/plain or multipart/form-data.`,
  );
}

/** Gathers the fields of a request, however it was sent. The body wins over the query string. */
export async function decodeMessage(task: Task, { body, contentType, query }: Message): Promise<Fields> {
  const options = query === '' ? {} : parseOptions(task, new URLSearchParams(query));
  const kind = bodyKind(contentType);
  if (kind === 'multipart') return { ...options, ...(await decodeParts(task, body, contentType)) };

  const text = decodeText(body, charsetOf(contentType));
  if (kind === 'form' && FORM_START.test(text)) {
    throw invalid(
      'This is a URL-encoded form, which is not read. Send the puzzle itself as the body (curl --data-binary), ' +
        'as JSON, or as a multipart part named file (curl -F).',
    );
  }
  const isJson = kind === 'json' && (task.textField !== undefined || text.trim() !== '');
  const fields = isJson ? parseFields(text) : decodeRaw(task, text);
  return query === '' ? fields : { ...options, ...fields };
}

export function decodeRaw({ textField, puzzle }: Task, text: string): Fields {
  if (JSON_START.test(text)) return parseFields(text);
  if (textField) return { [textField]: text };
  if (text.trim() === '') return {};
  if ('puzzles' in puzzle) throw invalid('This route takes JSON, such as {"puzzles": [{"text": "…"}]}.');
  throw invalid('This route takes no puzzle. Send its options as JSON or in the query string.');
}

async function decodeParts(task: Task, body: Uint8Array, contentType: string): Promise<Fields> {
  const parts = await readParts(body, contentType);
  const isPuzzle = ({ name }: { name: string }) => name === 'file' || name === task.textField;
  const files = parts.filter(isPuzzle);
  if (files.length > 1) throw invalid('There are several parts named file. Send one.');
  if (files.length === 0 && task.textField)
    throw invalid('The part named file is missing or empty. Put the puzzle in it.');
  const others = parts.filter((part) => !isPuzzle(part));
  const options = parseOptions(
    task,
    others.map(({ name, text }): [string, string] => [name, text]),
  );
  return { ...options, ...(files.length > 0 && decodeRaw(task, files[0].text)) };
}

export function parseFields(text: string): Fields {
  const value = parseJson(text, 'The body', 'Mend it, or send the puzzle as text/plain.');
  if (isObject(value)) return value;
  throw invalid('A JSON body must be an object with named fields. Send a bare puzzle as text/plain.');
}
