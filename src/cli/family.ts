import { Budget } from '../solver/core/budget.ts';
import { PuzzleError, unlessRefused } from '../solver/core/errors.ts';
import { readCryptarithm } from '../solver/cryptarithm/read.ts';
import { cagesOf } from '../solver/model/model.ts';
import { readPuzzle } from '../solver/puzzle.ts';

/** For the commands that take either. Each reader is asked, and a text that both can read is not guessed at. */
export function isCryptarithm(text: string, blank?: string): boolean {
  const refusals: PuzzleError[] = [];
  // A reader that asks a question has read the text too.
  const asked = () => refusals.pop()?.code === 'ambiguous_puzzle';
  if (!unlessRefused(() => readCryptarithm(text, { blank }), refusals) && !asked()) return false;
  const grid = unlessRefused(() => readPuzzle(text, { blank }, new Budget()), refusals);
  if (!grid && !asked()) return true;
  // SumoCue writes a killer with + and =, so it parses as an equation too.
  if (grid && cagesOf(grid.model).length > 0) return false;
  throw new PuzzleError(
    'ambiguous_puzzle',
    'This reads as a grid and as a cryptarithm. For the grid, add --kind. For the sum, add --cryptarithm.',
  );
}
