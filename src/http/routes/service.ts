import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../tasks/problem.ts';
import { failures } from '../route-schemas.ts';

const schemaOf = (operationId: string, summary: string, type: string, answer: z.ZodType, ...more: 503[]) => ({
  operationId,
  tags: ['Service'],
  summary,
  response: {
    200: { description: summary, content: { [type]: { schema: answer } } },
    ...failures(400, 408, 431, ...more),
  },
});

const status = (value: string) => z.object({ status: z.literal(value) });

export async function serviceRoutes(app: FastifyInstance): Promise<void> {
  const { service } = app;
  const { registry } = service.metrics;

  app.get('/health', {
    schema: schemaOf('health', 'The process is alive', 'application/json', status('ok')),
    handler: () => ({ status: 'ok' }),
  });

  app.get('/ready', {
    schema: schemaOf('ready', 'The service takes puzzles', 'application/json', status('ready'), 503),
    handler() {
      if (service.state === 'ready') return { status: 'ready' };
      throw new Refusal('overloaded', `This instance is ${service.state}. Try again, or try another.`);
    },
  });

  app.get('/metrics', {
    schema: schemaOf('metrics', 'Prometheus metrics', 'text/plain', z.string()),
    handler: async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()),
  });
}
