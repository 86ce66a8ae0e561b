import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Fields } from '../solver/core/check.ts';
import { invalidRequest, quote } from '../solver/core/errors.ts';
import { overlay } from '../solver/core/fields.ts';
import { unwrapGenerated } from '../solver/grid-input.ts';
import { JSON_START, parseFields } from './json.ts';
import { readParts } from './multipart.ts';
import { pictureFormat } from './picture.ts';
import { Refusal } from './problem.ts';
import { type Task, takesPictures } from './task.ts';
import { parseOptions } from './text-options.ts';

/** A request as it arrived. */
export interface Message {
  body: Uint8Array;
  contentType: string;
  query: string;
}

/** A request's fields, and the picture that stands for its grid, if one came. */
export interface Decoded {
  fields: Fields;
  picture?: Uint8Array;
}

export const MIB = 2 ** 20;
export const BODY_LIMIT = 2 * MIB;
/** For a picture, a batch or a book. */
export const LARGE_BODY_LIMIT = 16 * MIB;

export const bodyTooLarge = (limit: number): Refusal =>
  new Refusal(
    'body_too_large',
    `The body is over ${Math.floor(limit / MIB)} MiB. ` +
      (limit < LARGE_BODY_LIMIT
        ? 'Send many puzzles to a batch route.'
        : 'Scale a picture down, or send a batch in several requests.'),
  );

const FORM_START = /^(puzzle|text|file)=/;
/** The first name in an object, whatever a shell or a word processor has done to its quotes. */
const FIRST_NAME = /^\s*['"]?\{[\s\\'"\p{Pi}\p{Pf}]*(\w+)/u;

type BodyKind = 'json' | 'multipart' | 'form' | 'text' | 'image' | 'bytes';

export function bodyKind(contentType: string): BodyKind {
  if (contentType === 'application/json') return 'json';
  const type = contentType.split(';', 1)[0].trim().toLowerCase();
  if (type === 'application/json' || type.endsWith('+json')) return 'json';
  if (type === 'multipart/form-data') return 'multipart';
  if (type === 'application/x-www-form-urlencoded') return 'form';
  if (type === 'application/xml' || type.startsWith('text/')) return 'text';
  if (type === '' || type === 'application/octet-stream') return 'bytes';
  if (type.startsWith('image/')) return 'image';
  throw new Refusal(
    'unsupported_media_type',
    `This is not read: its content type is ${quote(type)}. Send application/json, text/plain or multipart/form-data.`,
  );
}

/** WHATWG's "decode": a byte-order mark, else the charset. The readers refuse a bad byte if it is within the puzzle. */
export function decodeText(bytes: Uint8Array, charset = 'utf-8'): string {
  const encoding = normalizeEncoding(charset);
  if (!encoding) throw new Refusal('unsupported_media_type', `The charset ${quote(charset)} is not known. Send UTF-8.`);
  return legacyHookDecode(bytes, encoding);
}

/** Gathers the fields of a request, however it was sent. */
export async function decodeMessage(task: Task, { body, contentType, query }: Message): Promise<Decoded> {
  const kind = bodyKind(contentType);
  const decoded: Decoded =
    kind === 'multipart'
      ? await decodeParts(task, body, contentType)
      : isPicture(task, body, body.length)
        ? { fields: {}, picture: body }
        : { fields: decodeWhole(task, body, contentType, kind) };
  if (query !== '') decoded.fields = overlay(parseOptions(task, new URLSearchParams(query)), decoded.fields);
  return decoded;
}

/** Its bytes decide, whatever its type. A route that takes pictures lets large bodies in, but only for them. */
function isPicture(task: Task, file: Uint8Array, bodyLength: number): boolean {
  if (!takesPictures(task)) return false;
  const pictureLength = pictureFormat(file) ? file.length : 0;
  if (pictureLength > LARGE_BODY_LIMIT) throw bodyTooLarge(LARGE_BODY_LIMIT);
  if (bodyLength - pictureLength > BODY_LIMIT) throw bodyTooLarge(BODY_LIMIT);
  return pictureLength > 0;
}

function decodeWhole(task: Task, body: Uint8Array, contentType: string, kind: BodyKind): Fields {
  if (kind === 'image') {
    const cause = takesPictures(task)
      ? 'but it is not a JPEG, a PNG or a WebP. Send one of those, or the text'
      : 'but this route takes no picture. Send the text';
    throw new Refusal('unsupported_media_type', `The body's type is ${quote(contentType)}, ${cause} as text/plain.`);
  }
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

async function decodeParts(task: Task, body: Uint8Array, contentType: string): Promise<Decoded> {
  const parts = await readParts(body, contentType);
  const files = parts.filter(({ name }) => name === 'file' || name === task.textField);
  if (files.length > 1) throw invalidRequest('There are several parts named file. Send one.');
  if (files.length === 0 && task.textField) {
    throw invalidRequest('The part named file is missing or empty. Put the puzzle in it.');
  }
  const file = files[0]?.bytes ?? new Uint8Array();
  const picture = isPicture(task, file, body.length) ? file : undefined;
  const others = parts.filter((part) => part !== files[0]);
  const options = parseOptions(
    task,
    others.map(({ name, bytes }) => [name, decodeText(bytes)]),
  );
  return { fields: picture ? options : overlay(options, decodeRaw(task, decodeText(file))), picture };
}
