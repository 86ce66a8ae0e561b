import { byColumn, type Reasoning } from './equation.ts';
import { narrowTo, waysOf, waysText } from './ways.ts';

const MAX_PAIRS = 10;

/** A column with two unknowns ties each to the other. A value whose partner is not a candidate is ruled out. */
export const pairOff: Reasoning = (equation, board) => {
  const { open, isLinear } = equation;
  if (open.length !== 2 || !isLinear) return undefined;
  const ways = waysOf(equation, board, MAX_PAIRS);
  if (!ways) return undefined;
  const reason = () => waysText(ways, equation, board);
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
};

export const relation = byColumn('relation', 2.4, pairOff);
