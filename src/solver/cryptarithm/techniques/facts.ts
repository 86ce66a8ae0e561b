import type { Fact } from './statement.ts';
import type { DirectTechnique } from './technique.ts';

/**
 * What the rules say outright. A number does not start with 0. In long working, a digit of the multiplier or of the
 * answer is 0 exactly where it has no row of its own.
 */
function fromFacts(name: Fact['technique']): DirectTechnique {
  const technique: DirectTechnique = {
    name,
    rating: 1,
    argumentsFor: ({ facts }) =>
      facts
        .filter((fact) => fact.technique === name)
        .map(({ letters, isZero, reason }) => ({
          technique,
          reads: letters,
          find: (board) => ({
            narrowed: letters.flatMap((letter) => board.keep(letter, (digit) => (digit === 0) === isZero)),
            reason: () => reason,
            because: (shown) => shown.map(({ unknown }) => unknown),
          }),
        })),
  };
  return technique;
}

export const leadingDigit = fromFacts('leading_digit');
export const layout = fromFacts('layout');
