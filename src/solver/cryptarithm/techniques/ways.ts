import type { Board, Narrowing } from './board.ts';
import type { Equation } from './equation.ts';

/**
 * Every way to meet an equation, as values in the order of `equation.open`. It gives up on more than `most` of them,
 * or where a reader would have to try more than `tries` combinations to see that there are no others. A reader tries
 * neither the carry out nor the last unknown, which the rest decide.
 */
export function waysOf(equation: Equation, board: Board, most: number, tries: number): number[][] | undefined {
  const { open, parts, known, carryOut } = equation;
  const sizes = open.map((unknown) => (unknown === carryOut ? 1 : board.candidates[unknown].length));
  const combinations = sizes.reduce((product, size) => product * size, 1);
  if (combinations > tries * Math.max(1, ...sizes)) return undefined;
  board.budget.spend(4 * combinations);

  // Each part is added in once the last of its unknowns has a value.
  const placed = parts.map(({ coefficient, symbols }) => {
    const [first, second = -1] = symbols.map((symbol) => open.indexOf(symbol));
    return { coefficient, first, second, last: Math.max(first, second) };
  });
  const ways: number[][] = [];
  const way: number[] = [];
  const isTaken = (at: number) => {
    for (let other = 0; other < at; other++) if (way[other] === way[at] && board.isDistinct(open[other])) return true;
    return false;
  };
  const extend = (at: number, excess: number): void => {
    for (const value of board.candidates[open[at]]) {
      way[at] = value;
      let sum = excess;
      for (const { coefficient, first, second, last } of placed) {
        if (last === at) sum += coefficient * way[first] * (second < 0 ? 1 : way[second]);
      }
      const isWhole = at === open.length - 1;
      if ((isWhole && sum !== 0) || (board.isDistinct(open[at]) && isTaken(at))) continue;
      if (isWhole) ways.push(way.slice());
      else extend(at + 1, sum);
      if (ways.length > most) return;
    }
  };
  extend(0, known[0] - known[1]);
  return ways.length > most ? undefined : ways;
}

/** Each unknown keeps the values that it has in some way. */
export const narrowTo = (ways: number[][], { open }: Equation, board: Board): Narrowing[] =>
  open.flatMap((unknown, at) => board.keep(unknown, (value) => ways.some((way) => way[at] === value)));
