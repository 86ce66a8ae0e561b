// Every failure is answered as an RFC 9457 problem.
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { PuzzleError, quote } from '../../solver/core/errors.ts';
import { type Problem, problem, Refusal, toProblem } from '../../tasks/problem.ts';
import { jsonLine } from '../../tasks/task.ts';
import type { Metrics } from '../metrics.ts';
import { currentReply, REQUEST_ID, requestIdOf } from './tracking.ts';

export const PROBLEM_TYPE = 'application/problem+json';
const RETRY_AFTER_SECONDS = 1;
/** A refused upload that is silent for this long has stopped. */
const LINGER_MS = 1000;

/** Faults of ours are logged, and their details hidden. */
export function problemFor(error: unknown, request: FastifyRequest): Problem {
  if (error instanceof Refusal || error instanceof PuzzleError) return toProblem(error);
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

export const answerWithProblem = (error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply =>
  sendProblem(reply.header(REQUEST_ID, request.id), problemFor(error, request));

export function sendProblem(reply: FastifyReply, fault: Problem): FastifyReply {
  reply.server.service.metrics.refusals.inc({ code: fault.code });
  if (fault.code === 'overloaded') reply.header('retry-after', RETRY_AFTER_SECONDS);
  const body = jsonLine(fault);
  const { raw: upload } = reply.request;
  const willClose = !reply.raw.shouldKeepAlive || reply.getHeader('connection') === 'close';
  reply.code(fault.status).type(`${PROBLEM_TYPE}; charset=utf-8`).header('content-length', Buffer.byteLength(body));
  return reply.send(willClose && !upload.complete ? lingering(body, upload) : body);
}

/** Closing a socket under an upload would reset it, and lose the answer. So this is sent at once, but ends after it. */
function lingering(body: string, upload: IncomingMessage): PassThrough {
  const answer = new PassThrough();
  const end = () => answer.end();
  answer.write(body);
  upload.setTimeout(LINGER_MS, end).once('end', end).resume();
  return answer;
}

export function refuseUnknownRoute(request: FastifyRequest, reply: FastifyReply): never {
  const [url] = request.url.split('?', 1);
  const allowed = (['GET', 'HEAD', 'POST'] as const).filter((method) => request.server.hasRoute({ method, url }));
  if (allowed.length === 0) throw new Refusal('not_found', `There is no route ${quote(url)}. See /docs for them all.`);
  reply.header('allow', allowed.join(', '));
  throw new Refusal('method_not_allowed', `${url} takes ${allowed[0]}, not ${request.method}. See /docs for examples.`);
}

/** For what never became a whole request: a slow upload, or bytes that are not HTTP. */
export function refuseConnection(error: { code?: string }, socket: Socket, metrics: Metrics): void {
  const reply = currentReply(socket);
  // Anything written now would be taken for the answer to an earlier request.
  const isAnswering = reply?.raw.headersSent || reply?.request.raw.complete;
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
    `${REQUEST_ID}: ${reply?.request.id ?? requestIdOf({ headers: {} })}`,
    'Connection: close',
  ];
  socket.write([`HTTP/1.1 ${fault.status} ${STATUS_CODES[fault.status]}`, ...headers, '', body].join('\r\n'));
  socket.destroy();
}
