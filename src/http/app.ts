import cors from '@fastify/cors';
import fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { addOpenApi } from './plugins/openapi.ts';
import { answerWithProblem, refuseConnection, refuseUnknownRoute } from './plugins/problems.ts';
import { addRawBodies } from './plugins/raw-bodies.ts';
import { addTracking, REQUEST_ID, requestIdOf } from './plugins/tracking.ts';
import { bookRoutes } from './routes/book.ts';
import { cryptarithmRoutes } from './routes/cryptarithm.ts';
import { gridRoutes } from './routes/grid.ts';
import { playRoutes } from './routes/play.ts';
import { serviceRoutes } from './routes/service.ts';
import type { Service } from './service.ts';

/** Builds the app without listening, so that tests can run the real one. */
export async function buildApp(service: Service, logger: FastifyBaseLogger): Promise<FastifyInstance> {
  const { settings, metrics } = service;
  const app = fastify({
    loggerInstance: logger,
    // Its lines would hold the query string, which may be part of a puzzle.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    // A child for each request costs more than its one line, which names the request itself.
    childLoggerFactory: (parent) => parent,
    trustProxy: settings.TRUST_PROXY,
    requestTimeout: settings.UPLOAD_TIMEOUT_MS,
    connectionTimeout: 2 * Math.max(settings.BATCH_TIMEOUT_MS, settings.MAX_TIMEOUT_MS, settings.UPLOAD_TIMEOUT_MS),
    http: { requestTimeout: settings.UPLOAD_TIMEOUT_MS, connectionsCheckingInterval: 500 },
    forceCloseConnections: true,
    clientErrorHandler: (error, socket) => refuseConnection(error, socket, metrics),
    frameworkErrors: answerWithProblem,
  });
  app.decorate('service', service);
  app.addHook('onClose', () => service.pool.close());
  app.setErrorHandler(answerWithProblem);
  app.setNotFoundHandler(refuseUnknownRoute);

  // A route's schemas make its OpenAPI operation. The same schemas check the request later, on the thread that runs it,
  // since parsing and checking 16 MiB here would hold up every other caller.
  app.setValidatorCompiler(() => () => true);
  // Tasks render their own answers, on the same thread.
  app.setSerializerCompiler(() => JSON.stringify);

  addTracking(app);
  addRawBodies(app);
  if (settings.CORS_ORIGINS.length > 0) {
    const origin = settings.CORS_ORIGINS.includes('*') ? '*' : settings.CORS_ORIGINS;
    await app.register(cors, { origin, exposedHeaders: [REQUEST_ID, 'retry-after'], strictPreflight: false });
  }
  await addOpenApi(app);

  for (const routes of [cryptarithmRoutes, gridRoutes, bookRoutes, serviceRoutes, playRoutes]) app.register(routes);
  return app;
}
