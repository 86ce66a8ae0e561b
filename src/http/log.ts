import pino, { type Logger } from 'pino';
import { MIB } from './settings.ts';

/** Lines are dropped beyond this, rather than let a stalled collector fill memory or stop the service. */
const MAX_UNWRITTEN = 16 * MIB;

/**
 * JSON lines on standard output, written once for each turn of the event loop. Pino's own destination is not used, since
 * at exit it waits for a stalled collector.
 */
export function createLogger(level: string): Logger {
  let pending = '';
  const flush = () => {
    if (pending !== '' && process.stdout.writableLength < MAX_UNWRITTEN) process.stdout.write(pending);
    pending = '';
  };
  process.on('exit', flush);
  // A collector that has gone is no reason to stop serving.
  process.stdout.on('error', () => {});
  // Node waits for a terminal, so Ctrl-S or a stalled ssh would freeze the service. There is no public switch.
  const { _handle: handle } = process.stdout as { _handle?: { setBlocking?(blocks: boolean): void } };
  if (process.stdout.isTTY) handle?.setBlocking?.(false);
  const write = (line: string) => {
    if (pending === '') setImmediate(flush);
    pending += line;
  };
  return pino({ level }, { write });
}
