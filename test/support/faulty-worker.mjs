// The real worker, except that the query string can make it fail.
import work from '../../dist/pool/worker.js';

export default function faultyWork(assignment) {
  const query = assignment?.job.message?.query ?? '';
  if (query.includes('symbols=emit')) assignment.port.postMessage('{"solution":"first"}\n');
  if (query.endsWith('die')) process.exit(1);
  if (query.endsWith('throw')) throw new Error('a secret detail');
  while (query.endsWith('stick'));
  return work(assignment);
}
