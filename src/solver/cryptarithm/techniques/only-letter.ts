import { range } from '../../core/numbers.ts';
import type { DirectTechnique } from './technique.ts';

/** As many different letters as digits use every digit. So a digit that only one letter can take is that letter's. */
export const onlyLetter: DirectTechnique = {
  name: 'only_letter',
  rating: 2,
  argumentsFor: ({ base, distinct }) =>
    range(distinct.length === base ? base : 0).map((digit) => ({
      technique: onlyLetter,
      reads: distinct,
      find(board) {
        const takers = distinct.filter((letter) => board.candidates[letter].includes(digit));
        if (takers.length > 1) return undefined;
        const who = takers.length === 0 ? 'no letter' : `only ${board.nameOf(takers[0])}`;
        return {
          narrowed: takers.flatMap((letter) => board.keep(letter, (value) => value === digit)),
          impossible: takers.length === 0,
          reason: () => `the ${base} letters use every digit, and ${who} can be ${digit}`,
        };
      },
    })),
};
