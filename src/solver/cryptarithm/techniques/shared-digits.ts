import { listed } from '../../core/words.ts';
import type { Board, Finding } from './board.ts';
import type { DirectTechnique } from './technique.ts';
import { choices } from './words.ts';

const MAX_DIGITS = 4;

/**
 * Different letters take different digits. So if as many letters as there are digits in a set can take nothing else,
 * they use the set up, and no other letter has a digit of it. More letters than that cannot fit at all.
 */
export const sharedDigits: DirectTechnique = {
  name: 'shared_digits',
  rating: 3,
  argumentsFor: ({ distinct }) =>
    distinct.map((letter) => ({
      technique: sharedDigits,
      reads: distinct,
      find: (board) => shareOut(board.candidates[letter], board),
    })),
};

function shareOut(digits: readonly number[], board: Board): Finding | undefined {
  if (digits.length < 2 || digits.length > MAX_DIGITS) return undefined;
  const { distinct } = board.problem;
  const sharers = distinct.filter((letter) => board.candidates[letter].every((digit) => digits.includes(digit)));
  if (sharers.length < digits.length) return undefined;
  const impossible = sharers.length > digits.length;
  const others = impossible ? [] : distinct.filter((letter) => !sharers.includes(letter));
  return {
    narrowed: others.flatMap((letter) => board.keep(letter, (digit) => !digits.includes(digit))),
    impossible,
    because: () => sharers,
    reason: () =>
      `the letters ${listed(sharers.map((letter) => board.nameOf(letter)))} can only be ${choices(digits)}, ` +
      (impossible ? 'which is too few digits' : 'which uses those digits up'),
  };
}
