import { PuzzleError } from '../../src/index.ts';

/** The PuzzleError that a job throws. */
export function errorOf(job) {
  try {
    job();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
  throw new Error('Expected a PuzzleError, but there was none.');
}
