import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { formatCount, printable } from '../solver/core/errors.ts';

const STDOUT = 1;
const STDERR = 2;
const QUIET_START_MS = 400;
const REDRAW_MS = 100;
const FLUSH_LENGTH = 64 * 1024;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

const pause = new Int32Array(new SharedArrayBuffer(4));

/** A search never yields to the event loop, so output must be written, and waited for, on the spot. */
function writeAll(descriptor: number, output: string | Uint8Array): void {
  const bytes = typeof output === 'string' ? Buffer.from(output) : output;
  for (let offset = 0; offset < bytes.length; ) {
    try {
      offset += writeSync(descriptor, bytes, offset);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN') Atomics.wait(pause, 0, 0, 2);
      else if (descriptor === STDERR) return;
      // The reader has all that it wanted, as after `| head`.
      else if (code === 'EPIPE') process.exit();
      else {
        writeAll(STDERR, `cryptogrid: Cannot write the answer: ${message}.\n`);
        process.exit(1);
      }
    }
  }
}

/** Output, in which no text can steer the terminal, and a line of progress when a person is watching a long run. */
class Terminal {
  private pending = '';
  private progress = { done: 0, total: 0 };
  private startedAt = performance.now();
  private drawnAt = 0;
  private isDrawn = false;

  /** Bytes are written as they are, so they must be safe already, or bound for a file. */
  write(output: string | Uint8Array): void {
    if (typeof output !== 'string') {
      this.flush();
      if (isatty(STDOUT)) this.erase();
      writeAll(STDOUT, output);
      return;
    }
    this.pending += output;
    if (this.pending.length >= FLUSH_LENGTH) this.flush();
  }

  warn(message: string): void {
    this.finish();
    writeAll(STDERR, `${printable(message)}\n`);
  }

  begin(): void {
    this.startedAt = performance.now();
    this.progress = { done: 0, total: 0 };
  }

  /** A total of 0 is unknown. */
  readonly setProgress = (done: number, total: number): void => {
    this.progress = { done, total };
  };

  /** Called often during a search, which it never stops. */
  readonly tick = (): false => {
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS) return false;
    this.drawnAt = now;
    this.flush();
    if (isatty(STDERR) && now - this.startedAt >= QUIET_START_MS) this.draw(now);
    return false;
  };

  finish(): void {
    this.flush();
    this.erase();
  }

  flush(): void {
    if (this.pending === '') return;
    if (isatty(STDOUT)) this.erase();
    writeAll(STDOUT, printable(this.pending));
    this.pending = '';
  }

  private draw(now: number): void {
    const { done, total } = this.progress;
    const bar = `[${'#'.repeat((BAR_WIDTH * done) / (total || 1)).padEnd(BAR_WIDTH)}]`;
    let state = done > 0 ? `${formatCount(done)} done` : 'Searching';
    if (total > 0) state = `${bar} ${formatCount(done)} of ${formatCount(total)}`;
    writeAll(STDERR, `${CLEAR_LINE}${state}, ${((now - this.startedAt) / 1000).toFixed(1)} s`);
    this.isDrawn = true;
  }

  private erase(): void {
    if (this.isDrawn) writeAll(STDERR, CLEAR_LINE);
    this.isDrawn = false;
  }
}

export const terminal = new Terminal();
