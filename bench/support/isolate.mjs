// Peak memory and a cold start belong to a process, so a suite that measures them runs itself once for each case.
import { execFileSync } from 'node:child_process';

/** What this process is to measure, if it is one of those runs. It prints its figures as JSON. */
export const isolatedCase = process.env.BENCH_CASE && JSON.parse(process.env.BENCH_CASE);

export function runIsolated(benchCase) {
  const env = { ...process.env, BENCH_CASE: JSON.stringify(benchCase) };
  return JSON.parse(execFileSync(process.execPath, [process.argv[1]], { env }));
}
