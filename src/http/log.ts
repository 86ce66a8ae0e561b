import pino, { type Logger } from 'pino';
import { MIB } from './settings.ts';

/** Lines are dropped beyond this, rather than let a stalled collector fill memory or stop the service. */
const MOST_UNWRITTEN = 16 * MIB;

/** JSON lines on standard output, written once for each turn of the event loop. */
export function createLogger(level: string): Logger {
  let pending = '';
  const flush = () => {
    if (pending !== '' && process.stdout.writableLength < MOST_UNWRITTEN) process.stdout.write(pending);
    pending = '';
  };
  process.on('exit', flush);
  // A collector that has gone is no reason to stop serving.
  process.stdout.on('error', () => {});
  const write = (line: string) => {
    if (pending === '') setImmediate(flush);
    pending += line;
  };
  return pino({ level }, { write });
}
