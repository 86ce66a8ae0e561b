import { byColumn } from './equation.ts';
import { narrowTo, waysOf, waysText } from './ways.ts';

/** How many values a second unknown may have, and how many ways there may be then. */
const MAX_ENDINGS = 3;
const MAX_WAYS = 6;

/**
 * The carry out of a column does not change its last digit. So where one unknown digit is multiplied or repeated, its
 * times table shows which values give the two sides the same last digit. The rest must be known, or nearly.
 */
export const lastDigit = byColumn('last_digit', 1.6, (equation, board) => {
  const { open, parts, carryOut, isLinear } = equation;
  const rest = open.filter((unknown) => unknown !== carryOut);
  const isTimesTable = parts.some(({ coefficient, symbols }) => symbols[0] !== carryOut && Math.abs(coefficient) > 1);
  if (rest.length === 0 || rest.length > 2 || (isLinear && (carryOut === undefined || !isTimesTable))) return undefined;
  const ways = rest.length === 1 ? waysOf(equation, board) : waysOf(equation, board, MAX_WAYS, MAX_ENDINGS);
  if (!ways) return undefined;
  const reason = () =>
    ways.length === 0 || rest.length > 1
      ? waysText(ways, equation, board)
      : `${equation.text(board)}, and the last digits of the two sides must agree`;
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
});
