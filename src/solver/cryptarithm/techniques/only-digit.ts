import type { DirectTechnique } from './technique.ts';

/** A letter has a digit. So if every digit but one is taken or ruled out, it has that one. */
export const onlyDigit: DirectTechnique = {
  name: 'only_digit',
  rating: 1,
  argumentsFor: ({ letters }) =>
    letters.map((name, unknown) => ({
      technique: onlyDigit,
      reads: [unknown],
      find(board) {
        const values = board.candidates[unknown];
        if (values.length > 1 || !board.isOpen(unknown)) return undefined;
        if (values.length === 0)
          return { narrowed: [], impossible: true, reason: () => `no digit is left for ${name}` };
        return {
          narrowed: [{ unknown, values }],
          concludes: true,
          reason: () => `the only digit left for ${name} is ${values[0]}`,
        };
      },
    })),
};
