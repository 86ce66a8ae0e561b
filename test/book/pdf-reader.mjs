import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterAll, beforeAll } from 'vitest';

/**
 * Gives a function from a PDF to its pages: the size of each, its text, and each piece of that with its place.
 * unpdf adds built-ins that Node 20 lacks, so it runs in a thread, where they cannot hide a fault from other tests.
 */
export function usePdfReader() {
  let worker;
  beforeAll(() => {
    worker = new Worker(new URL('pdf-reader-thread.mjs', import.meta.url));
  });
  afterAll(() => worker.terminate());
  return async (bytes) => {
    worker.postMessage(bytes);
    return (await once(worker, 'message'))[0];
  };
}
