import { OUT_OF_TIME } from '../core/budget.ts';

/**
 * The work, about a second's, allowed for each extra that a puzzle with several solutions gets. On a large, nearly empty
 * grid none of them would end, and each is of use when cut short.
 */
export const EXTRA_WORK = 100_000_000;

/** Runs a job that keeps what it has found so far. False if time ran out. */
export function finishes(job: () => void): boolean {
  try {
    job();
    return true;
  } catch (signal) {
    if (signal === OUT_OF_TIME) return false;
    throw signal;
  }
}
