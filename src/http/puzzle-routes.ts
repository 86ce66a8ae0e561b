import type { FastifyContentTypeParser, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { TASKS, type TaskName } from '../tasks/catalogue.ts';
import { bodyKind } from '../tasks/decode.ts';
import { type Problem, Refusal } from '../tasks/problem.ts';
import { type Format, jsonLine, MEDIA_TYPES } from '../tasks/task.ts';
import { inviteBodiesLate, readBody } from './body.ts';
import { problemFor, sendProblem } from './problems.ts';
import { Responder, sendSmall } from './responder.ts';
import { ROUTES } from './routes.ts';
import type { Service } from './service.ts';
import { BATCH_BODY_LIMIT, BODY_LIMIT } from './settings.ts';

/** An answer that fits a socket's buffer, so that no reader can stall it. */
const SMALL_ANSWER_BYTES = 16 * 1024;

const CONTENT_TYPES = Object.fromEntries(
  Object.entries(MEDIA_TYPES).map(([format, type]) => [format, format === 'pdf' ? type : `${type}; charset=utf-8`]),
);

export function addPuzzleRoutes(app: FastifyInstance, service: Service): void {
  // Bodies stay unread here: they are decoded as part of the task, on whichever thread runs it.
  const leaveUnread: FastifyContentTypeParser = (_request, _payload, done) => done(null);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(['application/json', 'text/plain'], leaveUnread);
  app.addContentTypeParser('*', leaveUnread);
  inviteBodiesLate(app.server);
  for (const { path, task } of ROUTES) app.post(path, (request, reply) => serve(task, request, reply, service));
}

function chooseFormat(accept: string | undefined, formats: readonly Format[]): Format {
  if (!accept || accept === '*/*') return formats[0];
  const offers = formats.map((format) => CONTENT_TYPES[format]);
  const chosen = new Negotiator({ headers: { accept } }).mediaType(offers);
  if (chosen) return formats[offers.indexOf(chosen)];
  const types = formats.map((format) => MEDIA_TYPES[format]).join(', ');
  throw new Refusal('not_acceptable', `This route answers as ${types}. Put one of those in Accept.`);
}

async function serve(task: TaskName, request: FastifyRequest, reply: FastifyReply, service: Service): Promise<unknown> {
  const { pool, metrics, settings } = service;
  const vary = reply.getHeader('vary');
  reply.header('vary', vary ? `${vary}, Accept` : 'Accept');
  if (service.state === 'draining') throw new Refusal('overloaded', 'This instance is shutting down. Try again.');
  const contentType = request.headers['content-type'] ?? '';
  // Refuses an unsupported type before its body is read.
  bodyKind(contentType);
  const format = chooseFormat(request.headers.accept, TASKS[task].formats);
  const queryStart = request.url.indexOf('?');
  const query = queryStart < 0 ? '' : request.url.slice(queryStart + 1);

  let responder: Responder | undefined;
  const connect = () => {
    responder ??= new Responder(reply, CONTENT_TYPES[format], settings.READER_TIMEOUT_MS);
    return responder;
  };
  const fail = (problem: Problem) => {
    if (!responder?.hasBegun) return sendProblem(reply, problem, metrics);
    metrics.refusals.inc({ code: problem.code });
    return responder.end([jsonLine({ error: problem })]);
  };
  try {
    const body = await readBody(reply, 'puzzles' in TASKS[task].puzzle ? BATCH_BODY_LIMIT : BODY_LIMIT, pool.held);
    const answer = await pool.submit({ task, format, message: { body, contentType, query } }, connect);
    if ('problem' in answer) return fail(answer.problem);

    const { chunks, timeouts } = answer;
    if (timeouts > 0) metrics.timeouts.inc({ route: request.routeOptions.url }, timeouts);
    if (service.state !== 'ready' && !responder?.hasBegun) reply.header('connection', 'close');
    const length = chunks.reduce((sum, chunk) => sum + Buffer.byteLength(chunk), 0);
    if (length <= SMALL_ANSWER_BYTES && !responder?.hasBegun && chunks.every((chunk) => typeof chunk === 'string')) {
      return sendSmall(reply, CONTENT_TYPES[format], chunks.join(''), length);
    }
    pool.held.hold(reply.raw, length);
    return await connect().end(chunks, length);
  } catch (error) {
    const callerLeft = request.raw.socket.destroyed;
    return callerLeft ? void reply.hijack() : fail(problemFor(error, request));
  }
}
