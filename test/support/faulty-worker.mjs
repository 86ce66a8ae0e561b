// The real worker, except that the query string can make it fail.
import { parentPort } from 'node:worker_threads';

const listen = parentPort.on.bind(parentPort);
parentPort.on = (event, work) =>
  listen(event, (job) => {
    const query = job.message?.query ?? '';
    if (query.includes('symbols=emit')) parentPort.postMessage({ kind: 'chunk', text: '{"solution":"first"}\n' });
    if (query.endsWith('die')) process.exit(1);
    if (query.endsWith('stick')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    work(query.endsWith('throw') ? { ...job, message: null } : job);
  });
await import('../../dist/worker.js');
