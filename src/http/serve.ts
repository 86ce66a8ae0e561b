import pino from 'pino';
import { MIB } from '../tasks/decode.ts';
import { buildApp } from './app.ts';
import { Service } from './service.ts';
import { readSettings, SettingsError } from './settings.ts';

/** Lines are dropped beyond this, rather than let a stalled collector fill memory. */
const MAX_UNWRITTEN_LOG = 16 * MIB;
/** How long a stalled log may keep the process from ending. */
const LAST_LOG_MS = 1000;

/** Runs the service until SIGTERM or SIGINT. */
export async function serve(environment: Record<string, string | undefined>): Promise<void> {
  const settings = readSettings(environment);
  const log = pino.destination({ dest: process.stdout.fd, sync: false, maxLength: MAX_UNWRITTEN_LOG });
  // A collector that has failed is no reason to stop serving.
  log.on('error', () => {});
  const logger = pino({ level: settings.LOG_LEVEL }, log);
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
    setTimeout(() => {
      // Or pino would wait at exit for the collector.
      log.destroy();
      process.exit();
    }, LAST_LOG_MS).unref();
  }
}
