import { listed } from '../../core/words.ts';
import type { Narrowing } from './board.ts';
import { byColumn, type Reasoning } from './equation.ts';
import { narrowTo, waysOf, waysText } from './ways.ts';

const MAX_WAYS = 8;
const MAX_TRIES = 50;

/**
 * Lists every way to fill one column, where there are few. One of them is the true one. So a value that is in none is
 * ruled out, and a digit that the column's letters take in all of them is no other letter's.
 */
export const listWays: Reasoning = (equation, board) => {
  const { open } = equation;
  const ways = open.length > 1 ? waysOf(equation, board, MAX_WAYS, MAX_TRIES) : undefined;
  if (!ways) return undefined;
  if (ways.length === 0) return { narrowed: [], impossible: true, reason: () => waysText(ways, equation, board) };

  const takes = (way: number[], digit: number) =>
    way.some((value, at) => value === digit && board.isDistinct(open[at]));
  const used = [...new Set(ways[0])].filter((digit) => ways.length > 1 && ways.every((way) => takes(way, digit)));
  const others = used.length > 0 ? board.problem.distinct.filter((letter) => !open.includes(letter)) : [];
  const elsewhere = others.flatMap((letter) => board.keep(letter, (digit) => !used.includes(digit)));
  const reason = (shown: Narrowing[]) =>
    waysText(ways, equation, board) +
    (shown.some((one) => elsewhere.includes(one)) ? `, and each uses ${listed(used)}` : '');
  return { narrowed: [...narrowTo(ways, equation, board), ...elsewhere], reason };
};

export const columnCases = byColumn('column_cases', 3.4, listWays);
