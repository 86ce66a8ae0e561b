import { byColumn, excessOf, type Reasoning } from './equation.ts';

/**
 * Where a column has one letter on each side, and the rest of it cancels out, the two letters are equal. They may not
 * be, so whatever would make the rest cancel is ruled out.
 */
export const keepApart: Reasoning = (equation, board) => {
  const { parts, isLinear } = equation;
  if (!isLinear || parts.length > 3) return undefined;
  const letters = parts.filter(({ symbols }) => board.isDistinct(symbols[0]));
  for (const one of letters) {
    const other = letters.find(({ coefficient }) => coefficient === -one.coefficient);
    if (!other) continue;
    const third = parts.find((part) => part !== one && part !== other)?.symbols[0];
    const cancels = (value: number) => excessOf(equation, (unknown) => (unknown === third ? value : 0)) === 0;
    const reason = (verb: string) =>
      `${equation.text(board)}, ${verb} ${board.nameOf(one.symbols[0])} and ${board.nameOf(other.symbols[0])} must differ`;
    if (third === undefined) return { narrowed: [], impossible: cancels(0), reason: () => reason('but') };
    const narrowed = board.keep(third, (value) => !cancels(value));
    if (narrowed.length > 0) return { narrowed, reason: () => reason('and') };
  }
  return undefined;
};

export const differentLetters = byColumn('different_letters', 1.8, keepApart);
