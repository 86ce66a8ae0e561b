import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyContentTypeParser, FastifyInstance, FastifyRequest } from 'fastify';
import { bodyKind } from '../../tasks/decode.ts';
import { Refusal } from '../../tasks/problem.ts';
import { BATCH_BODY_LIMIT, MIB } from '../settings.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** A parser is not given the reply, which is what holds a request's bytes. */
    response: ServerResponse;
  }
}

type Done = (error: Error | null, body?: Buffer) => void;

const tooLarge = (limit: number) =>
  new Refusal(
    'body_too_large',
    `The body is over ${limit / MIB} MiB. ` +
      (limit < BATCH_BODY_LIMIT ? 'Send many puzzles to a batch route.' : 'Send the batch in several requests.'),
  );

/** Those whose callers wait for 100 Continue before they send their bodies. */
const waiting = new WeakSet<ServerResponse>();

/** Makes every `request.body` its bytes, which count against QUEUE_BYTES as they arrive. */
export function addRawBodies(app: FastifyInstance): void {
  app.decorateRequest('response');
  app.addHook('onRequest', (request, reply, done) => {
    request.response = reply.raw;
    done();
  });
  app.removeAllContentTypeParsers();
  const parser: FastifyContentTypeParser = (request, payload, done) =>
    request.is404 ? done(null) : readBody(request, payload, done);
  // Fastify finds a named type faster than it falls back to '*'.
  app.addContentTypeParser(['application/json', 'text/plain'], parser);
  app.addContentTypeParser('*', parser);
  // Node would say 100 Continue at once, even to a request that its headers already rule out.
  app.server.on('checkContinue', (request, response) => {
    waiting.add(response);
    app.server.emit('request', request, response);
  });
}

function readBody(request: FastifyRequest, payload: IncomingMessage, done: Done): void {
  const { headers, response, routeOptions, server } = request;
  const { bodyLimit } = routeOptions;
  const { held } = server.service.pool;
  bodyKind(headers['content-type'] ?? '');
  const declared = Number(headers['content-length'] ?? 0);
  if (declared > bodyLimit) throw tooLarge(bodyLimit);
  held.requireRoom(response, declared);
  if (waiting.has(response)) response.writeContinue();

  const chunks: Buffer[] = [];
  let length = 0;
  const onEnd = () => done(null, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks.splice(0)));
  const onData = (chunk: Buffer) => {
    try {
      length += chunk.length;
      if (length > bodyLimit) throw tooLarge(bodyLimit);
      held.hold(response, length);
      chunks.push(chunk);
    } catch (refusal) {
      payload.off('data', onData).off('end', onEnd);
      chunks.length = 0;
      done(refusal as Refusal);
    }
  };
  payload.on('data', onData).on('end', onEnd);
}
