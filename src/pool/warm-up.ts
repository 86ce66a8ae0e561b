import type { TaskName } from '../tasks/catalogue.ts';
import { clock, type Host } from './jobs.ts';
import { runRequest } from './run-job.ts';

const SAMPLES: [TaskName, object][] = [
  ['solveCryptarithm', { puzzle: 'SEND+MORE=MONEY' }],
  ['solveCryptarithm', { puzzle: 'AB*C=DE; A+B>C' }],
  ['readGrid', { text: '1,2,3\n4,,6\n7,8,10' }],
  ['solveGrid', { text: '-'.repeat(81) }],
  ['solveGrid', { text: '1--\n-5-\n--9', kind: 'numbrix' }],
  ['solveGrid', { text: '2--\n-5-\n---', kind: 'magic' }],
];
const ROUNDS = 5;
const HOST: Host = { shouldStop: () => false, write() {}, unsent: () => '' };

/** Compiles the common paths, which are many times slower on their first run. */
export async function warmUp(): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    for (const [task, fields] of SAMPLES) {
      const message = { body: Buffer.from(JSON.stringify(fields)), contentType: 'application/json', query: '' };
      const timeouts = { defaultMs: 1000, maxMs: 1000, batchMs: 1000 };
      await runRequest(
        { kind: 'request', task, format: 'json', message, receivedAt: clock(), timeouts, seed: 0 },
        HOST,
      );
    }
  }
}
