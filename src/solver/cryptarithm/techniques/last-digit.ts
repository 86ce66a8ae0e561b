import { byColumn } from './equation.ts';
import { narrowTo, waysOf, waysText } from './ways.ts';

/**
 * The carry out of a column does not change its last digit. So where one digit is unknown besides, though it is
 * multiplied or repeated, its times table shows which values give the two sides the same last digit.
 */
export const lastDigit = byColumn('last_digit', 1.6, (equation, board) => {
  const { open, carryOut, isLinear } = equation;
  const rest = open.filter((unknown) => unknown !== carryOut);
  if (rest.length !== 1 || (carryOut === undefined && isLinear)) return undefined;
  const ways = waysOf(equation, board) ?? [];
  const reason = () =>
    ways.length === 0
      ? waysText(ways, equation, board)
      : `${equation.text(board)}, and the last digits of the two sides must agree`;
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
});
