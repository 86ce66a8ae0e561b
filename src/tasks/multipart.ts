import { Busboy } from '@fastify/busboy';
import { Refusal } from './problem.ts';

const MOST_PARTS = 50;

export interface Part {
  name: string;
  bytes: Uint8Array;
}

/** The parts that are not empty, as bytes, so that text parts get the same decoding as files. */
export function readParts(body: Uint8Array, contentType: string): Promise<Part[]> {
  return new Promise((resolve, reject) => {
    const fail = (cause: string) =>
      reject(new Refusal('invalid_request', `The multipart body ${cause}. Send it as curl -F file=@puzzle.txt does.`));
    const malformed = () => fail('is malformed, or does not match the boundary in its Content-Type');
    const parts: { name: string; chunks: Buffer[] }[] = [];
    try {
      const headers = { 'content-type': contentType };
      const parser = new Busboy({ headers, isPartAFile: () => true, limits: { parts: MOST_PARTS } });
      parser.on('file', (name, stream) => {
        const chunks: Buffer[] = [];
        parts.push({ name: name ?? '', chunks });
        stream.on('data', (chunk) => chunks.push(chunk)).on('error', malformed);
      });
      parser.on('partsLimit', () => fail(`has more than ${MOST_PARTS} parts`));
      parser.on('error', malformed);
      parser.on('finish', () =>
        resolve(
          parts.map(({ name, chunks }) => ({ name, bytes: Buffer.concat(chunks) })).filter(({ bytes }) => bytes.length),
        ),
      );
      parser.end(Buffer.from(body.buffer, body.byteOffset, body.length));
      // The parser has every byte, and needs no I/O. On some broken bodies it would wait for ever.
      setImmediate(malformed);
    } catch {
      malformed();
    }
  });
}
