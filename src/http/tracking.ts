import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CALLER_LEFT } from './metrics.ts';
import { ROUTES } from './routes.ts';
import type { Service } from './service.ts';

export const REQUEST_ID = 'x-request-id';
const PUZZLE_PATHS = new Set(ROUTES.map(({ path }) => path));
const MAX_PIPELINED = 1000;

export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers[REQUEST_ID];
  return typeof given === 'string' && /^[ -~]{1,200}$/.test(given) ? given : randomUUID();
}

const pipelined = new WeakMap<Socket, number>();

/**
 * Holds a pipelined request back until the answers before it are over. Until then its response would never hear that
 * the connection had closed, so whatever it took would never be released.
 */
export function inTurn(request: FastifyRequest, reply: FastifyReply, begin: () => void): void {
  if (reply.raw.socket) {
    begin();
    return;
  }
  const { socket } = request.raw;
  const count = (change: number) => pipelined.set(socket, (pipelined.get(socket) ?? 0) + change).get(socket) ?? 0;
  if (count(1) > MAX_PIPELINED) socket.destroy();
  reply.raw.once('socket', () => {
    count(-1);
    setImmediate(() => socket.destroyed || begin());
  });
}

/** Counts and logs a request when its connection is done with it, which covers streams and callers that leave. */
export function track(request: FastifyRequest, reply: FastifyReply, service: Service): void {
  const start = performance.now();
  service.inFlight++;
  reply.header(REQUEST_ID, request.id).header('x-content-type-options', 'nosniff');
  if (service.state === 'draining') reply.header('connection', 'close');
  reply.raw.on('close', () => {
    service.inFlight--;
    service.pool.held.release(reply.raw);
    const ms = performance.now() - start;
    // Fastify builds `routeOptions` anew at each use.
    const route = PUZZLE_PATHS.has(request.url) ? request.url : (request.routeOptions.url ?? 'unknown');
    const status = reply.raw.writableFinished ? reply.raw.statusCode : CALLER_LEFT;
    service.metrics.record(route, status, ms / 1000);
    request.log.info(
      { reqId: request.id, method: request.method, route, status, ms: Math.round(ms * 100) / 100 },
      'request',
    );
  });
}
