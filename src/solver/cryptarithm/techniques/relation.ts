import { byColumn, type Reasoning } from './equation.ts';
import { narrowTo, waysOf } from './ways.ts';
import { candidatesText } from './words.ts';

/** A column with two unknowns ties each to the other. A value whose partner is not a candidate is ruled out. */
export const pairOff: Reasoning = (equation, board) => {
  const { open, isLinear } = equation;
  if (open.length !== 2 || !isLinear) return undefined;
  const ways = waysOf(equation, board, Infinity, Infinity) ?? [];
  const reason = () =>
    `${equation.text()}, where ${candidatesText(board, open)}; ` +
    (ways.length === 0 ? 'no two of those fit' : 'each needs a partner that fits');
  return { narrowed: narrowTo(ways, equation, board), impossible: ways.length === 0, reason };
};

export const relation = byColumn('relation', 2.4, pairOff);
