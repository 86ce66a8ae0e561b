import createClient from 'openapi-fetch';
import type { components, paths } from './api.generated.ts';

export type Schemas = components['schemas'];

/** The API stands beside the page, under whatever prefix a proxy gives them. */
export const api = createClient<paths>({ baseUrl: new URL('.', location.href).href });

/** A request that failed. Without a `problem` the request was not at fault, and may be sent again. */
export class ServiceError extends Error {
  readonly problem?: Schemas['Problem'];

  constructor(message: string, problem?: Schemas['Problem']) {
    super(message);
    this.problem = problem;
  }
}

/** For `catch`: what the service found wrong with a request. Any other error is thrown on. */
export function problemOf(error: unknown): Schemas['Problem'] {
  if (error instanceof ServiceError && error.problem) return error.problem;
  throw error;
}

/** A field's text, if it has any. */
export const filled = (text = ''): string | undefined => text.trim() || undefined;

/** JSON would send what is not a number as null, which the service takes for no value. */
export function numberIn(text = ''): number | undefined {
  if (!filled(text)) return undefined;
  if (/^-?\d+$/.test(text.trim())) return Number(text);
  throw new Error(`"${text}" is not a whole number. Write it in digits.`);
}

/** The options of a request whose body goes as it is. */
export const asRaw = (body: string | Blob, type = 'text/plain') => ({
  body: '',
  bodySerializer: () => body,
  headers: { 'content-type': type },
});

interface Reply<Data> {
  data?: Data;
  error?: Schemas['Problem'];
  response: Response;
}

function lostConnection(): never {
  throw new ServiceError('The service cannot be reached. Nothing is lost.');
}

export async function answer<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(lostConnection);
  if (data !== undefined) return data;
  if (response.status === 503) throw new ServiceError('The service is busy. Nothing is lost.');
  // A proxy may answer with a page of its own.
  if (response.status >= 500 || !error?.detail)
    throw new ServiceError(`The service failed, with status ${response.status}.`);
  throw new ServiceError(error.detail, error);
}

/** The options of a request whose answer is for `linesOf`. */
export const asLines = { headers: { accept: 'application/x-ndjson' }, parseAs: 'stream' } as const;

/** The lines of a stream, as they come. */
export async function* linesOf<Line>(body: Response['body']): AsyncGenerator<Line> {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(lostConnection);
  let rest = '';
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

const LONGEST_MS = 60_000;

/** Asks for a minute, for work that can be cancelled. If the service allows less, asks again with its default. */
export function withLongTimeout<Data>(send: (timeoutMs?: number) => Promise<Data>): Promise<Data> {
  return send(LONGEST_MS).catch((error: unknown) => {
    if (error instanceof ServiceError && error.problem?.code === 'invalid_request') return send();
    throw error;
  });
}
