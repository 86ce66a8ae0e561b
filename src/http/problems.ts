import { type ServerResponse, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type Problem, problem, Refusal } from '../tasks/problem.ts';
import type { Metrics } from './metrics.ts';
import { REQUEST_ID, requestIdOf } from './tracking.ts';

export const PROBLEM_TYPE = 'application/problem+json';
const RETRY_AFTER_SECONDS = 1;

/** Faults of ours are logged, and their details hidden. */
export function problemFor(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Refusal) return error.problem;
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 415) {
    return problem('unsupported_media_type', 'The Content-Type is malformed. Send one such as text/plain.');
  }
  if (statusCode < 500) return problem('invalid_request', `The request is malformed: ${message.slice(0, 200)}.`);
  request.log.error({ reqId: request.id, err: error }, 'request failed');
  return problem(
    'internal',
    'The service failed on this request. Try again, and report its x-request-id if it recurs.',
  );
}

export function sendProblem(reply: FastifyReply, fault: Problem, metrics: Metrics): FastifyReply {
  metrics.refusals.inc({ code: fault.code });
  if (fault.code === 'overloaded') reply.header('retry-after', RETRY_AFTER_SECONDS);
  return reply
    .code(fault.status)
    .type(PROBLEM_TYPE)
    .send(`${JSON.stringify(fault)}\n`);
}

/** For what never became a whole request: a slow upload, or bytes that are not HTTP. */
export function refuseConnection(error: { code?: string }, socket: Socket, metrics: Metrics): void {
  const { _httpMessage: response } = socket as { _httpMessage?: ServerResponse };
  // Anything written now would be taken for the answer to an earlier request.
  const isAnswering = response?.headersSent || response?.req.complete;
  if (error.code === 'ECONNRESET' || !socket.writable || isAnswering) {
    socket.destroy();
    return;
  }
  let fault = problem('invalid_request', 'The request is not valid HTTP/1.1.');
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    fault = problem('request_timeout', 'The request took too long to arrive. Send it faster, or in smaller parts.');
  } else if (error.code === 'HPE_HEADER_OVERFLOW') {
    fault = problem('headers_too_large', 'The URL and headers are too long. Send the puzzle in the body.');
  }
  metrics.refusals.inc({ code: fault.code });
  const body = JSON.stringify(fault);
  const headers = [
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${body.length}`,
    `${REQUEST_ID}: ${requestIdOf(response?.req ?? { headers: {} })}`,
    'Connection: close',
  ];
  socket.write([`HTTP/1.1 ${fault.status} ${STATUS_CODES[fault.status]}`, ...headers, '', body].join('\r\n'));
  socket.destroy();
}
