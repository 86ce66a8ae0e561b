import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { Holder } from '../pool/held-bytes.ts';
import type { Chunk } from '../pool/jobs.ts';
import type { Client } from '../pool/pool.ts';

/** Sends an answer that is streamed or large, and hangs up on a reader that stops taking it. */
export class Responder implements Client {
  readonly address: string;
  readonly holder: Holder;
  readonly signal: AbortSignal;
  private readonly waiting = new Set<() => void>();
  private body?: PassThrough;

  constructor(
    private readonly reply: FastifyReply,
    private readonly contentType: string,
  ) {
    this.address = reply.request.ip;
    this.holder = reply.raw;
    const gone = new AbortController();
    this.signal = gone.signal;
    const onClose = () => {
      if (!reply.raw.writableFinished) gone.abort();
      for (const wake of this.waiting) wake();
    };
    if (reply.raw.closed) onClose();
    else reply.raw.once('close', onClose);
  }

  get hasBegun(): boolean {
    return this.body !== undefined;
  }

  readonly write = (chunk: Chunk): Promise<void> =>
    new Promise((resolve) => {
      if (this.signal.aborted) return resolve();
      const wake = () => {
        this.waiting.delete(wake);
        resolve();
      };
      this.waiting.add(wake);
      this.begin({ 'x-accel-buffering': 'no' }).write(chunk, wake);
    });

  async end(chunks: Chunk[], length = 0): Promise<FastifyReply> {
    if (this.signal.aborted) return this.reply;
    const body = this.begin({ 'content-length': length });
    for (const chunk of chunks) {
      await this.write(chunk);
      // Writes to a fast reader finish without a turn of the event loop.
      if (chunks.length > 1) await nextTurn();
    }
    body.end();
    return this.reply;
  }

  private begin(headers: Record<string, string | number>): PassThrough {
    if (this.body) return this.body;
    const { reply } = this;
    // As objects, chunks reach the socket without being copied into buffers first.
    this.body = new PassThrough({ objectMode: true, highWaterMark: 1 });
    reply.type(this.contentType).headers(headers).send(this.body);
    // A quiet socket with nothing to send is only waiting for the search.
    const cutOffIfStalled = () => reply.raw.writableLength > 0 && reply.raw.destroy();
    reply.raw.setTimeout(reply.server.service.settings.READER_TIMEOUT_MS, cutOffIfStalled);
    return this.body;
  }
}
