import { byColumn } from './equation.ts';
import { narrowTo, waysOf, waysText } from './ways.ts';

const MAX_CARRIES = 3;

/** Where a column lacks only one digit and its carries, each of the few carries in decides the rest. */
export const carryIn = byColumn('carry_in', 1.5, (equation, board) => {
  const rest = equation.parts.filter(({ symbols }) => symbols[0] !== equation.carryOut);
  if (!equation.isLinear || rest.length !== 2) return undefined;
  const carry = rest.find(({ symbols }) => !board.isLetter(symbols[0]))?.symbols[0];
  if (carry === undefined || board.candidates[carry].length > MAX_CARRIES) return undefined;
  const ways = waysOf(equation, board, 2 * MAX_CARRIES);
  if (!ways) return undefined;
  const reason = () => waysText(ways, equation, board);
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
});
