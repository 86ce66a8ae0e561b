// Follows each request from its headers to the end of its answer: its id, its log line and its metrics.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { CALLER_LEFT } from '../metrics.ts';

export const REQUEST_ID = 'x-request-id';
const MAX_PIPELINED = 1000;

export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers[REQUEST_ID];
  return typeof given === 'string' && /^[ -~]{1,200}$/.test(given) ? given : randomUUID();
}

interface Connection {
  /** The answer that it owes next. */
  reply?: FastifyReply;
  /** Requests that wait behind that one. */
  pipelined: number;
}

const connections = new WeakMap<Socket, Connection>();

export const currentReply = (socket: Socket): FastifyReply | undefined => connections.get(socket)?.reply;

export function addTracking(app: FastifyInstance): void {
  app.addHook('onRoute', ({ method, url }) => {
    if (method === 'POST') app.service.metrics.startAtZero(url);
  });
  app.server.on('connection', (socket) => connections.set(socket, { pipelined: 0 }));
  app.addHook('onRequest', (request, reply, done) => {
    const { socket } = request.raw;
    // A request from `app.inject` has no connection.
    const connection = connections.get(socket) ?? { pipelined: 0 };
    const begin = () => {
      track(request, reply, connection);
      done();
    };
    if (reply.raw.socket) return begin();

    // A pipelined response would not hear that the connection had closed, and so would never release what it took.
    // It is held back until the answers before it are over.
    if (++connection.pipelined > MAX_PIPELINED) socket.destroy();
    reply.raw.once('socket', () => {
      connection.pipelined--;
      // The answer before it may have set a shorter time.
      socket.setTimeout(app.server.timeout);
      setImmediate(() => socket.destroyed || begin());
    });
  });
}

/** Fastify's onResponse hook would miss a caller that leaves, so this waits for the response to close. */
function track(request: FastifyRequest, reply: FastifyReply, connection: Connection): void {
  const { service } = request.server;
  const start = performance.now();
  service.inFlight++;
  connection.reply = reply;
  reply.header(REQUEST_ID, request.id).header('x-content-type-options', 'nosniff');
  if (service.state === 'draining') reply.header('connection', 'close');
  reply.raw.on('close', () => {
    service.inFlight--;
    service.pool.held.release(reply.raw);
    if (connection.reply === reply) connection.reply = undefined;
    const ms = Math.round(100 * (performance.now() - start)) / 100;
    const route = request.routeOptions.url ?? 'unknown';
    const status = reply.raw.writableFinished || reply.statusCode >= 400 ? reply.statusCode : CALLER_LEFT;
    service.metrics.record(route, status, ms / 1000);
    request.log.info({ reqId: request.id, method: request.method, route, status, ms }, 'request');
  });
}
