import { byColumn } from './equation.ts';

/**
 * Where a digit other than 0 is multiplied, and the column comes to just that digit with nothing carried out, the
 * other factor is less than 2: twice the digit would already be too much, and nothing on its side is taken away.
 */
export const timesOne = byColumn('times_one', 1.7, (equation, board) => {
  const { sides, known, open, isLinear } = equation;
  const [left, [result, ...more]] = sides;
  if (isLinear || !result || more.length > 0 || result.coefficient > 1 || result.symbols.length > 1) return undefined;
  const [digit] = result.symbols;
  const product = left.find(({ symbols }) => symbols.length > 1 && symbols.includes(digit));
  if (!product || known[1] > known[0] || board.least(digit) === 0) return undefined;
  if (open.some((unknown) => board.least(unknown) < 0)) return undefined;
  const factor = product.symbols[product.symbols[0] === digit ? 1 : 0];
  const name = board.nameOf(digit);
  return {
    narrowed: board.keep(factor, (value) => value < 2),
    reason: () => `${equation.text(board)}; as ${name} is not 0, twice ${name} would already be more than ${name}`,
  };
});
