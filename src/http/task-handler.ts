import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest, RouteShorthandOptionsWithHandler } from 'fastify';
import Negotiator from 'negotiator';
import { quote } from '../solver/core/errors.ts';
import { TASKS, type TaskName } from '../tasks/catalogue.ts';
import { BODY_LIMIT, LARGE_BODY_LIMIT } from '../tasks/decode.ts';
import { type Problem, Refusal } from '../tasks/problem.ts';
import { type Format, jsonLine, MEDIA_TYPES, type Task, takesPictures } from '../tasks/task.ts';
import { problemFor, sendProblem } from './plugins/problems.ts';
import { Responder } from './responder.ts';

/** It fits a socket's buffer. Sent in one write, it cannot be stalled by its reader, or cut short by a crash. */
const SMALL_ANSWER_BYTES = 16 * 1024;
/** Room for the form round an uploaded picture. */
const FORM_BYTES = 64 * 1024;
const NO_BODY = new Uint8Array();

const CONTENT_TYPES = Object.fromEntries(
  Object.entries(MEDIA_TYPES).map(([format, type]) => [format, format === 'pdf' ? type : `${type}; charset=utf-8`]),
);

let turn: Promise<void> | undefined;

/** Small answers go out together, since a run of writes costs much less than scattered ones. */
function endOfTurn(): Promise<void> {
  turn ??= nextTurn().then(() => {
    turn = undefined;
  });
  return turn;
}

function bodyLimitOf(task: Task): number {
  if (takesPictures(task)) return LARGE_BODY_LIMIT + FORM_BYTES;
  // A batch and a book take many puzzles.
  return 'puzzles' in task.puzzle ? LARGE_BODY_LIMIT : BODY_LIMIT;
}

/** The options that make a route hand its request to a task. */
export const runs = (task: TaskName): RouteShorthandOptionsWithHandler => ({
  bodyLimit: bodyLimitOf(TASKS[task]),
  config: { takesPictures: takesPictures(TASKS[task]) },
  onRequest(request, reply, done) {
    requireServable(task, request, reply);
    done();
  },
  handler: (request, reply) => answer(task, request, reply),
});

/** Refuses by its headers a request whose body is not worth reading. */
function requireServable(task: TaskName, { headers, server }: FastifyRequest, reply: FastifyReply): void {
  const vary = reply.getHeader('vary');
  reply.header('vary', vary ? `${vary}, Accept` : 'Accept');
  if (server.service.state === 'draining')
    throw new Refusal('overloaded', 'This instance is shutting down. Try again.');
  chooseFormat(task, headers.accept);
  const encoding = headers['content-encoding'] || 'identity';
  if (encoding.toLowerCase() === 'identity') return;
  reply.header('accept-encoding', 'identity');
  throw new Refusal('unsupported_media_type', `The encoding ${quote(encoding)} is not read. Send the body plain.`);
}

function chooseFormat(task: TaskName, accept: string | undefined): Format {
  const { formats } = TASKS[task];
  if (!accept || accept === '*/*' || formats.length === 1) return formats[0];
  const offers = formats.map((format) => CONTENT_TYPES[format]);
  const chosen = new Negotiator({ headers: { accept } }).mediaType(offers);
  if (chosen) return formats[offers.indexOf(chosen)];
  const types = formats.map((format) => MEDIA_TYPES[format]).join(', ');
  throw new Refusal('not_acceptable', `This route answers as ${types}. Put one of those in Accept.`);
}

async function answer(task: TaskName, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { service } = request.server;
  const { pool, metrics } = service;
  const { headers, url } = request;
  const format = chooseFormat(task, headers.accept);
  const message = {
    body: (request.body as Buffer | undefined) ?? NO_BODY,
    contentType: headers['content-type'] ?? '',
    query: url.includes('?') ? url.slice(url.indexOf('?') + 1) : '',
  };

  // Most requests never leave the main thread, and need none.
  let responder: Responder | undefined;
  const connect = () => {
    responder ??= new Responder(reply, CONTENT_TYPES[format]);
    return responder;
  };
  const fail = (problem: Problem) => {
    if (!responder?.hasBegun) return sendProblem(reply, problem);
    metrics.refusals.inc({ code: problem.code });
    return responder.end([jsonLine({ error: problem })]);
  };
  try {
    const outcome = await pool.submit({ task, format, message }, connect);
    if ('problem' in outcome) return fail(outcome.problem);

    const { chunks, timeouts } = outcome;
    if (timeouts > 0) metrics.timeouts.inc({ route: request.routeOptions.url }, timeouts);
    if (service.state === 'draining' && !responder?.hasBegun) reply.header('connection', 'close');
    const length = chunks.reduce((sum, chunk) => sum + Buffer.byteLength(chunk), 0);
    if (length <= SMALL_ANSWER_BYTES && !responder?.hasBegun) {
      await endOfTurn();
      const whole = chunks.length === 1 ? chunks[0] : Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
      return reply.type(CONTENT_TYPES[format]).send(whole);
    }
    pool.held.hold(reply.raw, length);
    return connect().end(chunks, length);
  } catch (error) {
    const callerLeft = request.raw.socket.destroyed;
    return callerLeft ? reply : fail(problemFor(error, request));
  }
}
