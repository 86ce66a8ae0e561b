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
  if (declared) return decodeAs(declared, bytes);
  try {
    return UTF_8.decode(bytes);
  } catch {
    return decodeAs('windows-1252', bytes);
  }
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // In one call, some releases of Node read Windows-1252 as Latin-1, and lose its dashes and quotes.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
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
