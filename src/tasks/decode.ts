import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Fields } from '../solver/core/check.ts';
import { invalidRequest, quote } from '../solver/core/errors.ts';
import { overlay } from '../solver/core/fields.ts';
import { unwrapGenerated } from '../solver/grid-input.ts';
import { JSON_START, parseFields } from './json.ts';
import { readParts } from './multipart.ts';
import { Refusal } from './problem.ts';
import type { Task } from './task.ts';
import { parseOptions } from './text-options.ts';

/** A request as it arrived. */
export interface Message {
  body: Uint8Array;
  contentType: string;
  query: string;
}

const FORM_START = /^(puzzle|text|file)=/;
/** The first name in an object, whatever a shell or a word processor has done to its quotes. */
const FIRST_NAME = /^\s*['"]?\{[\s\\'"\p{Pi}\p{Pf}]*(\w+)/u;

export function bodyKind(contentType: string): 'json' | 'multipart' | 'form' | 'raw' {
  if (contentType === 'application/json') return 'json';
  const type = contentType.split(';', 1)[0].trim().toLowerCase();
  if (type === 'application/json' || type.endsWith('+json')) return 'json';
  if (type === 'multipart/form-data') return 'multipart';
  if (type === 'application/x-www-form-urlencoded') return 'form';
  if (['', 'application/octet-stream', 'application/xml'].includes(type) || type.startsWith('text/')) return 'raw';
  const cause = type.startsWith('image/') ? 'This is an image, and not text' : 'This is not read';
  throw new Refusal(
    'unsupported_media_type',
    `${cause}: its content type is ${quote(type)}. Send application/json, text/plain or multipart/form-data.`,
  );
}

/** WHATWG's "decode": a byte-order mark, else the charset. The readers refuse a bad byte if it is within the puzzle. */
export function decodeText(bytes: Uint8Array, charset = 'utf-8'): string {
  const encoding = normalizeEncoding(charset);
  if (!encoding) throw new Refusal('unsupported_media_type', `The charset ${quote(charset)} is not known. Send UTF-8.`);
  return legacyHookDecode(bytes, encoding);
}

/** Gathers the fields of a request, however it was sent. */
export async function decodeMessage(task: Task, { body, contentType, query }: Message): Promise<Fields> {
  const kind = bodyKind(contentType);
  const fields =
    kind === 'multipart' ? await decodeParts(task, body, contentType) : decodeWhole(task, body, contentType, kind);
  return query === '' ? fields : overlay(parseOptions(task, new URLSearchParams(query)), fields);
}

function decodeWhole(task: Task, body: Uint8Array, contentType: string, kind: 'json' | 'form' | 'raw'): Fields {
  const text = decodeText(body, /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1]);
  if (kind === 'form' && FORM_START.test(text)) {
    throw invalidRequest(
      'This is a URL-encoded form, which is not read. Send the puzzle itself as the body (curl --data-binary), ' +
        'as JSON, or as a multipart part named file (curl -F).',
    );
  }
  return kind === 'json' && text.trim() !== '' ? decodeJson(task, text) : decodeRaw(task, text);
}

const decodeJson = (task: Task, text: string) => unwrapGenerated(task.schema, parseFields(text));

/** A text that is either the puzzle itself, or a request in JSON. */
export function decodeRaw(task: Task, text: string): Fields {
  const isMeantAsJson = JSON_START.test(text) || Object.hasOwn(task.schema.shape, FIRST_NAME.exec(text)?.[1] ?? '');
  if (isMeantAsJson) return decodeJson(task, text);
  if (task.textField) return { [task.textField]: text };
  if (text.trim() === '') return {};
  if ('puzzles' in task.puzzle) throw invalidRequest('This route takes JSON, such as {"puzzles": [{"text": "…"}]}.');
  throw invalidRequest('This route takes no puzzle. Send its options as JSON or in the query string.');
}

async function decodeParts(task: Task, body: Uint8Array, contentType: string): Promise<Fields> {
  const files: string[] = [];
  const options: [string, string][] = [];
  for (const { name, bytes } of await readParts(body, contentType)) {
    if (name === 'file' || name === task.textField) files.push(decodeText(bytes));
    else options.push([name, decodeText(bytes)]);
  }
  if (files.length > 1) throw invalidRequest('There are several parts named file. Send one.');
  if (files.length === 0 && task.textField) {
    throw invalidRequest('The part named file is missing or empty. Put the puzzle in it.');
  }
  return overlay(parseOptions(task, options), decodeRaw(task, files[0] ?? ''));
}
