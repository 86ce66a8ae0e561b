import cors from '@fastify/cors';
import fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify';
import { quote } from '../solver/core/errors.ts';
import { Refusal } from '../tasks/problem.ts';
import { addDocs } from './docs/swagger-ui.ts';
import { addPlay } from './play.ts';
import { problemFor, refuseConnection, sendProblem } from './problems.ts';
import { addPuzzleRoutes } from './puzzle-routes.ts';
import type { Service } from './service.ts';
import { inTurn, REQUEST_ID, requestIdOf, track } from './tracking.ts';

/** Builds the app without listening, so that tests can run the real one. */
export async function buildApp(service: Service, logger: FastifyBaseLogger): Promise<FastifyInstance> {
  const { settings, metrics } = service;
  const onError = (error: unknown, request: FastifyRequest, reply: FastifyReply) =>
    sendProblem(reply.header(REQUEST_ID, request.id), problemFor(error, request), metrics);
  const app = fastify({
    loggerInstance: logger,
    // Its lines would hold the query string, which may be part of a puzzle.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    // A child for each request costs more than its one line, which names the request itself.
    childLoggerFactory: (parent) => parent,
    requestTimeout: settings.UPLOAD_TIMEOUT_MS,
    connectionTimeout: 2 * Math.max(settings.BATCH_TIMEOUT_MS, settings.MAX_TIMEOUT_MS, settings.UPLOAD_TIMEOUT_MS),
    http: { requestTimeout: settings.UPLOAD_TIMEOUT_MS, connectionsCheckingInterval: 500 },
    forceCloseConnections: true,
    clientErrorHandler: (error, socket) => refuseConnection(error, socket, metrics),
    frameworkErrors: onError,
  });
  app.setErrorHandler(onError);
  app.addHook('onRequest', (request, reply, done) =>
    inTurn(request, reply, () => {
      track(request, reply, service);
      done();
    }),
  );
  if (settings.CORS_ORIGINS.length > 0) {
    const origin = settings.CORS_ORIGINS.includes('*') ? '*' : settings.CORS_ORIGINS;
    await app.register(cors, { origin, exposedHeaders: [REQUEST_ID, 'retry-after'], strictPreflight: false });
  }

  addPuzzleRoutes(app, service);
  addServiceRoutes(app, service);
  addPlay(app);
  await addDocs(app);
  app.setNotFoundHandler((request, reply) => {
    const [url] = request.url.split('?', 1);
    const allowed = (['GET', 'HEAD', 'POST'] as const).filter((method) => app.hasRoute({ method, url }));
    if (allowed.length === 0)
      throw new Refusal('not_found', `There is no route ${quote(url)}. See /docs for them all.`);
    reply.header('allow', allowed.join(', '));
    throw new Refusal(
      'method_not_allowed',
      `${url} takes ${allowed[0]}, not ${request.method}. See /docs for examples.`,
    );
  });
  app.addHook('onClose', () => service.pool.close());
  return app;
}

function addServiceRoutes(app: FastifyInstance, service: Service): void {
  const { registry } = service.metrics;
  app.get('/health', () => ({ status: 'ok' }));
  app.get('/ready', () => {
    if (service.state === 'ready') return { status: 'ready' };
    throw new Refusal('overloaded', `This instance is ${service.state}. Try again, or try another.`);
  });
  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
}
