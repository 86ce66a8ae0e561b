import { Budget } from '../solver/core/budget.ts';
import { PuzzleError } from '../solver/core/errors.ts';
import { readCryptarithm } from '../solver/cryptarithm/read.ts';
import { cagesOf } from '../solver/model/model.ts';
import { readPuzzle } from '../solver/puzzle.ts';

/** What a reader makes of a text: its result, a question, or nothing. */
function attempt<Result>(read: () => Result): Result | 'question' | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.code === 'ambiguous_puzzle' ? 'question' : undefined;
  }
}

/** For the commands that take either. Each reader is asked, and a text that both can read is not guessed at. */
export function isCryptarithm(text: string, blank?: string): boolean {
  if (!attempt(() => readCryptarithm(text, { blank }))) return false;
  const grid = attempt(() => readPuzzle(text, { blank }, new Budget()));
  if (!grid) return true;
  // SumoCue writes a killer with + and =, so it parses as an equation too.
  if (grid !== 'question' && cagesOf(grid.model).length > 0) return false;
  throw new PuzzleError(
    'ambiguous_puzzle',
    'This reads as a grid and as a cryptarithm. For the grid, add --kind. For the sum, add --cryptarithm.',
  );
}
