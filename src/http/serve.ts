import { buildApp } from './app.ts';
import { createLogger } from './log.ts';
import { Service } from './service.ts';
import { readSettings, SettingsError } from './settings.ts';

/** How long a stalled log may keep the process from ending. */
const LAST_LOG_MS = 1000;

/** Runs the service until SIGTERM or SIGINT. */
export async function serve(environment: Record<string, string | undefined>): Promise<void> {
  const settings = readSettings(environment);
  const logger = createLogger(settings.LOG_LEVEL);
  // PID 1 gets no default signal handling, so these are in place before anything slow.
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, resolve);
  });
  const service = new Service(settings, (error) => logger.error({ err: error }, 'worker failed'));
  const app = await buildApp(service, logger);
  try {
    const address = await app.listen({ host: settings.HOST, port: settings.PORT }).catch((error: Error) => {
      throw new SettingsError(
        `Cannot listen on ${settings.HOST}:${settings.PORT} (${error.message}). Change HOST or PORT.`,
      );
    });
    await service.start();
    logger.info({ address, docs: `${address}/docs`, workers: settings.WORKERS }, 'ready');
    logger.info({ signal: await signalled }, 'draining');
    await service.drain();
  } finally {
    await app.close();
    setTimeout(() => process.exit(), LAST_LOG_MS).unref();
  }
}
