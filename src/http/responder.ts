import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';
import type { Chunk } from '../pool/jobs.ts';
import type { Client } from '../pool/pool.ts';

/** Takes the response over from Fastify, keeping the headers set so far. */
function writeHead(reply: FastifyReply, contentType: string, extra: string, value: string | number): void {
  const headers = reply.getHeaders() as OutgoingHttpHeaders;
  headers['content-type'] = contentType;
  headers[extra] = value;
  reply.hijack().raw.writeHead(200, headers);
}

const unsent: [ServerResponse, Chunk][] = [];

/** Small answers go out together at the end of the turn, since a run of writes costs much less than scattered ones. */
export function sendSmall(reply: FastifyReply, contentType: string, body: Chunk, length: number): void {
  writeHead(reply, contentType, 'content-length', length);
  if (unsent.push([reply.raw, body]) > 1) return;
  setImmediate(() => {
    for (const [response, chunk] of unsent.splice(0)) response.end(chunk);
  });
}

/** It only orders the line for the spare thread, where a false address gains no more than a shared one. */
function addressOf({ headers, socket }: IncomingMessage): string {
  return String(headers['x-forwarded-for'] ?? socket.remoteAddress)
    .split(',')
    .pop() as string;
}

/** Writes an answer that is streamed or large, and hangs up on a reader that stops taking it. */
export class Responder implements Client {
  readonly address: string;
  readonly holder: ServerResponse;
  readonly signal: AbortSignal;
  private readonly reply: FastifyReply;
  private readonly contentType: string;
  private readonly readerTimeoutMs: number;
  private readonly waiting = new Set<() => void>();

  constructor(reply: FastifyReply, contentType: string, readerTimeoutMs: number) {
    this.address = addressOf(reply.request.raw);
    this.holder = reply.raw;
    this.reply = reply;
    this.contentType = contentType;
    this.readerTimeoutMs = readerTimeoutMs;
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
    return this.reply.raw.headersSent;
  }

  readonly write = (chunk: Chunk): Promise<void> => {
    if (this.signal.aborted) return Promise.resolve();
    this.begin('x-accel-buffering', 'no');
    return new Promise((resolve) => {
      const wake = () => {
        this.waiting.delete(wake);
        resolve();
      };
      this.waiting.add(wake);
      this.reply.raw.write(chunk, wake);
    });
  };

  async end(chunks: Chunk[], length = 0): Promise<void> {
    if (this.signal.aborted) return;
    this.begin('content-length', length);
    for (const chunk of chunks) {
      await this.write(chunk);
      // Writes to a fast reader finish without a turn of the event loop.
      if (chunks.length > 1) await nextTurn();
    }
    const { socket } = this.reply.request.raw;
    if (socket.destroyed) return;
    // The timer belongs to the socket, which the next request inherits.
    socket.setTimeout(this.reply.server.server.timeout);
    this.reply.raw.end();
  }

  private begin(header: string, value: string | number): void {
    if (this.hasBegun) return;
    const { reply } = this;
    const { raw } = reply;
    writeHead(reply, this.contentType, header, value);
    // A quiet socket with nothing to send is only waiting for the search.
    raw.setTimeout(this.readerTimeoutMs, () => raw.writableLength > 0 && raw.destroy());
  }
}
