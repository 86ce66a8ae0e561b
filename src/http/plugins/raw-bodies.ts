import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyContentTypeParser, FastifyInstance, FastifyRequest } from 'fastify';
import { BODY_LIMIT, bodyKind, bodyTooLarge } from '../../tasks/decode.ts';
import type { Refusal } from '../../tasks/problem.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** A parser is not given the reply, which is what holds a request's bytes. */
    response: ServerResponse;
  }
  interface FastifyContextConfig {
    /** The route's limit is for pictures. A body that says it is text has the usual one. */
    takesPictures?: boolean;
  }
}

type Done = (error: Error | null, body?: Buffer) => void;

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
  const { held } = server.service.pool;
  const kind = bodyKind(headers['content-type'] ?? '');
  const isText = kind === 'json' || kind === 'text';
  const bodyLimit = isText && routeOptions.config.takesPictures ? BODY_LIMIT : routeOptions.bodyLimit;
  const declared = Number(headers['content-length'] ?? 0);
  if (declared > bodyLimit) throw bodyTooLarge(bodyLimit);
  held.requireRoom(response, declared);
  if (waiting.has(response)) response.writeContinue();

  const chunks: Buffer[] = [];
  let length = 0;
  const onEnd = () => done(null, chunks.length === 1 ? chunks[0] : Buffer.concat(chunks.splice(0)));
  const onData = (chunk: Buffer) => {
    try {
      length += chunk.length;
      if (length > bodyLimit) throw bodyTooLarge(bodyLimit);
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
