import { listed } from '../../core/words.ts';
import type { Board } from './board.ts';
import type { Argument, Technique } from './technique.ts';

/** Whether a search finds a solution in which a letter has a digit, given the letters that are settled. */
export type Searcher = (board: Board, letter: number, digit: number) => boolean;

/** The last resort, and no argument at all: the solver searches with a letter at each of its candidates in turn. */
export const trial: Technique = { name: 'trial', rating: 9.5 };

export function tryLetter(board: Board, letter: number, isPossible: Searcher): Argument {
  const possible = board.candidates[letter].filter((digit) => isPossible(board, letter, digit));
  const name = board.nameOf(letter);
  return {
    technique: trial,
    reads: [letter],
    find: (now) => ({
      narrowed: now.keep(letter, (digit) => possible.includes(digit)),
      impossible: possible.length === 0,
      concludes: true,
      reason: () =>
        possible.length === 0
          ? `a search finds no solution, whatever digit ${name} has`
          : `a search rules out every digit for ${name} but ${listed(possible)}`,
    }),
  };
}
