import { MIMEType } from 'node:util';
import { Dicer } from '@fastify/busboy';
import { charsetOf, decodeText, undoTransferEncoding } from './encoding.ts';
import { Refusal } from './problem.ts';

const MAX_PARTS = 50;
/** RFC 7578: this part names the charset of those that name none. */
const DEFAULT_CHARSET = '_charset_';

export interface Part {
  name: string;
  text: string;
}

type Headers = Record<string, string[] | undefined>;

interface RawPart {
  headers: Headers;
  chunks: Buffer[];
}

const invalid = (cause: string) =>
  new Refusal('invalid_request', `The multipart body ${cause}. Send it as curl -F file=@puzzle.txt does.`);

/** A parameter of a header, such as the name in `form-data; name="file"`. */
const parameter = (header: string, name: string) =>
  new MIMEType(`any/any${header.replace(/^[^;]*/, '')}`).params.get(name) ?? undefined;

/** The parts that are not empty, files and fields alike. */
export async function readParts(body: Uint8Array, contentType: string): Promise<Part[]> {
  const parts = (await splitParts(body, contentType))
    .map(({ headers, chunks }) => ({
      name: parameter(headers['content-disposition']?.[0] ?? '', 'name') ?? '',
      charset: charsetOf(headers['content-type']?.[0] ?? ''),
      bytes: undoTransferEncoding(Buffer.concat(chunks), headers['content-transfer-encoding']?.[0]),
    }))
    .filter(({ bytes }) => bytes.length > 0);
  const defaultCharset = parts.find(({ name }) => name === DEFAULT_CHARSET)?.bytes.toString('latin1');
  return parts
    .filter(({ name }) => name !== DEFAULT_CHARSET)
    .map(({ name, bytes, charset }) => ({ name, text: decodeText(bytes, charset ?? defaultCharset?.trim()) }));
}

/** Busboy's own front end would hide the charset of a file, so this uses the parser beneath it. */
function splitParts(body: Uint8Array, contentType: string): Promise<RawPart[]> {
  return new Promise((resolve, reject) => {
    const malformed = () => reject(invalid('is malformed, or does not match the boundary in its Content-Type'));
    const parts: RawPart[] = [];
    try {
      const parser = new Dicer({ boundary: parameter(contentType, 'boundary') });
      parser.on('part', (stream) => {
        const part: RawPart = { headers: {}, chunks: [] };
        // Thrown through the parser, which would otherwise go on to make a stream for each of a million parts.
        if (parts.push(part) > MAX_PARTS) throw invalid(`has more than ${MAX_PARTS} parts`);
        stream.on('header', (headers) => Object.assign(part.headers, headers));
        stream.on('data', (chunk) => part.chunks.push(chunk as Buffer)).on('error', malformed);
      });
      parser.on('error', malformed);
      parser.on('finish', () => resolve(parts.filter(({ headers }) => headers['content-disposition'])));
      parser.end(Buffer.from(body.buffer, body.byteOffset, body.length));
      // The parser has every byte, and needs no I/O. On some broken bodies it would wait for ever.
      setImmediate(malformed);
    } catch (error) {
      if (error instanceof Refusal) reject(error);
      else malformed();
    }
  });
}
