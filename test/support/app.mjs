import pino from 'pino';
import supertest from 'supertest';
import { afterAll, beforeAll } from 'vitest';
import { buildApp } from '../../src/http/app.ts';
import { Service } from '../../src/http/service.ts';
import { readSettings } from '../../src/http/settings.ts';
import { clientOf } from './server.mjs';

export const SUDOKU = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLVED = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
export const NDJSON = 'application/x-ndjson';

const WORKER = new URL('../../dist/worker.js', import.meta.url);

export const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The real app with real workers, for the tests of one file or group. */
export function useApp(env = {}, workerUrl = WORKER) {
  const context = { logs: [] };
  beforeAll(async () => {
    const logger = pino({}, { write: (line) => context.logs.push(line) });
    const service = new Service(readSettings({ WORKERS: '2', ...env }), (err) => logger.error({ err }), workerUrl);
    const app = await buildApp(service, logger);
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    await service.start();
    Object.assign(context, { app, api: supertest(url), ...clientOf(url) });
  });
  afterAll(() => context.app.close());
  return context;
}
