import { PuzzleError, quote } from '../solver/core/errors.ts';
import { Refusal } from './problem.ts';

const UTF_8 = new TextDecoder('utf-8', { fatal: true });
/** Clients name these by default, whatever the bytes are. */
const UNTRUSTED_CHARSETS = /^(utf-?8|(us-)?ascii|iso-8859-1|latin1)$/i;

function markedEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 'utf-8' : undefined;
}

export const charsetOf = (contentType: string): string | undefined =>
  /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1];

/** A byte-order mark decides, and then a declared charset. Otherwise text is UTF-8 if it can be, or Windows-1252. */
export function decodeText(bytes: Uint8Array, charset?: string): string {
  const declared = markedEncoding(bytes) ?? (charset && !UNTRUSTED_CHARSETS.test(charset) ? charset : undefined);
  return declared ? decodeAs(declared, bytes) : decodeUnmarked(bytes);
}

function decodeUnmarked(bytes: Uint8Array): string {
  try {
    return UTF_8.decode(bytes);
  } catch {
    return decodeAs('windows-1252', bytes);
  }
}

/** As `decodeText`, piece by piece. Without a mark, each piece is UTF-8 if it can be. */
export async function* decodeStream(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const decode = (bytes: Buffer, stream: boolean) =>
    decoder ? asValid(decoder.encoding, () => decoder?.decode(bytes, { stream }) ?? '') : decodeUnmarked(bytes);
  let isStart = true;
  let pending: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    pending = Buffer.concat([pending, chunk]);
    const marked: string | false | undefined = isStart && markedEncoding(pending);
    if (marked) decoder = new TextDecoder(marked, { fatal: true });
    const end: number = decoder ? pending.length : wholeCharacters(pending);
    const piece = pending.subarray(0, end);
    pending = pending.subarray(end);
    isStart &&= end === 0;
    yield decode(piece, true);
  }
  yield decode(pending, false);
}

/** How many bytes come before a last character of UTF-8, or a mark, that may be only half there. */
function wholeCharacters(bytes: Buffer): number {
  const last = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  return last >= 0 && last >= bytes.length - 3 && bytes[last] >= 0xc0 ? last : bytes.length;
}

const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  asValid(encoding, () => {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // In one call, some releases of Node read Windows-1252 as Latin-1, and lose its dashes and quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  });

function asValid(encoding: string, decode: () => string): string {
  try {
    return decode();
  } catch (error) {
    if (error instanceof RangeError) {
      throw new Refusal('unsupported_media_type', `The charset ${quote(encoding)} is not known. Send UTF-8.`);
    }
    throw new PuzzleError(
      'invalid_character',
      `The text is marked as ${encoding}, but is not valid. Save it as UTF-8.`,
    );
  }
}

const EQUALS = 0x3d;

/** The bytes that a part of a form stands for, given its Content-Transfer-Encoding. */
export function undoTransferEncoding(bytes: Buffer, encoding = ''): Buffer {
  const name = encoding.trim().toLowerCase();
  if (['', '7bit', '8bit', 'binary'].includes(name)) return bytes;
  if (name === 'quoted-printable') return unquote(bytes);
  if (name !== 'base64') {
    throw new Refusal(
      'unsupported_media_type',
      `The transfer encoding ${quote(name)} is not read. Send the part plain.`,
    );
  }
  const text = bytes.toString('latin1');
  if (/[^\w+/=\s]/.test(text)) throw new Refusal('invalid_request', 'A part is marked as base64, but is not. Mend it.');
  return Buffer.from(text, 'base64');
}

/** RFC 2045. An = that starts neither a byte nor a soft line break stands for itself. */
function unquote(bytes: Buffer): Buffer {
  const text = bytes.toString('latin1');
  const escaped = /=(?:([\da-f]{2})|[ \t]{0,76}(?:\r?\n|$))/iy;
  const plain = Buffer.alloc(bytes.length);
  let length = 0;
  for (let index = 0; index < bytes.length; ) {
    escaped.lastIndex = index;
    const match = bytes[index] === EQUALS ? escaped.exec(text) : null;
    if (!match) plain[length++] = bytes[index];
    else if (match[1]) plain[length++] = Number.parseInt(match[1], 16);
    index += match?.[0].length ?? 1;
  }
  return plain.subarray(0, length);
}
