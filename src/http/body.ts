import type { IncomingMessage, ServerResponse } from 'node:http';
import { type Pool, SMALL_BODY_BYTES } from '../pool/pool.ts';
import { quote } from '../solver/core/errors.ts';
import { Refusal } from '../tasks/problem.ts';
import { BATCH_BODY_LIMIT, MIB } from './settings.ts';

/** Counts bytes against the pool's bound until the response is over. */
export function holdBytes(pool: Pool, response: ServerResponse): (total: number) => void {
  let held = 0;
  const hold = (total: number) => {
    pool.heldBytes += total - held;
    held = total;
  };
  response.once('close', () => hold(0));
  return (total) => {
    if (!response.closed) hold(total);
  };
}

const tooLarge = (limit: number) =>
  new Refusal(
    'body_too_large',
    `The body is over ${limit / MIB} MiB. ` +
      (limit < BATCH_BODY_LIMIT ? 'Send many puzzles to a batch route.' : 'Send the batch in several requests.'),
  );

/** After a refusal the rest of the body is read and dropped, so that the caller gets the answer and not a reset. */
export function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  limit: number,
  pool: Pool,
): Promise<Buffer> {
  const encoding = request.headers['content-encoding'] ?? 'identity';
  if (encoding !== 'identity') {
    throw new Refusal('unsupported_media_type', `The encoding ${quote(encoding)} is not read. Send the body plain.`);
  }
  const declared = Number(request.headers['content-length'] ?? 0);
  if (declared > limit) throw tooLarge(limit);
  if (declared > SMALL_BODY_BYTES) pool.requireRoom(declared);

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    let held = 0;
    let hold: ((total: number) => void) | undefined;
    const onData = (chunk: Buffer) => {
      try {
        length += chunk.length;
        if (length > limit) throw tooLarge(limit);
        chunks.push(chunk);
        if (length <= SMALL_BODY_BYTES) return;
        pool.requireRoom(length - held);
        held = length;
        hold ??= holdBytes(pool, response);
        hold(held);
      } catch (refusal) {
        request.off('data', onData);
        chunks.length = 0;
        reject(refusal);
      }
    };
    request.on('data', onData);
    request.on('end', () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks.splice(0))));
    request.on('error', reject);
  });
}
