import type { Server, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { HeldBytes } from '../pool/held-bytes.ts';
import { quote } from '../solver/core/errors.ts';
import { Refusal } from '../tasks/problem.ts';
import { BATCH_BODY_LIMIT, MIB } from './settings.ts';

const tooLarge = (limit: number) =>
  new Refusal(
    'body_too_large',
    `The body is over ${limit / MIB} MiB. ` +
      (limit < BATCH_BODY_LIMIT ? 'Send many puzzles to a batch route.' : 'Send the batch in several requests.'),
  );

const uninvited = new WeakSet<ServerResponse>();

/** Node would say 100 Continue at once, even to a request that its headers already rule out. */
export function inviteBodiesLate(server: Server): void {
  server.on('checkContinue', (request, response) => {
    uninvited.add(response);
    server.emit('request', request, response);
  });
}

/** After a refusal the rest of the body is read and dropped, so that the caller gets the answer and not a reset. */
export function readBody(reply: FastifyReply, limit: number, held: HeldBytes): Promise<Buffer> {
  const { raw: request } = reply.request;
  const { raw: response } = reply;
  const encoding = request.headers['content-encoding'] || 'identity';
  if (encoding.toLowerCase() !== 'identity') {
    reply.header('accept-encoding', 'identity');
    throw new Refusal('unsupported_media_type', `The encoding ${quote(encoding)} is not read. Send the body plain.`);
  }
  const declared = Number(request.headers['content-length'] ?? 0);
  if (declared > limit) throw tooLarge(limit);
  held.requireRoom(response, declared);
  if (uninvited.has(response)) response.writeContinue();

  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const onData = (chunk: Buffer) => {
      try {
        length += chunk.length;
        if (length > limit) throw tooLarge(limit);
        held.hold(response, length);
        chunks.push(chunk);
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
