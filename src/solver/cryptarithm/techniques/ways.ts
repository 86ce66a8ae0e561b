import { listed } from '../../core/words.ts';
import type { Board, Narrowing } from './board.ts';
import type { Equation } from './equation.ts';
import { candidatesText } from './words.ts';

/**
 * Every way to meet an equation, as values in the order of `equation.open`. It gives up on more than `most` of them,
 * or where a reader would have to try more than `tries` combinations to see that there are no others. A reader tries
 * neither the carry out nor the last unknown, which the rest decide.
 */
export function waysOf(equation: Equation, board: Board, most = Infinity, tries = Infinity): number[][] | undefined {
  const { open, known, carryOut, parts } = equation;
  let [combinations, widest] = [1, 1];
  for (const unknown of open) {
    const size = unknown === carryOut ? 1 : board.candidates[unknown].length;
    combinations *= size;
    widest = Math.max(widest, size);
  }
  if (combinations > tries * widest) return undefined;
  board.budget.spend(30 + combinations * (2 + (carryOut === undefined ? 0 : board.candidates[carryOut].length)));

  // A product counts once the last of its unknowns has a value.
  const weights = open.map(() => 0);
  const products: { coefficient: number; first: number; last: number }[] = [];
  for (const { coefficient, symbols } of parts) {
    const [a, b] = [open.indexOf(symbols[0]), open.indexOf(symbols[symbols.length - 1])];
    if (symbols.length === 1) weights[a] = coefficient;
    else products.push({ coefficient, first: Math.min(a, b), last: Math.max(a, b) });
  }
  const ways: number[][] = [];
  const way = open.slice();
  const isTaken = (at: number) => {
    if (!board.isDistinct(open[at])) return false;
    for (let other = 0; other < at; other++) if (way[other] === way[at] && board.isDistinct(open[other])) return true;
    return false;
  };
  const extend = (at: number, excess: number): void => {
    let times = weights[at];
    let square = 0;
    for (const { coefficient, first, last } of products) {
      if (last === at && first === at) square += coefficient;
      else if (last === at) times += coefficient * way[first];
    }
    const isLast = at === open.length - 1;
    for (const value of board.candidates[open[at]]) {
      const sum = excess + (times + square * value) * value;
      if (isLast && sum !== 0) continue;
      way[at] = value;
      if (isTaken(at)) continue;
      if (isLast) ways.push(way.slice());
      else extend(at + 1, sum);
      if (ways.length > most) return;
    }
  };
  extend(0, known[0] - known[1]);
  return ways.length > most ? undefined : ways;
}

/** Such as "column 1 reads D + E = 12, where D is 5 or 7 and E is 3 to 7; (D, E) can only be (5, 7) or (7, 5)". */
export function waysText(ways: number[][], equation: Equation, board: Board): string {
  const intro = `${equation.text(board)}, where ${candidatesText(board, equation.open)}`;
  if (ways.length === 0) return `${intro}; no choice of those fits`;
  if (ways.length === 1) return `${intro}; only one choice of those fits`;
  const names = equation.open.map((unknown) => board.nameOf(unknown)).join(', ');
  const tuples = ways.map((way) => `(${way.join(', ')})`);
  return `${intro}; (${names}) can only be ${listed(tuples, 'or')}`;
}

/** Each unknown keeps the values that it has in some way. */
export function narrowTo(ways: number[][], { open }: Equation, board: Board): Narrowing[] {
  const narrowed: Narrowing[] = [];
  for (let at = 0; at < open.length; at++) {
    narrowed.push(...board.keep(open[at], (value) => ways.some((way) => way[at] === value)));
  }
  return narrowed;
}
