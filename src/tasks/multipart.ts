import { Busboy } from '@fastify/busboy';
import { invalidRequest, PuzzleError, quote } from '../solver/core/errors.ts';
import { Refusal } from './problem.ts';

const MAX_PARTS = 50;

export interface Part {
  name: string;
  bytes: Buffer;
}

const invalid = (cause: string) =>
  invalidRequest(`The multipart body ${cause}. Send it as curl -F file=@puzzle.txt does.`);

/** The parts that are not empty, files and fields alike. */
export function readParts(body: Uint8Array, contentType: string): Promise<Part[]> {
  return new Promise<Part[]>((resolve, reject) => {
    const parts: Part[] = [];
    const form = new Busboy({ headers: { 'content-type': contentType }, isPartAFile: () => true });
    let count = 0;
    form.on('file', (name, stream, _filename, encoding) => {
      // Thrown through the parser, which would otherwise go on to make a stream for each of a million parts.
      if (++count > MAX_PARTS) throw invalid(`has more than ${MAX_PARTS} parts`);
      if (!['7bit', '8bit', 'binary'].includes(encoding)) {
        reject(new Refusal('unsupported_media_type', `A part is encoded as ${quote(encoding)}. Send it plain.`));
      }
      const chunks: Buffer[] = [];
      stream.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      stream.on('end', () => chunks.length > 0 && parts.push({ name, bytes: Buffer.concat(chunks) }));
    });
    form.on('error', reject).on('finish', () => resolve(parts));
    form.end(body);
    // The parser has every byte, and needs no I/O. On some broken bodies it would wait for ever.
    setImmediate(reject, new Error('unfinished'));
  }).catch((error) => {
    const isOurs = error instanceof PuzzleError || error instanceof Refusal;
    throw isOurs ? error : invalid('is malformed, or does not match its boundary');
  });
}
