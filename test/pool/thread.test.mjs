import { expect, test } from 'vitest';
import { CARRY_ON } from '../../src/pool/signals.ts';
import { Thread } from '../../src/pool/thread.ts';

const threadOf = (code) =>
  new Thread({ stuckMs: 60_000, workerUrl: new URL(`data:text/javascript,${encodeURIComponent(code)}`) }, () => {});

test('a thread starts even if a caller who came early, and left, had its first worker replaced', async () => {
  // It gets ready only if it is sent no job first.
  const thread = threadOf(`
    import { parentPort } from 'node:worker_threads';
    const ready = setTimeout(() => parentPort.postMessage({ kind: 'ready' }), 100);
    parentPort.on('message', () => clearTimeout(ready));`);
  const hangUp = new AbortController();
  const started = thread.start();
  const job = thread.run({}, { signal: hangUp.signal }, CARRY_ON);
  hangUp.abort();
  await expect(job).rejects.toThrow('did not stop');
  await started;
  await thread.close();
});

test('a worker that cannot start is an error', async () => {
  await expect(threadOf('throw new Error("broken")').start()).rejects.toThrow('broken');
});

test('a job that the worker cannot take in fails at once', async () => {
  const thread = threadOf(`
    import { parentPort } from 'node:worker_threads';
    const listen = parentPort.on.bind(parentPort);
    parentPort.on = (event, hear) => event === 'messageerror' && listen('message', () => hear(new Error('too deep')));
    await import(${JSON.stringify(new URL('../../dist/worker.js', import.meta.url))});`);
  await expect(thread.run({}, { signal: new AbortController().signal }, CARRY_ON)).rejects.toThrow('too deep');
  await thread.close();
});

test('jobs that are sent ahead are answered in order, and all fail if the worker dies', async () => {
  const thread = threadOf(`
    import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ body }) => (body ? parentPort.postMessage({ kind: 'answer', body }) : process.exit(1)));`);
  const run = (body) => thread.run({ body }, { signal: new AbortController().signal }, CARRY_ON);
  expect(await Promise.all(['a', 'b'].map(run))).toMatchObject([{ body: 'a' }, { body: 'b' }]);
  expect(await Promise.allSettled(['', 'c'].map(run))).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  await thread.close();
});
