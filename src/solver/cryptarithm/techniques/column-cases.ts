import { listed } from '../../explain/words.ts';
import { byColumn, type Reasoning } from './equation.ts';
import { narrowTo, waysOf } from './ways.ts';
import { candidatesText } from './words.ts';

const MOST_WAYS = 8;
const MOST_TRIES = 50;

/**
 * Lists every way to fill one column, where there are few. One of them is the true one. So a value that is in none is
 * ruled out, and a digit that the column's letters take in all of them is no other letter's.
 */
export const listWays: Reasoning = (equation, board) => {
  const { open } = equation;
  const ways = open.length > 1 ? waysOf(equation, board, MOST_WAYS, MOST_TRIES) : undefined;
  if (!ways) return undefined;
  const intro = () => `${equation.text()}, where ${candidatesText(board, open)}`;
  if (ways.length === 0) return { narrowed: [], impossible: true, reason: () => `${intro()}; no choice of those fits` };

  const takes = (way: number[], digit: number) =>
    way.some((value, at) => value === digit && board.isDistinct(open[at]));
  const used = [...new Set(ways[0])].filter((digit) => ways.length > 1 && ways.every((way) => takes(way, digit)));
  const others = used.length > 0 ? board.problem.distinct.filter((letter) => !open.includes(letter)) : [];
  const elsewhere = others.flatMap((letter) => board.keep(letter, (digit) => !used.includes(digit)));
  const reason = () => {
    const names = open.map((unknown) => board.nameOf(unknown)).join(', ');
    const tuples = ways.map((way) => `(${way.join(', ')})`);
    if (ways.length === 1) return `${intro()}; only one choice of those fits`;
    const using = elsewhere.length > 0 ? `, and each of those uses ${listed(used)}` : '';
    return `${intro()}; (${names}) can only be ${listed(tuples, 'or')}${using}`;
  };
  return { narrowed: [...narrowTo(ways, equation, board), ...elsewhere], reason };
};

export const columnCases = byColumn('column_cases', 3.4, listWays);
